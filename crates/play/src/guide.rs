//! The short board that teaches deduce, and what it says at each point of the game.

use std::sync::Arc;

use crosshunt_core::{Clue, Coord, DeduceMove, DeduceView, Direction, Move, Placement, Puzzle, Size};

use crate::Storage;

/// Each word's square, answer, direction and model-written clue, in the order of the entries. The first shows.
const WORDS: [(&str, &str, &str, &str); 5] = [
    ("22", "HEART", "H", "It pumps your blood"),
    ("63", "STAR", "H", "Twinkler in the night sky"),
    ("22", "HEN", "V", "Bird that lays our eggs"),
    ("26", "TIGER", "V", "Big striped cat"),
    ("63", "SUN", "V", "It rises in the east"),
];

// The numbers of the clues, which are listed from the shortest word.
const HEN: usize = 1;
const STAR: usize = 3;
const TIGER: usize = 4;

pub(crate) fn board() -> Puzzle {
    let size = Size::new(8, 7).expect("that is a size");
    let words = WORDS.map(|(square, answer, direction, _)| (square, answer, direction));
    let mut clues = WORDS.into_iter().map(|(.., clue)| Clue::new(clue));
    let puzzle = Puzzle::from_words(size, words).expect("the guide's words fit");
    let puzzle = puzzle.with_clues(|_| clues.next().unwrap_or_default()).with_title("How to play");
    puzzle.with_given(puzzle.entries()[0].squares())
}

/// How far a player has come, as two settings.
#[derive(Debug)]
pub(crate) struct Progress(pub(crate) Arc<dyn Storage>);

impl Progress {
    /// `due` or `done`.
    const STATE: &str = "guide";
    /// One to a line.
    const MOVES: &str = "guide-moves";

    /// It is not known before the guide has first come, or for a player of a release that did not say.
    pub(crate) fn is_due(&self) -> Option<bool> {
        self.0.setting(Self::STATE).map(|state| state == "due")
    }

    pub(crate) fn make_due(&self) {
        self.0.set_setting(Self::STATE, "due");
    }

    pub(crate) fn moves(&self) -> Vec<Move> {
        self.0.setting(Self::MOVES).unwrap_or_default().lines().filter_map(Move::parse).collect()
    }

    pub(crate) fn keep(&self, moves: &[Move]) {
        self.0.set_setting(Self::MOVES, &moves.iter().map(Move::to_string).collect::<Vec<_>>().join("\n"));
    }

    pub(crate) fn end(&self) {
        self.0.set_setting(Self::STATE, "done");
        self.keep(&[]);
    }
}

/// What the guide says now. [`Session::lesson`](crate::Session::lesson) gives it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Lesson {
    /// A few sentences, which name no key or button.
    pub text: &'static str,
    /// Whether the [picture of what may touch](crosshunt_core::TOUCHING_PICTURE) goes with it.
    pub shows_touching: bool,
    /// The number of the clue that it is about, if it names one.
    pub clue: Option<usize>,
    /// The move that it asks for, if it names one. A screen adds how to make it.
    pub next_move: Option<DeduceMove>,
}

impl Lesson {
    /// It goes by what is still hidden, so it follows a player who runs ahead.
    pub(crate) fn for_view(deduce: DeduceView) -> Self {
        let is_hidden = |number| deduce.clues().iter().any(|clue| clue.number() == number);
        let hen = Placement::new(Coord::new(1, 1), Direction::Down, "HEN");
        let tiger = Placement::new(Coord::new(1, 5), Direction::Down, "TIGER");
        let (text, next_move) = if is_hidden(HEN) {
            let text = "A crossword is hidden, and the edges count its hidden letters. Clue 1 is HEN. It could \
                cross the H or the E, but row 1 counts 0, so it runs down from the H.";
            (text, Some(DeduceMove::Place(hen)))
        } else if is_hidden(TIGER) && !deduce.pencilled().contains(&tiger) {
            let text = "Clue 4 is TIGER, and column 6 has 4 letters to find. A word in pencil costs nothing, and \
                shows the counts that it would leave.";
            (text, Some(DeduceMove::Pencil(tiger)))
        } else if is_hidden(TIGER) {
            let text = "Column 6 falls to 0, so TIGER adds up. Be sure before you place a word: a wrong place is \
                a slip.";
            (text, Some(DeduceMove::Place(tiger)))
        } else if is_hidden(STAR) {
            let text = "Now you. Which row has enough letters left for clue 3? Apart from crossing, two words may \
                touch only where a third word crosses both, and four letters never form a square.";
            (text, None)
        } else {
            let text = "One is left. If you are ever stuck, a hint says where to look, and a second says why. A \
                perfect game has no slip and no help.";
            (text, None)
        };
        let clue = [HEN, TIGER, STAR].into_iter().find(|&number| is_hidden(number));
        Self { text, shows_touching: clue == Some(STAR), clue, next_move }
    }
}
