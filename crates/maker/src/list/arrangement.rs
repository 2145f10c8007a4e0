//! Decides what each row and each column of a table is for, and mentions whatever is left out.

use std::collections::BTreeMap;

use crosshunt_core::text::quoted;
use crosshunt_core::{Setting, Warning};

use super::cells::Source;
use super::choices::{ListChoices, is_same_name};
use super::columns::{self, Body};
use super::words::Pair;
use super::{ColumnPair, ListError, ListRow, RowRole, header, survey, title};

impl Source {
    /// Gives each row its role, and completes the reading.
    pub(super) fn arranged(
        mut self,
        has_header: Option<bool>,
        choices: &ListChoices,
    ) -> Result<Self, ListError> {
        if self.rows.is_empty() {
            return Ok(self);
        }
        let header = self.mark_top(has_header, choices);
        self.mark_subheadings(header.as_ref());
        let filtered = self.mark_filtered(header.as_ref(), choices)?;
        // The filters must not change which column has the words.
        let surveyed: Vec<_> =
            self.rows.iter().filter(|row| matches!(row.role, RowRole::Words | RowRole::Filtered)).collect();
        let body = Body {
            rows: &self.rows,
            header: header.as_ref(),
            row_count: surveyed.len(),
            columns: survey::columns(&surveyed),
            bookkeeping: self.bookkeeping.iter().copied().chain(filtered).collect(),
            is_typed: self.is_typed,
        };
        self.reading.columns = body.choose(choices, &mut self.notes)?;
        Ok(self)
    }

    pub(super) fn title(&self) -> String {
        let text = with_role(&self.rows, RowRole::Title).next().map(ListRow::text).unwrap_or_default();
        text.trim_start_matches(['#', ' ']).trim_end_matches([':', ' ']).to_owned()
    }

    /// Marks the title, the header and whatever stands between them, and gives the header.
    fn mark_top(&mut self, has_header: Option<bool>, choices: &ListChoices) -> Option<ListRow> {
        let starts_with_title = choices.title_row.unwrap_or_else(|| title::is_first(&self.rows));
        let mut notes = Vec::new();
        let header = header::find(self, usize::from(starts_with_title), has_header, choices, &mut notes);
        for index in 0..header.unwrap_or(usize::from(starts_with_title)) {
            let row = &mut self.rows[index];
            if index > 0 || choices.title_row == Some(false) {
                notes.push(leave_out(row, "is above the header"));
                continue;
            }
            row.role = RowRole::Title;
            self.reading.title_line = Some(row.line);
            if header.is_none() && choices.title_row.is_none() {
                let (line, title) = (row.line, quoted(&self.title()));
                let note =
                    Warning::on_line(line, format_args!("line {line} was taken as the title: {title}"));
                notes.insert(0, note.advising(Setting::TitleRow(false).which("makes it a word")));
            }
        }
        self.notes.append(&mut notes);

        let header = &mut self.rows[header?];
        header.role = RowRole::Header;
        self.reading.header_line = Some(header.line);
        Some(header.clone())
    }

    fn mark_subheadings(&mut self, header: Option<&ListRow>) {
        let has_clues = with_role(&self.rows, RowRole::Words).any(|row| row.lone_cell().is_none());
        for row in self.rows.iter_mut().filter(|row| row.role == RowRole::Words) {
            let repeats_header = header.is_some_and(|header| header.cells == row.cells);
            if repeats_header || title::is_subheading(row, has_clues) {
                self.notes.push(leave_out(row, "is not a word"));
            }
        }
    }

    /// Marks the rows that the filters turn away, and gives the columns that they look at.
    fn mark_filtered(
        &mut self,
        header: Option<&ListRow>,
        choices: &ListChoices,
    ) -> Result<Vec<usize>, ListError> {
        let mut wanted: BTreeMap<usize, Vec<&str>> = BTreeMap::new();
        for (name, value) in &choices.filters {
            wanted.entry(columns::find(name, header, &self.rows)?).or_default().push(value);
        }
        let passes = |row: &ListRow| {
            wanted
                .iter()
                .all(|(&column, values)| values.iter().any(|value| is_same_name(value, row.cell(column))))
        };
        for row in &mut self.rows {
            if row.role == RowRole::Words && !passes(row) {
                row.role = RowRole::Filtered;
            }
        }
        let has_any = |role| self.rows.iter().any(|row| row.role == role);
        if !has_any(RowRole::Words) && has_any(RowRole::Filtered) {
            self.notes.push(
                Warning::new("no row has the values that were asked for")
                    .advising(Setting::Filter.which("asks for them")),
            );
        }
        // In a table of two columns, one that is filtered on still holds the words or the clues.
        let is_wide = self.rows.iter().any(|row| row.cells.len() >= wanted.len() + 2);
        Ok(wanted.into_keys().filter(|_| is_wide).collect())
    }
}

/// Marks a row as no part of the list, and gives the note that says so.
fn leave_out(row: &mut ListRow, reason: &str) -> Warning {
    row.role = RowRole::Other;
    let (line, text) = (row.line, quoted(&row.text()));
    Warning::on_line(line, format_args!("line {line} {reason}, and was left out: {text}"))
}

pub(super) fn with_role(rows: &[ListRow], role: RowRole) -> impl Iterator<Item = &ListRow> {
    rows.iter().filter(move |row| row.role == role)
}

/// The words and clues, row by row.
pub(super) fn pairs<'a>(rows: &'a [ListRow], columns: &[ColumnPair]) -> impl Iterator<Item = Pair<'a>> {
    let pairs_of = |row: &'a ListRow| {
        let within = columns.iter().take_while(|pair| pair.indices().any(|at| at < row.cells.len()));
        within.map(|pair| Pair {
            line: row.line,
            word: row.cell(pair.word),
            clue: pair.clue.map_or("", |clue| row.cell(clue)),
        })
    };
    with_role(rows, RowRole::Words).flat_map(pairs_of).filter(Pair::has_text)
}
