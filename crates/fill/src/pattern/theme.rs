//! Finds symmetric places across for theme entries.

use crosshunt_core::Direction;
use crosshunt_core::random::Random;
use crosshunt_core::text::in_series;

use super::blocks::{Run, Shape};
use super::sketch::{Placed, Sketch};
use super::wanted::Wanted;
use crate::Symmetry;
use crate::dictionary::Alphabet;
use crate::error::Cause;

/// The entries are named by their places in `entries`.
pub(crate) struct Theme<'a> {
    pub(crate) shape: Shape,
    pub(super) entries: &'a [Wanted],
    /// In the order of their first entries, each with any entry that stands opposite.
    pairs: Vec<(usize, Option<usize>)>,
    /// In the middle row of a grid that is the same upside down.
    middle: Option<usize>,
}

impl<'a> Theme<'a> {
    /// It fails if the lengths of the entries do not suit the shape. In a grid that is the same upside down, up to
    /// `most_alone` of them may face an ordinary word in place of a partner.
    pub(crate) fn new(
        entries: &'a [Wanted],
        shape: Shape,
        most_alone: usize,
        alphabet: &Alphabet,
    ) -> Result<Self, Cause> {
        let (size, length) = (shape.size, |entry: usize| entries[entry].letters.len());
        if let Some(long) = entries.iter().find(|entry| entry.letters.len() > size.cols()) {
            return Err(Cause::Length { word: long.written.clone(), size, longest: size.cols() });
        }
        let is_centred = |entry: usize| length(entry) % 2 == size.cols() % 2;
        let wants_partner = |entry: usize| match shape.symmetry {
            Symmetry::Rotational => true,
            Symmetry::Mirror => !is_centred(entry) && 2 * length(entry) < size.cols(),
            Symmetry::None => false,
        };
        let (mut pairs, mut left) = (Vec::new(), Vec::from_iter(0..entries.len()));
        // The first goes with the last, so that they read in the order given as far as they can.
        while !left.is_empty() {
            let entry = left.remove(0);
            let partner =
                left.iter().rposition(|&other| wants_partner(entry) && length(other) == length(entry));
            pairs.push((entry, partner.map(|place| left.remove(place))));
        }

        let mut unpaired: Vec<_> = pairs.iter().filter(|pair| pair.1.is_none()).map(|pair| pair.0).collect();
        let mut middle = None;
        match shape.symmetry {
            Symmetry::Rotational => {
                let has_middle = size.rows() % 2 == 1 && (size.rows() / 2).is_multiple_of(shape.spacing());
                middle = unpaired
                    .iter()
                    .copied()
                    .filter(|&it| has_middle && is_centred(it))
                    .max_by_key(|&it| length(it));
                // An entry that is the whole theme needs no partner.
                if unpaired.len() - usize::from(middle.is_some()) <= most_alone || entries.len() == 1 {
                    unpaired.clear();
                }
            }
            Symmetry::Mirror => unpaired.retain(|&entry| !is_centred(entry)),
            Symmetry::None => unpaired.clear(),
        }
        if !unpaired.is_empty() {
            let named =
                |&entry: &usize| format!("{} ({})", alphabet.text(&entries[entry].letters), length(entry));
            let unpaired = in_series(&unpaired.iter().map(named).collect::<Vec<_>>(), "and");
            let parity = ["even", "odd"][size.cols() % 2];
            return Err(match shape.symmetry {
                Symmetry::Mirror => Cause::OffCentre { unpaired, parity, size },
                _ => Cause::Unpaired { unpaired, centre: (size.rows() % 2 == 1).then_some(parity) },
            });
        }
        pairs.retain(|pair| Some(pair.0) != middle);
        Ok(Self { shape, entries, pairs, middle })
    }

    pub(super) fn shortest(&self) -> Option<usize> {
        self.entries.iter().map(|entry| entry.letters.len()).min()
    }

    /// Whether there is any pattern with the entries in it, as far as a few tries can tell.
    pub(crate) fn has_room(&self) -> bool {
        self.place(&mut Random::new(0)).is_some()
    }

    /// Places the entries at random, as constructors do: spread down the grid, and mostly against its sides.
    pub(super) fn place(&self, random: &mut Random) -> Option<Sketch> {
        /// Most places for short theme entries on a small grid leave no pattern.
        const TRIES: usize = 500;
        (0..TRIES).find_map(|_| self.sketch_with(self.places(random)?))
    }

    fn places(&self, random: &mut Random) -> Option<Vec<Placed>> {
        let (rows, cols) = (self.shape.size.rows(), self.shape.size.cols());
        let length = |entry: usize| self.entries[entry].letters.len();
        let across = |word, line, start| Placed {
            word,
            run: Run { direction: Direction::Across, line, start, length: length(word) },
        };
        let (pairs, middle) = match self.middle {
            Some(entry) if self.pairs.is_empty() && random.below(4) == 0 => (&[(entry, None)][..], None),
            middle => (&self.pairs[..], middle),
        };
        let mut places =
            Vec::from_iter(middle.map(|entry| across(entry, rows / 2, (cols - length(entry)) / 2)));

        let count =
            places.len() + pairs.len() * if self.shape.symmetry == Symmetry::Rotational { 2 } else { 1 };
        let spare_rows = rows.checked_sub(count)? / 2;
        let has_usual_margin = spare_rows >= 2 + count / 2;
        let top = if has_usual_margin { 2 + random.below(2) } else { random.below(spare_rows + 1) };
        let gaps = count.saturating_sub(1).max(1);
        for (index, &(entry, partner)) in pairs.iter().enumerate() {
            let chance = if index == 0 { 0 } else { random.below(gaps) };
            let row = top + (index * (rows - 1).saturating_sub(2 * top) + chance) / gaps;
            let spare = cols - length(entry);
            let start = match (self.shape.symmetry, partner) {
                (Symmetry::Mirror, None) => spare / 2,
                (Symmetry::Mirror, Some(_)) => random.below(cols.div_ceil(2) - length(entry)),
                _ => [0, 0, spare, spare, random.below(spare + 1)][random.below(5)],
            };
            let first = across(entry, row, start);
            let opposite = self.shape.opposite(first.run.at(first.run.end() - 1));
            let second = |entry| across(entry, opposite.row(), opposite.col());
            // Those that are alone go above and below by turns.
            let is_below = partner.is_none() && index % 2 == 1 && self.shape.symmetry == Symmetry::Rotational;
            places.push(if is_below { second(entry) } else { first });
            places.extend(partner.map(second));
        }
        Some(places)
    }

    /// Nothing if the entries are in one another's way, or their blocks leave no proper pattern.
    fn sketch_with(&self, placed: Vec<Placed>) -> Option<Sketch> {
        let mut blocks = Sketch::empty(self.shape).blocks;
        placed.iter().for_each(|entry| blocks.make_room(entry.run));
        blocks.close_short_runs();
        let is_clear = |(index, entry): (usize, &Placed)| {
            blocks.has_run(entry.run)
                && !placed[..index].iter().any(|it| it.clashes_with(*entry, self.entries))
        };
        (placed.iter().enumerate().all(is_clear) && blocks.is_whole()).then_some(Sketch { blocks, placed })
    }
}
