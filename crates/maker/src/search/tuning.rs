//! The phases of the search and its constants, which were found by an evolution strategy and rounded.
//!
//! Scores are in thousandths of a word, and a rate is how often something happens in 1000 chances.

/// What a chain is trying to do.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Phase {
    /// Not every word fits: place the most words, then make the most crossings.
    Fill,
    /// Get every word in, and each time they are, try a smaller window.
    Shrink,
    /// Add crossings to a complete layout, without growing.
    AddCrossings,
}

impl Phase {
    pub(super) fn tuning(self) -> &'static Tuning {
        match self {
            Self::Fill => &FILL,
            Self::Shrink => &SHRINK,
            Self::AddCrossings => &ADD_CROSSINGS,
        }
    }
}

/// A value that moves in a straight line from the start of the search to its end.
#[derive(Clone, Copy)]
pub(super) struct Schedule {
    start: i32,
    end: i32,
}

impl Schedule {
    pub(super) fn at(self, percent: i32) -> i32 {
        self.start + (self.end - self.start) * percent / 100
    }
}

/// The constants that differ between phases.
pub(super) struct Tuning {
    /// The mean loss of score that a step is allowed. A high one escapes from dead ends, and a low one
    /// finishes a good layout.
    pub(super) temperature: Schedule,
    /// Crossings save room for later words, but in the end words count more.
    pub(super) crossing_score: Schedule,
    /// The weight of a word, before that of its letters.
    pub(super) word_weight: i32,
    /// Long words are the hardest to place late, so they may be worth more.
    pub(super) letter_weight: i32,
    /// What each crossing adds to a word's weight when the next word to place is chosen.
    pub(super) choice_crossing_bonus: i32,
    /// The most that chance adds in that choice.
    pub(super) choice_noise: usize,
    /// A ruin starts at the least crossed of this many words, since that is the likeliest to move.
    pub(super) removal_sample: usize,
    /// Loose pieces of up to this many words are taken out, where larger ones must be joined again.
    pub(super) small_piece_words: usize,
    /// How often to look for places far from the ruin too. That is slow, and seldom pays.
    pub(super) full_scan_rate: usize,
    /// How often to move the window in a layout of 10 words.
    window_move_rate: usize,
}

impl Tuning {
    /// Moving the window helps less in larger layouts, so the rate falls: to half at 30 words.
    pub(super) fn window_move_rate(&self, placed_words: usize) -> usize {
        self.window_move_rate * 20 / (placed_words + 10)
    }
}

const FILL: Tuning = Tuning {
    temperature: Schedule { start: 1100, end: 220 },
    crossing_score: Schedule { start: 700, end: 350 },
    word_weight: 1000,
    letter_weight: 0,
    choice_crossing_bonus: 5000,
    choice_noise: 1000,
    removal_sample: 3,
    small_piece_words: 4,
    full_scan_rate: 120,
    window_move_rate: 25,
};

const SHRINK: Tuning = Tuning {
    temperature: Schedule { start: 1250, end: 550 },
    crossing_score: Schedule { start: 850, end: 850 },
    word_weight: 520,
    letter_weight: 50,
    choice_crossing_bonus: 420,
    choice_noise: 32,
    removal_sample: 5,
    small_piece_words: 12,
    full_scan_rate: 500,
    window_move_rate: 60,
};

const ADD_CROSSINGS: Tuning = Tuning {
    temperature: Schedule { start: 400, end: 400 },
    word_weight: 2000,
    letter_weight: 0,
    choice_noise: 400,
    ..SHRINK
};

/// How often a ruin goes on to one more word. Most gains come from moving one.
pub(super) const REMOVE_ANOTHER_RATE: usize = 180;
/// How often to force in a word that has to be placed.
pub(super) const FORCE_RATE: usize = 100;
/// How many letters of the layout to try crossing with that word.
pub(super) const FORCE_TRIES: usize = 40;

/// The extra weight of a kept word, which outweighs anything that one step can change.
pub(super) const KEPT_WEIGHT: i32 = 100_000;
/// While shrinking, the weights are updated after this many steps for each placed word.
pub(super) const STEPS_PER_WORD_BETWEEN_UPDATES: usize = 8;
/// At each update, a word that is not placed gains this much weight.
pub(super) const UNPLACED_WEIGHT_GAIN: i32 = 45;
/// At each update, every word loses one part in this many of what it has gained.
pub(super) const WEIGHT_DECAY_DIVISOR: i32 = 16;

/// In choosing the next window, the cost of each square by which it is smaller than it need be.
pub(super) const WINDOW_UNDERSIZE_PENALTY: i32 = 200;
/// The most that chance adds in that choice.
pub(super) const WINDOW_CHOICE_NOISE: usize = 1000;

/// The work that each operation counts for, where looking at one line is 1. These decide how many steps
/// a search takes, so changing one changes layouts.
pub(super) mod work {
    pub(in crate::search) const PLACE_OR_REMOVE_WORD: u64 = 6;
    pub(in crate::search) const UNDO_CHANGE: u64 = 4;
    pub(in crate::search) const GROW_PIECE: u64 = 2;
    pub(in crate::search) const ADD_CANDIDATE: u64 = 2;
    pub(in crate::search) const WEIGH_FORCED_SPOT: u64 = 3;
    /// Scoring a step costs this, and more for each block of 64 words in a set.
    pub(in crate::search) const SCORE_STEP: u64 = 6;
    pub(in crate::search) const SCORE_BLOCK: u64 = 4;
    /// These two are so quick that it takes several to count for 1.
    pub(in crate::search) const CANDIDATE_CHECKS_PER_UNIT: u64 = 2;
    pub(in crate::search) const WINDOW_CHECKS_PER_UNIT: u64 = 4;
}
