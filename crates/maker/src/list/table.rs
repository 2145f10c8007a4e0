//! Tells the title and the header from the rows of words.

use super::columns::{self, Pair};
use super::headings::Heading;
use super::rows::{MAX_COLUMNS, Row, excerpt, token_count};

/// The most rows that may stand above a header.
const MAX_ROWS_ABOVE_HEADER: usize = 8;

pub(super) struct Table<'a> {
    pub(super) title: String,
    pub(super) pairs: Vec<Pair<'a>>,
}

pub(super) fn interpret<'a>(rows: &'a [Row], has_header: Option<bool>, notes: &mut Vec<String>) -> Table<'a> {
    let title_rows = usize::from(starts_with_title(rows));
    let header = match has_header {
        Some(false) => None,
        Some(true) => find_header(rows, notes).or((title_rows < rows.len()).then_some(title_rows)),
        None => find_header(rows, notes),
    };
    let (above, body) = match header {
        Some(header) => (&rows[..header], &rows[header + 1..]),
        None => rows.split_at(title_rows),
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
    let has_clues = body.iter().any(|row| row.lone_cell().is_none());
    let body: Vec<&Row> = body.iter().filter(|row| is_entry(row, header, has_clues, notes)).collect();
    let pairs = columns::find_pairs(&body, header, notes);
    if has_header.is_none() && header.is_none() && starts_like_a_header(&pairs) {
        notes.push(format!(
            "line {} was read as a word and its clue (--header yes leaves it out): \"{}\"",
            pairs[0].line,
            excerpt(&text(body[0]))
        ));
    }
    Table { title, pairs }
}

/// `Animal, Fact` above whole phrases. No heading is known, so it could as well be a word.
fn starts_like_a_header(pairs: &[Pair]) -> bool {
    let [first, rest @ ..] = pairs else { return false };
    let phrases = rest.iter().filter(|pair| token_count(pair.clue) > 2).count();
    token_count(first.clue) == 1 && phrases > 2 && 4 * phrases >= 3 * rest.len()
}

fn find_header(rows: &[Row], notes: &mut Vec<String>) -> Option<usize> {
    let top = &rows[..rows.len().min(MAX_ROWS_ABOVE_HEADER + 1)];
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
    // Such as `Week 4: Animals`, which has the shape of a word and its clue.
    let is_numbered =
        |row: &Row| token_count(row.cell(0)) > 1 && row.cell(0).ends_with(|c: char| c.is_ascii_digit());
    if is_numbered(first) && first.line != third.line && !rest.iter().any(is_numbered) {
        return true;
    }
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

/// False for a comment, a subheading such as `Across`, a line such as `Name: ____`, or a repeat of the header.
fn is_entry(row: &Row, header: Option<&Row>, has_clues: bool, notes: &mut Vec<String>) -> bool {
    let first = row.filled().next().unwrap_or_default();
    let is_direction =
        |cell: &str| has_clues && ["across", "down"].iter().any(|name| cell.eq_ignore_ascii_case(name));
    let is_blank_to_fill = row.filled().last().is_some_and(|cell| cell.trim_matches('_').is_empty());
    let is_section =
        is_blank_to_fill || row.lone_cell().is_some_and(|cell| cell.ends_with(':') || is_direction(cell));
    let is_other =
        is_section || first.starts_with("# ") || header.is_some_and(|header| header.cells == row.cells);
    if is_other {
        notes.push(format!("line {} is not a word, and was left out: \"{}\"", row.line, excerpt(first)));
    }
    !is_other
}
