//! Tells titles and subheadings from the rows of words.

use std::collections::{HashMap, HashSet};

use super::ListRow;
use super::furniture::is_page_furniture;
use super::headings::{is_aside, is_chatter};
use super::likeness::word_count;

/// Whether the first row stands apart from the words: by its looks, by its shape or by an empty line.
pub(super) fn is_first(rows: &[ListRow]) -> bool {
    let [first, second, third, ..] = rows else { return false };
    if first.line == third.line
        || first.is_marked
        || !may_be_title(first)
        || markdown_subheadings(rows).contains(&first.line)
    {
        return false;
    }
    let rest = &rows[1..];
    if is_numbered(first) && !numbers_columns(first) && !rest.iter().any(is_numbered) {
        return true;
    }
    let is_set_apart = second.gap > 0 && rest[1..].iter().all(|row| row.gap == 0);
    let others_are_lone = rest.iter().all(|row| row.lone_cell().is_some());
    let Some(text) = first.lone_cell() else { return is_set_apart && others_are_lone };
    let is_bare = |row: &&ListRow| row.lone_cell().is_some() && !is_subheading(row, true);
    let bare = rest.iter().filter(is_bare).count();
    // Where a few words have no clue, it may be one more of them, unless it alone has a number.
    let has_number = |text: &str| text.contains(char::is_numeric);
    let is_unlike_words = has_number(text) && !rest.iter().any(|row| has_number(row.cell(0)));
    let others_have_clues = bare == 0 || 4 * bare <= rest.len() && is_unlike_words;
    let others_are_short = rest.iter().all(|row| row.filled().all(|cell| word_count(cell) <= 2));
    is_set_apart
        || text.starts_with('#')
        || text.ends_with(':')
        || others_have_clues && word_count(text) > 1
        || others_are_short && word_count(text) > 2
}

/// A greeting, an instruction and a line for a name stand at the top as well.
pub(super) fn may_be_title(row: &ListRow) -> bool {
    const MOST_WORDS: usize = 9;
    let text = row.text();
    let is_sentence = is_chatter(&text) && row.cells.len() == 1 && word_count(&text) > 1
        || text.ends_with([',', '.', '。']);
    let is_label = row.cells.len() > 1 && is_aside(row.cell(0));
    word_count(&text) <= MOST_WORDS
        && text.chars().count() > 1
        && !(is_sentence
            || is_direction(&text)
            || is_label
            || text.contains("__")
            || is_page_furniture(&text))
}

/// The lines of the Markdown headings at a level that has several.
pub(super) fn markdown_subheadings(rows: &[ListRow]) -> HashSet<usize> {
    let mut by_level: HashMap<&str, Vec<usize>> = HashMap::new();
    for row in rows.iter().filter(|row| is_comment(row.cell(0))) {
        by_level.entry(row.cell(0).split(' ').next().unwrap_or_default()).or_default().push(row.line);
    }
    by_level
        .into_iter()
        .filter(|(level, lines)| level.len() > 1 && lines.len() > 1)
        .flat_map(|(_, lines)| lines)
        .collect()
}

/// `Week 1, Week 2, Week 3`, over columns of words.
pub(super) fn numbers_columns(row: &ListRow) -> bool {
    let mut names = row.filled().map(|cell| cell.trim_end_matches(|c: char| c.is_ascii_digit()));
    let first = names.next().filter(|name| name.ends_with(' '));
    first.is_some() && row.filled().count() > 1 && names.all(|name| Some(name) == first)
}

/// Such as `Week 4: Animals`, which has the shape of a word and its clue.
pub(super) fn is_numbered(row: &ListRow) -> bool {
    let last_word = row.cell(0).rsplit_once(' ').map(|(_, last)| last);
    last_word.is_some_and(|last| last.parse::<u8>().is_ok()) && word_count(row.cell(0)) <= 3
        || row.lone_cell().is_some_and(|_| last_word.is_some_and(|last| last.parse::<u16>().is_ok()))
}

/// A comment, a subheading such as `Across`, or a line such as `Name: ____`.
pub(super) fn is_subheading(row: &ListRow, list_has_clues: bool) -> bool {
    let is_blank_to_fill = row.filled().last().is_some_and(|cell| cell.trim_matches('_').is_empty());
    is_blank_to_fill
        || is_comment(row.filled().next().unwrap_or_default())
        || row.lone_cell().is_some_and(|cell| cell.ends_with(':') || list_has_clues && is_direction(cell))
}

/// `Across` or `## Down:`
pub(super) fn is_direction(text: &str) -> bool {
    ["across", "down"].iter().any(|name| text.trim_matches(['#', ' ', ':']).eq_ignore_ascii_case(name))
}

/// `# A comment`, or a heading in Markdown.
pub(super) fn is_comment(line: &str) -> bool {
    line.starts_with('#') && line.trim_start_matches('#').starts_with(' ')
}
