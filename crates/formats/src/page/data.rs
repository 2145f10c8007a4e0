//! Works out all that the page's script needs. `web/page/types.d.ts` describes the result.

use crosshunt_core::classic::POINTS_PER_LETTER;
use crosshunt_core::{Clue, Coord, DeduceClue, Entry, Game, Puzzle, RulesView, Seen, Square, View, text};
use crosshunt_files::{Assignment, Identity, Wording, outline};
use serde_json::{Value, json};

pub(super) fn gather(assignment: &Assignment, game: &Game) -> Value {
    let (puzzle, handout) = (game.puzzle(), assignment.handout());
    let size = puzzle.size();
    // One string for each row takes half the room of a list, and no letter holds a tab.
    let row = |squares: &[Square]| {
        squares.iter().map(|square| square.letter().unwrap_or_default()).collect::<Vec<_>>().join("\t")
    };
    let choices = |(at, square): (Coord, &Square)| {
        let answers: Vec<_> = square.answers().collect();
        (answers.len() > 1).then(|| json!([size.index_of(at), answers]))
    };
    let given = size.coords().filter(|&at| matches!(game.view().seen(at), Seen::Letter(_)));
    let without_clues = puzzle.clone().with_clues(|_| Clue::default());
    let mut data = json!({
        "outline": outline(puzzle, game.rules(), handout),
        // Of the prepared puzzle, since a page keeps only moves, and those must find the same squares open.
        "identity": Identity::of(puzzle, handout),
        "fingerprint": format!("{:016x}", without_clues.fingerprint()),
        "answers": puzzle.squares().rows().map(row).collect::<Value>(),
        "choices": puzzle.squares().iter().filter_map(choices).collect::<Value>(),
        "given": given.map(|at| size.index_of(at)).collect::<Value>(),
        "points": POINTS_PER_LETTER,
        "translations": Wording::of(handout.language).of_page(),
        "explanations": assignment.file().explanations(),
    });
    add_for_rules(&mut data, game.view(), puzzle);
    data
}

fn add_for_rules(data: &mut Value, view: View, puzzle: &Puzzle) {
    match view.by_rules() {
        RulesView::Classic(()) => data["words"] = hidden_words(puzzle, |_| String::new()),
        RulesView::Hunt(hunt) => {
            data["words"] = hidden_words(puzzle, |entry| {
                text::clue_with_length(entry.clue().marked_text(), entry.length())
            });
            data["par"] = json!({ "moves": hunt.par(), "perfect": hunt.perfect() });
        }
        RulesView::Deduce(deduce) => {
            data["words"] = hidden_words(puzzle, |_| String::new());
            data["clues"] = deduce.clues().iter().map(DeduceClue::marked_line).collect();
            data["wordsOnlyCross"] = deduce.words_only_cross().into();
        }
        RulesView::Solve(solve) => data["oddLetters"] = solve.odd_letters().into(),
    }
}

/// Each word as its first square, its direction, its length, its clue, and that clue's place in a list.
fn hidden_words(puzzle: &Puzzle, clue: impl Fn(&Entry) -> String) -> Value {
    let mut listed: Vec<&Entry> = puzzle.entries().iter().collect();
    listed.sort_by_cached_key(|entry| puzzle.clue_order(entry));
    let describe = |entry: &Entry| {
        let (start, direction) = (puzzle.size().index_of(entry.start()), entry.id().direction() as usize);
        let rank = listed.iter().position(|other| other.id() == entry.id());
        json!([start, direction, entry.length(), clue(entry), rank])
    };
    puzzle.entries().iter().map(describe).collect()
}
