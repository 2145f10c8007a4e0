//! One square of a puzzle, and what text may be its letter.

use std::fmt::Display;

use crate::{Coord, Direction, Grid, Shade, Size, classic, text};

/// Stands between the answers of a square that has several, as in `O/A`.
const OR: &str = "/";

/// One square of a puzzle: a block, a void or a letter, with its marks.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Square {
    content: Content,
    /// Right answers beside the letter.
    other_answers: Vec<String>,
    circled: bool,
    shade: Option<Shade>,
    given: bool,
    /// Indexed by the direction of the word that the bar ends.
    bar_after: [bool; 2],
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum Content {
    Block,
    Void,
    Letter {
        text: Box<str>,
        /// The bytes of the first grapheme, which each frame needs.
        initial_len: usize,
    },
}

/// Text that cannot be the letter of a square. The message says why, and is safe to print.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(transparent)]
pub struct LetterError(Fault);

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
enum Fault {
    #[error("a letter cannot be empty or start with '.' or '~'")]
    Reserved,
    #[error("the control character U+{:04X} is not a letter", u32::from(*.0))]
    Control(char),
    #[error("a square holds at most {} characters", Square::MAX_CHARS)]
    TooLong,
}

impl Square {
    /// A black square, or an empty one in the classic game.
    pub const BLOCK: Self = Self::plain(Content::Block);
    /// A place outside the outline of a shaped puzzle.
    pub const VOID: Self = Self::plain(Content::Void);
    /// The longest rebus.
    pub const MAX_CHARS: usize = 40;

    /// The letter of a square whose answer is not known, or is still to be filled in.
    pub const UNKNOWN: &str = "?";

    const fn plain(content: Content) -> Self {
        Self {
            content,
            other_answers: Vec::new(),
            circled: false,
            shade: None,
            given: false,
            bar_after: [false; 2],
        }
    }

    /// A square that holds one grapheme, or several for a rebus. Case is kept.
    ///
    /// # Errors
    /// The text is empty, starts with `.` or `~`, holds a control character, or is longer than
    /// [`Square::MAX_CHARS`].
    pub fn new(letter: &str) -> Result<Self, LetterError> {
        if letter.chars().nth(Self::MAX_CHARS).is_some() {
            return Err(LetterError(Fault::TooLong));
        }
        if let Some(control) = letter.chars().find(|&c| text::is_control(c)) {
            return Err(LetterError(Fault::Control(control)));
        }
        if !letter.starts_with(classic::is_letter) {
            return Err(LetterError(Fault::Reserved));
        }
        let text: Box<str> = if letter.is_ascii() { letter.into() } else { text::composed(letter).into() };
        let initial_len = text::graphemes(&text).next().map_or(0, str::len);
        Ok(Self::plain(Content::Letter { text, initial_len }))
    }

    /// A square as the classic game writes it: `.` and `~` are blocks, and anything else is a letter.
    ///
    /// # Errors
    /// The symbol is meant as a letter, and [`Square::new`] refuses it.
    pub fn from_symbol(symbol: &str) -> Result<Self, LetterError> {
        if symbol.contains(classic::is_letter) { Self::new(symbol) } else { Ok(Self::BLOCK) }
    }

    /// A square that takes any of these answers. The first is its letter.
    ///
    /// # Errors
    /// There is none, or [`Square::new`] refuses one of them, or all of them as one [solution](Self::solution).
    pub fn any_of(answers: &[String]) -> Result<Self, LetterError> {
        Self::new(&answers.join(OR))?;
        let mut square = Self::new(&answers[0])?;
        for answer in &answers[1..] {
            let other = Self::new(answer)?.solution();
            if square.letter() != Some(&other) && !square.other_answers.contains(&other) {
                square.other_answers.push(other);
            }
        }
        Ok(square)
    }

    /// This square with or without a circle. Only a letter can have one.
    #[must_use]
    pub fn with_circle(self, circled: bool) -> Self {
        Self { circled: circled && self.is_letter(), ..self }
    }

    /// This square with its letter showing from the start, or not.
    #[must_use]
    pub fn with_given(self, given: bool) -> Self {
        Self { given: given && self.is_letter(), ..self }
    }

    /// This square with or without a bar on its right (`Across`) or below it (`Down`).
    #[must_use]
    pub fn with_bar_after(mut self, direction: Direction, barred: bool) -> Self {
        self.bar_after[direction as usize] = barred && self.is_letter();
        self
    }

    /// The letter, whole if it is a rebus.
    pub fn letter(&self) -> Option<&str> {
        match &self.content {
            Content::Letter { text, .. } => Some(text),
            _ => None,
        }
    }

    /// The first grapheme of the letter, for places with room for only one.
    pub fn initial(&self) -> Option<&str> {
        match &self.content {
            Content::Letter { text, initial_len } => Some(&text[..*initial_len]),
            _ => None,
        }
    }

    /// Each right answer. Files with one string for a square write two as `O/A`, so that letter has two.
    pub fn answers(&self) -> impl Iterator<Item = &str> {
        let has_parts = |text: &str| text.split(OR).all(|part| !part.trim().is_empty());
        let texts = self.letter().into_iter().chain(self.other_answers.iter().map(String::as_str));
        texts.flat_map(move |text| text.splitn(if has_parts(text) { usize::MAX } else { 1 }, OR))
    }

    /// Whether a solver's guess is right here. A rebus also takes its first letter, a square that holds a
    /// space may be left empty, and one without a letter asks for nothing.
    pub(crate) fn accepts(&self, guess: &str) -> bool {
        let is_initial = |whole: &str| {
            !guess.is_empty() && text::graphemes(whole).next().is_some_and(|first| text::spells(guess, first))
        };
        let gives = |answer: &str| {
            text::spells(guess, answer) || is_initial(answer) || is_initial(&text::comparable(answer))
        };
        self.letter().is_none_or(|letter| {
            letter == guess || self.answers().any(gives) || text::spells(guess, &self.solution())
        })
    }

    /// This square with another letter and the same marks. It stays as it is if either is no letter.
    pub(crate) fn with_letter(&self, letter: &str) -> Self {
        match Self::new(letter) {
            Ok(Self { content, other_answers, .. }) if self.is_letter() => {
                Self { content, other_answers, ..*self }
            }
            _ => self.clone(),
        }
    }

    /// Whether the square holds a letter.
    pub fn is_letter(&self) -> bool {
        self.letter().is_some()
    }

    /// Whether the square holds more than one grapheme.
    pub fn is_rebus(&self) -> bool {
        self.letter() != self.initial()
    }

    /// Whether the square is outside the puzzle's outline.
    pub fn is_void(&self) -> bool {
        self.content == Content::Void
    }

    /// Whether the square has a circle.
    pub fn is_circled(&self) -> bool {
        self.circled
    }

    /// Whether the letter shows from the start.
    pub fn is_given(&self) -> bool {
        self.given
    }

    /// Whether a bar ends the word that runs through this square in `direction`.
    pub fn has_bar_after(&self, direction: Direction) -> bool {
        self.bar_after[direction as usize]
    }
}

/// For Crosshunt's own crates.
#[doc(hidden)]
impl Square {
    /// This square with its whole [solution](Self::solution) for its letter, which takes the same answers.
    #[must_use]
    pub fn with_answers_joined(self) -> Self {
        self.with_letter(&self.solution())
    }

    /// This square with or without a colour behind it. Only a letter can have one.
    #[must_use]
    pub fn with_shade(self, shade: Option<Shade>) -> Self {
        Self { shade: shade.filter(|_| self.is_letter()), ..self }
    }

    /// The right answers that were given beside the letter.
    pub fn other_answers(&self) -> &[String] {
        &self.other_answers
    }

    /// What an answer key shows: the letter, or `O/A` where both are right. It is empty without a letter.
    pub fn solution(&self) -> String {
        let letter = self.letter().unwrap_or_default().to_owned();
        self.other_answers.iter().fold(letter, |so_far, other| so_far + OR + other)
    }

    /// The colour behind the letter.
    pub fn shade(&self) -> Option<Shade> {
        self.shade
    }
}

impl classic::Board for Grid<Square> {
    fn size(&self) -> Size {
        self.size()
    }

    fn letter(&self, at: Coord) -> Option<impl Display> {
        self[at].letter()
    }

    fn has_bar_after(&self, at: Coord, direction: Direction) -> bool {
        self[at].has_bar_after(direction)
    }
}
