//! Takes the bullets, numbers and letters off the front of a list's lines.
//!
//! The `E.` of `E. coli` and the `7` of `7 seas` look like markers too, so these count only in a sequence.

use std::sync::LazyLock;

use regex_lite::Regex;

use super::typed;
use crate::list::headings::Heading;
use crate::list::{ListRow, title};

/// A bullet, perhaps with a box to tick. The private characters are what Word's bullets are pasted as.
static BULLET: LazyLock<Regex> = LazyLock::new(|| {
    pattern(
        r"^(?:[•◦▪▫·・●○■□‣⁃➢➤►▶✓✔☐❖◆\u{F0A7}\u{F0B7}\u{F0D8}]\u{FE0F}?\s*|[-*+–—>]\s+(?:\[[ xX]\]\s+)?|o\t)",
    )
});
/// `[12/03, 10:15] Ana: `, which a messenger puts before each message that is copied.
static STAMP: LazyLock<Regex> = LazyLock::new(|| {
    pattern(
        r"^(?:\[[\d/.:, APMapm\u{202F}]{9,26}\]|\d\d?[/.]\d\d?[/.]\d{2,4},? [\d:]{4,8}(?:.[APap][Mm])? -) [^:]{1,40}: ",
    )
});
/// `1.`, `(b)`, `iv)` or `Q1.`
static POINTED: LazyLock<Regex> = LazyLock::new(|| {
    pattern(r"^[(\[（]?(\d{1,5}|[a-zA-Z]{1,7}|[^\x00-\x7F\s]{1,2})(?:\.\)|\.-|[.)\]、．）।])\s*")
});
/// `1-`, `2:` or `3 `.
static BARE: LazyLock<Regex> = LazyLock::new(|| pattern(r"^#?(\d{1,5})(?:\s*[-–—:：]\s*|\s+)"));
/// A crossword's own: `1 Across:` or `12D.`
static DIRECTED: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"^(\d{1,3})(?:[ -]?(?i:across|down)\b|[AD]\b)\s*[-–—:.)]?\s*"));

const CHINESE_NUMERALS: &str = "〇一二三四五六七八九十";
/// No marker is longer.
const HEAD_LENGTH: usize = 16;

pub(super) fn pattern(source: &str) -> Regex {
    Regex::new(source).expect("the pattern is valid")
}

/// What a line started with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Mark {
    Bullet,
    Letter,
    Count(usize),
}

/// What may be a marker, and the line without it.
#[derive(Clone)]
struct Marker<'a> {
    label: String,
    rest: &'a str,
}

impl<'a> Marker<'a> {
    fn find(pattern: &Regex, line: &'a str) -> Option<Self> {
        let head: String = line.chars().take(HEAD_LENGTH).map(with_ascii_digit).collect();
        let (whole, [label]) = pattern.captures(&head)?.extract();
        let (end, _) = line.char_indices().nth(whole.chars().count())?;
        let is_within_number = !whole.ends_with(char::is_whitespace)
            && head[whole.len()..].starts_with(|c: char| c.is_ascii_digit());
        // The 1 of `1 = eins` is one side of an entry.
        let is_side = line[end..].trim_start().starts_with(['=', '→', '|']);
        (!is_within_number && !is_side)
            .then(|| Self { label: label.to_owned(), rest: line[end..].trim_start() })
    }

    /// `①`, `1️⃣` and `三、`, which are never anything but markers.
    fn find_unmistakable(line: &'a str) -> Option<Self> {
        let first = line.chars().next()?;
        let circled = [('①', '⑳'), ('⑴', '⒇'), ('⒈', '⒛'), ('❶', '❿'), ('➀', '➉'), ('➊', '➓')];
        let (count, rest) = if let Some((one, _)) =
            circled.iter().find(|(one, last)| (one..=last).contains(&&first))
        {
            (first as usize - *one as usize + 1, &line[first.len_utf8()..])
        } else if let Some(rest) = line.strip_prefix('🔟') {
            (10, rest)
        } else if let Some((keys, rest)) = line.rsplit_once('\u{20E3}') {
            (keys.replace(['\u{FE0F}', '\u{20E3}'], "").parse().ok()?, rest)
        } else {
            let (numeral, rest) = line.split_once(['、', '．'])?;
            let value = |c| CHINESE_NUMERALS.chars().position(|it| it == c);
            let tens_and_units =
                |count, digit| if digit == 10 { usize::max(count, 1) * 10 } else { count + digit };
            let digits: Option<Vec<usize>> = numeral.chars().take(4).map(value).collect();
            (
                digits.filter(|digits| (1..4).contains(&digits.len()))?.into_iter().fold(0, tens_and_units),
                rest,
            )
        };
        let rest = rest.trim_start_matches([' ', '\t', '.']);
        (!rest.is_empty()).then(|| Self { label: count.to_string(), rest })
    }

    fn number(&self) -> Option<usize> {
        self.label.parse().ok()
    }
}

/// Unicode keeps the ten digits of each script together and in order.
fn with_ascii_digit(c: char) -> char {
    let is_digit = |code: &u32| char::from_u32(*code).is_some_and(char::is_numeric);
    let is_decimal = matches!(c, '\u{660}'..='\u{1C59}' | '０'..='９');
    let place = (0..=u32::from(c)).rev().take_while(|code| is_decimal && is_digit(code)).count();
    place.checked_sub(1).and_then(|digit| char::from_digit(digit as u32, 10)).unwrap_or(c)
}

pub(super) fn without_stamp(line: &str) -> &str {
    let may_have_one = line.starts_with(|c: char| c == '[' || c.is_ascii_digit()) && line.contains(": ");
    may_have_one.then(|| STAMP.find(line)).flatten().map_or(line, |stamp| &line[stamp.end()..])
}

pub(super) fn without_bullet(line: &str) -> &str {
    if line.starts_with(char::is_alphabetic) && !line.starts_with("o\t") {
        return line;
    }
    let line = BULLET.find(line).map_or(line, |bullet| &line[bullet.end()..]);
    // An emoji before a word is a bullet. Before a separator, it is a picture for a clue.
    let is_emoji = |c| matches!(c, '\u{2190}'..='\u{245F}' | '\u{25A0}'..='\u{2775}' | '\u{2794}'..='\u{2BFF}' | '\u{1F000}'..='\u{1FAFF}');
    let rest = line.trim_start_matches(|c| is_emoji(c) && c != '🔟' || "\u{FE0F}\u{200D} ".contains(c));
    if rest.starts_with(|c: char| c.is_alphanumeric() || c == '*') { rest } else { line }
}

/// Each line's marker, and the line without it.
pub(super) fn strip(written: Vec<&str>) -> Vec<(Option<Mark>, &str)> {
    let unbulleted = |line| {
        let rest = without_bullet(line);
        ((rest.len() < line.len()).then_some(Mark::Bullet), rest)
    };
    let mut lines: Vec<_> = written.into_iter().map(unbulleted).collect();
    let found = |find: &dyn Fn(&str) -> Option<Marker>| -> Vec<(usize, Marker)> {
        lines.iter().enumerate().filter_map(|(index, &(_, line))| Some((index, find(line)?))).collect()
    };
    let (numbered, lettered): (Vec<_>, Vec<_>) =
        found(&|line| Marker::find(&POINTED, line)).into_iter().partition(|(_, it)| it.number().is_some());
    let bare = found(&|line| Marker::find(&BARE, line));
    let directed = found(&|line| Marker::find(&DIRECTED, line));

    let mut markers = found(&|line| Marker::find_unmistakable(line));
    markers.extend(in_sequence(&lettered, letters));
    markers.extend(in_sequence(&lettered, roman));
    // Other alphabets each have their own order. A capital may be an initial, as in `А. Пушкин`.
    let is_foreign = |(_, it): &&(usize, Marker)| {
        it.label.chars().all(|c| !c.is_ascii() && c.is_alphabetic() && !c.is_uppercase())
    };
    let foreign = lettered.iter().filter(is_foreign);
    if foreign.clone().count() > 2 && 2 * foreign.clone().count() > lines.len() {
        markers.extend(foreign.cloned());
    }
    // A crossword's own numbers have gaps, so these need no sequence. But one alone may be `3. Oktober`.
    if numbered.len() > 1
        || lines.len() == 1 && typed::has_strong_mark(lines[0].1)
        || numbered.iter().all(|(_, marker)| marker.number() == Some(1))
    {
        markers.extend(numbered);
    }
    // `12: a dozen` is an answer and its clue, and so is `3 sides: triangle`. In `2: egg: it is laid` the 2 counts.
    let numbers: Vec<usize> = bare.iter().filter_map(|(_, marker)| marker.number()).collect();
    let rise =
        |most: usize| numbers.windows(2).all(|pair| (1..=most).contains(&pair[1].saturating_sub(pair[0])));
    let are_counting =
        numbers.first() == Some(&1) && rise(5) || numbers.len() > 4 && numbers[0] < 400 && rise(1);
    let is_number = |marker: &Marker| are_counting && typed::has_strong_mark(marker.rest);
    let is_crossword = lines.iter().filter(|(_, line)| title::is_direction(line)).count() > 1;
    if is_crossword || 2 * bare.iter().filter(|(_, marker)| is_number(marker)).count() > lines.len() {
        markers.extend(bare);
    } else {
        markers.extend(in_sequence(&bare, |count| (count + 1).to_string()));
    }
    if directed.len() > 2 {
        markers.extend(directed);
    }
    for (index, marker) in markers {
        lines[index] = (
            Some(marker.number().map_or(Mark::Letter, Mark::Count)),
            without_bullet_before_word(marker.rest),
        );
    }
    lines
}

/// The `-` of `1. - 5 degrees` is not taken for a bullet.
fn without_bullet_before_word(text: &str) -> &str {
    Some(without_bullet(text)).filter(|rest| rest.starts_with(char::is_alphabetic)).unwrap_or(text)
}

/// The same for a table, whose markers are in its first column.
pub(in crate::list) fn strip_from_first_cells(rows: &mut [ListRow]) {
    let stripped = strip(rows.iter().map(|row| row.cell(0)).collect());
    let stripped: Vec<_> = stripped.into_iter().map(|(mark, text)| (mark, text.to_owned())).collect();
    for (row, (mark, first)) in rows.iter_mut().zip(stripped) {
        row.cells[0] = first;
        row.is_marked = mark.is_some();
    }
}

/// The rest of a word that has kept what may have been meant as a marker.
pub(in crate::list) fn after_marker(word: &str) -> Option<&str> {
    let is_short = |marker: &Marker| marker.number().is_some() || marker.label.chars().count() == 1;
    let others = || Marker::find(&BARE, word).or_else(|| Marker::find_unmistakable(word));
    Some(Marker::find(&POINTED, word).filter(is_short).or_else(others)?.rest)
}

/// Cuts a line of numbered items, such as `1. because  7. enough`, before each number, and gives the step by which
/// the numbers rise. After `Answers:` they may be in any order, and count as rising by one.
pub(super) fn numbered_items(line: &str) -> Option<(Vec<&str>, usize)> {
    let is_key =
        line.split_once(':').is_some_and(|(label, _)| Heading::within(label) == Some(Heading::Words));
    let number_at = |at: usize| {
        let marker = Marker::find(&POINTED, &line[at..])
            .or_else(|| Marker::find(&BARE, &line[at..]).filter(|_| is_key));
        Some((at, marker?.number()?))
    };
    let follows_space = |&at: &usize| at == 0 || line[..at].ends_with([' ', '\t']);
    let starts = line.match_indices(char::is_numeric).map(|(at, _)| at).filter(follows_space);
    let numbers: Vec<(usize, usize)> = starts.filter_map(number_at).collect();
    let [(start, first), (_, second), ..] = numbers[..] else { return None };
    let step = if is_key { 1 } else { second.checked_sub(first).filter(|&step| step > 0)? };
    let is_even = is_key || numbers.windows(2).all(|pair| pair[1].1 == pair[0].1 + step);
    if !is_even || !(start == 0 || line[..start].trim_end().ends_with([':', '：'])) {
        return None;
    }
    let cuts: Vec<usize> =
        [0].into_iter().chain(numbers.iter().map(|&(at, _)| at)).chain([line.len()]).collect();
    let items = cuts.windows(2).map(|cut| line[cut[0]..cut[1]].trim_end_matches([' ', '\t', ',', ';', '|']));
    Some((items.filter(|item| !item.is_empty()).collect(), step))
}

/// The markers in runs of two or more that count from the first label on.
fn in_sequence<'a>(markers: &[(usize, Marker<'a>)], label: fn(usize) -> String) -> Vec<(usize, Marker<'a>)> {
    let mut runs: Vec<Vec<(usize, Marker)>> = Vec::new();
    for found @ (_, marker) in markers {
        let is_label = |count| marker.label.trim_start_matches('0').eq_ignore_ascii_case(&label(count));
        match runs.last_mut() {
            Some(run) if is_label(run.len()) => run.push(found.clone()),
            _ if is_label(0) => runs.push(vec![found.clone()]),
            _ => {}
        }
    }
    runs.into_iter().filter(|run| run.len() > 1).flatten().collect()
}

/// `a` to `z`, and then `aa` and `bb`, as Word goes on.
fn letters(count: usize) -> String {
    char::from(b'a' + (count % 26) as u8).to_string().repeat(count / 26 + 1)
}

fn roman(count: usize) -> String {
    const UNITS: [&str; 10] = ["", "i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix"];
    const TENS: [&str; 10] = ["", "x", "xx", "xxx", "xl", "l", "lx", "lxx", "lxxx", "xc"];
    [TENS[(count + 1) / 10 % 10], UNITS[(count + 1) % 10]].concat()
}
