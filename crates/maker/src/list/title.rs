//! Tells titles and subheadings from the rows of words.

use super::ListRow;
use super::likeness::word_count;

/// Whether the first row stands apart from the words: by its looks, by its shape or by an empty line.
pub(super) fn is_first(rows: &[ListRow]) -> bool {
    let [first, second, third, ..] = rows else { return false };
    if first.line == third.line {
        return false;
    }
    let rest = &rows[1..];
    if is_numbered(first) && !rest.iter().any(is_numbered) {
        return true;
    }
    let is_set_apart =
        second.line > first.line + 1 && rest.windows(2).all(|pair| pair[1].line == pair[0].line + 1);
    let others_are_lone = rest.iter().all(|row| row.lone_cell().is_some());
    let Some(text) = first.lone_cell() else { return is_set_apart && others_are_lone };
    let others_have_clues = rest.iter().all(|row| row.lone_cell().is_none() || is_subheading(row, true));
    let others_are_short = rest.iter().all(|row| row.filled().all(|cell| word_count(cell) <= 2));
    is_set_apart
        || text.starts_with('#')
        || text.ends_with(':')
        || others_have_clues && word_count(text) > 1
        || others_are_short && word_count(text) > 2
}

/// Such as `Week 4: Animals`, which has the shape of a word and its clue.
pub(super) fn is_numbered(row: &ListRow) -> bool {
    let last_word = row.cell(0).rsplit_once(' ').map(|(_, last)| last);
    last_word.is_some_and(|last| last.parse::<u8>().is_ok()) && word_count(row.cell(0)) <= 3
        || row.lone_cell().is_some_and(|_| last_word.is_some_and(|last| last.parse::<u16>().is_ok()))
}

/// A comment, a subheading such as `Across`, or a line such as `Name: ____`.
pub(super) fn is_subheading(row: &ListRow, list_has_clues: bool) -> bool {
    let is_direction =
        |cell: &str| list_has_clues && ["across", "down"].iter().any(|name| cell.eq_ignore_ascii_case(name));
    let is_blank_to_fill = row.filled().last().is_some_and(|cell| cell.trim_matches('_').is_empty());
    is_blank_to_fill
        || is_comment(row.filled().next().unwrap_or_default())
        || row.lone_cell().is_some_and(|cell| cell.ends_with(':') || is_direction(cell))
}

/// `# A comment`, or a heading in Markdown.
pub(super) fn is_comment(line: &str) -> bool {
    line.starts_with('#') && line.trim_start_matches('#').starts_with(' ')
}
