//! What the two sheets of a hunt for pairs say.

use crosshunt_core::{Entry, Game, Puzzle, Rules};

use super::content::{Content, List};
use super::grid::Picture;
use crate::presentation;

const PLAYER: &str = "Words are hidden on this board. The numbers on the right and below count the hidden letters in each \
    row and column. Call a square, row first, such as 2A: that is one move. If it holds a letter, your partner tells you \
    the words through it, and reads the clues of the words that cross them. Naming one of those is free, but a wrong \
    name is one move. Find every word within par.";

const CALLER: &str = "Keep this sheet hidden, and count the moves. When your partner calls an empty square, say \"miss\". \
    When it holds a letter, tell them each word through that square and where it starts. Then read the clue and length of \
    every hidden word that crosses a found one, but not its place. A right name finds that word for free, and a wrong name \
    is one move.";

pub(super) fn content(puzzle: &Puzzle, is_caller: bool, has_word_bank: bool) -> Content<'_> {
    let game = Game::new(puzzle.clone(), Rules::Hunt);
    let hunt = game.view().hunt().expect("the game is a hunt");
    let mut paragraphs = vec![if is_caller { CALLER } else { PLAYER }.to_owned()];
    let par = format!("Par: {}      Perfect game: {}", hunt.par(), hunt.perfect());
    let mut words: Vec<_> = puzzle.entries().iter().filter(|_| is_caller).collect();
    words.sort_by_key(|entry| entry.start());
    if is_caller {
        paragraphs.push(par);
    } else {
        let lengths: Vec<_> = hunt.lengths().iter().map(usize::to_string).collect();
        paragraphs.extend([
            format!("Word lengths: {}", lengths.join(" ")),
            format!("{par}      Your moves: {}", "_".repeat(16)),
        ]);
    }

    let item = |entry: &Entry| {
        let place =
            format!("{}, {}", puzzle.answer(entry), entry.id().direction().to_string().to_lowercase());
        let clue = presentation::clue_with_length(puzzle, entry, true);
        (entry.start().to_string(), format!("{place}: {clue}"))
    };
    Content {
        title: if puzzle.title().is_empty() { "Word hunt" } else { puzzle.title() }.to_owned(),
        corner: vec![if is_caller { "Caller's sheet" } else { "Player's sheet" }.to_owned()],
        has_name_line: !is_caller,
        paragraphs,
        picture: Picture::hunt(puzzle, is_caller, [hunt.row_counts(), hunt.col_counts()]),
        lists: vec![List {
            heading: "Words and clues".to_owned(),
            items: words.into_iter().map(item).collect(),
        }],
        word_bank: if has_word_bank && !is_caller {
            presentation::word_bank(puzzle, true).0
        } else {
            Vec::new()
        },
    }
}
