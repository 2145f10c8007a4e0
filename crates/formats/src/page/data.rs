//! Works out all that the page's script needs.

use crosshunt_core::classic::POINTS_PER_LETTER;
use crosshunt_core::{Clue, Coord, Entry, Game, Puzzle, RulesView, Seen, Square, text};
use crosshunt_files::{Assignment, Identity, Outline, Wording};
use serde::Serialize;
use serde_json::Value;

/// A square is its index in reading order.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(super) struct PageData {
    #[cfg_attr(test, ts(type = "Outline"))]
    outline: Outline,
    /// Of the prepared puzzle, since a page keeps only moves, and those must find the same squares open.
    #[cfg_attr(test, ts(type = "Identity"))]
    identity: Identity,
    /// Of the grid alone. Progress that names no handout is stored under it.
    fingerprint: String,
    /// The letters of each row, with tabs between the squares. That takes half the room of a list.
    answers: Vec<String>,
    /// Each square that has several right answers, with them.
    choices: Vec<(usize, Vec<String>)>,
    /// The squares that show from the start.
    given: Vec<usize>,
    /// For each letter.
    points: usize,
    /// The page's own texts, by their English, unless it is in English.
    #[cfg_attr(test, ts(type = "Record<string, string> | null"))]
    translations: Value,
    explanations: Vec<(String, String)>,
    /// Where the rules hide them: each word's first square, direction, length, clue, and place in the order of clues.
    words: Vec<(usize, usize, usize, String, usize)>,
    /// In a hunt, the moves of a good game and of the best.
    par: (usize, usize),
    /// In deduce, those of the words that are hidden at the start, in order.
    clues: Vec<String>,
    words_only_cross: bool,
    /// In solve, what has a square here, though typing would otherwise drop it or spell it out.
    odd_letters: Vec<String>,
}

#[cfg(test)]
crosshunt_wasm_boundary::declare!("page": PageData);

pub(super) fn gather(assignment: &Assignment, game: &Game) -> PageData {
    let (puzzle, handout, size) = (game.puzzle(), assignment.handout(), game.puzzle().size());
    let row = |squares: &[Square]| {
        squares.iter().map(|square| square.letter().unwrap_or_default()).collect::<Vec<_>>().join("\t")
    };
    let choices = |(at, square): (Coord, &Square)| {
        let answers: Vec<_> = square.answers().map(str::to_owned).collect();
        (answers.len() > 1).then(|| (size.index_of(at), answers))
    };
    let given = size.coords().filter(|&at| matches!(game.view().seen(at), Seen::Letter(_)));
    let mut data = PageData {
        outline: Outline::new(puzzle, game.rules(), handout),
        identity: Identity::of(puzzle, handout),
        fingerprint: format!("{:016x}", puzzle.clone().with_clues(|_| Clue::default()).fingerprint()),
        answers: puzzle.squares().rows().map(row).collect(),
        choices: puzzle.squares().iter().filter_map(choices).collect(),
        given: given.map(|at| size.index_of(at)).collect(),
        points: POINTS_PER_LETTER,
        translations: Wording::of(handout.language).of_page().clone(),
        explanations: assignment.file().explanations(),
        words: Vec::new(),
        par: (0, 0),
        clues: Vec::new(),
        words_only_cross: false,
        odd_letters: Vec::new(),
    };
    match game.view().by_rules() {
        RulesView::Classic(()) => data.words = hidden_words(puzzle, |_| String::new()),
        RulesView::Hunt(hunt) => {
            data.words = hidden_words(puzzle, |entry| {
                text::clue_with_length(entry.clue().marked_text(), entry.length())
            });
            data.par = (hunt.par(), hunt.perfect());
        }
        RulesView::Deduce(deduce) => {
            data.words = hidden_words(puzzle, |_| String::new());
            data.clues = deduce.clues().iter().map(|clue| clue.marked_line().to_owned()).collect();
            data.words_only_cross = deduce.words_only_cross();
        }
        RulesView::Solve(solve) => data.odd_letters = solve.odd_letters().to_vec(),
    }
    data
}

fn hidden_words(
    puzzle: &Puzzle,
    clue: impl Fn(&Entry) -> String,
) -> Vec<(usize, usize, usize, String, usize)> {
    let mut listed: Vec<&Entry> = puzzle.entries().iter().collect();
    listed.sort_by_cached_key(|entry| puzzle.clue_order(entry));
    let describe = |entry: &Entry| {
        let (start, direction) = (puzzle.size().index_of(entry.start()), entry.id().direction() as usize);
        let rank = listed.iter().take_while(|other| other.id() != entry.id()).count();
        (start, direction, entry.length(), clue(entry), rank)
    };
    puzzle.entries().iter().map(describe).collect()
}
