//! Puts typed letters into a word, whether they are all of it or only what it lacks.
//!
//! The letters of a *run* are read afresh at each key. They are the whole word for as long as they agree with the
//! letters in their way, and otherwise they fill the gaps, if they fit. The cursor moves on only when no
//! further letter is likely to change that reading. web/board/writer.js follows this.

use std::time::{Duration, Instant};

use crosshunt_core::{Mark, Move, SolveView, text};

use super::cursor::{Cursor, Way, has_gap};
use super::preferences::Preferences;

/// After so many words in a row of only the missing letters, a doubtful one is taken to be another.
const WORDS_FOR_A_HABIT: i32 = 3;
/// A Tab so soon after the cursor has moved on by itself was meant to do the same.
const REFLEX: Duration = Duration::from_secs(2);

#[derive(Default)]
pub(super) struct Writer {
    /// Those since the cursor was last moved by hand.
    runs: Vec<Run>,
    /// The moves that they have made.
    written: Vec<Move>,
    /// Below 0 if the last word that told was typed whole, and else how many in a row had only their gaps typed.
    habit: i32,
    moved_on_at: Option<Instant>,
}

/// The letters that have been typed into one answer, from one square on.
struct Run {
    places: Vec<Place>,
    typed: Vec<String>,
    /// The writer's, when it began.
    habit: i32,
    may_skip: bool,
    /// Whether it may be meant to replace letters: it began on one, or some are from no finished crossing word.
    may_replace: bool,
    is_pencil: bool,
    is_phrase: bool,
    has_moved_on: bool,
    /// Whether the solver has said that it is complete, by going to another clue.
    is_confirmed: bool,
}

struct Place {
    cursor: Cursor,
    /// What it held before the run, unless it counts as a gap.
    letter: Option<String>,
    is_open: bool,
    is_pencil: bool,
}

impl Place {
    /// The first letter of a rebus will do.
    fn agrees_with(&self, typed: &str) -> bool {
        let plain = |letter: &str| text::with_ordinary_forms(&text::comparable(letter));
        self.letter.as_ref().is_none_or(|letter| {
            plain(letter) == plain(typed) || text::graphemes(&plain(letter)).next() == Some(&plain(typed))
        })
    }

    fn is_changed_by(&self, typed: &str, is_pencil: bool) -> bool {
        let has_it = |letter: &String| text::graphemes(letter).next() == Some(typed);
        self.is_open && (!self.letter.as_ref().is_some_and(has_it) || (self.is_pencil && !is_pencil))
    }
}

impl Run {
    fn new(cursor: Cursor, habit: i32, may_skip: bool, is_pencil: bool, solve: SolveView) -> Self {
        let all = cursor.places_of_answer(solve);
        let start = cursor.entry(solve).filter(|_| cursor.is_at_clue).map_or(cursor, Cursor::at_start_of);
        let first = all.iter().position(|place| place.is_at(start)).unwrap_or(0);
        let place = |&cursor: &Cursor| {
            let guess = &solve.guesses()[cursor.at];
            let letter =
                (!guess.is_empty() && guess.mark() != Mark::Wrong).then(|| guess.letter().to_owned());
            Place { cursor, letter, is_open: solve.is_open(cursor.at), is_pencil: guess.is_pencil() }
        };
        let places: Vec<Place> = all[first..].iter().map(place).collect();
        let is_crossed =
            |place: &Place| place.cursor.crossing(solve).is_some_and(|crossing| !has_gap(crossing, solve));
        let is_replaceable = |place: &Place| place.letter.is_some() && place.is_open;
        let is_on_letter = !cursor.is_at_clue && is_replaceable(&places[0]);
        // Whoever goes to a filled square means to write over it, unless they are only choosing the word that it begins.
        let may_skip = may_skip && (!is_on_letter || (first == 0 && is_crossed(&places[0])));
        let may_replace =
            is_on_letter || places.iter().any(|place| is_replaceable(place) && !is_crossed(place));
        let is_phrase = cursor.answer(solve).first().is_some_and(|entry| entry.clue().is_phrase());
        Self {
            places,
            typed: Vec::new(),
            habit,
            may_skip,
            may_replace,
            is_pencil,
            is_phrase,
            has_moved_on: false,
            is_confirmed: false,
        }
    }

    fn gaps(&self) -> Vec<usize> {
        (0..self.places.len()).filter(|&index| self.places[index].letter.is_none()).collect()
    }

    fn agrees(&self) -> bool {
        self.places.iter().zip(&self.typed).all(|(place, typed)| place.agrees_with(typed))
    }

    fn fills_only_gaps(&self) -> bool {
        let (typed, gaps) = (self.typed.len(), self.gaps().len());
        let passed = self.places[..typed].iter().filter(|place| place.letter.is_some()).count();
        let is_likelier = (self.habit >= WORDS_FOR_A_HABIT && passed < 2)
            || (self.is_confirmed && self.habit >= 0 && typed == gaps);
        self.may_skip && typed <= gaps && (!self.agrees() || is_likelier)
    }

    /// The place of each typed letter.
    fn targets(&self) -> Vec<usize> {
        let all = if self.fills_only_gaps() { self.gaps() } else { (0..self.places.len()).collect() };
        all[..self.typed.len()].to_vec()
    }

    fn moves(&self) -> impl Iterator<Item = Move> {
        let write = if self.is_pencil { Move::Pencil } else { Move::Write };
        let letters = self.targets().into_iter().map(|index| &self.places[index]).zip(&self.typed);
        let changes = letters.filter(|(place, typed)| place.is_changed_by(typed, self.is_pencil));
        changes.map(move |(place, typed)| write(place.cursor.at, typed.clone()))
    }

    fn next_place(&self) -> Cursor {
        let next = self.targets().last().map_or(0, |last| last + 1);
        let skips = self.may_skip && (self.agrees() || self.fills_only_gaps());
        let gap = self.gaps().into_iter().find(|&gap| skips && gap >= next);
        self.places[gap.unwrap_or(next).min(self.places.len() - 1)].cursor
    }

    /// Letters that fill the gaps may yet turn out to be the start of the whole word.
    fn is_complete(&self) -> bool {
        let is_whole = self.typed.len() == self.places.len();
        let is_shifted = self.targets().last().is_some_and(|&last| last >= self.typed.len());
        let is_doubtful = self.habit < 0 || (is_shifted && (self.agrees() || self.may_replace));
        !self.gaps().is_empty() && (is_whole || (self.may_skip && !is_doubtful))
    }

    /// Whether a letter is one of those that the word already ends in.
    fn ends_in(&self, letter: &str) -> bool {
        let next = self.places.get(self.typed.len());
        !self.fills_only_gaps() && next.is_some_and(|place| place.agrees_with(letter))
    }
}

impl Writer {
    /// Says whether the letter found a square. One beyond the end of its word does not.
    pub(super) fn push(
        &mut self,
        letter: String,
        cursor: Cursor,
        preferences: Preferences,
        is_pencil: bool,
        solve: SolveView,
    ) -> bool {
        if self.runs.last().is_none_or(|run| run.has_moved_on && !run.ends_in(&letter)) {
            self.learn();
            self.runs.push(Run::new(cursor, self.habit, preferences.skips_filled, is_pencil, solve));
            self.moved_on_at = None;
        }
        let Some(run) = self.runs.last_mut().filter(|run| run.typed.len() < run.places.len()) else {
            return false;
        };
        run.typed.push(letter);
        true
    }

    /// Takes the last letter back, if there is one.
    pub(super) fn pop(&mut self) -> bool {
        self.runs.retain(|run| !run.typed.is_empty());
        self.moved_on_at = None;
        self.runs.last_mut().is_some_and(|run| {
            run.has_moved_on = false;
            run.typed.pop().is_some()
        })
    }

    /// The moves that bring the grid up to what has been typed.
    pub(super) fn moves(&mut self) -> Vec<Move> {
        let wanted: Vec<Move> = self.runs.iter().flat_map(Run::moves).collect();
        let standing =
            wanted.iter().zip(&self.written).take_while(|(wanted, written)| wanted == written).count();
        let moves = [vec![Move::Undo; self.written.len() - standing], wanted[standing..].to_vec()].concat();
        self.written = wanted;
        moves
    }

    /// Where the cursor belongs once those are made.
    pub(super) fn place(&mut self, cursor: &mut Cursor, preferences: Preferences, solve: SolveView) {
        let Some(run) = self.runs.last_mut().filter(|run| !run.has_moved_on) else { return };
        *cursor = run.next_place();
        let is_full = cursor.answer(solve).iter().all(|part| !has_gap(part, solve));
        if preferences.moves_on && run.is_complete() && is_full && solve.empty_squares() > 0 {
            cursor.go_to_next_clue(Way::Forward, preferences, solve);
            run.has_moved_on = true;
            self.moved_on_at = Some(Instant::now());
        }
    }

    /// The end of the word that was just typed, if the cursor has left it by itself.
    pub(super) fn place_left(&self) -> Option<Cursor> {
        Some(self.runs.last().filter(|run| run.has_moved_on)?.places.last()?.cursor)
    }

    pub(super) fn has_just_moved_on(&self) -> bool {
        self.moved_on_at.is_some_and(|moment| moment.elapsed() < REFLEX)
    }

    /// Whether a space may be part of what is being typed.
    pub(super) fn is_in_phrase(&self) -> bool {
        self.runs.last().is_some_and(|run| run.is_phrase)
    }

    /// Ends the typing, and gives any last moves. It is confirmed if the solver is going to another word.
    pub(super) fn finish(&mut self, is_confirmed: bool) -> Vec<Move> {
        if let Some(run) = self.runs.last_mut() {
            run.is_confirmed = is_confirmed;
        }
        let moves = self.moves();
        self.learn();
        *self = Self { habit: self.habit, ..Self::default() };
        moves
    }

    fn learn(&mut self) {
        let Some(run) = self.runs.last().filter(|run| run.may_skip) else { return };
        let (typed, gaps, all) = (run.typed.len(), run.gaps().len(), run.places.len());
        if (1..all).contains(&gaps) && typed == all {
            self.habit = -1;
        } else if (1..all).contains(&gaps) && typed == gaps {
            self.habit = run.habit.max(0) + 1;
        }
    }
}
