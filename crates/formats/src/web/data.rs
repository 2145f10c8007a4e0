//! Works out all that the page's script needs. `types.d.ts` describes the result.

use crosshunt_core::classic::{self, POINTS_PER_LETTER};
use crosshunt_core::{
    Clue, Coord, Direction, Entry, Game, Puzzle, Rules, RulesView, Square, View, label, text,
};
use serde_json::{Map, Value, json};

use crate::presentation::{self, Lengths, WordBank};

/// The kind of board that a rule set is drawn on, which decides what its script must be told.
#[derive(Clone, Copy)]
enum Board {
    /// Squares to dig in.
    Covered,
    /// Numbered squares to write in.
    Crossword(Lengths),
}

impl Board {
    /// A rule set that is given a board here needs an entry in rule-sets.js too.
    fn of(view: View, puzzle: &Puzzle) -> Option<Self> {
        match view.by_rules() {
            RulesView::Classic(()) | RulesView::Hunt(_) => Some(Self::Covered),
            RulesView::Solve(_) => Some(Self::Crossword(Lengths::usual_for(puzzle))),
            RulesView::Deduce(_) => None,
        }
    }
}

pub(super) fn gather(puzzle: &Puzzle, rules: Rules, warnings: &mut Vec<String>) -> Value {
    let game = Game::new(puzzle.clone(), rules);
    let Some(board) = Board::of(game.view(), puzzle) else {
        warnings.push(format!("a page cannot play {rules}, so this one is an ordinary crossword"));
        return gather(puzzle, Rules::Solve, warnings);
    };
    let par = game.view().par();
    let size = puzzle.size();
    let squares: Vec<_> = size.coords().map(|at| describe_square(puzzle, board, at)).collect();
    let words: Vec<_> = puzzle.entries().iter().map(|entry| describe_word(puzzle, board, entry)).collect();
    let bank = match board {
        Board::Covered => WordBank::default(),
        Board::Crossword(_) => WordBank::of_unclued(puzzle),
    };
    warnings.extend(bank.warning);

    let mut about = vec![puzzle.author(), puzzle.copyright()];
    about.extend(puzzle.notes().lines());
    about.retain(|line| !line.is_empty());
    let labels: String = (0..size.rows().max(size.cols())).map(label).collect();
    // A class keeps its progress when the teacher mends a clue.
    let without_clues = puzzle.clone().with_clues(|_| Clue::default());
    json!({
        "rules": rules.name(),
        "mayUndo": rules.may_undo(),
        "hasPar": rules.has_par(),
        "summary": rules.summary().join(" "),
        "fingerprint": format!("{:016x}", without_clues.fingerprint()),
        "about": about,
        "rows": size.rows(),
        "cols": size.cols(),
        "labels": labels,
        "squares": squares,
        "words": words,
        "isFreeForm": presentation::is_free_form(puzzle),
        "bank": bank.words,
        "points": POINTS_PER_LETTER,
        "par": par.map_or(0, |par| par.moves),
        "perfect": par.map_or(0, |par| par.perfect),
        "phraseJoiners": text::PHRASE_JOINERS,
        "folds": folds(puzzle),
    })
}

fn describe_word(puzzle: &Puzzle, board: Board, entry: &Entry) -> Value {
    let square_index = |at: Coord| at.row() * puzzle.size().cols() + at.col();
    let squares: Vec<_> = entry.squares().map(square_index).collect();
    let clue = match board {
        Board::Covered => entry.clue().text().to_owned(),
        Board::Crossword(lengths) => presentation::clue_with_length(puzzle, entry, lengths),
    };
    json!({
        "id": entry.id().to_string(),
        "number": entry.id().number(),
        "direction": entry.id().direction() as usize,
        "squares": squares,
        "name": text::comparable(&puzzle.answer(entry)),
        "clue": clue,
        "isPhrase": entry.clue().is_phrase(),
    })
}

/// Keys with nothing to say are left out, since there may be 1,225 of these.
fn describe_square(puzzle: &Puzzle, board: Board, at: Coord) -> Value {
    let square = &puzzle.squares()[at];
    let mut fields = json!({});
    if let Some(letter) = square.letter() {
        let word_index = |entry: &Entry| puzzle.entries().partition_point(|other| other.id() < entry.id());
        let words = Direction::BOTH.into_iter().filter_map(|direction| puzzle.entry_through(at, direction));
        fields["letter"] = letter.into();
        fields["words"] = words.map(word_index).collect();
    }
    if square.is_given() {
        fields["isGiven"] = true.into();
    }
    match board {
        Board::Covered => {
            let nothing_shows = |_| false;
            fields["message"] = classic::dig_at(puzzle.squares(), nothing_shows, at).message().into();
        }
        Board::Crossword(_) => {
            let classes = css_classes(square);
            if !classes.is_empty() {
                fields["looks"] = classes.join(" ").into();
            }
            if let Some(letter) = square.letter() {
                fields["right"] = json!(text::right_guesses(letter));
            }
        }
    }
    fields
}

fn css_classes(square: &Square) -> Vec<&'static str> {
    let classes = [
        ("void", square.is_void()),
        ("circled", square.is_circled()),
        ("bar-right", square.has_bar_after(Direction::Across)),
        ("bar-below", square.has_bar_after(Direction::Down)),
    ];
    classes.into_iter().filter_map(|(class, applies)| applies.then_some(class)).collect()
}

/// What [`text::comparable`] does to each capital that a player is likely to type, where it does anything.
fn folds(puzzle: &Puzzle) -> Map<String, Value> {
    let latin = ' '..='ž';
    let greek = 'Ά'..='ώ';
    let accented_cyrillic = ['Ё', 'Ї'];
    let mut likely: String = latin.chain(greek).chain(accented_cyrillic).collect();
    likely.push_str(text::PHRASE_JOINERS);
    likely.extend(puzzle.squares().iter().filter_map(|(_, square)| square.letter()));

    let mut folds = Map::new();
    for capital in likely.to_uppercase().chars().map(String::from) {
        let folded = text::comparable(&capital);
        if folded != capital {
            folds.insert(capital, folded.into());
        }
    }
    folds
}
