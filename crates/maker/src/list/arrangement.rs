//! Decides what each row and each column of a table is for, and mentions whatever is left out.

use std::collections::BTreeMap;

use crosshunt_core::text::quoted;
use crosshunt_core::{Setting, Warning};

use super::cells::Source;
use super::choices::{ListChoices, is_same_name};
use super::columns::{self, Body};
use super::words::Pair;
use super::{ColumnPair, ListError, ListRow, RowRole, header, survey, title};

pub(super) struct Arrangement {
    /// One for each row.
    pub(super) roles: Vec<RowRole>,
    pub(super) columns: Vec<ColumnPair>,
    pub(super) notes: Vec<Warning>,
}

impl Arrangement {
    pub(super) fn find(
        source: &Source,
        has_header: Option<bool>,
        choices: &ListChoices,
    ) -> Result<Self, ListError> {
        let rows = &source.rows;
        let mut found =
            Self { roles: vec![RowRole::Words; rows.len()], columns: Vec::new(), notes: Vec::new() };
        if rows.is_empty() {
            return Ok(found);
        }
        let header = found.mark_top(source, has_header, choices);
        found.mark_subheadings(rows, header);
        // The filters come after the survey, so that they do not change which column has the words.
        let body: Vec<_> = found.rows_with(RowRole::Words, rows).collect();
        let filtered = found.mark_filtered(rows, header, choices)?;
        let body = Body {
            rows,
            header,
            row_count: body.len(),
            columns: survey::columns(&body),
            bookkeeping: source.bookkeeping.iter().copied().chain(filtered).collect(),
            is_typed: source.is_typed,
        };
        found.columns = body.choose(choices, &mut found.notes)?;
        Ok(found)
    }

    pub(super) fn rows_with<'a>(
        &self,
        role: RowRole,
        rows: &'a [ListRow],
    ) -> impl Iterator<Item = &'a ListRow> {
        rows.iter().zip(&self.roles).filter(move |&(_, &its_role)| its_role == role).map(|(row, _)| row)
    }

    pub(super) fn title(&self, rows: &[ListRow]) -> String {
        let text = self.rows_with(RowRole::Title, rows).next().map(ListRow::text).unwrap_or_default();
        text.trim_start_matches(['#', ' ']).trim_end_matches([':', ' ']).to_owned()
    }

    /// The words and clues, row by row.
    pub(super) fn pairs<'a>(&self, rows: &'a [ListRow]) -> impl Iterator<Item = Pair<'a>> {
        pairs_in(self.rows_with(RowRole::Words, rows), &self.columns)
    }

    /// Marks the title, the header and whatever stands between them, and gives the header.
    fn mark_top<'a>(
        &mut self,
        source: &'a Source,
        has_header: Option<bool>,
        choices: &ListChoices,
    ) -> Option<&'a ListRow> {
        let rows = &source.rows;
        let starts_with_title = choices.title_row.unwrap_or_else(|| title::is_first(rows));
        let header =
            header::find(source, usize::from(starts_with_title), has_header, choices, &mut self.notes);
        for (index, row) in rows.iter().enumerate().take(header.unwrap_or(usize::from(starts_with_title))) {
            if index > 0 || choices.title_row == Some(false) {
                self.leave_out(index, row, "is above the header");
                continue;
            }
            self.roles[index] = RowRole::Title;
            if header.is_none() && choices.title_row.is_none() {
                let (line, title) = (row.line, quoted(&self.title(rows)));
                let note =
                    Warning::on_line(line, format_args!("line {line} was taken as the title: {title}"));
                self.notes.insert(0, note.advising(Setting::TitleRow(false).which("makes it a word")));
            }
        }
        self.roles[header?] = RowRole::Header;
        Some(&rows[header?])
    }

    fn mark_subheadings(&mut self, rows: &[ListRow], header: Option<&ListRow>) {
        let has_clues = self.rows_with(RowRole::Words, rows).any(|row| row.lone_cell().is_none());
        for (index, row) in rows.iter().enumerate() {
            let repeats_header = header.is_some_and(|header| header.cells == row.cells);
            if self.roles[index] == RowRole::Words && (repeats_header || title::is_subheading(row, has_clues))
            {
                self.leave_out(index, row, "is not a word");
            }
        }
    }

    /// Marks the rows that the filters turn away, and gives the columns that they look at.
    fn mark_filtered(
        &mut self,
        rows: &[ListRow],
        header: Option<&ListRow>,
        choices: &ListChoices,
    ) -> Result<Vec<usize>, ListError> {
        let mut wanted: BTreeMap<usize, Vec<&str>> = BTreeMap::new();
        for (name, value) in &choices.filters {
            wanted.entry(columns::find(name, header, rows)?).or_default().push(value);
        }
        let passes = |row: &ListRow| {
            wanted
                .iter()
                .all(|(&column, values)| values.iter().any(|value| is_same_name(value, row.cell(column))))
        };
        for (role, row) in self.roles.iter_mut().zip(rows) {
            if *role == RowRole::Words && !passes(row) {
                *role = RowRole::Filtered;
            }
        }
        if !self.roles.contains(&RowRole::Words) && self.roles.contains(&RowRole::Filtered) {
            self.notes.push(
                Warning::new("no row has the values that were asked for")
                    .advising(Setting::Filter.which("asks for them")),
            );
        }
        // In a table of two columns, one that is filtered on still holds the words or the clues.
        let is_wide = rows.iter().any(|row| row.cells.len() >= wanted.len() + 2);
        Ok(wanted.into_keys().filter(|_| is_wide).collect())
    }

    fn leave_out(&mut self, index: usize, row: &ListRow, reason: &str) {
        self.roles[index] = RowRole::Other;
        let (line, text) = (row.line, quoted(&row.text()));
        self.notes
            .push(Warning::on_line(line, format_args!("line {line} {reason}, and was left out: {text}")));
    }
}

pub(super) fn pairs_in<'a>(
    rows: impl Iterator<Item = &'a ListRow>,
    columns: &[ColumnPair],
) -> impl Iterator<Item = Pair<'a>> {
    let pairs_of = |row: &'a ListRow| {
        let within = columns.iter().take_while(|pair| pair.indices().any(|at| at < row.cells.len()));
        within.map(|pair| Pair {
            line: row.line,
            word: row.cell(pair.word),
            clue: pair.clue.map_or("", |clue| row.cell(clue)),
        })
    };
    rows.flat_map(pairs_of).filter(Pair::has_text)
}
