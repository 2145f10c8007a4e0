//! A layout as bitboards, with a log that can take back a step.
//!
//! The two directions are mirror images, so everything is indexed by an *axis*: 0 for across, where
//! a line is a row and a position is a column, and 1 for down, where it is the other way round.

use super::lexicon::Lexicon;
use super::word_set::{WordSet, bits, span};
use crate::task::Letter;

/// Lines on each axis, and bits in a line. The outermost stay empty, so every letter has neighbours.
pub(super) const SIDE: usize = 64;

/// Where a word lies.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Spot {
    word: u16,
    axis: u8,
    line: u8,
    start: u8,
    length: u8,
}

// The remainders change nothing. They show the compiler that no index needs a bounds check.
impl Spot {
    pub(super) fn new(word: usize, axis: usize, line: usize, start: usize, length: usize) -> Self {
        Self {
            word: word as u16,
            axis: axis as u8,
            line: line as u8,
            start: start as u8,
            length: length as u8,
        }
    }

    pub(super) fn word(self) -> usize {
        self.word.into()
    }

    pub(super) fn axis(self) -> usize {
        usize::from(self.axis) % 2
    }

    pub(super) fn line(self) -> usize {
        usize::from(self.line) % SIDE
    }

    pub(super) fn start(self) -> usize {
        usize::from(self.start) % SIDE
    }

    pub(super) fn length(self) -> usize {
        usize::from(self.length) % SIDE
    }

    /// The positions that the word covers on its line.
    pub(super) fn span(self) -> u64 {
        span(self.start(), self.length())
    }

    /// The positions just before and just after the word.
    pub(super) fn ends(self) -> u64 {
        (self.span() << 1 | self.span() >> 1) & !self.span()
    }
}

/// A letter of a placed word. It is left behind when the word goes, so the masks say if it counts.
#[derive(Clone, Copy, Default)]
pub(super) struct Tile {
    pub(super) letter: Letter,
    pub(super) word: u16,
}

#[derive(Clone)]
pub(super) struct Canvas<'a, const N: usize> {
    pub(super) lexicon: &'a Lexicon<N>,
    /// For each axis and line, the squares in words that run along it.
    along: [[u64; SIDE]; 2],
    /// For each axis and line, the squares in words that cut across it.
    cutting: [[u64; SIDE]; 2],
    tiles: Box<[[[Tile; SIDE]; SIDE]; 2]>,
    spots: Vec<Spot>,
    /// For each word, the words that cross it.
    links: Vec<WordSet<N>>,
    pub(super) placed: WordSet<N>,
    pub(super) words: usize,
    pub(super) crossings: usize,
    log: Vec<Spot>,
}

impl<'a, const N: usize> Canvas<'a, N> {
    pub(super) fn new(lexicon: &'a Lexicon<N>) -> Self {
        Self {
            lexicon,
            along: [[0; SIDE]; 2],
            cutting: [[0; SIDE]; 2],
            tiles: Box::new([[[Tile::default(); SIDE]; SIDE]; 2]),
            spots: vec![Spot::default(); lexicon.count()],
            links: vec![WordSet::EMPTY; lexicon.count()],
            placed: WordSet::EMPTY,
            words: 0,
            crossings: 0,
            log: Vec::with_capacity(4 * lexicon.count()),
        }
    }

    pub(super) fn unplaced(&self) -> WordSet<N> {
        self.lexicon.all - self.placed
    }

    pub(super) fn spot(&self, word: usize) -> Spot {
        self.spots[word]
    }

    pub(super) fn spots(&self) -> impl Iterator<Item = Spot> {
        self.placed.iter().map(|word| self.spots[word])
    }

    pub(super) fn links(&self, word: usize) -> WordSet<N> {
        self.links[word]
    }

    pub(super) fn occupied(&self, axis: usize, line: usize) -> u64 {
        self.along[axis % 2][line % SIDE] | self.cutting[axis % 2][line % SIDE]
    }

    /// The squares of a line that a new word may use: letters that it would cross, and empty squares
    /// with nothing on either side.
    pub(super) fn usable(&self, axis: usize, line: usize) -> u64 {
        let beside = self.occupied(axis, line - 1) | self.occupied(axis, line + 1);
        !self.along[axis % 2][line % SIDE] & (self.cutting[axis % 2][line % SIDE] | !beside)
    }

    /// The letter at a position of a line, in the word that runs along that line.
    fn tile(&self, axis: usize, line: usize, position: usize) -> Tile {
        self.tiles[axis % 2][line % SIDE][position % SIDE]
    }

    /// The letter at a position of a line, in the word that cuts across that line.
    pub(super) fn cutting_tile(&self, axis: usize, line: usize, position: usize) -> Tile {
        self.tile(axis ^ 1, position, line)
    }

    /// The positions at which a word on this spot crosses others.
    pub(super) fn crossed(&self, spot: Spot) -> u64 {
        self.cutting[spot.axis()][spot.line()] & spot.span()
    }

    /// Whether a word may go on this spot, given that it agrees with the letters that it crosses.
    pub(super) fn is_clear(&self, spot: Spot) -> bool {
        let blocked = spot.span() & !self.usable(spot.axis(), spot.line());
        blocked | spot.ends() & self.occupied(spot.axis(), spot.line()) == 0
    }

    /// The words that run along a line through any of these positions.
    pub(super) fn words_along(&self, axis: usize, line: usize, positions: u64) -> WordSet<N> {
        bits(self.along[axis][line] & positions)
            .map(|position| self.tile(axis, line, position).word.into())
            .collect()
    }

    /// The words that cut across a line at any of these positions.
    pub(super) fn words_cutting(&self, axis: usize, line: usize, positions: u64) -> WordSet<N> {
        bits(self.cutting[axis][line] & positions)
            .map(|position| self.cutting_tile(axis, line, position).word.into())
            .collect()
    }

    /// Adds the spot's word, or takes it away if it is there. The caller keeps the layout legal.
    pub(super) fn toggle(&mut self, spot: Spot) {
        self.log.push(spot);
        self.toggle_unlogged(spot);
    }

    fn toggle_unlogged(&mut self, spot: Spot) {
        let (word, axis, line) = (spot.word(), spot.axis(), spot.line());
        self.placed.toggle(word);
        self.along[axis][line] ^= spot.span();
        for cutting in &mut self.cutting[axis ^ 1][spot.start()..][..spot.length()] {
            *cutting ^= 1 << line;
        }
        let mut crossings = 0;
        for position in bits(self.crossed(spot)) {
            let other = usize::from(self.cutting_tile(axis, line, position).word);
            self.links[word].toggle(other);
            self.links[other].toggle(word);
            crossings += 1;
        }
        if self.placed.contains(word) {
            for (tile, &letter) in
                self.tiles[axis][line][spot.start()..].iter_mut().zip(self.lexicon.letters(word))
            {
                *tile = Tile { letter, word: spot.word };
            }
            self.spots[word] = spot;
            self.words += 1;
            self.crossings += crossings;
        } else {
            self.words -= 1;
            self.crossings -= crossings;
        }
    }

    pub(super) fn commit(&mut self) {
        self.log.clear();
    }

    /// Takes back the changes since the last commit, and returns how many there were.
    pub(super) fn roll_back(&mut self) -> usize {
        let changes = self.log.len();
        while let Some(spot) = self.log.pop() {
            self.toggle_unlogged(spot);
        }
        changes
    }

    /// The lines of each axis that hold a letter.
    pub(super) fn extent(&self) -> [u64; 2] {
        [1, 0].map(|axis| (0..SIDE).fold(0, |positions, line| positions | self.occupied(axis, line)))
    }
}
