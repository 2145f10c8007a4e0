//! Finds the title, the header, and the columns of words and clues.

use super::excerpt;
use super::headings::Heading;
use super::rows::{MAX_COLUMNS, Row};

/// The most rows that may stand above a header.
const MAX_PREAMBLE: usize = 8;

pub(super) struct Table<'a> {
    pub(super) title: String,
    pub(super) pairs: Vec<Pair<'a>>,
}

pub(super) struct Pair<'a> {
    pub(super) line: usize,
    pub(super) word: &'a str,
    pub(super) clue: &'a str,
}

pub(super) fn interpret<'a>(rows: &'a [Row], has_header: Option<bool>, notes: &mut Vec<String>) -> Table<'a> {
    let titles = usize::from(starts_with_title(rows));
    let header = match has_header {
        Some(false) => None,
        Some(true) => find_header(rows, notes).or((titles < rows.len()).then_some(titles)),
        None => find_header(rows, notes),
    };
    let (above, body) = match header {
        Some(header) => (&rows[..header], &rows[header + 1..]),
        None => rows.split_at(titles),
    };
    let text = |row: &Row| row.filled().collect::<Vec<_>>().join(": ");
    let title = above.first().map(text).unwrap_or_default().trim_matches(['#', ':', ' ']).to_owned();
    if let (None, Some(row)) = (header, above.first()) {
        notes.push(format!("line {} was taken as the title: \"{}\"", row.line, excerpt(&title)));
    }
    for row in above.iter().skip(1) {
        notes.push(format!(
            "line {} is above the header, and was left out: \"{}\"",
            row.line,
            excerpt(&text(row))
        ));
    }

    let header = header.map(|index| &rows[index]);
    let body: Vec<&Row> = body.iter().filter(|row| is_entry(row, header, notes)).collect();
    Table { title, pairs: pairs(&body, header, notes) }
}

fn token_count(cell: &str) -> usize {
    cell.split_whitespace().count()
}

fn find_header(rows: &[Row], notes: &mut Vec<String>) -> Option<usize> {
    let top = &rows[..rows.len().min(MAX_PREAMBLE + 1)];
    let names_both = |row: &Row| {
        let has = |heading| row.filled().take(MAX_COLUMNS).any(|cell| Heading::within(cell) == Some(heading));
        let is_exact = row.filled().take(MAX_COLUMNS).any(|cell| Heading::exactly(cell).is_some());
        has(Heading::Words) && has(Heading::Clues) && (is_exact || row.line == rows[0].line)
    };
    if let Some(index) = top.iter().position(names_both) {
        return Some(index);
    }

    // One known heading could be a word of the list, so it counts only at the top, among short cells.
    let width = top.iter().map(|row| row.filled().count()).max()?;
    let index = top.iter().position(|row| row.filled().count() == width)?;
    let index = index.max(usize::from(starts_with_title(rows)));
    let row = top.get(index)?;
    let is_header = row.filled().take(MAX_COLUMNS).any(|cell| Heading::exactly(cell).is_some())
        && row.filled().all(|cell| token_count(cell) <= 2)
        && rows.get(index + 1).is_some_and(|next| next.line != row.line);
    is_header.then(|| {
        notes.push(format!("line {} was taken as a header (--header no makes it a word)", row.line));
        index
    })
}

/// Whether the first row stands apart from the words: by its looks, by its shape or by an empty line.
fn starts_with_title(rows: &[Row]) -> bool {
    let [first, second, third, ..] = rows else { return false };
    let rest = &rows[1..];
    let is_set_apart =
        second.line > first.line + 1 && rest.windows(2).all(|pair| pair[1].line == pair[0].line + 1);
    let others_are_lone = rest.iter().all(|row| row.lone_cell().is_some());
    let others_have_clues = rest.iter().all(|row| row.lone_cell().is_none());
    let Some(text) = first.lone_cell() else { return is_set_apart && others_are_lone };
    let is_wordy =
        token_count(text) > 2 || token_count(text) == 2 && text.contains(|c: char| c.is_ascii_digit());
    let others_are_short = rest.iter().all(|row| row.filled().all(|cell| token_count(cell) <= 2));
    first.line != third.line
        && (is_set_apart
            || text.starts_with('#')
            || text.ends_with(':')
            || others_have_clues && token_count(text) > 1
            || is_wordy && others_are_short)
}

/// False for a comment, a subheading such as `Across:`, or a repeat of the header.
fn is_entry(row: &Row, header: Option<&Row>, notes: &mut Vec<String>) -> bool {
    let first = row.filled().next().unwrap_or_default();
    let is_section = row.lone_cell().is_some_and(|cell| cell.ends_with(':'));
    let is_other =
        is_section || first.starts_with("# ") || header.is_some_and(|header| header.cells == row.cells);
    if is_other {
        notes.push(format!("line {} is not a word, and was left out: \"{}\"", row.line, excerpt(first)));
    }
    !is_other
}

fn pairs<'a>(body: &[&'a Row], header: Option<&Row>, notes: &mut Vec<String>) -> Vec<Pair<'a>> {
    let cells = |column: usize| body.iter().map(move |row| row.cell(column)).filter(|cell| !cell.is_empty());
    let mean_tokens =
        |column| cells(column).map(token_count).sum::<usize>() as f64 / cells(column).count() as f64;
    let mut columns: Vec<usize> = (0..MAX_COLUMNS).filter(|&column| cells(column).next().is_some()).collect();
    if columns.len() > 1 && is_numbering(cells(columns[0])) {
        columns.remove(0);
    }

    if header.is_none() && columns.len() > 2 && columns.iter().all(|&column| mean_tokens(column) < 1.5) {
        notes.push(
            "every cell was read as a word without a clue (a header row would say otherwise)".to_owned(),
        );
        let words = |row: &&'a Row| {
            let (line, cells) = (row.line, row.cells.iter().skip(columns[0]).filter(|cell| !cell.is_empty()));
            cells.map(move |word| Pair { line, word, clue: "" })
        };
        return body.iter().flat_map(words).collect();
    }

    let headed = |heading| {
        let under = |kind: fn(&str) -> Option<Heading>| {
            (0..MAX_COLUMNS).find(|&column| header.is_some_and(|row| kind(row.cell(column)) == Some(heading)))
        };
        under(Heading::exactly).or_else(|| under(Heading::within))
    };
    let (named_words, named_clues) = (headed(Heading::Words), headed(Heading::Clues));
    let mut others =
        columns.iter().copied().filter(|&column| ![named_words, named_clues].contains(&Some(column)));
    let Some(mut words) = named_words.or_else(|| others.next()).or(named_clues) else { return Vec::new() };
    // Of several columns with no known heading, the wordiest is the likeliest to hold clues.
    let wordiest = || others.rev().max_by(|&a, &b| mean_tokens(a).total_cmp(&mean_tokens(b)));
    let mut clues = named_clues.filter(|&clues| clues != words).or_else(wordiest);

    if let (None, None, Some(next)) =
        (named_words, named_clues, columns.iter().find(|&&column| column > words))
        && mean_tokens(words) > 2.0
        && mean_tokens(words) > 1.5 * mean_tokens(*next)
        && clues.is_some_and(|clues| mean_tokens(words) > mean_tokens(clues))
    {
        (words, clues) = (*next, Some(words));
    }
    if let (None, Some(clues)) = (named_clues, clues)
        && (columns.len() > 2 || clues < words)
    {
        notes.push(format!(
            "column {} was taken as the words, and column {} as the clues",
            words + 1,
            clues + 1
        ));
    }
    let pair = |row: &&'a Row| Pair {
        line: row.line,
        word: row.cell(words),
        clue: clues.map_or("", |at| row.cell(at)),
    };
    body.iter().map(pair).filter(|pair| !(pair.word.is_empty() && pair.clue.is_empty())).collect()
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
