//! A puzzle: the grid of answers with its entries, clues and credits.

use crate::classic::{self, LoadError};
use crate::entry::find_entries;
use crate::word_bank::Listed;
use crate::{Clue, Coord, Direction, Entry, EntryId, Grid, Size, Square, italics, text};

/// A grid of answers, with its clues and credits. Entries and their numbers follow from the grid.
///
/// ```
/// use crosshunt_core::{Clue, Direction, Puzzle, Size};
///
/// let words = [("11", "CAT", "H"), ("13", "TOY", "V")];
/// let puzzle = Puzzle::from_words(Size::new(3, 3)?, words)?.with_clues(|entry| {
///     Clue::new(if entry.id().direction() == Direction::Across { "It purrs" } else { "Plaything" })
/// });
///
/// let down = &puzzle.entries_in(Direction::Down)[0];
/// assert_eq!(down.id().to_string(), "2D");
/// assert_eq!((puzzle.answer(down).as_str(), down.clue().text()), ("TOY", "Plaything"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    squares: Grid<Square>,
    entries: Vec<Entry>,
    title: String,
    author: String,
    copyright: String,
    notes: String,
    is_right_to_left: bool,
    listed: Listed,
}

impl Puzzle {
    /// A puzzle with no clues yet. Bars that are not between two letters end nothing, and are dropped. If its
    /// script is read from the right, as Hebrew and Arabic are, screens and sheets draw column 0 there.
    pub fn new(mut squares: Grid<Square>) -> Self {
        for at in squares.size().coords() {
            for direction in Direction::BOTH {
                let letter_follows = squares.get(at.forward(direction, 1)).is_some_and(Square::is_letter);
                if squares[at].has_bar_after(direction) && !letter_follows {
                    squares[at] = squares[at].clone().with_bar_after(direction, false);
                }
            }
        }
        Self {
            entries: find_entries(&squares),
            squares,
            title: String::new(),
            author: String::new(),
            copyright: String::new(),
            notes: String::new(),
            is_right_to_left: false,
            listed: Listed::default(),
        }
        .with_direction_of_script()
    }

    /// Loads words as the classic game does. Each is a coordinate, the word, and `H` or `V`.
    ///
    /// # Errors
    /// A word does not fit or holds a control character, or its coordinate or direction is invalid.
    pub fn from_words<'a>(
        size: Size,
        words: impl IntoIterator<Item = (&'a str, &'a str, &'a str)>,
    ) -> Result<Self, LoadError> {
        let mut squares = Grid::filled(size, Square::BLOCK);
        for (coord, word, direction) in words {
            for (at, symbol) in classic::lay_word(size, coord, word, text::graphemes(word), direction)? {
                squares[at] = Square::from_symbol(symbol).map_err(|cause| LoadError::new(word, cause))?;
            }
        }
        Ok(Self::new(squares))
    }

    /// This puzzle with a clue for each entry, asked for in the order of [`Puzzle::entries`].
    /// Links to entries that do not exist are dropped.
    #[must_use]
    pub fn with_clues(mut self, mut clue_for: impl FnMut(&Entry) -> Clue) -> Self {
        for index in 0..self.entries.len() {
            let entry = &self.entries[index];
            let clue = clue_for(entry);
            let exists = |&id: &EntryId| id != entry.id() && self.entry(id).is_some();
            let links = clue.continuation().iter().copied().filter(exists).collect();
            self.entries[index].clue = clue.with_continuation(links);
        }
        self
    }

    /// This puzzle with each answer as it is written. A spelling with other letters is dropped.
    #[must_use]
    pub fn with_spellings(mut self, mut spelling_for: impl FnMut(&Entry) -> Option<String>) -> Self {
        let letters = |word: &str| text::comparable(&text::letters_to_type(word).concat());
        for index in 0..self.entries.len() {
            let entry = &self.entries[index];
            let is_spelling = |written: &String| {
                let answer = self.answer(entry);
                !written.is_empty() && *written != answer && letters(written) == letters(&answer)
            };
            let spelling = spelling_for(entry).map(|written| text::one_line(&written)).filter(is_spelling);
            self.entries[index].spelling = spelling;
        }
        self
    }

    /// This puzzle with these squares showing from the start, as well as any that already do.
    #[must_use]
    pub fn with_given(&self, given: impl IntoIterator<Item = Coord>) -> Self {
        let mut puzzle = self.clone();
        for at in given {
            puzzle.squares[at] = self.squares[at].clone().with_given(true);
        }
        puzzle
    }

    /// The entries whose squares all show from the start.
    pub fn given_entries(&self) -> impl Iterator<Item = &Entry> {
        self.entries().iter().filter(|entry| entry.squares().all(|at| self.squares[at].is_given()))
    }

    /// This puzzle with a title.
    #[must_use]
    pub fn with_title(self, title: &str) -> Self {
        Self { title: text::one_line(title), ..self }
    }

    /// This puzzle with an author.
    #[must_use]
    pub fn with_author(self, author: &str) -> Self {
        Self { author: text::one_line(author), ..self }
    }

    /// This puzzle with a copyright line.
    #[must_use]
    pub fn with_copyright(self, copyright: &str) -> Self {
        Self { copyright: text::one_line(copyright), ..self }
    }

    /// This puzzle with notes for the solver, which may have several lines.
    #[must_use]
    pub fn with_notes(self, notes: &str) -> Self {
        Self { notes: text::joined(notes.trim().lines().map(text::one_line), '\n'), ..self }
    }

    /// This puzzle with its across words running from the right, or not. Its squares stay in reading
    /// order, with column 0 first, and only drawings and files mirror them.
    #[must_use]
    pub fn with_right_to_left(self, is_right_to_left: bool) -> Self {
        Self { is_right_to_left, ..self }
    }

    /// This puzzle running from the right if it does already, or if its script does.
    #[must_use]
    pub fn with_direction_of_script(self) -> Self {
        Self { is_right_to_left: self.is_right_to_left || self.has_right_to_left_script(), ..self }
    }

    /// Whether column 0 is drawn on the right.
    pub fn is_right_to_left(&self) -> bool {
        self.is_right_to_left
    }

    /// Where a square is drawn, counted from the left. It also gives the square that is drawn at a place.
    pub fn as_drawn(&self, at: Coord) -> Coord {
        if self.is_right_to_left { self.size().mirrored(at) } else { at }
    }

    /// The rows and columns.
    pub fn size(&self) -> Size {
        self.squares.size()
    }

    /// The grid, answers included.
    pub fn squares(&self) -> &Grid<Square> {
        &self.squares
    }

    /// The entries across, then those down, each in order of number.
    pub fn entries(&self) -> &[Entry] {
        &self.entries
    }

    /// The entries in one direction, in order of number.
    pub fn entries_in(&self, direction: Direction) -> &[Entry] {
        let first_down = self.entries.partition_point(|entry| entry.id().direction() == Direction::Across);
        match direction {
            Direction::Across => &self.entries[..first_down],
            Direction::Down => &self.entries[first_down..],
        }
    }

    /// The entry with this name.
    pub fn entry(&self, id: EntryId) -> Option<&Entry> {
        self.entries.binary_search_by_key(&id, Entry::id).ok().map(|index| &self.entries[index])
    }

    /// The entry that runs through a square in a direction.
    pub fn entry_through(&self, at: Coord, direction: Direction) -> Option<&Entry> {
        let (start, _) = classic::run_through(&self.squares, at, direction);
        // Numbers rise in reading order, so the entries in one direction are sorted by their first squares.
        let entries = self.entries_in(direction);
        entries.binary_search_by_key(&start, Entry::start).ok().map(|index| &entries[index])
    }

    /// The number in each square that starts an entry.
    pub fn numbers(&self) -> Grid<Option<usize>> {
        let mut numbers = Grid::filled(self.size(), None);
        for entry in &self.entries {
            numbers[entry.start()] = Some(entry.id().number());
        }
        numbers
    }

    /// An entry's clue as a solver reads it: with its links and its enumeration. A later part of a
    /// linked answer points to the first.
    pub fn clue_line(&self, entry: &Entry) -> String {
        italics::removed(&self.marked_clue_line(entry))
    }

    /// The letters of an entry, with each rebus spelt out.
    pub fn answer(&self, entry: &Entry) -> String {
        entry.squares().filter_map(|at| self.letter(at)).collect()
    }

    /// The right answers to an entry: one, unless a square of it has several.
    pub fn answers(&self, entry: &Entry) -> Vec<String> {
        let squares = || entry.squares().map(|at| &self.squares[at]);
        let count = squares().map(|square| square.answers().count()).max().unwrap_or(1);
        let answer = |index: usize| {
            squares().filter_map(|square| square.answers().nth(index).or(square.answers().next())).collect()
        };
        (0..count).map(answer).collect()
    }

    /// An entry's answer for a word bank or a key: `Milky Way`, or `CONE / CANE` where both are right.
    pub fn written_answer(&self, entry: &Entry) -> String {
        match (entry.spelling(), &self.answers(entry)[..]) {
            (Some(spelling), [_]) => spelling.to_owned(),
            (_, answers) => answers.join(" / "),
        }
    }

    /// The letter at a square, if it is on the board and holds one.
    pub fn letter(&self, at: Coord) -> Option<&str> {
        self.squares.get(at)?.letter()
    }

    /// This puzzle with `?` for each letter, which is safe to show.
    pub(crate) fn without_answers(&self) -> Self {
        self.clone().with_letters(|_| Some(Square::UNKNOWN)).with_spellings(|_| None)
    }

    /// Whether any entry has a clue.
    pub fn has_clues(&self) -> bool {
        self.entries.iter().any(|entry| !entry.clue().text().is_empty())
    }

    /// The title, or an empty string.
    pub fn title(&self) -> &str {
        &self.title
    }

    /// The author, or an empty string.
    pub fn author(&self) -> &str {
        &self.author
    }

    /// The copyright line, or an empty string.
    pub fn copyright(&self) -> &str {
        &self.copyright
    }

    /// The notes, or an empty string.
    pub fn notes(&self) -> &str {
        &self.notes
    }

    /// A number that tells this puzzle's grid and clues from others'. It is the same in every version.
    pub fn fingerprint(&self) -> u64 {
        // Saved games and web pages find their progress by it, so nothing here may ever change.
        let mut facts = format!("{}\n", self.size());
        for (_, square) in self.squares().iter() {
            let end = if square.is_given() { "\t\n" } else { "\n" };
            facts.extend([square.letter().unwrap_or_default(), end]);
        }
        for entry in self.entries() {
            facts += &format!("{} {} {}\n", entry.id(), entry.length(), entry.clue().text());
        }
        text::stable_hash(&facts)
    }
}

/// For Crosshunt's own crates.
#[doc(hidden)]
impl Puzzle {
    /// This puzzle with each square changed in a way that leaves the entries as they are.
    #[must_use]
    pub fn with_marks(self, change: impl Fn(Square) -> Square) -> Self {
        Self { squares: Grid::from_fn(self.size(), |at| change(self.squares[at].clone())), ..self }
    }

    /// This puzzle with other letters in some of its squares. Their marks and its clues stay.
    #[must_use]
    pub fn with_letters<'a>(self, letter_for: impl Fn(Coord) -> Option<&'a str>) -> Self {
        let square = |at| {
            letter_for(at).map_or_else(|| self.squares[at].clone(), |new| self.squares[at].with_letter(new))
        };
        Self { squares: Grid::from_fn(self.size(), square), ..self }
    }

    /// This puzzle with these answers in its word bank.
    #[must_use]
    pub fn with_listed(self, listed: Listed) -> Self {
        Self { listed, ..self }
    }

    /// Which answers are in its word bank.
    pub fn listed(&self) -> Listed {
        self.listed
    }

    /// Whether most of its letters are read from the right.
    pub fn has_right_to_left_script(&self) -> bool {
        text::is_right_to_left(self.squares.iter().filter_map(|(_, square)| square.letter()))
    }

    /// The [clue line](Self::clue_line), with the marks of its [`italics`].
    pub fn marked_clue_line(&self, entry: &Entry) -> String {
        let clue = entry.clue();
        let mut parts = Vec::new();
        if !clue.continuation().is_empty() {
            let later_parts: Vec<_> = clue.continuation().iter().map(spelt_out).collect();
            parts.push(format!("(With {})", later_parts.join(", ")));
        }
        parts.extend(self.pointer_from(entry));
        parts.push(clue.marked_with_enumeration());
        parts.retain(|part| !part.is_empty());
        parts.join(" ")
    }

    /// `See 1 Across`, for a later part of a linked answer that has no clue of its own.
    pub fn pointer_from(&self, entry: &Entry) -> Option<String> {
        if !entry.clue().text().is_empty() {
            return None;
        }
        let first = self.entries.iter().find(|other| other.clue().continuation().contains(&entry.id()))?;
        Some(format!("See {}", spelt_out(&first.id())))
    }

    /// The number of black squares. A void is none.
    pub fn block_count(&self) -> usize {
        self.squares.iter().filter(|(_, square)| !square.is_letter() && !square.is_void()).count()
    }

    /// Whether a square has a letter that is in no word.
    pub fn is_lone_letter(&self, at: Coord) -> bool {
        self.letter(at).is_some()
            && Direction::BOTH.into_iter().all(|direction| self.entry_through(at, direction).is_none())
    }

    /// What to sort an entry by, in a list of clues that must tell no place.
    pub fn clue_order(&self, entry: &Entry) -> impl Ord + use<> {
        (entry.length(), entry.clue().text().to_owned(), self.answer(entry))
    }
}

/// `1 Across`
fn spelt_out(id: &EntryId) -> String {
    format!("{} {}", id.number(), id.direction())
}
