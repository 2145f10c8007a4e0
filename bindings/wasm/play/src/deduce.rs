//! What a [snapshot](crate::snapshot) adds for deduce, and what a word would do there.

use crosshunt_core::{self as engine, DeduceMove, DeduceView, Direction, Size, SquareMark};
use serde::Serialize;
use ts_rs::TS;

use crate::snapshot::squares_where;

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub(crate) struct DeduceSnapshot {
    slips: usize,
    helps: usize,
    /// Less what is in pencil or marked as full, so they may be below 0.
    counts: Vec<Vec<isize>>,
    clues: Vec<DeduceClue>,
    words_only_cross: bool,
    greys_excluded: bool,
    greyed: Vec<usize>,
    pencilled: Vec<Placement>,
    #[ts(inline)]
    marks: Marks,
    hint: Option<Hint>,
    lesson: Option<Lesson>,
}

#[derive(Serialize, TS)]
struct Marks {
    empty: Vec<usize>,
    full: Vec<usize>,
}

#[derive(Serialize, TS)]
pub(crate) struct DeduceClue {
    number: usize,
    length: usize,
    text: String,
    note: String,
}

#[derive(Serialize, TS)]
pub(crate) struct Hint {
    text: String,
    squares: Vec<usize>,
    #[ts(inline)]
    place: Option<HintedPlace>,
}

#[derive(Serialize, TS)]
struct HintedPlace {
    number: usize,
    square: usize,
    direction: usize,
}

#[derive(Serialize, TS)]
pub(crate) struct Lesson {
    text: String,
    /// Whether the picture of which words may touch goes with it.
    #[serde(rename = "showsTouching")]
    shows_touching: bool,
    /// The number of the clue that it is about.
    clue: Option<usize>,
    /// The move that it asks for, if it names one.
    #[ts(type = r#""place" | "pencil" | null"#)]
    verb: Option<&'static str>,
    word: Option<Placement>,
}

#[derive(Serialize, TS)]
pub(crate) struct Placement {
    square: usize,
    direction: usize,
    letters: Vec<String>,
}

/// What a word would do somewhere, going by what shows.
#[derive(Serialize, TS)]
pub(crate) struct Preview {
    counts: Vec<Vec<isize>>,
    misfit: Option<Misfit>,
}

/// Why a word plainly cannot lie somewhere. misfit.rs explains each kind.
#[derive(Serialize, TS)]
#[serde(tag = "kind", rename_all = "lowercase")]
pub(crate) enum Misfit {
    Length,
    Tried,
    Edge,
    Word,
    Alongside,
    Letter { square: usize },
    End { square: usize },
    Empty { square: usize },
    Count { direction: usize, line: usize },
}

impl DeduceSnapshot {
    pub(crate) fn of(deduce: DeduceView, size: Size, lesson: Option<crosshunt_play::Lesson>) -> Self {
        let clue = |clue: engine::DeduceClue| DeduceClue {
            number: clue.number(),
            length: clue.length(),
            text: clue.marked_line().to_owned(),
            note: clue.note().unwrap_or_default().to_owned(),
        };
        let place = |(number, start, direction): (_, _, Direction)| HintedPlace {
            number,
            square: size.index_of(start),
            direction: direction as usize,
        };
        let hint = deduce.hint().map(|hint| Hint {
            text: hint.text(),
            squares: squares_where(size, |at| hint.squares.contains(&at)),
            place: hint.place.map(place),
        });
        let placement = |word: &engine::Placement| Placement {
            square: size.index_of(word.start()),
            direction: word.direction() as usize,
            letters: word.squares().map(|(_, letter)| letter.to_owned()).collect(),
        };
        let lesson = lesson.map(|lesson| {
            let (verb, word) = match &lesson.next_move {
                Some(DeduceMove::Place(word)) => (Some("place"), Some(placement(word))),
                Some(DeduceMove::Pencil(word)) => (Some("pencil"), Some(placement(word))),
                _ => (None, None),
            };
            Lesson {
                text: lesson.text.to_owned(),
                shows_touching: lesson.shows_touching,
                clue: lesson.clue,
                verb,
                word,
            }
        });
        let greyed = deduce.greyed();
        let marked = |mark| squares_where(size, |at| deduce.mark_at(at) == Some(mark));
        Self {
            slips: deduce.slips(),
            helps: deduce.helps(),
            counts: deduce.counts_after_pencil(None).into(),
            clues: deduce.clues().into_iter().map(clue).collect(),
            words_only_cross: deduce.words_only_cross(),
            greys_excluded: deduce.greys_excluded(),
            greyed: squares_where(size, |at| greyed[at]),
            pencilled: deduce.pencilled().iter().map(placement).collect(),
            marks: Marks { empty: marked(SquareMark::Empty), full: marked(SquareMark::Full) },
            hint,
            lesson,
        }
    }
}

impl Preview {
    pub(crate) fn of(deduce: DeduceView, size: Size, word: &engine::Placement) -> Self {
        let misfit = deduce.misfit(word).map(|misfit| match misfit {
            engine::Misfit::Length => Misfit::Length,
            engine::Misfit::Tried => Misfit::Tried,
            engine::Misfit::OffTheBoard => Misfit::Edge,
            engine::Misfit::Word => Misfit::Word,
            engine::Misfit::Alongside => Misfit::Alongside,
            engine::Misfit::Letter(at) => Misfit::Letter { square: size.index_of(at) },
            engine::Misfit::End(at) => Misfit::End { square: size.index_of(at) },
            engine::Misfit::Empty(at) => Misfit::Empty { square: size.index_of(at) },
            engine::Misfit::Count(direction, line) => Misfit::Count { direction: direction as usize, line },
        });
        Self { counts: deduce.counts_after_pencil(Some(word)).into(), misfit }
    }
}
