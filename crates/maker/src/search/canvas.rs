//! A layout held as masks, with a log that can take back a step.
//!
//! Every line has two masks: the squares in words that run *along* it, and the squares in words that
//! are *cutting* across it. The examples in this file use this layout:
//!
//! ```text
//!           01234    along    cutting
//! row 1     .CAT.    .###.    ...#.
//! row 2     ...O.    .....    ...#.
//! row 3     ...P.    .....    ...#.
//!
//! column 3  .TOP.    .###.    .#...
//! ```
//!
//! The remainders (`% 2` and `% SIDE`) change no value. They show the compiler that an index needs no
//! bounds check.

use super::bitset::{WordSet, bits, span};
use super::lexicon::Lexicon;
use crate::task::Letter;

/// Lines on each axis, and bits in a line. The outermost stay empty, so every letter has neighbours.
pub(super) const SIDE: usize = 64;

/// The axis on which a line is a row and a position is a column.
pub(super) const ACROSS: usize = 0;
/// The axis on which a line is a column and a position is a row.
pub(super) const DOWN: usize = 1;
pub(super) const AXES: [usize; 2] = [ACROSS, DOWN];

/// Flips the lowest bit, which turns [`ACROSS`] into [`DOWN`] and back.
pub(super) fn other_axis(axis: usize) -> usize {
    axis ^ 1
}

/// A word and where it lies. The fields are narrow because spots are copied all the time.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Spot {
    word: u16,
    axis: u8,
    line: u8,
    start: u8,
    length: u8,
}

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

    /// The positions just before and just after the word. For CAT:
    ///
    /// ```text
    /// span                    .###.
    /// moved both ways         #####
    /// without the span        #...#
    /// ```
    pub(super) fn ends(self) -> u64 {
        let span = self.span();
        let moved_both_ways = (span << 1) | (span >> 1);
        moved_both_ways & !span
    }
}

/// A letter of a placed word. It is left behind when the word goes, so the masks say if it counts.
#[derive(Clone, Copy, Default)]
struct Tile {
    letter: Letter,
    word: u16,
}

#[derive(Clone)]
pub(super) struct Canvas<'a, const N: usize> {
    lexicon: &'a Lexicon<N>,
    /// By axis and line.
    along: [[u64; SIDE]; 2],
    /// By axis and line.
    cutting: [[u64; SIDE]; 2],
    /// By axis, line and position: the letters of the words that run along that line.
    tiles: Box<[[[Tile; SIDE]; SIDE]; 2]>,
    /// For each word, where it was last placed.
    spots: Vec<Spot>,
    /// For each word, the words that cross it.
    crossers: Vec<WordSet<N>>,
    placed: WordSet<N>,
    word_count: usize,
    crossing_count: usize,
    /// The spots toggled since the last commit.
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
            crossers: vec![WordSet::EMPTY; lexicon.count()],
            placed: WordSet::EMPTY,
            word_count: 0,
            crossing_count: 0,
            log: Vec::with_capacity(4 * lexicon.count()),
        }
    }

    pub(super) fn lexicon(&self) -> &'a Lexicon<N> {
        self.lexicon
    }

    pub(super) fn placed(&self) -> WordSet<N> {
        self.placed
    }

    pub(super) fn unplaced(&self) -> WordSet<N> {
        self.lexicon.all() - self.placed
    }

    pub(super) fn is_placed(&self, word: usize) -> bool {
        self.placed.contains(word)
    }

    pub(super) fn word_count(&self) -> usize {
        self.word_count
    }

    pub(super) fn crossing_count(&self) -> usize {
        self.crossing_count
    }

    /// Where a placed word lies.
    pub(super) fn spot(&self, word: usize) -> Spot {
        self.spots[word]
    }

    pub(super) fn spots(&self) -> impl Iterator<Item = Spot> {
        self.placed.iter().map(|word| self.spots[word])
    }

    /// The words that cross a word.
    pub(super) fn crossers(&self, word: usize) -> WordSet<N> {
        self.crossers[word]
    }

    /// For each axis, the lines that hold a letter. In the example both are `.###.`.
    pub(super) fn occupied_lines(&self) -> [u64; 2] {
        // Laying all the columns on top of each other shows the rows in use, and the other way round.
        let overlay = |axis| (0..SIDE).fold(0, |positions, line| positions | self.occupied(axis, line));
        [overlay(DOWN), overlay(ACROSS)]
    }

    /// The squares of a line that hold a letter.
    pub(super) fn occupied(&self, axis: usize, line: usize) -> u64 {
        self.along(axis, line) | self.cutting(axis, line)
    }

    /// The squares of a line that a new word may use: letters that it would cross, and empty squares
    /// with nothing on either side. On row 2 a word may cross the O, but not lie under the C or the A:
    ///
    /// ```text
    /// beside (rows 1 and 3)   .###.
    /// cutting                 ...#.
    /// cutting or not beside   #..##
    /// ```
    pub(super) fn usable(&self, axis: usize, line: usize) -> u64 {
        let beside = self.occupied(axis, line - 1) | self.occupied(axis, line + 1);
        let crossable_or_clear = self.cutting(axis, line) | !beside;
        crossable_or_clear & !self.along(axis, line)
    }

    /// The positions at which a word on this spot crosses others. For CAT that is `...#.`.
    pub(super) fn crossed(&self, spot: Spot) -> u64 {
        self.cutting(spot.axis(), spot.line()) & spot.span()
    }

    /// Whether a word may go on this spot, given that it agrees with the letters that it crosses.
    pub(super) fn is_clear(&self, spot: Spot) -> bool {
        let unusable = spot.span() & !self.usable(spot.axis(), spot.line());
        let touching_ends = spot.ends() & self.occupied(spot.axis(), spot.line());
        (unusable | touching_ends) == 0
    }

    /// The letter at a position where a word cuts across a line.
    pub(super) fn cutting_letter(&self, axis: usize, line: usize, position: usize) -> Letter {
        self.tile(other_axis(axis), position, line).letter
    }

    /// The word that cuts across a line at a position where one does.
    pub(super) fn cutting_word(&self, axis: usize, line: usize, position: usize) -> usize {
        self.tile(other_axis(axis), position, line).word.into()
    }

    /// The words that cut across a line at any of these positions.
    pub(super) fn words_cutting(&self, axis: usize, line: usize, positions: u64) -> WordSet<N> {
        let filled = self.cutting(axis, line) & positions;
        bits(filled).map(|position| self.cutting_word(axis, line, position)).collect()
    }

    /// The words that run along a line through any of these positions.
    fn words_along(&self, axis: usize, line: usize, positions: u64) -> WordSet<N> {
        let filled = self.along(axis, line) & positions;
        bits(filled).map(|position| self.tile(axis, line, position).word.into()).collect()
    }

    /// The words that must go before a word can take this spot.
    pub(super) fn words_in_the_way(&self, spot: Spot) -> WordSet<N> {
        let axis = spot.axis();
        let line = spot.line();
        let letters = self.lexicon.letters(spot.word());

        // A square that already has the right letter is a crossing. The others must be empty, and so
        // must the squares on either side of them.
        let mut uncrossed = spot.span();
        for position in bits(self.crossed(spot)) {
            if self.cutting_letter(axis, line, position) == letters[position - spot.start()] {
                uncrossed &= !(1 << position);
            }
        }

        let mut words = self.words_cutting(axis, line, uncrossed | spot.ends());
        words = words | self.words_along(axis, line, spot.span() | spot.ends());
        for beside in [line - 1, line + 1] {
            words = words | self.words_cutting(axis, beside, uncrossed);
            words = words | self.words_along(axis, beside, uncrossed);
        }
        words
    }

    /// Adds the spot's word, or takes it away if it is there. The caller keeps the layout legal.
    pub(super) fn toggle(&mut self, spot: Spot) {
        self.log.push(spot);
        self.toggle_unlogged(spot);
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

    /// XOR is its own inverse, so the same code adds a word and takes it away. CAT flips `.###.` along
    /// row 1, and flips bit 1 in the cutting masks of columns 1, 2 and 3.
    fn toggle_unlogged(&mut self, spot: Spot) {
        let word = spot.word();
        let axis = spot.axis();
        let line = spot.line();

        self.placed.toggle(word);
        self.along[axis][line] ^= spot.span();
        for cutting in &mut self.cutting[other_axis(axis)][spot.start()..][..spot.length()] {
            *cutting ^= 1 << line;
        }

        let mut crossings = 0;
        for position in bits(self.crossed(spot)) {
            let crosser = self.cutting_word(axis, line, position);
            self.crossers[word].toggle(crosser);
            self.crossers[crosser].toggle(word);
            crossings += 1;
        }

        if self.placed.contains(word) {
            let tiles = &mut self.tiles[axis][line][spot.start()..];
            for (tile, &letter) in tiles.iter_mut().zip(self.lexicon.letters(word)) {
                *tile = Tile { letter, word: spot.word };
            }
            self.spots[word] = spot;
            self.word_count += 1;
            self.crossing_count += crossings;
        } else {
            self.word_count -= 1;
            self.crossing_count -= crossings;
        }
    }

    fn along(&self, axis: usize, line: usize) -> u64 {
        self.along[axis % 2][line % SIDE]
    }

    fn cutting(&self, axis: usize, line: usize) -> u64 {
        self.cutting[axis % 2][line % SIDE]
    }

    fn tile(&self, axis: usize, line: usize, position: usize) -> Tile {
        self.tiles[axis % 2][line % SIDE][position % SIDE]
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::search::bitset::mask;
    use crate::task::number_letters;

    const CAT: Spot = Spot { word: 0, axis: ACROSS as u8, line: 1, start: 1, length: 3 };
    const TOP: Spot = Spot { word: 1, axis: DOWN as u8, line: 3, start: 1, length: 3 };

    fn lexicon() -> Lexicon<1> {
        Lexicon::new(number_letters(["CAT", "TOP"].into_iter().map(str::chars)), |_| false)
    }

    fn example(lexicon: &Lexicon<1>) -> Canvas<'_, 1> {
        let mut canvas = Canvas::new(lexicon);
        canvas.toggle(CAT);
        canvas.commit();
        canvas.toggle(TOP);
        canvas
    }

    #[test]
    fn each_line_has_a_mask_along_it_and_one_cutting_it() {
        let lexicon = lexicon();
        let canvas = example(&lexicon);
        let masks = |axis, line| [canvas.along(axis, line), canvas.cutting(axis, line)];
        assert_eq!(masks(ACROSS, 1), [mask(".###."), mask("...#.")]);
        assert_eq!(masks(ACROSS, 2), [mask("....."), mask("...#.")]);
        assert_eq!(masks(DOWN, 3), [mask(".###."), mask(".#...")]);
        assert_eq!(canvas.crossed(CAT), mask("...#."));
        assert_eq!(canvas.occupied_lines(), [mask(".###."); 2]);
    }

    #[test]
    fn the_ends_are_just_outside_a_word() {
        assert_eq!(CAT.span(), mask(".###."));
        assert_eq!(CAT.ends(), mask("#...#"));
    }

    #[test]
    fn a_word_may_cross_another_but_not_lie_beside_or_along_it() {
        let lexicon = lexicon();
        let canvas = example(&lexicon);
        assert_eq!(canvas.usable(ACROSS, 2) & span(0, 5), mask("#..##"));
        assert_eq!(canvas.usable(ACROSS, 1) & span(0, 5), mask("#...#"));
    }

    #[test]
    fn rolling_back_returns_to_the_last_commit() {
        let lexicon = lexicon();
        let mut canvas = example(&lexicon);
        assert_eq!(canvas.crossing_count(), 1);
        assert_eq!(canvas.roll_back(), 1);
        assert_eq!(canvas.spots().collect::<Vec<_>>(), [CAT]);
        assert_eq!(canvas.crossing_count(), 0);
        assert_eq!(canvas.occupied(DOWN, 3), mask(".#..."));
    }
}
