//! The search's constants, found by an evolution strategy and then rounded. Scores are in thousandths
//! of a word.

/// What a chain is trying to do.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Phase {
    /// Not every word fits: place the most words, then make the most crossings.
    Fill,
    /// Get every word in, and each time they are, try a smaller window.
    Cram,
    /// Add crossings without growing.
    Polish,
}

pub(super) struct Tuning {
    /// The usual loss that a step may make, at the start of the search and at its end. Heat escapes
    /// from dead ends, and cold finishes a good layout.
    pub(super) temperature: [i32; 2],
    /// The score of a crossing, at the start and at the end. Crossings save room for later words, but
    /// in the end words count more.
    pub(super) crossing: [i32; 2],
    /// The score of a word, and of each of its letters. Long words are the hardest to place late.
    pub(super) word: i32,
    pub(super) letter: i32,
    /// What a crossing, and at most what chance, add to a word's score when the next word is chosen.
    pub(super) pull: i32,
    pub(super) noise: usize,
    /// A ruin starts at the least crossed of this many words. Those are the likeliest to move.
    pub(super) tournament: usize,
    /// Loose pieces up to this many words are taken apart, where larger ones must be joined again.
    pub(super) crumb: usize,
    /// How often in 1000 steps to look for places far from the ruin too. That is slow, and seldom pays.
    pub(super) far_rate: usize,
    /// How often to move the window, for 10 words. It helps less in larger layouts, and is scaled down.
    pub(super) slide_rate: usize,
}

/// How often in 1000 ruins to go on to one more word. Most gains come from moving one.
pub(super) const SPREAD_RATE: usize = 180;
/// How often to force in a word that has to be placed, and how many places to weigh up for it.
pub(super) const FORCE_RATE: usize = 100;
pub(super) const FORCE_TRIES: usize = 40;
/// The score of a word that must be kept, which outweighs anything that one step can change.
pub(super) const KEPT: i32 = 100_000;
/// In cramming, a word that stays out gains this much at each review, and a share of its gains fades.
pub(super) const NEGLECT: i32 = 45;
pub(super) const FADE: i32 = 16;
pub(super) const STEPS_A_WORD_BETWEEN_REVIEWS: usize = 8;
/// In choosing the next window, the cost of each square by which it is smaller than it need be.
pub(super) const SLACK: i32 = 200;

const FILL: Tuning = Tuning {
    temperature: [1100, 220],
    crossing: [700, 350],
    word: 1000,
    letter: 0,
    pull: 5000,
    noise: 1000,
    tournament: 3,
    crumb: 4,
    far_rate: 120,
    slide_rate: 25,
};

const CRAM: Tuning = Tuning {
    temperature: [1250, 550],
    crossing: [850, 850],
    word: 520,
    letter: 50,
    pull: 420,
    noise: 32,
    tournament: 5,
    crumb: 12,
    far_rate: 500,
    slide_rate: 60,
};

const POLISH: Tuning = Tuning { temperature: [400, 400], word: 2000, letter: 0, noise: 400, ..CRAM };

impl Phase {
    pub(super) fn tuning(self) -> &'static Tuning {
        match self {
            Self::Fill => &FILL,
            Self::Cram => &CRAM,
            Self::Polish => &POLISH,
        }
    }
}
