//! What a browser's views are told once about a game, in the app and in the one-file page alike.

use crosshunt_core::{Coord, Direction, Entry, Puzzle, Rules, Square, label, word_bank};
use serde_json::{Value, json};

use crate::Handout;
use crate::presentation::{self, Lengths};

/// The `Outline` of `web/board/types.d.ts`. It holds no hidden letter, but for a crossword's word bank.
pub fn outline(puzzle: &Puzzle, rules: Rules, handout: &Handout) -> Value {
    let size = puzzle.size();
    let mut about = vec![puzzle.author(), puzzle.copyright()];
    about.retain(|line| !line.is_empty());
    let shade = |(at, square): (Coord, &Square)| {
        Some(json!([size.index_of(at), format!("#{}", square.shade()?.lightened())]))
    };
    json!({
        "rules": rules.name(),
        "summary": rules.summary().iter().filter(|line| handout.may_reveal || !line.contains("reveal")).collect::<Vec<_>>(),
        "handout": Handout { instructions: handout.instruction_lines().join("\n"), ..handout.on_screen() },
        "mayUndo": rules.may_undo(),
        "isTimed": rules.is_timed(),
        "title": puzzle.title(),
        "credits": about,
        "notes": puzzle.notes().lines().collect::<Vec<_>>(),
        "rows": size.rows(),
        "cols": size.cols(),
        "isRightToLeft": puzzle.is_right_to_left(),
        "shades": puzzle.squares().iter().filter_map(shade).collect::<Value>(),
        "labels": (0..size.rows().max(size.cols())).map(label).collect::<String>(),
        "crossword": rules.takes_guesses().then(|| crossword(puzzle, handout)),
    })
}

fn crossword(puzzle: &Puzzle, handout: &Handout) -> Value {
    let lengths = Lengths::usual_for(puzzle);
    let index = |at: Coord| puzzle.size().index_of(at);
    let word = |entry: &Entry| {
        json!({
            "number": entry.id().number(),
            "direction": entry.id().direction() as usize,
            "squares": entry.squares().map(index).collect::<Vec<_>>(),
            "clue": presentation::clue_with_length(puzzle, entry, lengths),
            "isInBank": word_bank::stands_in_for_clue(puzzle, entry),
            "isPhrase": entry.clue().is_phrase(),
        })
    };
    let with = |has: fn(&Square) -> bool| -> Vec<usize> {
        puzzle.squares().iter().filter(|(_, square)| has(square)).map(|(at, _)| index(at)).collect()
    };
    json!({
        "isFreeForm": presentation::is_free_form(puzzle),
        "bank": handout.bank(puzzle),
        "words": puzzle.entries().iter().map(word).collect::<Vec<_>>(),
        "letters": with(Square::is_letter),
        "looks": {
            "void": with(Square::is_void),
            "circled": with(Square::is_circled),
            "shaded": with(|square| square.shade().is_some()),
            "bar-after": with(|square| square.has_bar_after(Direction::Across)),
            "bar-below": with(|square| square.has_bar_after(Direction::Down)),
        },
    })
}
