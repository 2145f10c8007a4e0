//! Finds the header, by weighing a row against the columns under it.
//!
//! A known heading is not enough, because `answer` and `question` are words of many a list.

use std::cmp::Reverse;

use crosshunt_core::text::quoted;
use crosshunt_core::{Setting, Warning};

use super::cells::Source;
use super::choices::{ListChoices, is_same_name};
use super::headings::{Heading, is_aside, is_unit};
use super::likeness::{is_number, word_count};
use super::survey::{self, Column};
use super::{ListRow, columns, title};

/// The most rows that may stand above a header.
const MAX_ROWS_ABOVE: usize = 8;
/// The rows that a header is weighed against.
const ROWS_BELOW: usize = 200;
const MAX_HEADINGS: usize = 64;

const POINTS_TO_BE_TAKEN: i32 = 2;
const POINTS_TO_BE_SURE: i32 = 5;

/// The index of the header. `first` is that of the first row under any title.
pub(super) fn find(
    source: &Source,
    first: usize,
    has_header: Option<bool>,
    choices: &ListChoices,
    notes: &mut Vec<Warning>,
) -> Option<usize> {
    if has_header == Some(false) {
        return None;
    }
    let rows = &source.rows;
    let top = || (0..rows.len()).take(MAX_ROWS_ABOVE + 1);
    let is_named = |row: &ListRow| {
        let mut names = choices.column_names().filter(|name| !columns::is_position(name, &source.rows));
        names.any(|name| row.filled().any(|cell| is_same_name(name, cell)))
    };
    if let Some(stated) = top().find(|&at| is_named(&rows[at])).or(source.declared_header) {
        return Some(stated);
    }

    let may_be_header = |row: &ListRow| {
        !row.is_leftover && !row.is_marked && (title::numbers_columns(row) || !row.filled().any(is_unit))
    };
    let candidates = top().filter(|&index| {
        index >= first && may_be_header(&rows[index]) && may_be_above(&rows[first..index], &rows[index])
    });
    let weighed = candidates.map(|index| (index, Evidence::new(rows, index)));
    // A title such as `Vocabulary` may stand over the real header.
    let found = weighed
        .filter(|(_, it)| it.is_header())
        .min_by_key(|(_, it)| (Reverse(it.width.min(2)), -it.points()));
    if has_header == Some(true) {
        return found.map(|(index, _)| index).or((first < rows.len()).then_some(first));
    }
    match &found {
        Some((_, evidence)) if evidence.points() >= POINTS_TO_BE_SURE => {}
        Some((index, _)) => {
            let (line, text) = (rows[*index].line, quoted(&rows[*index].text()));
            let note = Warning::on_line(line, format_args!("line {line} was taken as a header: {text}"));
            notes.push(note.advising(Setting::Header(false).which("makes it a word")));
        }
        None if first + 1 < rows.len()
            && may_be_header(&rows[first])
            && Evidence::new(rows, first).is_doubtful(source.is_typed) =>
        {
            let (line, text) = (rows[first].line, quoted(&rows[first].text()));
            let note =
                Warning::on_line(line, format_args!("line {line} was read as a word and its clue: {text}"));
            notes.push(note.advising(Setting::Header(true).which("leaves it out")));
        }
        None => {}
    }
    found.map(|(index, _)| index)
}

/// Rows with the shape of the table are part of it, and no header comes after them.
fn may_be_above(rows: &[ListRow], header: &ListRow) -> bool {
    let width = header.filled().count();
    rows.iter()
        .all(|row| row.filled().count() < width || title::is_numbered(row) || title::is_subheading(row, true))
}

/// What speaks for and against a row being the header.
struct Evidence {
    /// From known headings, and from text over a column of numbers.
    names: i32,
    /// From being unlike the cells below, or from being like them.
    looks: i32,
    width: usize,
}

impl Evidence {
    fn new(rows: &[ListRow], index: usize) -> Self {
        let row = &rows[index];
        let below: Vec<_> = rows[index + 1..].iter().take(ROWS_BELOW).collect();
        let columns = survey::columns(&below);
        let cells = || row.filled().take(MAX_HEADINGS);
        let headed = || {
            columns.iter().map(|column| (row.cell(column.index), column)).filter(|(cell, _)| !cell.is_empty())
        };

        let of_kind =
            |heading| cells().map(move |cell| points_as(heading, cell)).filter(|&points| points > 0);
        let best = |heading| of_kind(heading).max().unwrap_or(0);
        let known =
            best(Heading::Words) + best(Heading::Clues) + of_kind(Heading::Either).take(2).sum::<i32>();
        // `Example` and `Notes` are too common as words to make a header alone.
        let asides = if known > 0 { cells().filter(|cell| is_aside(cell)).take(2).count() as i32 } else { 0 };
        let is_over_numbers =
            below.len() > 1 && headed().any(|(cell, column)| column.is_numeric && !is_number(cell));

        let is_lower_case = |cell: &str| cell.starts_with(char::is_lowercase);
        let is_capitalised = |cell: &str| cell.starts_with(char::is_uppercase);
        let is_prose = |cell: &str| {
            let is_long_heading =
                matches!(Heading::within(cell), Some(Heading::Words | Heading::Clues)) || is_aside(cell);
            let lacks_capital = |word: &str| word.starts_with(char::is_alphabetic) && !is_capitalised(word);
            word_count(cell) > 3
                || word_count(cell) > 2 && cell.split(' ').any(lacks_capital) && !is_long_heading
        };
        // `word, palabra` and `hint, clue` are entries of a vocabulary.
        let are_synonyms = cells().count() == 2
            && [Heading::Words, Heading::Clues]
                .iter()
                .any(|&kind| cells().all(|cell| Heading::exactly(cell) == Some(kind)));
        let looks = [
            (headed().any(|(cell, column)| is_capitalised(cell) && column.lower_case > 0.7), 1),
            (headed().any(|(cell, column)| word_count(cell) as f64 + 0.7 < column.mean_words), 1),
            (cells().any(is_lower_case) && cells().any(is_capitalised), -2),
            (cells().any(is_prose), -3),
            (cells().any(is_number), -2),
            (are_synonyms, -1),
            (contradicts(row, &columns), -3),
        ];
        Self {
            names: known
                + asides
                + 3 * i32::from(is_over_numbers)
                + 8 * i32::from(title::numbers_columns(row)),
            looks: looks.iter().filter(|(holds, _)| *holds).map(|(_, points)| points).sum(),
            width: cells().count(),
        }
    }

    fn points(&self) -> i32 {
        self.names + self.looks
    }

    fn is_header(&self) -> bool {
        self.names > 0 && self.points() >= POINTS_TO_BE_TAKEN
    }

    /// Whether a row that was not taken may be a header all the same, as `State, Capital` is.
    fn is_doubtful(&self, is_typed: bool) -> bool {
        self.width > 1 && self.points() >= i32::from(is_typed)
    }
}

fn points_as(heading: Heading, cell: &str) -> i32 {
    if Heading::exactly(cell) == Some(heading) {
        2
    } else {
        i32::from(Heading::within(cell) == Some(heading))
    }
}

/// Whether the headings would make clues of single words, and words of sentences.
fn contradicts(row: &ListRow, columns: &[Column]) -> bool {
    let [left, right] = columns else { return false };
    let is_reversed = |words: &Column, clues: &Column| {
        let heading = |column: &Column| Heading::within(row.cell(column.index));
        (heading(words) == Some(Heading::Words) || heading(clues) == Some(Heading::Clues))
            && Heading::exactly(row.cell(words.index)).zip(Heading::exactly(row.cell(clues.index))).is_none()
            && 2.0 * words.likeness < clues.likeness
    };
    is_reversed(left, right) || is_reversed(right, left)
}
