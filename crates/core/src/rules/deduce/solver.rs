//! Solves a deduce board as a person would, by the easiest step that there is each time.
//!
//! It knows the answers and what shows, but not where the hidden words are. A *candidate* is a place
//! where a hidden word could still lie. A *need* is a reason why one of some candidates must be right:
//! each word goes somewhere, each letter is in some word, and a line may have too many letters for
//! crossing words alone. Every step is sound, so a board that it solves has only one solution.

use std::borrow::Cow;

use super::known::{Clash, Known, Letter, Line, Spot, widened};
use crate::Coord;

/// The most candidates of a need that a person would try out.
const MOST_TRIED: usize = 3;
/// The most steps that may follow from a supposed word before it must have failed. A hint tells them all.
const MOST_CONSEQUENCES: usize = 2;
/// With more candidates than this on the board, no trial is short.
const MOST_CANDIDATES_FOR_TRIALS: usize = 2000;
/// With more than this, only the plainest steps are looked for. It bounds the time that a large, dense grid takes.
const MOST_CANDIDATES_FOR_SEARCHING: usize = 20_000;

/// The kinds of step in deduce, from the easiest. A board is graded by the hardest that it needs.
#[doc(hidden)]
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Technique {
    /// A line has as many letters left as squares that could hold them.
    FullLine,
    /// A word has one place left.
    OnePlace,
    /// A square that holds a letter has one word that can cover it.
    OneWord,
    /// No word reaches a square.
    OutOfReach,
    /// A count must split into a word along its line and words that cross it, and does so in one way.
    SplitCount,
    /// All but one of a few places end in a contradiction.
    Trial,
}

/// A hidden word, by its index, on a spot.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Candidate {
    pub(super) word: usize,
    pub(super) spot: Spot,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Need {
    Word(usize),
    Square(Coord),
    Line(Line),
}

#[derive(Clone, Debug)]
pub(super) enum Step {
    /// These squares are all that is open on the line, and all hold letters.
    FullLine(Line, Vec<Coord>),
    /// No candidate covers these squares, so they are empty.
    OutOfReach(Vec<Coord>),
    Place(Placing),
}

/// A word that must lie on a spot, since it is the need's only candidate apart from those refuted.
#[derive(Clone, Debug)]
pub(super) struct Placing {
    pub(super) need: Need,
    pub(super) found: Candidate,
    pub(super) refuted: Vec<Refutation>,
}

/// A candidate that leads to something impossible.
#[derive(Clone, Debug)]
pub(super) struct Refutation {
    pub(super) tried: Candidate,
    pub(super) consequences: Vec<Step>,
    pub(super) contradiction: Contradiction,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Contradiction {
    NoPlaceFor(usize),
    NoWordOver(Coord),
    TooLittleRoom(Line),
    TooManyLetters(Line),
}

impl Placing {
    /// How long its trials are.
    pub(super) fn steps_to_imagine(&self) -> usize {
        self.refuted.iter().map(|refuted| 1 + refuted.consequences.len()).sum()
    }
}

impl Step {
    pub(super) fn technique(&self) -> Technique {
        match self {
            Self::FullLine(..) => Technique::FullLine,
            Self::OutOfReach(_) => Technique::OutOfReach,
            Self::Place(placing) if !placing.refuted.is_empty() => Technique::Trial,
            Self::Place(Placing { need: Need::Word(_), .. }) => Technique::OnePlace,
            Self::Place(Placing { need: Need::Square(_), .. }) => Technique::OneWord,
            Self::Place(Placing { need: Need::Line(_), .. }) => Technique::SplitCount,
        }
    }
}

#[derive(Clone)]
pub(super) struct Solver<'a> {
    known: Known,
    words: &'a [Vec<Letter>],
    /// The indices of the words that are not placed yet.
    hidden: Vec<usize>,
    /// In order of word.
    candidates: Vec<Candidate>,
}

impl<'a> Solver<'a> {
    pub(super) fn new(known: Known, words: &'a [Vec<Letter>]) -> Self {
        let mut candidates = Vec::new();
        for (word, letters) in words.iter().enumerate() {
            for line in known.lines() {
                let facts = known.line(line);
                let starts = line.squares(facts.full | facts.open);
                let spots =
                    starts.map(|start| Spot { start, direction: line.direction, length: letters.len() });
                let fitting = spots.filter(|&spot| known.obstacle(spot, letters).is_none());
                candidates.extend(fitting.map(|spot| Candidate { word, spot }));
            }
        }
        Self { known, words, hidden: (0..words.len()).collect(), candidates }
    }

    pub(super) fn known(&self) -> &Known {
        &self.known
    }

    pub(super) fn hidden(&self) -> &[usize] {
        &self.hidden
    }

    pub(super) fn candidates(&self) -> &[Candidate] {
        &self.candidates
    }

    /// The easiest step that can be made now, and is no harder than `hardest`.
    pub(super) fn next_step(&self, hardest: Technique) -> Option<Step> {
        type Search<'a> = fn(&Solver<'a>) -> Option<Step>;
        let searches: [(Technique, Search); 6] = [
            (Technique::OnePlace, |solver| solver.only_candidate(solver.word_needs())),
            (Technique::FullLine, |solver| solver.known.lines().find_map(|line| solver.full_line(line))),
            (Technique::OneWord, |solver| solver.only_candidate(solver.square_needs())),
            (Technique::OutOfReach, Self::out_of_reach),
            (Technique::SplitCount, |solver| solver.only_candidate(solver.line_needs())),
            (Technique::Trial, Self::trial),
        ];
        let is_crowded = self.candidates.len() > MOST_CANDIDATES_FOR_SEARCHING;
        let hardest = if is_crowded { hardest.min(Technique::OnePlace) } else { hardest };
        searches
            .into_iter()
            .filter(|&(technique, _)| technique <= hardest)
            .find_map(|(_, search)| search(self))
    }

    /// The steps about squares that come before the next word is placed, and that placing.
    pub(super) fn steps_to_next_word(&self, hardest: Technique) -> Option<(Vec<Step>, Placing)> {
        let mut ahead = Cow::Borrowed(self);
        let mut steps = Vec::new();
        loop {
            match ahead.next_step(hardest)? {
                Step::Place(placing) => return Some((steps, placing)),
                step => {
                    ahead.to_mut().take(&step).ok()?;
                    steps.push(step);
                }
            }
        }
    }

    pub(super) fn take(&mut self, step: &Step) -> Result<(), Clash> {
        match step {
            Step::FullLine(_, squares) => {
                squares.iter().try_for_each(|&at| self.known.mark_full(at))?;
                self.drop_blocked_candidates();
            }
            Step::OutOfReach(squares) => squares.iter().for_each(|&at| self.known.mark_empty(at)),
            Step::Place(placing) => self.place(placing.found)?,
        }
        Ok(())
    }

    pub(super) fn place(&mut self, Candidate { word, spot }: Candidate) -> Result<(), Clash> {
        self.known.add_word(spot, &self.words[word])?;
        self.hidden.retain(|&other| other != word);
        self.candidates.retain(|candidate| candidate.word != word);
        self.drop_blocked_candidates();
        Ok(())
    }

    fn drop_blocked_candidates(&mut self) {
        let changed = self.known.take_changed_lines();
        self.candidates.retain(|&Candidate { word, spot }| {
            let Line { direction, index } = spot.line();
            changed[direction as usize] >> index & 1 == 0
                || self.known.obstacle(spot, &self.words[word]).is_none()
        });
    }

    pub(super) fn full_line(&self, line: Line) -> Option<Step> {
        let facts = self.known.line(line);
        let is_full = facts.unlocated > 0 && facts.open.count_ones() as usize == facts.unlocated;
        is_full.then(|| Step::FullLine(line, line.squares(facts.open).collect()))
    }

    pub(super) fn unreached_squares(&self) -> Vec<Coord> {
        let size = self.known.size();
        let mut reached = [vec![0_u64; size.rows()], vec![0; size.cols()]];
        for candidate in &self.candidates {
            let line = candidate.spot.line();
            reached[line.direction as usize][line.index] |= candidate.spot.mask();
        }
        let [in_rows, in_cols] = reached;
        let is_reached = |at: Coord| (in_rows[at.row()] >> at.col() | in_cols[at.col()] >> at.row()) & 1 == 1;
        size.coords().filter(|&at| self.known.is_open(at) && !is_reached(at)).collect()
    }

    fn out_of_reach(&self) -> Option<Step> {
        let squares = self.unreached_squares();
        (!squares.is_empty()).then_some(Step::OutOfReach(squares))
    }

    fn word_needs(&self) -> impl Iterator<Item = Need> {
        self.hidden.iter().map(|&word| Need::Word(word))
    }

    fn letters_in_no_word(&self) -> impl Iterator<Item = Coord> {
        let rows = self.known.lines().take(self.known.size().rows());
        let letters = rows.flat_map(|row| row.squares(self.known.line(row).full));
        letters.filter(|&at| !self.known.is_in_a_word(at))
    }

    fn square_needs(&self) -> impl Iterator<Item = Need> {
        self.letters_in_no_word().map(Need::Square)
    }

    fn line_needs(&self) -> impl Iterator<Item = Need> {
        self.known.lines().filter(|&line| self.known.line(line).unlocated > 0).map(Need::Line)
    }

    /// The candidates of which one must be right, up to one more than anybody would try. There is no such set for
    /// a line that crossing words could fill.
    fn candidates_for(&self, need: Need) -> Option<Vec<Candidate>> {
        Some(match need {
            Need::Word(word) => {
                let first = self.candidates.partition_point(|candidate| candidate.word < word);
                let end = self.candidates.partition_point(|candidate| candidate.word <= word);
                first_few(&self.candidates[first..end], |_| true)
            }
            Need::Square(at) => first_few(&self.candidates, |candidate| candidate.spot.covers(at)),
            Need::Line(line) => CountSplit::new(self, line).words_along()?,
        })
    }

    fn only_candidate(&self, mut needs: impl Iterator<Item = Need>) -> Option<Step> {
        needs.find_map(|need| self.placing_for(need, false)).map(Step::Place)
    }

    fn trial(&self) -> Option<Step> {
        if self.candidates.len() > MOST_CANDIDATES_FOR_TRIALS {
            return None;
        }
        let needs = self.word_needs().chain(self.square_needs()).chain(self.line_needs());
        let placings = needs.filter_map(|need| self.placing_for(need, true));
        placings.min_by_key(Placing::steps_to_imagine).map(Step::Place)
    }

    /// The one candidate that meets a need: its only one, or `by_trial` the only one that is not refuted.
    pub(super) fn placing_for(&self, need: Need, by_trial: bool) -> Option<Placing> {
        let candidates = self.candidates_for(need)?;
        if let [found] = candidates[..] {
            return Some(Placing { need, found, refuted: Vec::new() });
        }
        if !by_trial || candidates.len() > MOST_TRIED {
            return None;
        }
        let (mut found, mut refuted) = (None, Vec::new());
        for candidate in candidates {
            match self.refute(candidate) {
                Some(refutation) => refuted.push(refutation),
                None if found.is_none() => found = Some(candidate),
                None => return None,
            }
        }
        Some(Placing { need, found: found?, refuted })
    }

    /// Supposes that a candidate is right, and follows the easy steps for a little way.
    fn refute(&self, tried: Candidate) -> Option<Refutation> {
        let mut supposed = self.clone();
        let mut consequences = Vec::new();
        let mut taken = supposed.place(tried);
        loop {
            let clash = taken.err().map(|Clash(line)| Contradiction::TooManyLetters(line));
            if let Some(contradiction) = clash.or_else(|| supposed.contradiction()) {
                return Some(Refutation { tried, consequences, contradiction });
            }
            if consequences.len() == MOST_CONSEQUENCES {
                return None;
            }
            let step = supposed.next_step(Technique::OutOfReach)?;
            taken = supposed.take(&step);
            consequences.push(step);
        }
    }

    fn contradiction(&self) -> Option<Contradiction> {
        let lacks_room = |&line: &Line| {
            (self.known.line(line).open.count_ones() as usize) < self.known.line(line).unlocated
        };
        if let Some(line) = self.known.lines().find(lacks_room) {
            return Some(Contradiction::TooLittleRoom(line));
        }
        let is_unmet = |need| self.candidates_for(need).is_some_and(|candidates| candidates.is_empty());
        let stranded_word = self.hidden.iter().copied().find(|&word| is_unmet(Need::Word(word)));
        stranded_word.map(Contradiction::NoPlaceFor).or_else(|| {
            self.letters_in_no_word().find(|&at| is_unmet(Need::Square(at))).map(Contradiction::NoWordOver)
        })
    }
}

fn first_few(candidates: &[Candidate], is_wanted: impl Fn(&Candidate) -> bool) -> Vec<Candidate> {
    candidates.iter().copied().filter(is_wanted).take(MOST_TRIED + 1).collect()
}

/// The ways in which the letters left on a line could be shared between words along it and words across it.
struct CountSplit {
    along: Vec<Candidate>,
    /// The open squares where a crossing word could leave a letter that has no other beside it on the line.
    crossable: u64,
    /// How many words could cross there.
    crossing_words: usize,
    full: u64,
    unlocated: usize,
}

impl CountSplit {
    /// A line could hold more words than this, but nobody would work through the ways. They count as possible.
    const MOST_WORDS_ALONG: usize = 2;
    /// Nor would anybody sort through more candidates on one line, for which the work grows as their cube.
    const MOST_CANDIDATES: usize = 200;

    fn new(solver: &Solver, line: Line) -> Self {
        let facts = solver.known.line(line);
        let lonely = facts.open & !widened(facts.full);
        let mut split = Self {
            along: Vec::new(),
            crossable: 0,
            crossing_words: 0,
            full: facts.full,
            unlocated: facts.unlocated,
        };
        let mut last_crossing_word = None;
        for &candidate in &solver.candidates {
            let own_line = candidate.spot.line();
            if own_line == line {
                split.along.push(candidate);
            } else if own_line.direction != line.direction
                && candidate.spot.mask() >> line.index & 1 == 1
                && lonely >> own_line.index & 1 == 1
            {
                split.crossable |= 1 << own_line.index;
                if last_crossing_word.replace(candidate.word) != Some(candidate.word) {
                    split.crossing_words += 1;
                }
            }
        }
        split
    }

    /// The words that could lie along the line, if one must.
    fn words_along(&self) -> Option<Vec<Candidate>> {
        if self.along.len() > Self::MOST_CANDIDATES || self.crossings_can_supply(self.unlocated, 0) {
            return None;
        }
        Some(first_few(&self.along, |&candidate| self.can_complete(&[candidate])))
    }

    /// Whether the count can be made up with these words along the line, and perhaps more.
    fn can_complete(&self, chosen: &[Candidate]) -> bool {
        let taken = chosen.iter().fold(0, |mask, candidate| mask | candidate.spot.mask());
        let Some(lacking) = self.unlocated.checked_sub((taken & !self.full).count_ones() as usize) else {
            return false;
        };
        if chosen.len() > Self::MOST_WORDS_ALONG || self.crossings_can_supply(lacking, taken) {
            return true;
        }
        let stays_apart = |next: &&Candidate| {
            next.spot.mask() & widened(taken) == 0 && chosen.iter().all(|earlier| earlier.word != next.word)
        };
        self.along.iter().filter(stays_apart).any(|&next| self.can_complete(&[chosen, &[next]].concat()))
    }

    /// Letters side by side would be a word along the line, so crossing words can use only every other
    /// square: of `0b0111_0011` at most 2 + 1.
    fn crossings_can_supply(&self, letters: usize, taken: u64) -> bool {
        let mut squares = self.crossable & !widened(taken);
        let mut most = 0;
        while squares != 0 {
            squares &= !widened(1 << squares.trailing_zeros());
            most += 1;
        }
        letters <= most.min(self.crossing_words)
    }
}
