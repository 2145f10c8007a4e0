//! Joins the lines that a PDF or an e-mail broke an entry into.

use std::collections::HashSet;

use crosshunt_core::text::in_series;
use crosshunt_core::{Setting, Warning};

use super::lines::{Line, width};
use crate::list::furniture::is_page_furniture;
use crate::list::headings::{is_aside, is_chatter};
use crate::list::likeness::{share, word_count};
use crate::list::{script, title};

/// No page is narrower.
const LEAST_WIDTH: usize = 28;
/// Letters differ in width, so a full line may have only this share of the longest one's.
const FULL: f64 = 0.8;
/// No clue ends with one of these.
const LEADING_WORDS: &str =
    "a an the and or but whose its their your de la le les des du el los un una une et y und";

/// What a document's lines show of how it was broken.
pub(super) struct Wrapping<'a> {
    page_width: usize,
    /// The share of the entries that end in a full stop.
    with_stops: f64,
    is_marked: bool,
    starts_in_lower_case: bool,
    /// Whether some line is broken beyond doubt.
    is_evident: bool,
    /// The lines that the user says are entries.
    stated: &'a HashSet<usize>,
}

impl<'a> Wrapping<'a> {
    /// `starts_entry` says which lines look like the start of an entry.
    pub(super) fn new(lines: &[Line], starts_entry: &[bool], stated: &'a HashSet<usize>) -> Self {
        let starts = || lines.iter().zip(starts_entry).filter(|(_, starts)| **starts).map(|(line, _)| line);
        let ends = (1..lines.len()).filter(|&next| starts_entry[next]).map(|next| &lines[next - 1]);
        let is_broken =
            |next: &usize| !starts_entry[*next] && lines[*next].gap == 0 && !is_closed(&lines[next - 1].text);
        let broken = (1..lines.len()).filter(is_broken).map(|next| &lines[next - 1]);
        let mut wrapping = Self {
            page_width: starts().chain(broken).map(|line| line.width).max().unwrap_or(0),
            with_stops: share(ends, |line| is_closed(&line.text)),
            is_marked: share(starts(), |line| line.mark.is_some()) > 0.7,
            starts_in_lower_case: share(starts(), |line| line.text.starts_with(char::is_lowercase)) > 0.3,
            is_evident: false,
            stated,
        };
        let mut neighbours = lines.windows(2).zip(starts_entry.iter().skip(1));
        wrapping.is_evident =
            neighbours.any(|(pair, &starts)| wrapping.continues(&pair[0], &pair[1], starts));
        wrapping
    }

    /// Whether nothing parts two lines, and the first was too full for the next word or stops short.
    pub(super) fn may_be_broken(&self, above: &Line, line: &Line) -> bool {
        let are_apart = line.gap > 0
            || line.mark.is_some()
            || line.text.parse::<u16>().is_ok() && !is_hanging(&above.text)
            || self.stated.contains(&line.number)
            || [above, line].iter().any(|it| title::is_comment(&it.text) || is_page_furniture(&it.text));
        let next_word = line.text.split(' ').next().unwrap_or_default();
        let needed = above.width + 1 + width(next_word).min(LEAST_WIDTH / 2);
        let is_full = needed as f64 >= FULL * self.page_width as f64;
        !are_apart && above.width >= LEAST_WIDTH && (is_full || is_hanging(&above.text))
    }

    /// Whether a line is the rest of the one above.
    pub(super) fn continues(&self, above: &Line, line: &Line, looks_like_start: bool) -> bool {
        if !self.may_be_broken(above, line) {
            return false;
        }
        let is_lower_case = !line.text.starts_with(char::is_uppercase);
        let ends_in_stops = self.with_stops > 0.6;
        let is_open = !is_closed(&above.text);
        if looks_like_start {
            let is_unlike_starts = self.is_marked || is_lower_case && !self.starts_in_lower_case;
            let is_labelled = line.text.split_once(':').is_some_and(|(label, _)| is_aside(label));
            let is_unfinished = is_hanging(&above.text) || ends_in_stops && is_unlike_starts;
            return is_open && is_unfinished && !is_labelled;
        }
        let is_prose = word_count(&line.text) > 2 || is_closed(&line.text);
        if is_open {
            let is_no_word = is_prose || self.is_marked || self.is_evident || !self.starts_in_lower_case;
            let is_unlike_ends =
                self.with_stops == 0.0 && line.text.ends_with(['.', '!', '。']) && !self.is_evident;
            let goes_on = ends_in_stops || is_lower_case && is_no_word || self.is_evident && self.is_marked;
            is_hanging(&above.text) || goes_on && !is_unlike_ends
        } else {
            let is_closing = line.text.ends_with('!') || is_chatter(&line.text);
            self.is_evident
                && (is_lower_case || is_closed(&line.text) || line.width > LEAST_WIDTH)
                && is_prose
                && !is_closing
        }
    }
}

/// Joins the lines of entries that start with their word, and gives the numbers of those that were added to another.
pub(super) fn join_from(
    lines: &[Line],
    starts_entry: &[bool],
    stated: &HashSet<usize>,
) -> (Vec<Line>, Vec<usize>) {
    let wrapping = Wrapping::new(lines, starts_entry, stated);
    let (mut joined, mut numbers) = (Vec::<Line>::new(), Vec::new());
    let mut is_in_entry = false;
    for (index, line) in lines.iter().enumerate() {
        let starts = starts_entry[index];
        // A greeting may be broken too, but it does not run on into an entry.
        let may_continue = is_in_entry || !starts;
        match joined.last_mut() {
            Some(entry) if may_continue && wrapping.continues(&lines[index - 1], line, starts) => {
                append(&mut entry.text, &line.text);
                numbers.extend(is_in_entry.then_some(line.number));
            }
            _ => {
                is_in_entry = starts;
                joined.push(line.clone());
            }
        }
    }
    (joined, numbers)
}

/// For lines that all look alike. A scrap under a full line is the rest of it, if there are several such.
pub(super) fn starts_by_width(lines: &[Line], stated: &HashSet<usize>) -> Vec<bool> {
    let wrapping = Wrapping::new(lines, &vec![true; lines.len()], stated);
    let is_scrap = |pair: &[Line]| {
        wrapping.may_be_broken(&pair[0], &pair[1])
            && !is_closed(&pair[0].text)
            && 2 * pair[1].width < pair[0].width
    };
    let are_several = lines.windows(2).filter(|pair| is_scrap(pair)).count() > 1;
    [true].into_iter().chain(lines.windows(2).map(|pair| !(are_several && is_scrap(pair)))).collect()
}

/// As [`join_from`], for entries that end with their word.
pub(super) fn join_up_to(
    lines: &[Line],
    ends_entry: &[bool],
    stated: &HashSet<usize>,
) -> (Vec<Line>, Vec<usize>) {
    let starts_entry: Vec<bool> = [true].iter().chain(ends_entry).copied().take(lines.len()).collect();
    let wrapping = Wrapping::new(lines, &starts_entry, stated);
    let (mut joined, mut numbers) = (Vec::<Line>::new(), Vec::new());
    for (index, line) in lines.iter().enumerate() {
        let runs_on = |above: &Line| {
            let goes_on = is_hanging(&above.text) || !line.text.starts_with(char::is_uppercase);
            let is_unfinished =
                above.mark.is_some() || goes_on && !is_closed(&above.text) && !above.text.ends_with(':');
            (!starts_entry[index] && is_unfinished || is_in_brackets(&above.text) && !ends_entry[index])
                && wrapping.may_be_broken(above, line)
        };
        match joined.last_mut() {
            Some(entry) if runs_on(&lines[index - 1]) => {
                append(&mut entry.text, &line.text);
                numbers.push(line.number);
            }
            _ => joined.push(line.clone()),
        }
    }
    (joined, numbers)
}

/// A hyphen at the break is kept, since it may be the word's own.
pub(super) fn append(text: &mut String, rest: &str) {
    let is_in_word = text.strip_suffix('-').is_some_and(|before| before.ends_with(char::is_alphabetic));
    let is_unspaced = |c: char| c >= '\u{2E80}' && !('\u{AC00}'..='\u{D7AF}').contains(&c);
    let needs_no_space = text.ends_with(is_unspaced) && script::of_text(rest) == Some(script::Script::Han);
    if !(is_in_word || needs_no_space || text.is_empty()) {
        text.push(' ');
    }
    text.push_str(rest);
}

pub(super) fn note(numbers: &[usize]) -> Option<Warning> {
    const MOST_NAMED: usize = 4;
    let names: Vec<_> = numbers.iter().take(MOST_NAMED).map(usize::to_string).collect();
    let (text, lines) = match numbers {
        [] => return None,
        [line] => (format!("line {line} was"), vec![*line]),
        _ if numbers.len() <= MOST_NAMED => (format!("lines {} were", in_series(&names, "and")), Vec::new()),
        _ => (format!("lines {} and {} more were", names.join(", "), numbers.len() - MOST_NAMED), Vec::new()),
    };
    let note = Warning::new(format_args!("{text} read as the rest of the line above"));
    Some(note.advising(Setting::UseLines(lines).which("makes a line an entry of its own")))
}

pub(super) fn is_closed(text: &str) -> bool {
    text.trim_end_matches(['"', '”', '’', '»']).ends_with(['.', '!', '?', ')', ']', '。', '！', '？', '।'])
}

fn is_in_brackets(text: &str) -> bool {
    text.matches('(').count() > text.matches(')').count()
}

fn is_hanging(text: &str) -> bool {
    let last_word = text.rsplit(' ').next().unwrap_or_default();
    text.ends_with([',', '-', '，', '、'])
        || is_in_brackets(text)
        || LEADING_WORDS.split(' ').any(|word| word == last_word)
}
