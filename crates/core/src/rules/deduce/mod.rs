//! Deduce: one crossword is hidden, every clue is listed, and the counts at the edges settle where
//! each word lies.
//!
//! This file has the rules, and `jottings` the player's own thinking. `known` holds the facts about a
//! board, `solver` reasons from them, and `hint` puts its steps into words.

mod hint;
mod jottings;
mod known;
mod misfit;
mod moves;
mod problem;
mod solver;
mod view;

use serde::Serialize;

pub use hint::DeduceHint;
pub use misfit::Misfit;
pub use moves::{DeduceMove, Placement, SquareMark};
pub use problem::{FoundWord, Reasoning};
pub use solver::Technique;
pub use view::{DeduceClue, DeduceView};

use super::mask::Mask;
use super::{Board, LayoutKind, Profile, RuleSet, Rules, RulesView, UnplayableError, Verdict};
use crate::outcome::Reply;
use crate::{Coord, Effect, Entry, EntryId, Grid, Guess, Move, MoveError, Puzzle, Seen, View, sorting};
use jottings::Jottings;
use known::Spot;
use problem::Problem;

/// Which words may touch, on a board whose [words only cross](DeduceView::words_only_cross).
#[doc(hidden)]
pub const TOUCHING_RULE: &str = "Apart from crossing, two words may touch only where a third word crosses both, and four letters never form a square.";
/// Its picture: on the left CAT and OWL touch where STOP crosses both, and on the right they may not.
#[doc(hidden)]
pub const TOUCHING_PICTURE: [&str; 4] = ["..S..       ", "CAT..   CAT.", "..OWL   .OWL", "..P..       "];

pub(super) const PROFILE: Profile = Profile {
    name: "deduce",
    summary: &[
        "One connected crossword is hidden. The edges count its hidden letters in each row and column.",
        "Answer the clues, and work out where each word lies.",
        TOUCHING_RULE,
        "A wrong word or place is a slip, and a hint or a dig is a help. A perfect game has neither.",
    ],
    verbs: moves::VERBS,
    shorthand: moves::SHORTHAND,
    prepare,
    plays_on_when_done: false,
    may_undo: false,
    has_par: false,
    is_timed: true,
    takes_guesses: false,
    digs_are_helps: true,
    layout: LayoutKind::Deducible,
};

fn prepare(puzzle: &Puzzle) -> Result<Puzzle, UnplayableError> {
    let prepared = Reasoning::show_enough(puzzle, Technique::Trial);
    if Mask::new(&prepared).is_done(&prepared) {
        return Err(UnplayableError(
            "deduce can hide no word of this puzzle: a word shows if it touches a bar, has a rebus or a \
             symbol, or cannot be found by reasoning",
        ));
    }
    Ok(prepared)
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Deduce {
    mask: Mask,
    /// The words that were hidden at the start. A clue's number is its place here, from 1.
    clued: Vec<EntryId>,
    dug: Grid<bool>,
    slips: Vec<Placement>,
    helps: usize,
    words_placed: usize,
    /// Since the board last changed.
    hints_given: usize,
    hint: Option<DeduceHint>,
    /// What hints have shown about squares. It is apart from the jottings, so no move depends on it.
    hinted_marks: Grid<Option<SquareMark>>,
    jottings: Jottings,
}

impl Deduce {
    /// The words that are still hidden, each with the number of its clue.
    fn hidden<'a>(&self, puzzle: &'a Puzzle) -> impl Iterator<Item = (usize, &'a Entry)> {
        let numbered = (1..).zip(self.clued.iter().filter_map(|&id| puzzle.entry(id)));
        numbered.filter(|(_, entry)| self.mask.hides(entry))
    }

    /// The board as the solver takes it, and the number of the clue to each of its words.
    fn numbered_problem(&self, puzzle: &Puzzle) -> (Problem, Vec<usize>) {
        let mut hidden: Vec<_> = self.hidden(puzzle).collect();
        sorting::sort_by_key(&mut hidden, |(_, entry)| problem::solving_order(puzzle, entry));
        let (numbers, entries): (Vec<_>, Vec<_>) = hidden.into_iter().unzip();
        (Problem::new(puzzle, &self.mask, &entries), numbers)
    }

    fn problem(&self, puzzle: &Puzzle) -> Problem {
        self.numbered_problem(puzzle).0
    }

    /// It goes by what shows, so it tells nothing new.
    fn misfit(&self, puzzle: &Puzzle, placement: &Placement) -> Option<Misfit> {
        let spot = placement.spot();
        if !self.hidden(puzzle).any(|(_, entry)| entry.length() == spot.length) {
            return Some(Misfit::Length);
        }
        if self.slips.iter().any(|slip| slip.rules_out(placement)) {
            return Some(Misfit::Tried);
        }
        let mut problem = self.problem(puzzle);
        let letters: Vec<_> = placement.letters.iter().map(|letter| problem.letter(letter)).collect();
        problem.known.obstacle(spot, &letters)
    }

    /// Refuses a word that plainly cannot lie there.
    fn check_fit(&self, puzzle: &Puzzle, placement: &Placement) -> Result<(), MoveError> {
        let misfit = self.misfit(puzzle, placement);
        misfit.map_or(Ok(()), |misfit| Err(MoveError::new(misfit.describe(placement, puzzle))))
    }

    fn place(&mut self, puzzle: &Puzzle, placement: &Placement) -> Result<Reply, MoveError> {
        self.check_fit(puzzle, placement)?;
        let spot = placement.spot();
        let is_right = |entry: &&Entry| {
            Spot::of(entry) == spot
                && placement.squares().all(|(at, letter)| puzzle.squares()[at].accepts(letter))
        };
        let Some(entry) = puzzle.entries().iter().find(is_right) else {
            self.slips.push(placement.clone());
            self.jottings.words.retain(|pencilled| !placement.rules_out(pencilled));
            self.mask.uncover_nothing();
            let message = format!("SLIP: '{}' is not at {spot}", placement.word());
            return Ok(Reply::new(Effect::Missed, Some(spot.start), message));
        };
        self.mask.uncover(entry.squares());
        self.words_placed += 1;
        self.follow_the_board(puzzle);
        Ok(Reply::new(
            Effect::Named,
            Some(spot.start),
            format!("PLACED '{}' at {spot}", puzzle.answer(entry)),
        ))
    }

    fn dig(&mut self, puzzle: &Puzzle, coord: &str) -> Result<Reply, MoveError> {
        let at = puzzle.size().coord(coord).ok_or_else(|| not_on_the_board(coord))?;
        if self.dug[at] {
            return Err(MoveError::new(format_args!("you have already dug at {at}")));
        }
        self.dug[at] = true;
        self.helps += 1;
        let dug = self.mask.dig_at(puzzle, at);
        self.follow_the_board(puzzle);
        // Whatever it finds, it was help.
        Ok(Reply::new(Effect::Hinted, Some(at), dug.message))
    }

    /// It is never refused and always counts, so that a save replays the same whatever the hints become.
    fn give_hint(&mut self, puzzle: &Puzzle) -> Reply {
        let (problem, numbers) = self.numbered_problem(puzzle);
        let hint = hint::hint(&problem.solver(), &numbers, self.hints_given);
        self.hints_given += 1;
        self.helps += 1;
        self.mask.uncover_nothing();
        if let Some(mark) = hint.mark {
            for &at in &hint.squares {
                self.hinted_marks[at] = Some(mark);
            }
        }
        let start_of_word = hint.place.map(|(_, start, _)| start);
        let reply = Reply::new(Effect::Hinted, start_of_word, format!("HINT: look at {}", hint.look));
        self.hint = Some(hint);
        reply
    }

    /// Drops the hint, and any jottings that what now shows has settled.
    fn follow_the_board(&mut self, puzzle: &Puzzle) {
        self.hint = None;
        self.hints_given = 0;
        let mut words = std::mem::take(&mut self.jottings.words);
        words.retain(|pencilled| self.misfit(puzzle, pencilled).is_none());
        self.jottings.words = words;
        let known = self.problem(puzzle).known;
        for (at, _) in puzzle.squares().iter().filter(|&(at, _)| !known.is_open(at)) {
            self.jottings.marks[at] = None;
            self.hinted_marks[at] = None;
        }
    }

    fn pencil(&mut self, puzzle: &Puzzle, placement: &Placement) -> Result<Reply, MoveError> {
        self.check_fit(puzzle, placement)?;
        self.jottings.pencil(placement)?;
        let spot = placement.spot();
        Ok(self.jotted(Some(spot.start), format!("PENCILLED '{}' at {spot}", placement.word())))
    }

    fn mark(&mut self, puzzle: &Puzzle, at: Coord, mark: SquareMark) -> Result<Reply, MoveError> {
        if !puzzle.size().contains(at) {
            return Err(not_on_the_board(at));
        }
        if self.mask.seen(puzzle, at) != Seen::Covered {
            return Err(MoveError::new(format_args!("square {at} is not covered")));
        }
        self.jottings.marks[at] = Some(mark);
        Ok(self.jotted(Some(at), format!("MARKED {at} as {}", mark.name())))
    }

    fn erase(&mut self, at: Coord) -> Result<Reply, MoveError> {
        self.jottings.erase(at)?;
        Ok(self.jotted(Some(at), format!("ERASED {at}")))
    }

    fn note(&mut self, puzzle: &Puzzle, number: usize, word: &str) -> Result<Reply, MoveError> {
        let Some((_, entry)) = self.hidden(puzzle).find(|&(listed, _)| listed == number) else {
            let is_also_a_square = puzzle.size().coord(&number.to_string()).is_some();
            let advice =
                if is_also_a_square { "; to place a word, give A or D after the square" } else { "" };
            return Err(MoveError::new(format_args!("no hidden word has the number {number}{advice}")));
        };
        let letters = puzzle.signs().letters_to_type(word);
        if !letters.is_empty() && letters.len() != entry.length() {
            return Err(MoveError::new(format_args!("word {number} has {} letters", entry.length())));
        }
        let word = letters.concat();
        let message = if word.is_empty() {
            format!("ERASED the note on word {number}")
        } else {
            format!("NOTED '{word}' for word {number}")
        };
        self.jottings.note(number, word);
        Ok(self.jotted(None, message))
    }

    fn grey(&mut self, is_on: bool) -> Reply {
        self.jottings.greys_excluded = is_on;
        self.jotted(None, format!("GREY squares are {}", if is_on { "on" } else { "off" }))
    }

    /// Ends a move that was only the player's thinking.
    fn jotted(&mut self, square: Option<Coord>, message: String) -> Reply {
        self.mask.uncover_nothing();
        Reply::new(Effect::Wrote, square, message)
    }
}

fn not_on_the_board(square: impl std::fmt::Display) -> MoveError {
    MoveError::new(format_args!("{square} is not a square of the board"))
}

impl RuleSet for Deduce {
    fn start(puzzle: &Puzzle, _: Option<&Grid<Guess>>) -> Self {
        let mask = Mask::new(&problem::with_oddities_showing(puzzle));
        Self {
            clued: problem::in_clue_order(puzzle, &mask).into_iter().map(Entry::id).collect(),
            mask,
            dug: Grid::filled(puzzle.size(), false),
            slips: Vec::new(),
            helps: 0,
            words_placed: 0,
            hints_given: 0,
            hint: None,
            hinted_marks: Grid::filled(puzzle.size(), None),
            jottings: Jottings::new(puzzle.size()),
        }
    }

    fn own_view<'a>(&'a self, puzzle: &'a Puzzle) -> RulesView<'a> {
        RulesView::Deduce(DeduceView { deduce: self, puzzle })
    }

    fn own_json(&self, puzzle: &Puzzle, _: bool) -> impl Serialize {
        DeduceView { deduce: self, puzzle }.to_json()
    }

    fn play(&mut self, puzzle: &Puzzle, chosen: &Move) -> Result<Reply, MoveError> {
        match chosen {
            Move::Dig(coord) => self.dig(puzzle, coord),
            Move::Hint => Ok(self.give_hint(puzzle)),
            // Solve has this verb too, and the text of a move is read without knowing its rules.
            Move::Pencil(start, rest) => match Placement::parse_from(*start, rest) {
                Some(placement) => self.pencil(puzzle, &placement.on(puzzle)),
                None => Err(MoveError::new("give a direction and a word, as in pencil 35 A TIGER")),
            },
            Move::Deduce(DeduceMove::Place(placement)) => self.place(puzzle, &placement.on(puzzle)),
            Move::Deduce(DeduceMove::Pencil(placement)) => self.pencil(puzzle, &placement.on(puzzle)),
            Move::Deduce(DeduceMove::Mark(at, mark)) => self.mark(puzzle, *at, *mark),
            Move::Deduce(DeduceMove::Erase(at)) => self.erase(*at),
            Move::Deduce(DeduceMove::Note(number, word)) => self.note(puzzle, *number, word),
            Move::Deduce(DeduceMove::Grey(is_on)) => Ok(self.grey(*is_on)),
            _ => Err(MoveError::not_in(Rules::Deduce)),
        }
    }

    fn objection(&self, _: &Puzzle, chosen: &Move) -> Option<String> {
        let would_repeat = *chosen == Move::Hint && self.hint.as_ref().is_some_and(|hint| hint.is_last);
        would_repeat.then(|| "the hint has told all that it can: place that word, or dig for it".to_owned())
    }

    fn board(&self) -> &dyn Board {
        &self.mask
    }

    fn moves_that_count(&self, _: usize) -> usize {
        self.words_placed + self.slips.len() + self.helps
    }

    fn verdict(&self, _: View) -> Verdict {
        let figures = vec![("Slips", self.slips.len()), ("Helps", self.helps)];
        Verdict { figures, faults: Some(self.slips.len() + self.helps), ..Verdict::default() }
    }
}
