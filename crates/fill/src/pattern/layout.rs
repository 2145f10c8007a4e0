//! A sketch square by square, which can follow a change to it and tell which runs that has touched.

use crosshunt_core::{Coord, Direction, Size};

use super::blocks::{Rows, Run, Shape, bits_in, runs_in};
use super::sketch::{Placed, Sketch};
use super::wanted::Wanted;
use crate::dictionary::Letter;

#[derive(Clone)]
pub(super) struct Layout {
    shape: Shape,
    /// The open squares of each row, and of each column.
    lines: [Rows; 2],
    /// By square, the letters of the wanted words across and down.
    letters: Vec<[Option<Letter>; 2]>,
    placed: Vec<Placed>,
}

/// The runs that have changed or have other letters. Each is told whether it holds a wanted word.
#[derive(Default)]
pub(super) struct Changes {
    pub(super) gone: Vec<(Run, bool)>,
    pub(super) come: Vec<(Run, bool)>,
    pub(super) has_other_blocks: bool,
}

/// Squares by row and by column, and which rows and columns have any.
struct Marks {
    lines: [Rows; 2],
    used: [u64; 2],
}

impl Marks {
    fn add(&mut self, at: Coord) {
        for (direction, (line, along)) in [(at.row(), at.col()), (at.col(), at.row())].into_iter().enumerate()
        {
            self.lines[direction][line] |= 1 << along;
            self.used[direction] |= 1 << line;
        }
    }
}

impl Layout {
    /// With every square a block.
    pub(super) fn blank(shape: Shape) -> Self {
        Self { shape, lines: [[0; _]; 2], letters: vec![[None; 2]; shape.size.area()], placed: Vec::new() }
    }

    pub(super) fn size(&self) -> Size {
        self.shape.size
    }

    /// The letter of a wanted word in the square with this index.
    pub(super) fn letter(&self, square: usize) -> Option<Letter> {
        self.letters[square][0].or(self.letters[square][1])
    }

    /// Becomes the layout of a sketch, and finds how that differs from an old one.
    pub(super) fn follow(&mut self, old: &Self, sketch: &Sketch, wanted: &[Wanted], changes: &mut Changes) {
        self.lines = old.lines;
        self.letters.copy_from_slice(&old.letters);
        self.placed.clone_from(&sketch.placed);
        let mut marks = Marks { lines: [[0; _]; 2], used: [0; 2] };
        for (row, &open) in sketch.blocks.rows().iter().enumerate() {
            for col in bits_in(open ^ old.lines[0][row]) {
                self.lines[0][row] ^= 1 << col;
                self.lines[1][col] ^= 1 << row;
                marks.add(Coord::new(row, col));
            }
        }
        changes.has_other_blocks = marks.used[0] != 0;

        // A change keeps the order of the words that stay, and adds any others at the end.
        let mut new = sketch.placed.iter().peekable();
        for placed in old.placed.iter().filter(|placed| new.next_if_eq(placed).is_none()) {
            self.write(placed.run, std::iter::repeat(None), &mut marks);
        }
        for placed in new {
            self.write(placed.run, wanted[placed.word].letters.iter().copied().map(Some), &mut marks);
        }
        old.list_runs(&marks, &mut changes.gone);
        self.list_runs(&marks, &mut changes.come);
    }

    fn write(&mut self, run: Run, letters: impl Iterator<Item = Option<Letter>>, marks: &mut Marks) {
        for (at, letter) in run.squares().zip(letters) {
            self.letters[self.shape.size.index_of(at)][run.direction as usize] = letter;
            marks.add(at);
        }
    }

    /// Those that have a marked square, or end at one.
    fn list_runs(&self, marks: &Marks, runs: &mut Vec<(Run, bool)>) {
        runs.clear();
        for direction in Direction::BOTH {
            let way = direction as usize;
            for line in bits_in(marks.used[way]).filter(|line| line & (self.shape.spacing() - 1) == 0) {
                let marked = marks.lines[way][line];
                let near = marked | marked << 1 | marked >> 1;
                for run in
                    runs_in(direction, line, self.lines[way][line]).filter(|run| run.bits() & near != 0)
                {
                    runs.push((
                        run,
                        self.letters[self.shape.size.index_of(run.at(run.start))][way].is_some(),
                    ));
                }
            }
        }
    }
}
