//! Finds the rows that are no entries: greetings, closing sentences, page footers, subheadings and examples.
//!
//! No one sign is enough, since a word may lack its clue and `note` may be a word. So each row is weighed against
//! what is usual in its list.

use std::collections::HashMap;
use std::ops::Range;

use super::furniture::is_page_furniture;
use super::headings::{Heading, is_aside, is_chatter, is_unit};
use super::likeness::{self, median, share, word_count};
use super::{ListRow, title, trimmings};

const POINTS_OF_A_STRAY: u8 = 4;
/// What so many rows do is the list's habit.
const USUAL: f64 = 0.6;

/// Whether each of these rows is a stray.
pub(super) fn find(rows: &[&ListRow]) -> Vec<bool> {
    let habits = Habits::new(rows);
    let mut verdicts: Vec<bool> = (0..rows.len()).map(|index| habits.is_stray(rows, index)).collect();
    // The name under `Thanks,`
    for index in 1..rows.len() {
        let is_signed =
            verdicts[index - 1] && rows[index - 1].text().ends_with(',') && rows.len() - index < 4;
        verdicts[index] |= is_signed && is_lone(rows[index]) && !rows[index].is_marked;
    }
    verdicts
}

/// What a row has in common with those that repeat it, as `Page 1 of 2` and `Page 2 of 2` do.
pub(super) fn pattern(text: &str) -> String {
    text.chars().filter(|c| !c.is_numeric()).collect()
}

/// What is usual in a list.
struct Habits {
    has_clues: bool,
    is_marked: bool,
    gap: usize,
    /// The rows from the first paragraph of entries to the last.
    body: Range<usize>,
    /// Of the first cells and of the last.
    words: [usize; 2],
    ends_in_stop: bool,
    is_lower_case: bool,
    is_in_capitals: bool,
    /// Whether lone rows stand at the head of runs of entries.
    has_sections: bool,
    /// Whether a later paragraph starts with a phrase, as the first may then do.
    has_groups: bool,
    /// How often each first cell comes, other than straight after itself.
    repeats: HashMap<String, usize>,
}

impl Habits {
    fn new(rows: &[&ListRow]) -> Self {
        let paired = rows.iter().filter(|row| !is_lone(row)).count();
        let lone_words = rows.iter().filter_map(|row| row.lone_cell()).filter(|cell| is_plain_word(cell));
        let has_clues = paired > 1 && paired > lone_words.count();
        let marked = rows.iter().filter(|row| row.is_marked).count();
        let has_shape = |row: &&ListRow| if has_clues { !is_lone(row) } else { is_plain_word(first(row)) };
        let shaped = rows.iter().filter(|row| has_shape(row)).count();
        let is_marked = marked > 1 && marked as f64 >= 0.45 * shaped as f64;
        let is_typical = |row: &&ListRow| {
            (row.is_marked || !is_marked && !is_labelled_aside(row))
                && (has_shape(row) || is_marked && !has_clues)
        };
        let typical: Vec<&ListRow> = rows.iter().copied().filter(is_typical).collect();
        let gap = median(typical.iter().map(|row| row.gap));

        let mut repeats = HashMap::new();
        for run in rows.chunk_by(|a, b| first(a) == first(b)) {
            *repeats.entry(pattern(first(run[0]))).or_default() += 1;
        }
        let usually = |least: f64, holds: fn(&str) -> bool| share(&typical, |row| holds(first(row))) > least;
        let lone_places = || (0..rows.len()).filter(|&index| is_lone(rows[index]));
        let heads = lone_places().filter(|&index| heads_entries(rows, index)).count();
        Self {
            has_clues,
            is_marked,
            gap,
            body: body(rows, gap, is_typical),
            words: [first, last].map(|cell| median(typical.iter().map(|row| word_count(cell(row))))),
            ends_in_stop: share(rows, |row| ends_in_stop(first(row))) > USUAL,
            is_lower_case: usually(0.7, |cell| cell.starts_with(char::is_lowercase)),
            is_in_capitals: usually(0.3, is_in_capitals),
            has_sections: heads > 1
                && rows.iter().find(|row| !is_unit(first(row))).is_some_and(|row| is_lone(row))
                || heads > 2 && heads == lone_places().count(),
            has_groups: rows.iter().any(|row| {
                row.gap > gap && !has_clues && word_count(first(row)) > 1 && is_plain_word(first(row))
            }),
            repeats,
        }
    }

    fn is_stray(&self, rows: &[&ListRow], index: usize) -> bool {
        let row = rows[index];
        let is_furniture =
            is_page_furniture(&row.text()) && (is_lone(row) || !is_plain_word(first(row)) && !row.is_marked);
        if is_furniture || self.is_recurring_label(row, rows.len()) {
            return true;
        }
        // A numbered line is an entry, unless it is in some other list before or after this one.
        if row.is_marked && self.is_marked {
            return self.lacks_clue(row) && !self.body.contains(&index);
        }

        let names_unit =
            is_unit(first(row)) || index == 0 && is_unit(last(row)) && word_count(last(row)) == 2;
        let points = self.points_for_place(rows, index) + self.points_for_looks(rows, index);
        row.is_leftover || names_unit || points >= POINTS_OF_A_STRAY
    }

    /// For where a row stands, and for what it lacks.
    fn points_for_place(&self, rows: &[&ListRow], index: usize) -> u8 {
        let row = rows[index];
        let lacks_clue = self.lacks_clue(row);
        let heads_group = is_lone(row) && (row.gap > self.gap || index == 0 && self.has_groups);
        let heads_section = lacks_clue && self.has_sections && heads_entries(rows, index);
        let is_closing =
            index + 1 == rows.len() && (is_labelled_aside(row) || lacks_clue && self.extra_words(row) > 0);
        let lacks_marker = self.is_marked;
        points([
            (lacks_clue, 2),
            (lacks_marker, 2),
            (heads_group || !self.body.contains(&index), 2),
            (heads_section, 2),
            (is_closing, 1),
        ])
    }

    /// For what it says, and how that is written.
    fn points_for_looks(&self, rows: &[&ListRow], index: usize) -> u8 {
        let row = rows[index];
        let (text, lacks_clue, extra_words) = (first(row), self.lacks_clue(row), self.extra_words(row));
        let is_capitalised = !text.starts_with(char::is_lowercase);
        let is_repeated =
            is_lone(row) && self.repeats[&pattern(text)] > 1 && text.contains(char::is_alphabetic);
        let is_said =
            is_capitalised && is_said_of_lists(row) || lacks_clue && extra_words > 1 && is_chatter(text);
        let has_other_case =
            self.is_lower_case && is_capitalised || !self.is_in_capitals && is_in_capitals(text);
        let has_long_end = !is_lone(row) && word_count(last(row)) > 2 * self.words[1] + 4;
        // Between two entries, a longer line is more likely one whose separator was forgotten.
        let is_between = index > 0 && index + 1 < rows.len() && self.body.contains(&index);
        let is_run_together = lacks_clue && is_between && self.is_lower_case && !is_capitalised;
        points([
            (is_repeated && (lacks_clue || extra_words > 0), 2),
            (lacks_clue && likeness::is_number(text), 2),
            (is_said, 2),
            (!self.ends_in_stop && ends_in_stop(text), 2),
            (extra_words > 2 + self.words[0] / 2 && !is_run_together, 2),
            (extra_words > 0 && !is_run_together, 1),
            (has_long_end, 1),
            (has_other_case, 1),
        ])
    }

    fn lacks_clue(&self, row: &ListRow) -> bool {
        self.has_clues && is_lone(row)
    }

    /// How many more words its first cell has than is usual.
    fn extra_words(&self, row: &ListRow) -> usize {
        word_count(&trimmings::bare(first(row))).saturating_sub(self.words[0])
    }

    /// As `Example` is, if it starts a line under each entry.
    fn is_recurring_label(&self, row: &ListRow, row_count: usize) -> bool {
        let (label, count) = (first(row), self.repeats[&pattern(first(row))]);
        let is_two_cells = row.cells.len() == 2 && !is_lone(row) && is_plain_word(label);
        is_two_cells
            && (count > 1 && is_aside(label)
                || count > 3 && 4 * count > row_count && 2 * self.repeats.len() > count)
    }
}

/// The rows without the short paragraphs before and after the entries.
fn body(rows: &[&ListRow], usual_gap: usize, is_typical: impl Fn(&&ListRow) -> bool) -> Range<usize> {
    let mut start = 0;
    let mut of_entries = Vec::new();
    for paragraph in rows.chunk_by(|_, next| next.gap <= usual_gap) {
        let typical = paragraph.iter().filter(|row| is_typical(row)).count();
        if typical > 1 && 2 * typical > paragraph.iter().filter(|row| !is_labelled_aside(row)).count() {
            of_entries.push(start..start + paragraph.len());
        }
        start += paragraph.len();
    }
    of_entries.first().zip(of_entries.last()).map_or(0..rows.len(), |(first, last)| first.start..last.end)
}

fn heads_entries(rows: &[&ListRow], index: usize) -> bool {
    rows.get(index + 1..index + 3).is_some_and(|next| next.iter().all(|row| !is_lone(row)))
}

/// `Tip: …`, `Hello`, `Challenge words` or `Unit 3`.
fn is_said_of_lists(row: &ListRow) -> bool {
    let text = first(row);
    let is_heading =
        Heading::within(text).is_some() || text.strip_suffix('s').is_some_and(trimmings::is_grammar);
    is_aside(text) || is_chatter(text) || is_heading || title::is_numbered(row)
}

/// `Subject: Spellings`, but not `subject: What a sentence is about`.
fn is_labelled_aside(row: &ListRow) -> bool {
    first(row).starts_with(char::is_uppercase) && is_aside(first(row))
}

fn points<const COUNT: usize>(signs: [(bool, u8); COUNT]) -> u8 {
    signs.iter().filter(|(holds, _)| *holds).map(|(_, points)| points).sum()
}

fn is_lone(row: &ListRow) -> bool {
    row.lone_cell().is_some()
}

fn is_plain_word(cell: &str) -> bool {
    likeness::of_word(cell) > 0.4
}

fn ends_in_stop(text: &str) -> bool {
    // Whatever follows the last letter may be an emoji as well.
    let bare = trimmings::bare(text);
    let tail = &bare[bare.trim_end_matches(|c: char| !c.is_alphanumeric()).len()..];
    tail.contains(['.', '!', '?', ',', ':', '。', '！', '？', '：'])
}

fn is_in_capitals(text: &str) -> bool {
    text.chars().filter(|c| c.is_uppercase()).count() > 3 && !text.contains(char::is_lowercase)
}

fn first(row: &ListRow) -> &str {
    row.filled().next().unwrap_or_default()
}

fn last(row: &ListRow) -> &str {
    row.filled().last().unwrap_or_default()
}
