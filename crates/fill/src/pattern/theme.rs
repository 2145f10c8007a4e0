//! Pairs theme entries by length, and finds symmetric places for them.

use crosshunt_core::random::Random;
use crosshunt_core::text::in_series;
use crosshunt_core::{Coord, Direction, Grid, Size};

use super::blocks::Blocks;
use crate::SHORTEST_WORD;
use crate::dictionary::{Alphabet, Letter};
use crate::error::Cause;

type Word = Vec<Letter>;

pub(super) struct Theme {
    size: Size,
    /// From the outermost in, each with the upper entry first.
    pairs: Vec<[Word; 2]>,
    unpaired: Option<Word>,
}

/// The theme entries in their places.
pub(super) struct Placing {
    pub(super) letters: Grid<Option<Letter>>,
    /// The blocks at their ends, and any that follow from those.
    pub(super) blocks: Blocks,
    /// Squares that must stay as they are.
    fixed: Vec<Coord>,
}

impl Theme {
    pub(super) fn new(written: &[impl AsRef<str>], size: Size, alphabet: &Alphabet) -> Result<Self, Cause> {
        let mut words: Vec<Word> = Vec::new();
        for written in written {
            let word = spelt(written.as_ref(), size, alphabet)?;
            if words.contains(&word) {
                return Err(Cause::Repeated(alphabet.text(&word)));
            }
            words.push(word);
        }
        let (mut pairs, mut unpaired) = (Vec::new(), Vec::new());
        // The first goes with the last, so that they read in the order given as far as they can.
        while !words.is_empty() {
            let word = words.remove(0);
            match words.iter().rposition(|other| other.len() == word.len()) {
                Some(partner) => pairs.push([word, words.remove(partner)]),
                None => unpaired.push(word),
            }
        }
        match &unpaired[..] {
            [] => {}
            [word] if pairs.is_empty() || can_be_centred(word, size) => {}
            _ => {
                let names: Vec<_> =
                    unpaired.iter().map(|word| format!("{} ({})", alphabet.text(word), word.len())).collect();
                let centre = (size.rows() % 2 == 1).then_some(["even", "odd"][size.cols() % 2]);
                return Err(Cause::Unpaired { unpaired: in_series(&names, "and"), centre });
            }
        }
        Ok(Self { size, pairs, unpaired: unpaired.pop() })
    }

    fn entries(&self) -> impl Iterator<Item = &Word> {
        self.pairs.iter().flatten().chain(&self.unpaired)
    }

    pub(super) fn shortest(&self) -> Option<usize> {
        self.entries().map(Vec::len).min()
    }

    /// The starts and ends of the entries, which an editor would take for repeats: SNOW beside SNOWBLOWER.
    pub(super) fn ends(&self) -> impl Iterator<Item = &[Letter]> {
        self.entries().flat_map(|word| {
            (SHORTEST_WORD..word.len()).flat_map(|length| [&word[..length], &word[word.len() - length..]])
        })
    }

    /// Places the entries at random, as constructors do: spread down the grid, and mostly against its sides.
    /// It fails if their blocks leave no proper pattern.
    pub(super) fn place(&self, random: &mut Random) -> Option<Placing> {
        let (rows, cols) = (self.size.rows(), self.size.cols());
        let mut placing = Placing {
            letters: Grid::filled(self.size, None),
            blocks: Blocks::none(self.size),
            fixed: Vec::new(),
        };
        let mut outer: Vec<_> = self.pairs.iter().map(|[upper, lower]| (upper, Some(lower))).collect();
        let mut count = 2 * outer.len();
        match &self.unpaired {
            // An entry that is all alone may instead face an ordinary word.
            Some(word) if outer.is_empty() && (!can_be_centred(word, self.size) || random.below(4) == 0) => {
                outer.push((word, None));
                count = 2;
            }
            Some(word) => {
                placing.put(Coord::new(rows / 2, (cols - word.len()) / 2), word);
                count += 1;
            }
            None => {}
        }

        let spare_rows = rows.checked_sub(count)? / 2;
        let has_usual_margin = spare_rows >= 2 + count / 2;
        let top = if has_usual_margin { 2 + random.below(2) } else { random.below(spare_rows + 1) };
        for (index, (upper, lower)) in outer.into_iter().enumerate() {
            let chance = if index == 0 { 0 } else { random.below(count - 1) };
            let row = top + (index * (rows - 1 - 2 * top) + chance) / (count - 1);
            let spare = cols - upper.len();
            let start = Coord::new(row, [0, 0, spare, spare, random.below(spare + 1)][random.below(5)]);
            placing.put(start, upper);
            if let Some(lower) = lower {
                placing
                    .put(placing.blocks.opposite(start.forward(Direction::Across, upper.len() - 1)), lower);
            }
        }
        placing.blocks.close_short_runs();
        placing.is_sound(self).then_some(placing)
    }
}

impl Placing {
    fn put(&mut self, start: Coord, word: &Word) {
        for (steps, &letter) in word.iter().enumerate() {
            let at = start.forward(Direction::Across, steps);
            self.letters[at] = Some(letter);
            self.fixed.push(at);
        }
        let ends = [start.back(Direction::Across, 1), Some(start.forward(Direction::Across, word.len()))];
        for end in ends.into_iter().flatten().filter(|&end| self.letters.size().contains(end)) {
            self.blocks.set(end, false);
            self.fixed.push(end);
        }
    }

    /// Whether no entry has been written over or blocked.
    fn is_sound(&self, theme: &Theme) -> bool {
        let wanted: usize = theme.entries().map(Vec::len).sum();
        let showing = self.letters.iter().filter(|&(at, letter)| letter.is_some() && self.blocks.is_open(at));
        showing.count() == wanted && self.allows(&self.blocks)
    }

    pub(super) fn allows(&self, blocks: &Blocks) -> bool {
        self.fixed.iter().all(|&at| blocks.is_open(at) == self.letters[at].is_some()) && blocks.is_whole()
    }
}

fn can_be_centred(word: &Word, size: Size) -> bool {
    size.rows() % 2 == 1 && word.len() % 2 == size.cols() % 2
}

fn spelt(written: &str, size: Size, alphabet: &Alphabet) -> Result<Word, Cause> {
    let symbols = alphabet.symbols_of(written);
    if !(SHORTEST_WORD..=size.cols()).contains(&symbols.len()) {
        return Err(Cause::Length { word: written.to_owned(), size });
    }
    let unknown = |letter: &String| Cause::UnknownLetter { word: symbols.concat(), letter: letter.clone() };
    symbols.iter().map(|symbol| alphabet.letter(symbol).ok_or_else(|| unknown(symbol))).collect()
}
