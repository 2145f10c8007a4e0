//! A puzzle as it is handed out, and the part of it that a pupil may see.

use crosshunt_core::word_bank::{self, Listed};
use crosshunt_core::{Game, Grid, Puzzle, Rules, Square, UnplayableError, View};

use super::{Handout, Identity, MessageBox};
use crate::PuzzleFile;

/// A puzzle that is ready to be handed out. It has the answers, for a key or for a game to check against.
#[derive(Clone, Debug)]
pub struct Assignment {
    pub(crate) file: PuzzleFile,
    /// With its rules and its language settled.
    pub(crate) handout: Handout,
}

/// All that a pupil may see before their first move. What writes a pupil's sheet is handed nothing else.
#[derive(Debug)]
pub struct PupilView<'a> {
    /// The settings, without the message.
    pub handout: Handout,
    /// The boxes of a crossword's message.
    pub message: Vec<MessageBox>,
    /// Its only letters are the given ones. If the rules hide the words' places, it has no other square and no clue.
    pub board: Puzzle,
    /// The counts and the clues of the rules that hide them.
    pub game: View<'a>,
    /// The answers that are listed.
    pub bank: Vec<word_bank::Word>,
}

impl Handout {
    pub(crate) fn bank(&self, puzzle: &Puzzle) -> Vec<word_bank::Word> {
        let cased = |word: word_bank::Word| word_bank::Word { written: self.cased(word.written), ..word };
        word_bank::of(puzzle).into_iter().map(cased).collect()
    }
}

impl Assignment {
    /// A file as it is put to a pupil: with these settings, and with nothing of anybody's progress or of the
    /// author's private annotation and contact details.
    pub fn new(handout: &Handout, file: &PuzzleFile) -> Self {
        let (rules, language) = (handout.rules_on_screen(), handout.language.or(file.language));
        let puzzle =
            handout.given.map_or_else(|| file.puzzle.clone(), |given| given.applied_to(&file.puzzle, rules));
        let listed = match (file.lacks_answers, handout.word_bank) {
            (true, _) => Listed::Nothing,
            (false, true) => Listed::All,
            (false, false) => puzzle.listed(),
        };
        let mut file = file.unstarted(puzzle.with_listed(listed)).with_language(language);
        file.details.retain(|detail| !detail.is_private());
        Self {
            file,
            handout: Handout { rules: Some(rules), language, contact: String::new(), ..handout.clone() },
        }
    }

    /// What a puzzle file is written from. It keeps a solver's letters and time, unless the handout has rules or
    /// given letters. It has no place for the other settings, and it stays the author's own, with their annotation.
    pub fn puzzle_file(handout: &Handout, file: &PuzzleFile) -> PuzzleFile {
        if handout.rules.is_none() && handout.given.is_none() {
            return file.clone().with_language(handout.language.or(file.language));
        }
        let assigned = Self::new(&Handout { word_bank: false, ..handout.clone() }, file).file;
        PuzzleFile { details: file.details.clone(), ..assigned }
    }

    /// The puzzle, before its rules have shown any more of it.
    pub fn file(&self) -> &PuzzleFile {
        &self.file
    }

    /// The settings.
    pub fn handout(&self) -> &Handout {
        &self.handout
    }

    /// The game that is played.
    pub fn rules(&self) -> Rules {
        self.handout.rules_on_screen()
    }

    /// What tells it from others.
    pub fn identity(&self) -> Identity {
        Identity::of(&self.file.puzzle, &self.handout)
    }

    /// The game before its first move.
    ///
    /// # Errors
    /// The rules cannot play the puzzle.
    pub fn game(&self) -> Result<Game, UnplayableError> {
        Ok(Game::new(self.rules().prepare(&self.file.puzzle)?, self.rules()))
    }

    /// What a pupil may see of [its game](Self::game).
    pub fn seen_by_pupil<'a>(&'a self, game: &'a Game) -> PupilView<'a> {
        let (puzzle, shows_places) = (game.puzzle(), game.rules().takes_guesses());
        let is_given = |at| puzzle.squares()[at].is_given();
        let board = if shows_places {
            puzzle
                .clone()
                .with_letters(|at| (!is_given(at)).then_some(Square::UNKNOWN))
                .with_spellings(|_| None)
        } else {
            let square = |at| if is_given(at) { puzzle.squares()[at].clone() } else { Square::BLOCK };
            Puzzle::new(Grid::from_fn(puzzle.size(), square))
                .with_title(puzzle.title())
                .with_right_to_left(puzzle.is_right_to_left())
        };
        let has_bank = shows_places || self.handout.word_bank;
        let bank = if has_bank { self.handout.bank(puzzle) } else { Vec::new() };
        let message = if shows_places { self.handout.message_in(puzzle) } else { Vec::new() };
        PupilView { handout: self.handout.without_message(), message, board, game: game.view(), bank }
    }

    /// For the author: what became of a crossword's message, and of its entries that have no clue.
    pub fn warnings(&self) -> Vec<String> {
        let has_message = self.rules().takes_guesses() && !self.file.lacks_answers;
        let of_message = self.handout.warning_of_message(&self.file.puzzle).filter(|_| has_message);
        self.warning_of_unclued().into_iter().chain(of_message).collect()
    }

    fn warning_of_unclued(&self) -> Option<String> {
        let puzzle = &self.file.puzzle;
        let unclued: Vec<_> =
            puzzle.entries().iter().filter(|entry| word_bank::is_unclued(puzzle, entry)).collect();
        if unclued.is_empty() || !self.rules().takes_guesses() || self.file.lacks_answers {
            return None;
        }
        match puzzle.listed() {
            Listed::All => None,
            Listed::Nothing => {
                let names: Vec<_> = unclued.iter().map(|entry| entry.id().to_string()).collect();
                Some(format!(
                    "entries without a clue stay hidden, unless a word bank is asked for: {}",
                    names.join(", ")
                ))
            }
            Listed::Unclued if puzzle.has_clues() => {
                let words: Vec<_> = self.handout.bank(puzzle).into_iter().map(|word| word.written).collect();
                Some(format!("words without a clue are listed in a word bank: {}", words.join(", ")))
            }
            Listed::Unclued => Some("there are no clues, so the words are listed in a word bank".to_owned()),
        }
    }
}
