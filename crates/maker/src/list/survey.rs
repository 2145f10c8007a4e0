//! Sums up what each column of a table holds.

use std::collections::HashSet;

use super::ListRow;
use super::likeness::{self, mean, share};

/// A column with text in it. The means and shares are of its filled cells.
pub(super) struct Column<'a> {
    pub(super) index: usize,
    pub(super) first_cell: &'a str,
    /// The share of the rows that have text here.
    pub(super) filled: f64,
    /// The share of the cells that differ from all above them. It is low for a level or a topic.
    pub(super) distinct: f64,
    pub(super) likeness: f64,
    pub(super) mean_words: f64,
    pub(super) lower_case: f64,
    pub(super) is_numeric: bool,
    /// Whether it only counts the rows.
    pub(super) is_numbering: bool,
}

pub(super) fn columns<'a>(rows: &[&'a ListRow]) -> Vec<Column<'a>> {
    let width = rows.iter().map(|row| row.cells.len()).max().unwrap_or(0);
    let mut by_column: Vec<Vec<&str>> = vec![Vec::new(); width];
    for row in rows {
        for (column, cell) in by_column.iter_mut().zip(&row.cells).filter(|(_, cell)| !cell.is_empty()) {
            column.push(cell);
        }
    }
    let used = by_column.iter().enumerate().filter(|(_, cells)| !cells.is_empty());
    let others = used.clone().count().saturating_sub(1);
    let leftmost = used.clone().next().map(|(index, _)| index);
    let summary = |(index, cells): (usize, &Vec<&'a str>)| Column {
        index,
        first_cell: cells[0],
        filled: cells.len() as f64 / rows.len() as f64,
        distinct: cells.iter().collect::<HashSet<_>>().len() as f64 / cells.len() as f64,
        likeness: mean(cells.iter().map(|cell| likeness::of_word(cell))),
        mean_words: mean(cells.iter().map(|cell| likeness::word_count(cell) as f64)),
        lower_case: share(cells, |cell| cell.starts_with(char::is_lowercase)),
        is_numeric: cells.iter().all(|cell| likeness::is_number(cell)),
        is_numbering: others > 0 && Some(index) == leftmost && counts_up(cells, others),
    };
    used.map(summary).collect()
}

/// Whether cells count up, mostly by one. Years beside one other column are the answers of a history quiz.
fn counts_up(cells: &[&str], other_columns: usize) -> bool {
    let numbers: Option<Vec<u32>> =
        cells.iter().map(|cell| cell.trim_matches(['(', '.', ')']).parse().ok()).collect();
    numbers.is_some_and(|numbers| {
        let by_one = numbers.windows(2).filter(|pair| pair[0].checked_add(1) == Some(pair[1])).count();
        let may_be_answers = other_columns == 1 && numbers[0] >= 1000 || numbers.len() == 1 && numbers[0] > 1;
        2 * by_one + 1 >= numbers.len() && !may_be_answers
    })
}
