//! Finds which cells are words and which are their clues.

use super::headings::Heading;
use super::rows::{MAX_COLUMNS, Row, token_count};

/// A word and its clue, as they were written.
pub(super) struct Pair<'a> {
    pub(super) line: usize,
    pub(super) word: &'a str,
    pub(super) clue: &'a str,
}

/// The rows under any header, and the columns that have anything in them but numbering.
struct Body<'a, 'b> {
    rows: &'b [&'a Row],
    columns: Vec<usize>,
}

pub(super) fn find_pairs<'a>(
    rows: &[&'a Row],
    header: Option<&Row>,
    notes: &mut Vec<String>,
) -> Vec<Pair<'a>> {
    let body = Body::new(rows);
    if header.is_none() && body.is_grid_of_words() {
        notes.push(
            "every cell was read as a word without a clue (a header row would say otherwise)".to_owned(),
        );
        return rows.iter().flat_map(|row| words_alone(row, body.columns[0])).collect();
    }
    if body.alternates() {
        notes.push("every second line was read as the clue of the word above it".to_owned());
        let pair = |two: &[&'a Row]| Pair { line: two[0].line, word: two[0].cell(0), clue: two[1].cell(0) };
        return rows.chunks(2).map(pair).collect();
    }
    let Some((words, clues)) = body.choose_columns(header, notes) else { return Vec::new() };

    // A long list may go on in further columns to the right, under the same headings.
    let repeats = |&shift: &usize| {
        let is_repeat = |row: &Row, column: usize| {
            !row.cell(column).is_empty() && row.cell(column + shift) == row.cell(column)
        };
        shift == 0
            || header
                .is_some_and(|row| is_repeat(row, words) && clues.is_none_or(|clues| is_repeat(row, clues)))
    };
    let pairs = (0..MAX_COLUMNS).filter(repeats).flat_map(|shift| {
        rows.iter().map(move |row| Pair {
            line: row.line,
            word: row.cell(words + shift),
            clue: clues.map_or("", |at| row.cell(at + shift)),
        })
    });
    pairs.filter(|pair| !(pair.word.is_empty() && pair.clue.is_empty())).collect()
}

impl<'a, 'b> Body<'a, 'b> {
    fn new(rows: &'b [&'a Row]) -> Self {
        let mut body = Self { rows, columns: Vec::new() };
        body.columns = (0..MAX_COLUMNS).filter(|&column| body.cells(column).next().is_some()).collect();
        if body.columns.len() > 1 && is_numbering(body.cells(body.columns[0])) {
            body.columns.remove(0);
        }
        body
    }

    fn cells(&self, column: usize) -> impl Iterator<Item = &str> {
        self.rows.iter().map(move |row| row.cell(column)).filter(|cell| !cell.is_empty())
    }

    /// The mean number of words in a cell.
    fn mean_tokens(&self, column: usize) -> f64 {
        self.cells(column).map(token_count).sum::<usize>() as f64 / self.cells(column).count() as f64
    }

    fn is_grid_of_words(&self) -> bool {
        self.columns.len() > 2 && self.columns.iter().all(|&column| self.mean_tokens(column) < 1.5)
    }

    /// Whether each word has its clue on the line below.
    fn alternates(&self) -> bool {
        let tokens = |row: &Row| token_count(row.cell(0));
        let is_pair =
            |two: &[&Row]| matches!(two, [word, clue] if tokens(word) <= 2 && tokens(clue) > tokens(word));
        self.columns == [0] && self.rows.len() >= 4 && self.rows.chunks(2).all(is_pair)
    }

    /// The column of the words, and that of any clues.
    fn choose_columns(
        &self,
        header: Option<&Row>,
        notes: &mut Vec<String>,
    ) -> Option<(usize, Option<usize>)> {
        let named = [Heading::Words, Heading::Clues].map(|heading| column_under(header?, heading));
        let [named_words, named_clues] = named;
        let mut others = self.columns.iter().copied().filter(|&column| !named.contains(&Some(column)));
        let mut words = named_words.or_else(|| others.next()).or(named_clues)?;
        // Of several columns with no known heading, the wordiest is the likeliest to hold clues.
        let wordiest = || others.rev().max_by(|&a, &b| self.mean_tokens(a).total_cmp(&self.mean_tokens(b)));
        let mut clues = named_clues.filter(|&clues| clues != words).or_else(wordiest);

        // The clues may come first.
        if named == [None, None]
            && let Some(&next) = self.columns.iter().find(|&&column| column > words)
            && self.mean_tokens(words) > (1.5 * self.mean_tokens(next)).max(2.0)
            && clues.is_some_and(|clues| self.mean_tokens(words) > self.mean_tokens(clues))
        {
            (words, clues) = (next, Some(words));
        }
        if let (None, Some(clues)) = (named_clues, clues)
            && (self.columns.len() > 2 || clues < words)
        {
            let (words, clues) = (words + 1, clues + 1);
            notes.push(format!("column {words} was taken as the words, and column {clues} as the clues"));
        }
        Some((words, clues))
    }
}

fn column_under(header: &Row, heading: Heading) -> Option<usize> {
    let under = |kind: fn(&str) -> Option<Heading>| {
        (0..MAX_COLUMNS).find(|&column| kind(header.cell(column)) == Some(heading))
    };
    under(Heading::exactly).or_else(|| under(Heading::within))
}

fn words_alone(row: &Row, first_column: usize) -> impl Iterator<Item = Pair<'_>> {
    let cells = row.cells.iter().skip(first_column).filter(|cell| !cell.is_empty());
    cells.map(|word| Pair { line: row.line, word, clue: "" })
}

/// Whether cells count up, mostly by one. Other numbers may be the answers of a number puzzle.
fn is_numbering<'a>(cells: impl Iterator<Item = &'a str>) -> bool {
    let numbers: Option<Vec<u32>> =
        cells.map(|cell| cell.trim_end_matches(['.', ')']).parse().ok()).collect();
    numbers.is_some_and(|numbers| {
        let by_one = numbers.windows(2).filter(|pair| pair[0].checked_add(1) == Some(pair[1])).count();
        2 * by_one + 1 >= numbers.len()
    })
}
