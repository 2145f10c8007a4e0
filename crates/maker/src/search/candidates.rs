//! Finds the spots where unplaced words can cross the layout, and chooses the best of them.

use super::bitset::{WordSet, bits, span};
use super::canvas::{Canvas, Spot};
use super::pieces::Pieces;
use super::tuning::work;

/// The part of the canvas in which to look for spots.
#[derive(Clone, Copy)]
pub(super) struct Region {
    pub(super) axis: usize,
    pub(super) lines: u64,
    /// The positions that a word may cover.
    pub(super) positions: u64,
    /// A word is tried only from where it can reach one of these positions.
    pub(super) near: u64,
}

#[derive(Clone, Copy)]
struct Candidate {
    spot: Spot,
    /// The positions where it crossed words when it was found. Any more would be unchecked letters.
    crossed: u64,
    score: i32,
}

impl Candidate {
    fn still_fits<const N: usize>(&self, canvas: &Canvas<N>) -> bool {
        !canvas.is_placed(self.spot.word())
            && canvas.crossed(self.spot) == self.crossed
            && canvas.is_clear(self.spot)
    }

    fn pieces_crossed<const N: usize>(&self, canvas: &Canvas<N>, pieces: &Pieces<N>) -> usize {
        // A power of two has one set bit, such as `..#.`.
        if pieces.is_connected() || self.crossed.is_power_of_two() {
            return 1;
        }
        pieces.count_holding(canvas.words_cutting(self.spot.axis(), self.spot.line(), self.crossed))
    }
}

/// The spots found so far in one step.
#[derive(Clone, Default)]
pub(super) struct Candidates {
    found: Vec<Candidate>,
}

impl Candidates {
    pub(super) fn clear(&mut self) {
        self.found.clear();
    }

    /// Adds the legal spots in a region, and returns the work done. `score` is given each spot and its
    /// number of crossings, and may turn it down.
    pub(super) fn find<const N: usize>(
        &mut self,
        canvas: &Canvas<N>,
        region: Region,
        mut score: impl FnMut(Spot, usize) -> Option<i32>,
    ) -> u64 {
        let known = self.found.len();
        let scan_work = scan(canvas, region, |spot, crossings| {
            if let Some(score) = score(spot, crossings) {
                self.found.push(Candidate { spot, crossed: canvas.crossed(spot), score });
            }
        });
        let added = self.found.len() - known;
        scan_work + added as u64 * work::ADD_CANDIDATE
    }

    /// Drops the candidates that words placed since have ruled out. Returns the work done.
    pub(super) fn drop_stale<const N: usize>(&mut self, canvas: &Canvas<N>) -> u64 {
        let checked = self.found.len() as u64;
        self.found.retain(|candidate| candidate.still_fits(canvas));
        checked / work::CANDIDATE_CHECKS_PER_UNIT
    }

    /// The spot that joins the most pieces, and among those has the best score.
    pub(super) fn best<const N: usize>(&self, canvas: &Canvas<N>, pieces: &Pieces<N>) -> Option<Spot> {
        let priority = |candidate: &&Candidate| (candidate.pieces_crossed(canvas, pieces), candidate.score);
        self.found.iter().max_by_key(priority).map(|best| best.spot)
    }
}

/// Calls `found` with each legal spot in a region and its number of crossings. Returns the work done,
/// which is 1 for each line and each start.
fn scan<const N: usize>(canvas: &Canvas<N>, region: Region, mut found: impl FnMut(Spot, usize)) -> u64 {
    let words = canvas.unplaced();
    let Some(shortest_word) = words.first() else { return 0 };
    let shortest = canvas.lexicon().length(shortest_word);

    let mut work = 0;
    for line in bits(region.lines) {
        let usable = canvas.usable(region.axis, line) & region.positions;
        let occupied = canvas.occupied(region.axis, line);
        let mut starts = possible_starts(usable, occupied, shortest);
        if region.near != u64::MAX {
            starts &= reaching(region.near & usable, usable);
        }
        work += 1;
        for position in bits(starts) {
            work += 1;
            let start = Start {
                axis: region.axis,
                line,
                position,
                usable: usable >> position,
                occupied: occupied >> position,
            };
            start.match_words(canvas, words, &mut found);
        }
    }
    work
}

/// A square at which words might start. Its masks are shifted so that bit 0 is that square, and so a
/// position in them is an index into the word.
struct Start {
    axis: usize,
    line: usize,
    position: usize,
    usable: u64,
    occupied: u64,
}

impl Start {
    /// Narrows `words` down at each letter on the line, and reports those that end before the next.
    fn match_words<const N: usize>(
        &self,
        canvas: &Canvas<N>,
        words: WordSet<N>,
        found: &mut impl FnMut(Spot, usize),
    ) {
        let lexicon = canvas.lexicon();
        // `####.##` has four trailing ones, and so room for four letters.
        let room = (self.usable.trailing_ones() as usize).min(lexicon.longest());
        let mut matching = words & lexicon.no_longer_than(room);
        let letters_in_reach = bits(self.occupied & span(0, room));
        for (earlier_crossings, index) in letters_in_reach.enumerate() {
            let letter = canvas.cutting_letter(self.axis, self.line, self.position + index);
            matching = matching & lexicon.with_letter(letter, index);
            if matching.is_empty() {
                return;
            }
            let crossings = earlier_crossings + 1;
            let max_length = room.min(max_length_before_next_letter(self.occupied, index));
            let ending_here = matching & lexicon.no_longer_than(max_length);
            // For a wide set, this test is much quicker than a loop that finds nothing.
            if ending_here.is_empty() {
                continue;
            }
            ending_here.iter().for_each(|word| {
                found(Spot::new(word, self.axis, self.line, self.position, lexicon.length(word)), crossings);
            });
        }
    }
}

/// The positions where a word could start: it has room, does not run on from a letter, and gets as far
/// as a letter to cross. For words of at least 3 letters:
///
/// ```text
/// usable              #########
/// occupied            ..#...#..
///
/// has room            #######..
/// after a letter      ...#...#.
/// reaches a letter    #######..
/// starts              ###.###..
/// ```
fn possible_starts(usable: u64, occupied: u64, shortest: usize) -> u64 {
    let has_room = run_starts(usable, shortest);
    let after_a_letter = occupied << 1;
    let reaches_a_letter = reaching(occupied & usable, usable);
    has_room & !after_a_letter & reaches_a_letter
}

/// The positions where a run of `length` set bits starts. A length above 8 is taken as 8.
///
/// If runs of n start both here and k further on, and k is at most n, a run of n + k starts here. So
/// three shifts are enough, with no branch. For a length of 5:
///
/// ```text
/// mask                    ######.###
/// and >> 1: runs of 2     #####..##.
/// and >> 2: runs of 4     ###.......
/// and >> 1: runs of 5     ##........
/// ```
fn run_starts(mask: u64, length: usize) -> u64 {
    let runs_of_2 = mask & (mask >> 1);
    let runs_up_to_4 = runs_of_2 & (runs_of_2 >> (length.clamp(2, 4) - 2));
    runs_up_to_4 & (runs_up_to_4 >> (length.clamp(4, 8) - 4))
}

/// The squares from which an unbroken run of `usable` ones leads to a target, up to 31 further on.
///
/// The targets spread left by 1, 2, 4, 8 and 16 squares, each time only across as many usable ones:
///
/// ```text
/// usable          #.#####.#
/// targets         .....#...
/// spread by 1     ....##...
/// spread by 2     ..####...
/// spread by 4     ..####...    (position 1 is in the way)
/// ```
fn reaching(targets: u64, usable: u64) -> u64 {
    let mut reached = targets;
    // The starts of runs of `distance` usable squares.
    let mut runs = usable;
    for distance in [1, 2, 4, 8, 16] {
        reached |= runs & (reached >> distance);
        runs &= runs >> distance;
    }
    reached
}

/// The longest word that covers the letter at `index` and leaves an empty square before the next.
/// With no next letter, that is longer than any word. For index 1:
///
/// ```text
/// occupied            .#...#
/// after the letter    ...#      a gap of 3
/// longest word        ####..    1 + 3 letters
/// ```
fn max_length_before_next_letter(occupied: u64, index: usize) -> usize {
    let after_the_letter = occupied >> index >> 1;
    let gap = after_the_letter.trailing_zeros() as usize;
    index + gap
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::search::bitset::mask;

    #[test]
    fn a_word_starts_where_it_has_room_and_a_letter_to_cross() {
        assert_eq!(possible_starts(mask("#########"), mask("..#...#.."), 3), mask("###.###.."));
        assert_eq!(possible_starts(mask("#########"), mask(".#......."), 3), mask("##......."));
    }

    #[test]
    fn runs_of_up_to_eight_are_found() {
        let line = mask("######.###");
        assert_eq!(run_starts(line, 2), mask("#####..##."));
        assert_eq!(run_starts(line, 4), mask("###......."));
        assert_eq!(run_starts(line, 5), mask("##........"));
        assert_eq!(run_starts(mask("#########"), 20), mask("##......."));
    }

    #[test]
    fn a_target_is_reached_only_across_usable_squares() {
        assert_eq!(reaching(mask(".....#..."), mask("#.#####.#")), mask("..####..."));
        assert_eq!(reaching(1 << 40, u64::MAX), span(40 - 31, 32));
    }

    #[test]
    fn a_word_stops_short_of_the_next_letter() {
        assert_eq!(max_length_before_next_letter(mask(".#...#"), 1), 4);
        assert!(max_length_before_next_letter(mask(".#...#"), 5) >= 64);
    }
}
