//! What an editor would query in a puzzle, finished or not. It makes no search, so it can follow each key.

mod clues;
mod shape;
mod words;

use std::fmt;

use crosshunt_core::{Coord, Entry, EntryId, Puzzle};

use crate::{Dictionary, grid};

/// The figures of a puzzle, and what an editor would query in it.
///
/// ```
/// use crosshunt_core::{Puzzle, Size};
/// use crosshunt_fill::{Dictionary, QueryKind, Report};
///
/// let puzzle = Puzzle::from_words(Size::new(3, 2)?, [("11", "OX", "H"), ("11", "OWL", "V")])?;
/// let report = Report::of(&puzzle, &Dictionary::built_in());
///
/// assert_eq!((report.words, report.blocks), (2, 2));
/// assert_eq!(report.queries[0].kind, QueryKind::ShortWords);
/// assert_eq!(report.queries[0].instances[0].text, "1A OX");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Report {
    /// The number of entries, whole or not.
    pub words: usize,
    /// The number of black squares. A void is none.
    pub blocks: usize,
    /// In the order of their kinds.
    pub queries: Vec<Query>,
}

/// One line of a report.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Query {
    /// What is queried.
    pub kind: QueryKind,
    /// Where. There is at least one.
    pub instances: Vec<Instance>,
}

/// One thing that is queried.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Instance {
    /// Such as `1A OX`, or `AREA (1A) and AREAS (9D)`.
    pub text: String,
    /// The squares to look at, each once, in reading order.
    pub squares: Vec<Coord>,
    /// The entries concerned, if any. Where a clue is at fault, its entry is the first.
    pub entries: Vec<EntryId>,
}

/// What an editor may query. It prints as the heading of its line. Only entries with no empty square are judged as
/// words, or asked for a clue.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum QueryKind {
    /// Entries of two squares.
    ShortWords,
    /// Letters in no word, and letters in only one where the kind of grid does not allow for that.
    UncrossedSquares,
    /// Groups of words that do not meet the largest.
    SeparateParts,
    /// Answers that stand more than once.
    Repeats,
    /// Forms of one English word, by the filler's own rule.
    TwoForms,
    /// Words with a low score, weakest first.
    WeakWords,
    /// Words that the dictionary lacks or bans.
    UnlistedWords,
    /// Clues that give their own answer away.
    ClueHoldsAnswer,
    /// Clues that have another answer in them, unless it is a little word such as THE.
    ClueHoldsEntry,
    /// Clues whose enumerations do not add up to their answers.
    WrongClueLengths,
    /// Words with no clue. The later part of a linked answer needs none.
    MissingClues,
}

impl Report {
    /// Looks over a puzzle, which has [`Square::UNKNOWN`](crosshunt_core::Square::UNKNOWN) in any empty squares.
    pub fn of(puzzle: &Puzzle, dictionary: &Dictionary) -> Self {
        let whole = puzzle.entries().iter().filter(|entry| !grid::is_open(puzzle, entry));
        let words: Vec<_> = whole.map(|entry| Word::new(puzzle, entry, dictionary)).collect();
        let lines = [
            (QueryKind::ShortWords, shape::short_words(puzzle)),
            (QueryKind::UncrossedSquares, shape::uncrossed_squares(puzzle)),
            (QueryKind::SeparateParts, shape::separate_parts(puzzle)),
            (QueryKind::Repeats, words::repeats(&words)),
            (QueryKind::TwoForms, words::two_forms(puzzle, &words, dictionary)),
            (QueryKind::WeakWords, words::weak(&words, dictionary)),
            (QueryKind::UnlistedWords, words::unlisted(puzzle, &words, dictionary)),
            (QueryKind::ClueHoldsAnswer, clues::holding_their_answers(puzzle, &words)),
            (QueryKind::ClueHoldsEntry, clues::holding_other_answers(puzzle, &words)),
            (QueryKind::WrongClueLengths, clues::with_wrong_lengths(puzzle, &words)),
            (QueryKind::MissingClues, clues::missing(puzzle, &words)),
        ];
        let found = lines.into_iter().filter(|(_, instances)| !instances.is_empty());
        Self {
            words: puzzle.entries().len(),
            blocks: puzzle.block_count(),
            queries: found.map(|(kind, instances)| Query { kind, instances }).collect(),
        }
    }
}

impl Instance {
    /// One that is about the whole of each entry.
    fn of_entries<'a>(text: String, entries: impl IntoIterator<Item = &'a Entry>) -> Self {
        let entries: Vec<_> = entries.into_iter().collect();
        let mut squares: Vec<_> = entries.iter().flat_map(|entry| entry.squares()).collect();
        squares.sort_unstable();
        squares.dedup();
        Self { text, squares, entries: entries.iter().map(|entry| entry.id()).collect() }
    }

    /// `1A OX`
    fn of_answer(entry: &Entry, answer: &str) -> Self {
        Self::of_entries(format!("{} {answer}", entry.id()), [entry])
    }
}

impl QueryKind {
    /// A key that never changes, such as `short_words`.
    pub fn name(self) -> &'static str {
        self.name_and_heading().0
    }

    fn name_and_heading(self) -> (&'static str, &'static str) {
        match self {
            Self::ShortWords => ("short_words", "Short words"),
            Self::UncrossedSquares => ("uncrossed_squares", "Uncrossed squares"),
            Self::SeparateParts => ("separate_parts", "Cut off from the rest"),
            Self::Repeats => ("repeats", "More than once in the grid"),
            Self::TwoForms => ("two_forms", "Two forms of a word"),
            Self::WeakWords => ("weak_words", "Weak words"),
            Self::UnlistedWords => ("unlisted_words", "Not in the dictionary"),
            Self::ClueHoldsAnswer => ("clue_holds_answer", "Clue holds its answer"),
            Self::ClueHoldsEntry => ("clue_holds_entry", "Clue holds another answer"),
            Self::WrongClueLengths => ("wrong_clue_lengths", "Wrong lengths"),
            Self::MissingClues => ("missing_clues", "Missing clues"),
        }
    }
}

impl fmt::Display for QueryKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name_and_heading().1)
    }
}

/// An entry with no empty square.
struct Word<'a> {
    entry: &'a Entry,
    answer: String,
    score: Option<u16>,
}

impl<'a> Word<'a> {
    fn new(puzzle: &Puzzle, entry: &'a Entry, dictionary: &Dictionary) -> Self {
        // Where a square takes several answers, the first is judged.
        let answer = puzzle.answers(entry).into_iter().next().unwrap_or_default();
        Self { entry, score: dictionary.score(&answer), answer }
    }

    fn instance(&self) -> Instance {
        Instance::of_answer(self.entry, &self.answer)
    }

    /// The letters of all the entries that its answer runs through, if there are several and all are whole.
    fn linked_answer(&self, puzzle: &Puzzle) -> Option<String> {
        let parts = puzzle.parts_of_answer(self.entry);
        let is_whole = parts.len() > 1 && !parts.iter().any(|part| grid::is_open(puzzle, part));
        is_whole.then(|| parts.iter().map(|part| puzzle.answer(part)).collect())
    }
}

/// `AREA (1A)`
impl fmt::Display for Word<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} ({})", self.answer, self.entry.id())
    }
}
