//! Finds which columns hold the words and which their clues.

use std::collections::HashSet;

use crosshunt_core::text::quoted;
use crosshunt_core::{Setting, Warning, giveaway};

use super::cells::{column_name, listed};
use super::choices::{ListChoices, is_same_name};
use super::headings::{self, Heading};
use super::likeness::{product, share};
use super::survey::Column;
use super::{ColumnPair, ListError, ListRow, RowRole, title};

/// Columns further right are read only if they are named.
const MAX_CANDIDATES: usize = 64;
/// Most lists have the word first.
pub(super) const CLUE_FIRST: f64 = 0.8;
/// For a column of examples, plurals or such, which is read only for want of another.
const ASIDE: f64 = 0.1;
/// Another column that scores this share of the best one's score is mentioned.
const NEARLY_AS_LIKELY: f64 = 0.75;

/// The rows of words in a table, summed up.
pub(super) struct Body<'a> {
    /// All the rows of the table.
    pub(super) rows: &'a [ListRow],
    pub(super) header: Option<&'a ListRow>,
    pub(super) row_count: usize,
    pub(super) columns: Vec<Column<'a>>,
    /// The columns that are known to hold neither words nor clues.
    pub(super) bookkeeping: Vec<usize>,
    pub(super) is_typed: bool,
}

impl Body<'_> {
    /// The columns to read, from the left.
    pub(super) fn choose(
        &self,
        choices: &ListChoices,
        notes: &mut Vec<Warning>,
    ) -> Result<Vec<ColumnPair>, ListError> {
        let is = |choice: &Option<String>, keyword| choice.as_deref() == Some(keyword);
        let is_free = choices.word_column.is_none() && choices.clue_column.is_none();
        let is_grid = is_free && self.is_grid_of_words();
        if is_grid {
            notes.push(
                Warning::new("every cell was read as a word without a clue")
                    .advising(Setting::WordColumn(None).which("picks one column")),
            );
        }
        if is_grid || is(&choices.word_column, "all") {
            return Ok(self
                .candidates()
                .map(|column| ColumnPair { word: column.index, clue: None })
                .collect());
        }

        let named = |name: &String| find(name, self.header, self.rows);
        let has_clues = !is(&choices.clue_column, "none");
        let clue = choices.clue_column.as_ref().filter(|_| has_clues).map(named).transpose()?;
        let word = choices.word_column.as_ref().map(named).transpose()?;
        if word.is_some() && word == clue {
            return Err(ListError::new("the words and the clues cannot be in the same column"));
        }
        let word = word.or_else(|| self.under(Heading::Words, clue));
        let clue = clue.or_else(|| self.under(Heading::Clues, word));
        let Some(word) = word.or_else(|| self.likeliest_words(clue, notes)).or(clue) else {
            return Ok(Vec::new());
        };
        let clue = clue.or_else(|| self.likeliest_clues(word)).filter(|&clue| has_clues && clue != word);

        let first = ColumnPair { word, clue };
        let pairs = if is_free { self.with_repeats(first) } else { vec![first] };
        notes.extend(self.note_on_unused(&pairs));
        Ok(pairs)
    }

    fn candidates(&self) -> impl Iterator<Item = &Column<'_>> {
        // Typed lines have lost their numbers already, so the 1 of `1 = eins` is meant.
        self.columns.iter().filter(|column| {
            (self.is_typed || !column.is_numbering) && !self.bookkeeping.contains(&column.index)
        })
    }

    fn is_grid_of_words(&self) -> bool {
        let count = self.candidates().count();
        let are_short = |most| self.candidates().all(|column| column.mean_words <= most);
        let are_varied = self.candidates().all(|column| column.distinct > 0.8 && !column.is_numeric);
        match self.row_count {
            _ if self.header.is_some_and(title::numbers_columns) => are_short(1.5),
            _ if self.header.is_some() || self.is_typed && count < 3 => false,
            1 => count > 2 && are_short(3.0) || count == 2 && are_short(1.0),
            _ => count > 2 && are_short(1.5) && are_varied,
        }
    }

    /// The column with such a heading. `Question number` is not over the questions.
    fn under(&self, heading: Heading, taken: Option<usize>) -> Option<usize> {
        let header = self.header?;
        let is_free = |index: usize| Some(index) != taken;
        let exact = (0..header.cells.len().min(MAX_CANDIDATES)).find(|&index| {
            let is_numbering = self.columns.iter().any(|column| column.index == index && column.is_numbering);
            is_free(index)
                && Heading::exactly(header.cell(index)) == Some(heading)
                && !(is_numbering && self.columns.len() > 2)
        });
        let is_near = |column: &&Column| {
            is_free(column.index)
                && !column.is_numeric
                && Heading::within(header.cell(column.index)) == Some(heading)
        };
        let score =
            |column: &Column| if heading == Heading::Words { word_score(column) } else { clue_score(column) };
        let near = self.candidates().take(MAX_CANDIDATES).filter(is_near);
        exact.or_else(|| ranked(near, score).first().map(|(column, _)| column.index))
    }

    fn likeliest_words(&self, clue: Option<usize>, notes: &mut Vec<Warning>) -> Option<usize> {
        let score = |column: &Column| {
            let clue = clue.or_else(|| self.likeliest_clues(column.index));
            let is_clue_first = clue.is_some_and(|clue| clue < column.index);
            word_score(column) * product([(is_clue_first, CLUE_FIRST), (self.is_aside(column), ASIDE)])
        };
        let free = self.candidates().take(MAX_CANDIDATES).filter(|column| Some(column.index) != clue);
        let ranking = ranked(free, score);
        let &(best, best_score) = ranking.first()?;
        if let Some(&(next, next_score)) = ranking.get(1)
            && (next_score >= NEARLY_AS_LIKELY * best_score
                || next.index < best.index && next.mean_words < 3.0 && !self.is_aside(next))
        {
            let (best, other) = (self.described(best), self.described(next));
            let note = Warning::new(format_args!("the words were taken from column {best}, not {other}"));
            notes.push(note.advising(Setting::WordColumn(Some(column_name(next.index))).which("picks that")));
        }
        Some(best.index)
    }

    /// The wordiest column. Of equals, one to the right of the words comes first.
    fn likeliest_clues(&self, word: usize) -> Option<usize> {
        let others = self.candidates().take(MAX_CANDIDATES).filter(|column| column.index != word);
        let score = |column: &Column| {
            let doubts = [(self.is_aside(column), ASIDE), (self.holds_answers(column, word), ASIDE)];
            clue_score(column) * product([(column.index < word, CLUE_FIRST)]) * product(doubts)
        };
        ranked(others, score).first().map(|(column, _)| column.index)
    }

    fn is_aside(&self, column: &Column) -> bool {
        self.header.is_some_and(|header| headings::is_aside(header.cell(column.index)))
    }

    /// As a column of example sentences does.
    fn holds_answers(&self, column: &Column, word: usize) -> bool {
        const SAMPLE: usize = 12;
        let rows = self.rows.iter().filter(|row| row.role == RowRole::Words).take(SAMPLE);
        self.columns.len() > 2
            && share(rows, |row| giveaway::holds_answer(row.cell(column.index), row.cell(word))) > 0.5
    }

    /// A long list may go on in further columns to the right, under the same headings.
    fn with_repeats(&self, first: ColumnPair) -> Vec<ColumnPair> {
        let stem = |column| headings::stem(self.header?.cell(column));
        let repeats = |&shift: &usize| {
            first.indices().all(|column| stem(column).is_some() && stem(column + shift) == stem(column))
        };
        let shifted =
            |shift| ColumnPair { word: first.word + shift, clue: first.clue.map(|clue| clue + shift) };
        [0].into_iter().chain((1..MAX_CANDIDATES).filter(repeats)).map(shifted).collect()
    }

    fn note_on_unused(&self, pairs: &[ColumnPair]) -> Option<Warning> {
        let used = pairs.iter().flat_map(|pair| pair.indices()).chain(self.bookkeeping.iter().copied());
        let used: HashSet<usize> = used.collect();
        let unused: Vec<_> = self.columns.iter().filter(|column| !used.contains(&column.index)).collect();
        let names = listed(unused.iter().map(|column| self.described(column)));
        let subject = match unused.len() {
            0 => return None,
            1 => format!("column {names} was"),
            _ => format!("columns {names} were"),
        };
        Some(Warning::new(format_args!("{subject} not used")).advising(Setting::Columns.which("pick others")))
    }

    /// `B "Capital"`, by its heading or else by its first cell.
    fn described(&self, column: &Column) -> String {
        let heading = self.header.map(|header| header.cell(column.index)).filter(|cell| !cell.is_empty());
        format!("{} {}", column_name(column.index), quoted(heading.unwrap_or(column.first_cell)))
    }
}

fn word_score(column: &Column) -> f64 {
    column.likeness * column.filled.midpoint(1.0) * column.distinct.midpoint(1.0)
}

fn clue_score(column: &Column) -> f64 {
    column.mean_words.min(6.0)
        * column.filled
        * column.distinct.midpoint(1.0)
        * product([(column.is_numeric, 0.5)])
}

/// The best first, and of equals the leftmost.
fn ranked<'a, 'b>(
    columns: impl Iterator<Item = &'a Column<'b>>,
    score: impl Fn(&Column) -> f64,
) -> Vec<(&'a Column<'b>, f64)> {
    let mut ranking: Vec<_> = columns.map(|column| (column, score(column))).collect();
    ranking.sort_by(|(_, a), (_, b)| b.total_cmp(a));
    ranking
}

/// The column that a user names by its heading, its letter or its number.
pub(super) fn find(name: &str, header: Option<&ListRow>, rows: &[ListRow]) -> Result<usize, ListError> {
    let by_heading = header.and_then(|row| row.cells.iter().position(|cell| is_same_name(name, cell)));
    by_heading.or_else(|| position(name, rows)).ok_or_else(|| {
        let last = column_name(width(rows).saturating_sub(1));
        let headings = header.map(|row| format!(", headed {}", listed(row.filled().map(quoted))));
        let (name, headings) = (quoted(name), headings.unwrap_or_default());
        ListError::new(format_args!("there is no column {name}: the columns are A to {last}{headings}"))
    })
}

/// Whether a name needs no header to be understood.
pub(super) fn is_position(name: &str, rows: &[ListRow]) -> bool {
    ["all", "none"].contains(&name) || position(name, rows).is_some()
}

fn position(name: &str, rows: &[ListRow]) -> Option<usize> {
    (0..width(rows))
        .find(|&column| name.eq_ignore_ascii_case(&column_name(column)) || name.parse() == Ok(column + 1))
}

fn width(rows: &[ListRow]) -> usize {
    rows.iter().map(|row| row.cells.len()).max().unwrap_or(0)
}
