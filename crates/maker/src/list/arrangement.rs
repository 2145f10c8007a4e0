//! Decides what each row and each column of a table is for, and mentions whatever is left out.

use std::collections::{BTreeMap, HashMap, HashSet};

use crosshunt_core::text::quoted;
use crosshunt_core::{Setting, Warning};

use super::cells::Source;
use super::choices::{ListChoices, is_same_name};
use super::columns::{self, Body};
use super::words::Pair;
use super::{ColumnPair, ListError, ListRow, RowRole, header, strays, survey, title};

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
        self.mark_strays(header.as_ref(), choices);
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
        // A row of words alone is no word and its clue.
        if self.reading.columns.iter().all(|pair| pair.clue.is_none()) {
            self.notes.retain(|note| !offers_a_header(note));
        }
        if !choices.keeps_trimmings {
            self.trim();
        }
        Ok(self)
    }

    pub(super) fn title(&self) -> String {
        with_role(&self.rows, RowRole::Title).next().map(title_in).unwrap_or_default()
    }

    /// Marks the title, the header and whatever stands between them, and gives the header.
    fn mark_top(&mut self, has_header: Option<bool>, choices: &ListChoices) -> Option<ListRow> {
        let starts_with_title = choices.title_row.unwrap_or_else(|| title::is_first(&self.rows));
        let mut notes = Vec::new();
        let header = header::find(self, usize::from(starts_with_title), has_header, choices, &mut notes);
        let mut wants_title = choices.title_row != Some(false);
        for row in self.rows.iter_mut().take(header.unwrap_or(usize::from(starts_with_title))) {
            if choices.used_lines.contains(&row.line) {
                continue;
            }
            if !(wants_title && (starts_with_title || title::may_be_title(row))) {
                row.role = RowRole::Other;
                notes.push(note_on_strays(&[row]));
                continue;
            }
            wants_title = false;
            row.role = RowRole::Title;
            self.reading.title_line = Some(row.line);
            if header.is_none() && choices.title_row.is_none() {
                notes.insert(
                    0,
                    note_on_title(row).advising(Setting::TitleRow(false).which("makes it a word")),
                );
            }
        }
        self.notes.append(&mut notes);

        let header = &mut self.rows[header?];
        header.role = RowRole::Header;
        self.reading.header_line = Some(header.line);
        Some(header.clone())
    }

    /// Leaves out the rows that are no entries. One above them all may be the title.
    fn mark_strays(&mut self, header: Option<&ListRow>, choices: &ListChoices) {
        let mut used: HashSet<usize> = choices.used_lines.iter().copied().collect();
        if choices.title_row == Some(false) {
            used.extend(self.rows.first().filter(|row| title::may_be_title(row)).map(|row| row.line));
        }
        let subheadings = title::markdown_subheadings(&self.rows);
        let has_clues = with_role(&self.rows, RowRole::Words).any(|row| row.lone_cell().is_none());
        let verdicts = strays::find(&with_role(&self.rows, RowRole::Words).collect::<Vec<_>>());
        let mut wants_title =
            self.reading.title_line.is_none() && header.is_none() && choices.title_row.is_none();
        let mut left_out = Vec::new();
        for (row, is_stray) in self.rows.iter_mut().filter(|row| row.role == RowRole::Words).zip(verdicts) {
            let repeats_header = header.is_some_and(|header| header.cells == row.cells);
            if used.contains(&row.line)
                || !(is_stray || repeats_header || title::is_subheading(row, has_clues))
            {
                wants_title = false;
                continue;
            }
            // It can no longer be mistaken for a word.
            if left_out.is_empty() {
                self.notes.retain(|note| !(offers_a_header(note) && note.line == Some(row.line)));
            }
            if wants_title && title::may_be_title(row) && !subheadings.contains(&row.line) {
                wants_title = false;
                row.role = RowRole::Title;
                self.reading.title_line = Some(row.line);
                self.notes.push(
                    note_on_title(row).advising(Setting::UseLines(vec![row.line]).which("makes it a word")),
                );
            } else {
                row.role = RowRole::Other;
                left_out.push(&*row);
            }
        }
        self.notes.extend(notes_on_strays(&left_out));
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

fn offers_a_header(note: &Warning) -> bool {
    note.advice.as_ref().is_some_and(|advice| advice.setting == Setting::Header(true))
}

fn title_in(row: &ListRow) -> String {
    row.text().trim_start_matches(['#', ' ']).trim_end_matches([':', ' ']).to_owned()
}

fn note_on_title(row: &ListRow) -> Warning {
    let (line, title) = (row.line, quoted(&title_in(row)));
    Warning::on_line(line, format_args!("line {line} was taken as the title: {title}"))
}

/// Each is named once, however often it is repeated.
fn notes_on_strays(rows: &[&ListRow]) -> Vec<Warning> {
    let mut groups: Vec<Vec<&ListRow>> = Vec::new();
    let mut group_of = HashMap::new();
    for &row in rows {
        let group =
            *group_of.entry(strays::pattern(row.filled().next().unwrap_or_default())).or_insert(groups.len());
        groups.resize(groups.len().max(group + 1), Vec::new());
        groups[group].push(row);
    }
    groups.iter().map(|alike| note_on_strays(alike)).collect()
}

fn note_on_strays(alike: &[&ListRow]) -> Warning {
    const MOST_IN_ADVICE: usize = 30;
    let (line, text, more) = (alike[0].line, quoted(&alike[0].text()), alike.len() - 1);
    let (subject, effect) = match more {
        0 => (format!("line {line} is no entry, and was"), "puts it back"),
        _ => (format!("line {line} and {more} more like it are no entries, and were"), "puts them back"),
    };
    let lines = if more < MOST_IN_ADVICE { alike.iter().map(|row| row.line).collect() } else { Vec::new() };
    Warning::on_line(line, format_args!("{subject} left out: {text}"))
        .advising(Setting::UseLines(lines).which(effect))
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
