//! Splits text into rows of cells, whatever separates them.

mod delimited;
mod markers;
mod separator;

use super::ListError;
use super::headings::Heading;
use super::rows::{self, Row};
use crate::WordList;
use separator::Separator;

pub(super) fn split(text: &str, notes: &mut Vec<String>) -> Result<Vec<Row>, ListError> {
    let text =
        text.trim_start_matches('\u{FEFF}').replace(['\u{A0}', '\u{3000}'], " ").replace(['，', '、'], ",");
    let mut lines: Vec<&str> = text.lines().map(|line| line.trim_matches(' ')).collect();
    for line in &mut lines {
        // Excel's hint, Markdown's fences, and the rules under titles and in tables.
        let is_hint = line.trim_matches('"').strip_prefix("sep=").is_some_and(|rest| rest.len() == 1);
        if is_hint || line.starts_with("```") || line.chars().all(|c| "-=_*+|: \t".contains(c)) {
            *line = "";
        }
    }
    markers::strip(&mut lines);

    let mut filled = (1..).zip(&lines).filter(|(_, line)| !line.is_empty());
    if let (Some((line, only)), None) = (filled.next(), filled.next())
        && let Some(words) = words_on_one_line(only)
    {
        notes.push("the one line was read as a list of words without clues".to_owned());
        let mut rows = Vec::new();
        words.into_iter().try_for_each(|word| rows::push(&mut rows, line, [word]))?;
        return Ok(rows);
    }

    let separator = Separator::of(&lines);
    if let Some(Separator::Delimiter(delimiter)) = separator {
        return delimited::split(&lines, delimiter);
    }
    let mut rows = Vec::new();
    for (number, line) in (1..).zip(lines) {
        match separator.and_then(|separator| separator.find(line)).filter(|&(_, end)| end < line.len()) {
            Some((start, end)) => rows::push(&mut rows, number, [&line[..start], &line[end..]])?,
            None => rows::push(&mut rows, number, [line])?,
        }
    }
    Ok(rows)
}

/// The words of `cat, dog, ice cream` or `cat dog bird`, unless the line is one word and its clue.
fn words_on_one_line(line: &str) -> Option<Vec<&str>> {
    let is_separator = |c| ",;\t|".contains(c);
    let most = WordList::MAX_WORDS + 1;
    let words: Vec<_> = if line.contains(is_separator) {
        line.split(is_separator).map(str::trim).filter(|word| !word.is_empty()).take(most).collect()
    } else {
        line.split_whitespace().take(most).collect()
    };
    let is_pair = words.len() == 2 && (words[1].contains(' ') || !line.contains(is_separator));
    let is_header =
        words.iter().filter(|word| Heading::exactly(word).is_some()).count() == 2 && words.len() <= 3;
    (words.len() > 1 && !is_pair && !is_header && Separator::Mark.find(line).is_none()).then_some(words)
}
