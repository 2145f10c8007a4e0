//! Takes the bullets, numbers and letters off the front of a list's lines.
//!
//! The `E.` of `E. coli` and the `7` of `7 seas` look like markers too, so these count only in a sequence.

use std::sync::LazyLock;

use regex_lite::Regex;

use super::typed;
use crate::list::ListRow;

/// A bullet, perhaps with a box to tick. The private characters are what Word's bullets are pasted as.
static BULLET: LazyLock<Regex> = LazyLock::new(|| {
    pattern(r"^(?:[•◦▪▫·●○■□‣⁃➢➤►▶✓✔☐❖◆\u{F0A7}\u{F0B7}\u{F0D8}]\s*|[-*+–—>]\s+(?:\[[ xX]\]\s+)?|o\t)")
});
/// `1.`, `(b)` or `iv)`.
static POINTED: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"^[(\[]?(\d{1,5}|[a-zA-Z]{1,7})(?:\.\)|[.)\]、．）])\s*"));
/// `1-`, `2:` or `3 `.
static BARE: LazyLock<Regex> = LazyLock::new(|| pattern(r"^#?(\d{1,5})(?:\s*[-–—:]\s*|\s+)"));

pub(super) fn pattern(source: &str) -> Regex {
    Regex::new(source).expect("the pattern is valid")
}

/// What may be a marker, and the line without it.
#[derive(Clone, Copy)]
struct Marker<'a> {
    label: &'a str,
    rest: &'a str,
}

impl<'a> Marker<'a> {
    fn find(pattern: &Regex, line: &'a str) -> Option<Self> {
        let (whole, [label]) = pattern.captures(line)?.extract();
        let rest = &line[whole.len()..];
        let is_within_number =
            !whole.ends_with(char::is_whitespace) && rest.starts_with(|c: char| c.is_ascii_digit());
        (!rest.is_empty() && !is_within_number).then_some(Self { label, rest })
    }

    fn number(self) -> Option<usize> {
        self.label.parse().ok()
    }
}

pub(super) fn without_bullet(line: &str) -> &str {
    BULLET.find(line).map_or(line, |bullet| &line[bullet.end()..])
}

pub(super) fn strip(mut lines: Vec<&str>) -> Vec<&str> {
    for line in &mut lines {
        *line = without_bullet(line);
    }
    let found = |pattern: &Regex, is_number: bool| -> Vec<(usize, Marker)> {
        let markers =
            lines.iter().enumerate().filter_map(|(index, line)| Some((index, Marker::find(pattern, line)?)));
        markers.filter(|(_, marker)| marker.number().is_some() == is_number).collect()
    };
    let (numbered, lettered, bare) = (found(&POINTED, true), found(&POINTED, false), found(&BARE, true));

    let mut markers = in_sequence(&lettered, letters);
    markers.extend(in_sequence(&lettered, roman));
    // A crossword's own numbers have gaps, so these need no sequence. But one alone may be `3. Oktober`.
    if numbered.len() > 1 || numbered.iter().all(|(_, marker)| marker.number() == Some(1)) {
        markers.extend(numbered);
    }
    // `12: a dozen` is an answer and its clue, but in `12: egg: it is laid` the 12 is a number.
    if 2 * bare.iter().filter(|(_, marker)| typed::has_strong_mark(marker.rest)).count() > lines.len() {
        markers.extend(bare);
    } else {
        markers.extend(in_sequence(&bare, |count| (count + 1).to_string()));
    }
    for (index, marker) in markers {
        lines[index] = marker.rest;
    }
    lines
}

/// The same for a table, whose markers are in its first column.
pub(in crate::list) fn strip_from_first_cells(rows: &mut [ListRow]) {
    let stripped: Vec<String> =
        strip(rows.iter().map(|row| row.cell(0)).collect()).into_iter().map(str::to_owned).collect();
    for (row, first) in rows.iter_mut().zip(stripped) {
        row.cells[0] = first;
    }
}

/// Whether a word has kept what may have been meant as a marker.
pub(in crate::list) fn starts_like_a_marker(word: &str) -> bool {
    let is_short = |marker: Marker| marker.number().is_some() || marker.label.len() == 1;
    Marker::find(&POINTED, word).is_some_and(is_short) || Marker::find(&BARE, word).is_some()
}

/// The markers in runs of two or more that count from the first label on.
fn in_sequence<'a>(markers: &[(usize, Marker<'a>)], label: fn(usize) -> String) -> Vec<(usize, Marker<'a>)> {
    let mut runs: Vec<Vec<(usize, Marker)>> = Vec::new();
    for &(index, marker) in markers {
        let is_label = |count| marker.label.trim_start_matches('0').eq_ignore_ascii_case(&label(count));
        match runs.last_mut() {
            Some(run) if is_label(run.len()) => run.push((index, marker)),
            _ if is_label(0) => runs.push(vec![(index, marker)]),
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
