//! A game's view as the browser's views take it. A square is its index in reading order.

use crosshunt_core::classic::MISS;
use crosshunt_core::{
    Coord, DeduceClue, DeduceMove, DeduceView, Effect, HuntClue, HuntView, Mark, Misfit, Outcome, Placement,
    RulesView, Seen, Size, SolveView, SquareMark, View,
};
use crosshunt_play::{Ending, Lesson, Session};
use serde_json::{Value, json};

pub(crate) fn of(session: &Session) -> Value {
    let view = session.view();
    let size = view.size();
    let shown = |at| match view.seen(at) {
        Seen::Letter(letter) => Value::from(letter),
        Seen::Miss => MISS.to_string().into(),
        _ => "".into(),
    };
    let mut snapshot = json!({
        "score": view.score(),
        "moves": view.moves(),
        "misses": view.misses(),
        "ending": session.ending().as_ref().map(ending),
    });
    snapshot["shown"] = size.coords().map(shown).collect();
    match view.by_rules() {
        RulesView::Classic(()) => {}
        RulesView::Hunt(view) => snapshot["hunt"] = hunt(view, size),
        RulesView::Solve(view) => snapshot["solve"] = solve(view, size),
        RulesView::Deduce(view) => snapshot["deduce"] = deduce(view, size, session.lesson()),
    }
    snapshot
}

fn ending(ending: &Ending) -> Value {
    json!({ "headline": ending.headline(), "remarks": ending.remarks(), "explanations": ending.explanations() })
}

fn hunt(hunt: HuntView, size: Size) -> Value {
    let clues = hunt.clues().into_iter().map(HuntClue::marked_line);
    json!({
        "par": hunt.par(),
        "counts": [hunt.row_counts(), hunt.col_counts()],
        "lengths": hunt.lengths(),
        "clues": clues.collect::<Value>(),
        "hint": hunt.hint().map(|at| size.index_of(at)),
    })
}

fn solve(solve: SolveView, size: Size) -> Value {
    let (squares, guesses) = (solve.blank().squares(), solve.guesses());
    let marked = |mark| squares_where(size, |at| guesses[at].mark() == mark);
    json!({
        "emptySquares": solve.empty_squares(),
        "fixed": squares_where(size, |at| squares[at].is_letter() && !solve.is_open(at)),
        "marks": {
            "given": squares_where(size, |at| squares[at].is_given()),
            "pencil": squares_where(size, |at| guesses[at].is_pencil()),
            "right": marked(Mark::Right),
            "wrong": marked(Mark::Wrong),
            "revealed": marked(Mark::Revealed),
        },
    })
}

fn deduce(deduce: DeduceView, size: Size, lesson: Option<Lesson>) -> Value {
    let clue = |clue: DeduceClue| {
        json!({
            "number": clue.number(),
            "length": clue.length(),
            "text": clue.marked_line(),
            "note": clue.note().unwrap_or_default(),
        })
    };
    let hint = deduce.hint().map(|hint| {
        let place = hint.place.map(|(number, start, direction)| {
            json!({ "number": number, "square": size.index_of(start), "direction": direction as usize })
        });
        json!({ "text": hint.text(), "squares": squares_where(size, |at| hint.squares.contains(&at)), "place": place })
    });
    let lesson = lesson.map(|lesson| {
        let (verb, word) = match lesson.next_move() {
            Some(DeduceMove::Place(word)) => (Some("place"), Some(word)),
            Some(DeduceMove::Pencil(word)) => (Some("pencil"), Some(word)),
            _ => (None, None),
        };
        json!({ "text": lesson.text(), "clue": lesson.clue(), "verb": verb, "word": word.map(|word| placement(word, size)) })
    });
    let greyed = deduce.greyed();
    let marked = |mark| squares_where(size, |at| deduce.mark_at(at) == Some(mark));
    json!({
        "slips": deduce.slips(),
        "helps": deduce.helps(),
        "counts": deduce.counts_after_pencil(&[]),
        "clues": deduce.clues().into_iter().map(clue).collect::<Value>(),
        "wordsOnlyCross": deduce.words_only_cross(),
        "greysExcluded": deduce.greys_excluded(),
        "greyed": squares_where(size, |at| greyed[at]),
        "pencilled": deduce.pencilled().iter().map(|word| placement(word, size)).collect::<Value>(),
        "marks": { "empty": marked(SquareMark::Empty), "full": marked(SquareMark::Full) },
        "hint": hint,
        "lesson": lesson,
    })
}

fn placement(word: &Placement, size: Size) -> Value {
    json!({
        "square": size.index_of(word.start()),
        "direction": word.direction() as usize,
        "letters": word.squares().map(|(_, letter)| letter).collect::<Value>(),
    })
}

pub(crate) fn preview(deduce: DeduceView, size: Size, word: &Placement) -> Value {
    let squares: Vec<Coord> = word.squares().map(|(at, _)| at).collect();
    let at_square = |kind, at| json!({ "kind": kind, "square": size.index_of(at) });
    let misfit = deduce.misfit(word).map(|misfit| match misfit {
        Misfit::Length => json!({ "kind": "length" }),
        Misfit::Tried => json!({ "kind": "tried" }),
        Misfit::OffTheBoard => json!({ "kind": "edge" }),
        Misfit::Word => json!({ "kind": "word" }),
        Misfit::Letter(at) => at_square("letter", at),
        Misfit::End(at) => at_square("end", at),
        Misfit::Count(direction, line) => {
            json!({ "kind": "count", "direction": direction as usize, "line": line })
        }
        Misfit::Empty(at) => at_square("empty", at),
        Misfit::Alongside => json!({ "kind": "alongside" }),
    });
    json!({ "counts": deduce.counts_after_pencil(&squares), "misfit": misfit })
}

/// `view` is of the game just after the move.
pub(crate) fn outcome(outcome: Outcome, view: View) -> Value {
    let is_undone = outcome.effect() == Effect::Undone;
    json!({
        "effect": format!("{:?}", outcome.effect()).to_lowercase(),
        "square": outcome.square().map(|at| view.size().index_of(at)),
        "uncovered": squares_where(view.size(), |at| !is_undone && view.just_uncovered().contains(&at)),
        "words": if is_undone { Vec::new() } else { view.just_found() },
    })
}

fn squares_where(size: Size, holds: impl Fn(Coord) -> bool) -> Vec<usize> {
    size.coords().filter(|&at| holds(at)).map(|at| size.index_of(at)).collect()
}
