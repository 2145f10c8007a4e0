//! Works out all that the page's script needs. `types.d.ts` describes the result.

use crosshunt_core::classic::{self, POINTS_PER_LETTER};
use crosshunt_core::{Clue, Coord, Direction, Entry, Game, Puzzle, Rules, Square, label, text};
use serde_json::{Map, Value, json};

use crate::presentation::{self, Lengths, WordBank};

pub(super) fn gather(puzzle: &Puzzle, rules: Rules, warnings: &mut Vec<String>) -> Value {
    let size = puzzle.size();
    let index = |at: Coord| at.row() * size.cols() + at.col();
    let is_free_form = presentation::is_free_form(puzzle);
    let word = |entry: &Entry| {
        let clue = match rules {
            Rules::Solve => presentation::clue_with_length(puzzle, entry, Lengths::usual_for(puzzle)),
            _ => entry.clue().text().to_owned(),
        };
        json!({
            "id": entry.id().to_string(),
            "number": entry.id().number(),
            "direction": entry.id().direction() as usize,
            "squares": entry.squares().map(index).collect::<Vec<_>>(),
            "name": text::comparable(&puzzle.answer(entry)),
            "isPhrase": text::asks_for_phrase(&clue),
        "clue": clue,
        })
    };
    let WordBank { words: bank, warning } =
        if rules == Rules::Solve { WordBank::of_unclued(puzzle) } else { Default::default() };
    warnings.extend(warning);
    let game = (rules == Rules::Hunt).then(|| Game::new(puzzle.clone(), rules));
    let hunt = game.as_ref().and_then(|game| game.view().hunt());
    let squares = puzzle.squares().iter().map(|(at, square)| describe(puzzle, rules, at, square));
    // A class keeps its progress when the teacher mends a clue.
    let without_clues = puzzle.clone().with_clues(|_| Clue::default());
    let credits = [puzzle.author(), puzzle.copyright()].into_iter().chain(puzzle.notes().lines());
    json!({
        "rules": rules.to_string(),
        "summary": rules.summary().join(" "),
        "fingerprint": format!("{:016x}", without_clues.fingerprint()),
        "about": credits.filter(|line| !line.is_empty()).collect::<Vec<_>>(),
        "rows": size.rows(),
        "cols": size.cols(),
        "labels": (0..size.rows().max(size.cols())).map(label).collect::<String>(),
        "squares": squares.collect::<Vec<_>>(),
        "words": puzzle.entries().iter().map(word).collect::<Vec<_>>(),
        "isFreeForm": is_free_form,
        "bank": bank,
        "mayUndo": rules != Rules::Hunt,
        "hasPar": rules == Rules::Hunt,
        "phraseJoiners": "-'’",
        "points": POINTS_PER_LETTER,
        "par": hunt.map_or(0, |hunt| hunt.par()),
        "perfect": hunt.map_or(0, |hunt| hunt.perfect()),
        "folds": folds(puzzle),
    })
}

/// One square. Keys with nothing to say are left out, since there may be 1,225 of these.
fn describe(puzzle: &Puzzle, rules: Rules, at: Coord, square: &Square) -> Value {
    let mut fields = Map::new();
    let [bar_right, bar_below] = Direction::BOTH.map(|direction| square.has_bar_after(direction));
    let flags = [
        ("void", square.is_void()),
        ("circled", square.is_circled()),
        ("bar-right", bar_right),
        ("bar-below", bar_below),
    ];
    let looks: Vec<_> = flags.into_iter().filter_map(|(name, is_set)| is_set.then_some(name)).collect();
    if rules != Rules::Solve {
        fields.insert(
            "message".into(),
            classic::dig(puzzle.squares(), |_| false, &at.to_string()).message().into(),
        );
    } else if !looks.is_empty() {
        fields.insert("looks".into(), looks.join(" ").into());
    }
    if let Some(letter) = square.letter() {
        let position = |entry: &Entry| puzzle.entries().partition_point(|other| other.id() < entry.id());
        let words = Direction::BOTH.into_iter().filter_map(|direction| puzzle.entry_through(at, direction));
        fields.extend([("letter".into(), letter.into()), ("words".into(), words.map(position).collect())]);
        fields.extend(square.is_given().then(|| ("isGiven".into(), true.into())));
        fields.extend((rules == Rules::Solve).then(|| ("right".into(), json!(text::right_guesses(letter)))));
    }
    fields.into()
}

/// What [`text::comparable`] does to each capital that a player is likely to type, where it does anything.
fn folds(puzzle: &Puzzle) -> Value {
    let answers: String = puzzle.squares().iter().filter_map(|(_, square)| square.letter()).collect();
    let likely: String = (' '..='ž').chain('Ά'..='ώ').chain(['Ё', 'Ї', '’']).chain(answers.chars()).collect();
    let capitals = likely.to_uppercase();
    let pairs = capitals.chars().map(String::from).map(|capital| (text::comparable(&capital), capital));
    pairs.filter(|(folded, capital)| folded != capital).map(|(folded, capital)| (capital, folded)).collect()
}
