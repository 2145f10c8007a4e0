//! What an answer key says. That of a hunt for pairs is the caller's sheet.

use crosshunt_core::{Entry, Game, Puzzle};
use crosshunt_files::presentation::{self, Lengths};
use crosshunt_files::{Handout, Sheet, Wording};

use crate::art::Gallery;
use crate::content::{self, Content, Item, List};
use crate::grid::{Letters, Picture};
use crate::message;

const HUNT_CALLER_RULES: &str = "Keep this sheet hidden, and count the moves. When your partner calls an \
    empty square, say \"miss\". When it holds a letter, tell them each word through that square and where it \
    starts. Then read the clue and length of every hidden word that crosses a found one, but not its place. \
    A right name finds that word for free, and a wrong name is one move.";

pub(crate) fn compose(game: &Game, handout: &Handout, gallery: &mut Gallery) -> Content {
    let (puzzle, words) = (game.puzzle(), &Wording::of(handout.language));
    let answer = |entry: &Entry| handout.cased(puzzle.written_answer(entry));
    let message = if game.rules().takes_guesses() { handout.message_in(puzzle) } else { Vec::new() };
    let picture = Picture::of(puzzle, game.view(), Letters::All, handout, &message);
    let message = message::boxes(&message, puzzle, Letters::All, handout)
        .map(|boxes| (words.get("Secret message"), boxes));
    let lists = if game.rules().takes_guesses() {
        content::across_and_down(puzzle, words, |entry| {
            let answer = answer(entry);
            let item = Item::new(entry.id().number(), &answer, gallery);
            Item { answer, ..item }
        })
    } else {
        words_by_square(puzzle, words, gallery, answer).into_iter().collect()
    };
    let (corner, paragraphs) = match game.view().hunt() {
        Some(hunt) => ("Caller's sheet", vec![words.get(HUNT_CALLER_RULES), content::par_line(hunt, words)]),
        None if handout.sheet_on_paper() == Sheet::Newspaper => {
            ("Solution", content::credits(puzzle).into_iter().collect())
        }
        None => ("Answer key", Vec::new()),
    };
    let bare = Content::new(puzzle.title(), handout.sheet_on_paper(), picture, words);
    Content { corner: vec![words.get(corner)], paragraphs, message, lists, ..bare }
}

/// Each word with its place and its clue, in the order of their squares, which is how they are looked up.
fn words_by_square(
    puzzle: &Puzzle,
    words: &Wording,
    gallery: &mut Gallery,
    answer: impl Fn(&Entry) -> String,
) -> Option<List> {
    let mut entries: Vec<_> = puzzle.entries().iter().collect();
    entries.sort_by_key(|entry| entry.start());
    let item = |entry: &Entry| {
        let direction = words.get(&entry.id().direction().to_string()).to_lowercase();
        let clue = presentation::clue_with_length(puzzle, entry, Lengths::Always);
        let item = Item::new(entry.start(), &clue, gallery);
        Item { text: format!("{}, {direction}: {}", answer(entry), item.text), answer: answer(entry), ..item }
    };
    List::new(words.get("Words and clues"), entries.into_iter().map(item))
}
