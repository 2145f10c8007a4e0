//! Lays out every word, in as few *pieces* as can be found. A piece is words that are connected by crossings.
//!
//! The search makes the largest piece, then the largest of the words left, and so on. That can use up the
//! few words that others depend on, so pieces are also grown at random, in case that needs fewer.

use crosshunt_core::random::Random;
use crosshunt_core::{Coord, Direction, Size};

use crate::packing::{self, Packing};
use crate::task::{Arrangement, Placement, Task, Watch};
use crate::{growth, search};

/// The share of the effort for each search after the first.
const LATER_EFFORT: f64 = 0.1;
/// Words to grow into pieces at the usual effort, over all the tries.
const WORDS_TO_GROW: f64 = 4000.0;

type Piece = Vec<Placement>;

pub(crate) fn lay_out(task: &Task, threads: usize, random: &mut Random, watch: Watch) -> Arrangement {
    let largest = search::lay_out(task, threads, random, watch);
    if largest.placements.len() == task.words.len() {
        return largest;
    }
    let mut maker = PieceMaker { task, limit: task.size.unwrap_or(Size::MAX), threads, random, watch };
    let mut best = maker.largest_first(largest.placements);
    if best.word_count() == task.words.len()
        && let Some(fewer) = maker.grown_in_fewer_than(best.piece_count())
    {
        best = fewer;
    }
    packing::tightest(best, maker.random)
}

struct PieceMaker<'a, 'w> {
    task: &'a Task,
    limit: Size,
    threads: usize,
    random: &'a mut Random,
    watch: Watch<'w>,
}

impl<'a> PieceMaker<'a, '_> {
    fn largest_first(&mut self, largest: Piece) -> Packing<'a> {
        let mut packing = Packing::new(self.task, self.limit);
        let mut left: Vec<usize> = (0..self.task.words.len()).collect();
        let mut piece = self.tightened(largest);
        while packing.add(&piece) {
            remove_placed(&mut left, &piece);
            if left.is_empty() || piece.len() == 1 {
                break;
            }
            let next = self.search(&left);
            piece = self.tightened(next);
        }

        // These cross nothing, or the board is nearly full. Where one has no room, no longer one has.
        left.sort_by_key(|&word| (!self.task.kept[word], self.task.words[word].len()));
        for word in left {
            let alone = Placement { word, start: Coord::new(0, 0), direction: Direction::Across };
            if !packing.add(&[alone]) && !self.task.kept[word] {
                break;
            }
        }
        packing
    }

    fn grown_in_fewer_than(&mut self, count: usize) -> Option<Packing<'a>> {
        let tries = (WORDS_TO_GROW * self.task.effort) as usize / self.task.words.len();
        let mut fewest: Option<Vec<Piece>> = None;
        for _ in 0..tries {
            let pieces = self.grow();
            if pieces.len() < fewest.as_ref().map_or(count, Vec::len) {
                fewest = Some(pieces);
            }
            if (self.watch)(1.0).is_break() {
                break;
            }
        }
        let mut packing = Packing::new(self.task, self.limit);
        fewest?.into_iter().all(|piece| packing.add(&self.tightened(piece))).then_some(packing)
    }

    fn grow(&mut self) -> Vec<Piece> {
        let mut left: Vec<usize> = (0..self.task.words.len()).collect();
        self.random.shuffle(&mut left);
        let mut pieces = Vec::new();
        while !left.is_empty() {
            let piece =
                growth::grow_crossword(&self.task.words, &left, left.len(), self.limit, false, self.random);
            remove_placed(&mut left, &piece);
            pieces.push(piece);
        }
        pieces
    }

    /// The same words in less room, if the search finds that. It spreads out while it cannot place every word.
    fn tightened(&mut self, piece: Piece) -> Piece {
        let words: Vec<usize> = piece.iter().map(|place| place.word).collect();
        let tight = self.search(&words);
        let area = |piece: &Piece| Arrangement::cropped(&self.task.words, piece.clone()).size.area();
        if tight.len() == piece.len() && area(&tight) < area(&piece) { tight } else { piece }
    }

    /// The largest piece that these words make.
    fn search(&mut self, words: &[usize]) -> Piece {
        let task = Task {
            words: words.iter().map(|&word| self.task.words[word].clone()).collect(),
            kept: words.iter().map(|&word| self.task.kept[word]).collect(),
            size: self.task.size,
            effort: LATER_EFFORT * self.task.effort,
        };
        let found = search::lay_out(&task, self.threads, self.random, &mut |_| (self.watch)(1.0));
        found.placements.into_iter().map(|place| Placement { word: words[place.word], ..place }).collect()
    }
}

fn remove_placed(words: &mut Vec<usize>, piece: &Piece) {
    words.retain(|&word| piece.iter().all(|place| place.word != word));
}
