//! What is known about each square of a deduce board, and whether a word could lie somewhere.
//!
//! A set of squares on one line is a mask, with bit 0 for its first square. So `0b0110` in row 4 is the
//! squares 42 and 43.

use std::fmt;

use super::Misfit;
use crate::{Coord, Direction, Entry, Grid, Size, label};

/// A letter as a small number, the same for letters that compare as equal.
pub(super) type Letter = u16;

/// A row, which is a line across, or a column.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Line {
    pub(super) direction: Direction,
    pub(super) index: usize,
}

impl Line {
    pub(super) fn through(at: Coord, direction: Direction) -> Self {
        Self { direction, index: position_along(at, direction.other()) }
    }

    pub(super) fn square(self, position: usize) -> Coord {
        match self.direction {
            Direction::Across => Coord::new(self.index, position),
            Direction::Down => Coord::new(position, self.index),
        }
    }

    fn too_few_letters(self) -> Misfit {
        Misfit::Count(self.direction, self.index)
    }

    /// The squares of a mask: `0b0110` gives the second and the third.
    pub(super) fn squares(self, mut mask: u64) -> impl Iterator<Item = Coord> {
        std::iter::from_fn(move || {
            let position = (mask != 0).then(|| mask.trailing_zeros() as usize)?;
            mask ^= 1 << position;
            Some(self.square(position))
        })
    }
}

impl fmt::Display for Line {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let kind = if self.direction == Direction::Across { "row" } else { "column" };
        write!(f, "{kind} {}", label(self.index))
    }
}

fn position_along(at: Coord, direction: Direction) -> usize {
    if direction == Direction::Across { at.col() } else { at.row() }
}

/// A mask with the squares on either side of each of its own: `0b00100` gives `0b01110`.
pub(super) fn widened(mask: u64) -> u64 {
    mask | mask << 1 | mask >> 1
}

/// Where a word lies, or might.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Spot {
    pub(super) start: Coord,
    pub(super) direction: Direction,
    pub(super) length: usize,
}

impl Spot {
    pub(super) fn of(entry: &Entry) -> Self {
        Self { start: entry.start(), direction: entry.id().direction(), length: entry.length() }
    }

    pub(super) fn line(self) -> Line {
        Line::through(self.start, self.direction)
    }

    pub(super) fn squares(self) -> impl Iterator<Item = Coord> {
        (0..self.length).map(move |steps| self.start.forward(self.direction, steps))
    }

    /// Its squares on its line: three from the second square are `0b1110`.
    pub(super) fn mask(self) -> u64 {
        ((1 << self.length) - 1) << position_along(self.start, self.direction)
    }

    /// The squares just before it and just after it: for `0b01110` they are `0b10001`.
    fn ends(self) -> u64 {
        widened(self.mask()) & !self.mask()
    }

    pub(super) fn covers(self, at: Coord) -> bool {
        Line::through(at, self.direction) == self.line()
            && self.mask() >> position_along(at, self.direction) & 1 == 1
    }
}

/// `35 across`
impl fmt::Display for Spot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.start, self.direction.in_lower_case())
    }
}

/// What is known about one line.
#[derive(Clone, Copy)]
pub(super) struct LineFacts {
    /// The squares that hold a letter, whether or not it is known which.
    pub(super) full: u64,
    /// The squares that may or may not.
    pub(super) open: u64,
    /// The squares of the known words that run along the line.
    pub(super) in_words: u64,
    /// How many of the open squares hold a letter.
    pub(super) unlocated: usize,
}

/// Facts that cannot all be true. They show on this line.
#[derive(Clone, Copy, Debug)]
pub(super) struct Clash(pub(super) Line);

/// The facts about a board. Whatever the rules exclude is marked as empty as soon as it follows.
#[derive(Clone)]
pub(super) struct Known {
    /// The rows, and the columns.
    lines: [Vec<LineFacts>; 2],
    letters: Grid<Option<Letter>>,
    /// Whether no word lies alongside another, which is to say that no 2x2 block is all letters.
    words_only_cross: bool,
    /// A mask of the rows, and one of the columns, that have changed since that was last asked.
    changed: [u64; 2],
}

impl Known {
    /// Nothing but how many letters there are in each row and in each column.
    pub(super) fn from_counts(size: Size, rows: &[usize], cols: &[usize], words_only_cross: bool) -> Self {
        let lines_of = |counts: &[usize], length: usize| {
            let facts = |&unlocated| LineFacts { full: 0, open: (1 << length) - 1, in_words: 0, unlocated };
            counts.iter().map(facts).collect()
        };
        let mut known = Self {
            lines: [lines_of(rows, size.cols()), lines_of(cols, size.rows())],
            letters: Grid::filled(size, None),
            words_only_cross,
            changed: [0; 2],
        };
        for line in known.lines() {
            known.empty_if_spent(line);
        }
        known
    }

    pub(super) fn size(&self) -> Size {
        self.letters.size()
    }

    /// The rows, and then the columns.
    pub(super) fn lines(&self) -> impl Iterator<Item = Line> + use<> {
        let lines_of = |direction, count| (0..count).map(move |index| Line { direction, index });
        lines_of(Direction::Across, self.size().rows()).chain(lines_of(Direction::Down, self.size().cols()))
    }

    pub(super) fn line(&self, line: Line) -> LineFacts {
        self.lines[line.direction as usize][line.index]
    }

    fn line_mut(&mut self, line: Line) -> &mut LineFacts {
        self.changed[line.direction as usize] |= 1 << line.index;
        &mut self.lines[line.direction as usize][line.index]
    }

    /// The rows and the columns on which a word may have met a new [obstacle](Self::obstacle), as masks.
    pub(super) fn take_changed_lines(&mut self) -> [u64; 2] {
        let changed = std::mem::take(&mut self.changed);
        if self.words_only_cross { changed.map(widened) } else { changed }
    }

    pub(super) fn is_full(&self, at: Coord) -> bool {
        self.size().contains(at) && self.line(Line::through(at, Direction::Across)).full >> at.col() & 1 == 1
    }

    pub(super) fn is_open(&self, at: Coord) -> bool {
        self.size().contains(at) && self.line(Line::through(at, Direction::Across)).open >> at.col() & 1 == 1
    }

    pub(super) fn is_in_a_word(&self, at: Coord) -> bool {
        let runs_through = |direction| {
            self.line(Line::through(at, direction)).in_words >> position_along(at, direction) & 1 == 1
        };
        Direction::BOTH.into_iter().any(runs_through)
    }

    pub(super) fn has_letter(&self, at: Coord) -> bool {
        self.letters[at].is_some()
    }

    /// The first thing that keeps a word off a spot, with the plainest to see first.
    pub(super) fn obstacle(&self, spot: Spot, word: &[Letter]) -> Option<Misfit> {
        if !self.size().contains(spot.start.forward(spot.direction, spot.length - 1)) {
            return Some(Misfit::OffTheBoard);
        }
        let (line, mask) = (spot.line(), spot.mask());
        let facts = self.line(line);
        if facts.in_words & mask != 0 {
            return Some(Misfit::Word);
        }
        let first = position_along(spot.start, spot.direction);
        let differs = |&at: &Coord| {
            self.letters[at].is_some_and(|letter| letter != word[position_along(at, spot.direction) - first])
        };
        if let Some(at) = line.squares(facts.full & mask).find(differs) {
            return Some(Misfit::Letter(at));
        }
        if let Some(at) = line.squares(facts.full & spot.ends()).next() {
            return Some(Misfit::End(at));
        }
        let new_letters = mask & !facts.full;
        if new_letters.count_ones() as usize > facts.unlocated {
            return Some(line.too_few_letters());
        }
        if let Some(at) = line.squares(new_letters & !facts.open).next() {
            let crossing = Line::through(at, spot.direction.other());
            return Some(if self.line(crossing).unlocated == 0 {
                crossing.too_few_letters()
            } else {
                Misfit::Empty(at)
            });
        }
        self.lies_alongside(spot).then_some(Misfit::Alongside)
    }

    fn lies_alongside(&self, spot: Spot) -> bool {
        let Line { direction, index } = spot.line();
        let lines = &self.lines[direction as usize];
        let neighbours =
            [index.checked_sub(1), Some(index + 1)].into_iter().filter_map(|index| lines.get(index?));
        let mut letters_beside = neighbours.map(|neighbour| neighbour.full & spot.mask());
        // Two in a row survive a shift: 0b0110 & 0b0011 is not 0, but 0b1010 & 0b0101 is.
        self.words_only_cross && letters_beside.any(|beside| beside & beside >> 1 != 0)
    }

    /// Records a whole word, with the empty squares at its ends.
    pub(super) fn add_word(&mut self, spot: Spot, word: &[Letter]) -> Result<(), Clash> {
        for (at, &letter) in spot.squares().zip(word) {
            self.add_letter(at, letter)?;
        }
        self.line_mut(spot.line()).in_words |= spot.mask();
        for end in spot.line().squares(spot.ends()) {
            self.mark_empty(end);
        }
        Ok(())
    }

    pub(super) fn add_letter(&mut self, at: Coord, letter: Letter) -> Result<(), Clash> {
        self.letters[at] = Some(letter);
        self.changed = [self.changed[0] | 1 << at.row(), self.changed[1] | 1 << at.col()];
        self.mark_full(at)
    }

    pub(super) fn mark_full(&mut self, at: Coord) -> Result<(), Clash> {
        if self.is_full(at) {
            return Ok(());
        }
        let lines = Direction::BOTH.map(|direction| Line::through(at, direction));
        if !self.is_open(at) {
            let spent = lines.into_iter().find(|&line| self.line(line).unlocated == 0);
            return Err(Clash(spent.unwrap_or(lines[0])));
        }
        for line in lines {
            let (facts, bit) = (self.line_mut(line), 1 << position_along(at, line.direction));
            facts.full |= bit;
            facts.open &= !bit;
            facts.unlocated -= 1;
        }
        for line in lines {
            self.empty_if_spent(line);
        }
        if self.words_only_cross {
            self.empty_fourth_corners(at);
        }
        Ok(())
    }

    /// It changes nothing unless the square is open.
    pub(super) fn mark_empty(&mut self, at: Coord) {
        if self.is_open(at) {
            for direction in Direction::BOTH {
                self.line_mut(Line::through(at, direction)).open &= !(1 << position_along(at, direction));
            }
        }
    }

    fn empty_if_spent(&mut self, line: Line) {
        let facts = self.line(line);
        if facts.unlocated == 0 {
            line.squares(facts.open).for_each(|at| self.mark_empty(at));
        }
    }

    /// In each 2x2 block around a letter, three letters leave the fourth square empty.
    fn empty_fourth_corners(&mut self, at: Coord) {
        for top in at.row().saturating_sub(1)..=at.row() {
            for left in at.col().saturating_sub(1)..=at.col() {
                let block = block_from(Coord::new(top, left));
                if block.iter().filter(|&&corner| self.is_full(corner)).count() == 3 {
                    block.into_iter().for_each(|corner| self.mark_empty(corner));
                }
            }
        }
    }
}

/// The 2x2 block with this top left square. It may be partly off the board.
pub(super) fn block_from(corner: Coord) -> [Coord; 4] {
    let below = corner.forward(Direction::Down, 1);
    [corner, corner.forward(Direction::Across, 1), below, below.forward(Direction::Across, 1)]
}
