//! What a crossword's sheet and its key say.

use crosshunt_core::{Direction, Entry, Puzzle};

use super::content::{Content, List};
use super::grid::Picture;
use crate::presentation;

pub(super) fn content<'a>(
    puzzle: &'a Puzzle,
    is_key: bool,
    bank_all: bool,
    warnings: &mut Vec<String>,
) -> Content<'a> {
    let is_free_form = presentation::is_free_form(puzzle);
    let item = |entry: &Entry| {
        let text = if is_key {
            puzzle.answer(entry)
        } else {
            presentation::clue_with_length(puzzle, entry, is_free_form)
        };
        (entry.id().number().to_string(), text)
    };
    let list = |direction: Direction| {
        let entries = puzzle.entries_in(direction).iter();
        List {
            heading: direction.to_string(),
            items: entries.filter(|_| puzzle.has_clues()).map(item).collect(),
        }
    };
    let (word_bank, warning) =
        if is_key { Default::default() } else { presentation::word_bank(puzzle, bank_all) };
    warnings.extend(warning);

    let credits: Vec<_> =
        [puzzle.author(), puzzle.copyright()].into_iter().filter(|text| !text.is_empty()).collect();
    let task = if puzzle.has_clues() { "" } else { "Fit each word of the word bank into the grid." };
    let credits = credits.join("   ");
    let paragraphs =
        [credits.as_str(), puzzle.notes(), task].into_iter().filter(|text| !is_key && !text.is_empty());
    Content {
        title: if puzzle.title().is_empty() { "Crossword" } else { puzzle.title() }.to_owned(),
        corner: is_key.then(|| "Answer key".to_owned()).into_iter().collect(),
        has_name_line: !is_key,
        paragraphs: paragraphs.map(str::to_owned).collect(),
        picture: Picture::crossword(puzzle, is_key),
        lists: Direction::BOTH.map(list).into(),
        word_bank,
    }
}
