//! The classic game over grids that the caller owns.
//!
//! [`Game`](crate::Game), the Python functions and the C++ class all play through these functions, so
//! each rule, message and frame exists once.

use std::fmt::{Display, Write};
use std::sync::OnceLock;

use regex_lite::Regex;

use crate::coord::LABELS;
use crate::{Coord, Direction, Size, label, text};

/// An empty square on the board, and a covered one on the mask.
pub const EMPTY: char = '.';
/// A square where a move found nothing.
pub const MISS: char = '~';
/// The score for uncovering one letter.
pub const POINTS_PER_LETTER: usize = 5;

/// Whether a character on a board or a mask is a letter. Spaces, digits and punctuation are.
pub fn is_letter(symbol: char) -> bool {
    symbol != EMPTY && symbol != MISS
}

/// The score for so many letters, under any rules.
pub(crate) fn points_for(letters: usize) -> usize {
    POINTS_PER_LETTER * letters
}

/// The hidden letters, however the caller stores them. It is asked only about squares on the board.
pub trait Board {
    /// The rows and columns.
    fn size(&self) -> Size;

    /// The letter at a square, if it holds one.
    fn letter(&self, at: Coord) -> Option<impl Display>;

    /// Whether a bar stops a run after this square.
    fn has_bar_after(&self, _at: Coord, _direction: Direction) -> bool {
        false
    }
}

/// The first square and the length of the unbroken run of letters through `at`.
pub(crate) fn run_through(board: &impl Board, at: Coord, direction: Direction) -> (Coord, usize) {
    let holds_letter = |square| board.size().contains(square) && board.letter(square).is_some();
    if !holds_letter(at) {
        return (at, 0);
    }
    let mut first = at;
    while let Some(before) = first.back(direction, 1)
        && holds_letter(before)
        && !board.has_bar_after(before, direction)
    {
        first = before;
    }
    let mut length = 1;
    while !board.has_bar_after(first.forward(direction, length - 1), direction)
        && holds_letter(first.forward(direction, length))
    {
        length += 1;
    }
    (first, length)
}

/// A word could not be loaded onto a board.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("cannot load \"{}\": {}", text::printable(word), text::printable(cause))]
pub struct LoadError {
    word: String,
    cause: String,
}

impl LoadError {
    pub(crate) fn new(word: &str, cause: impl Display) -> Self {
        Self { word: word.to_owned(), cause: cause.to_string() }
    }
}

/// Pairs the `letters` of `word` with their squares, from `coord` rightwards for `H` or down for `V`.
///
/// The caller splits the word, because a square is a byte in C++ and a code point in Python.
///
/// # Errors
/// The coordinate is not on the board, the direction is neither `H` nor `V`, or the word does not fit.
pub fn lay_word<L>(
    size: Size,
    coord: &str,
    word: &str,
    letters: impl IntoIterator<Item = L>,
    direction: &str,
) -> Result<Vec<(Coord, L)>, LoadError> {
    let Some(start) = size.coord(coord) else {
        let corner = Coord::new(size.rows() - 1, size.cols() - 1);
        let cause =
            format!("\"{coord}\" is not a coordinate on a {size} board, which runs from 11 to {corner}");
        return Err(LoadError::new(word, cause));
    };
    let (direction, room, edge) = match direction {
        "H" => (Direction::Across, size.cols() - start.col(), "right"),
        "V" => (Direction::Down, size.rows() - start.row(), "bottom"),
        other => return Err(LoadError::new(word, format!("the direction is H or V, not \"{other}\""))),
    };
    let laid: Vec<_> = (0..).map(|steps| start.forward(direction, steps)).zip(letters).collect();
    if laid.len() > room {
        let cause = format!(
            "from {start} it runs off the {edge} edge of a {size} board (it has {} letters, and there is room for {room})",
            laid.len()
        );
        return Err(LoadError::new(word, cause));
    }
    Ok(laid)
}

/// Whether `coord` is exactly two labels that lie on the board.
///
/// It agrees with [`Size::coord`], but decides by regular expression, as the Python form is published to.
pub fn check_coord(size: Size, coord: &str) -> bool {
    // One pattern for each size of board, compiled when it is first needed.
    static PATTERNS: [[OnceLock<Box<Regex>>; Size::MAX_SIDE]; Size::MAX_SIDE] =
        [const { [const { OnceLock::new() }; Size::MAX_SIDE] }; Size::MAX_SIDE];

    let compile = || {
        let pattern = format!(r"\A[{}][{}]\z", &LABELS[..size.rows()], &LABELS[..size.cols()]);
        Box::new(Regex::new(&pattern).expect("labels are plain characters"))
    };
    PATTERNS[size.rows() - 1][size.cols() - 1].get_or_init(compile).is_match(coord)
}

/// What a move does. The caller makes these changes to its mask and score.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Turn {
    opened: Vec<Coord>,
    missed: Option<Coord>,
    points: usize,
    message: String,
}

impl Turn {
    /// The squares to copy from the board to the mask, those that already show included.
    pub fn opened(&self) -> &[Coord] {
        &self.opened
    }

    /// The square to mark with [`MISS`].
    pub fn missed(&self) -> Option<Coord> {
        self.missed
    }

    /// The points to add to the score.
    pub fn points(&self) -> usize {
        self.points
    }

    /// The text that follows `Last Move: `.
    pub fn message(&self) -> &str {
        &self.message
    }
}

/// Works out the move at `coord`. `is_showing` says whether the mask holds a letter at a square.
pub fn dig(board: &impl Board, is_showing: impl Fn(Coord) -> bool, coord: &str) -> Turn {
    if let Some(at) = board.size().coord(coord) {
        return dig_at(board, is_showing, at);
    }
    // The published forms take the first character as the row, and whatever follows as the column.
    let (row, col) = coord.split_at(coord.chars().next().map_or(0, char::len_utf8));
    Turn { message: format!("[{row},{col}] is an INVALID COORDINATE"), ..Turn::default() }
}

/// Works out the move at a square that is on the board.
pub(crate) fn dig_at(board: &impl Board, is_showing: impl Fn(Coord) -> bool, at: Coord) -> Turn {
    let place = at.bracketed();
    let Some(letter) = board.letter(at) else {
        return Turn { missed: Some(at), message: format!("NO letter FOUND at {place}"), ..Turn::default() };
    };

    let mut opened = vec![at];
    for direction in Direction::BOTH {
        let (first, length) = run_through(board, at, direction);
        let run = (0..length).map(|steps| first.forward(direction, steps));
        opened.extend(run.filter(|&square| square != at));
    }
    let new_letters = opened.iter().filter(|&&square| !is_showing(square)).count();
    let message = format!("FOUND '{letter}' at {place}");
    Turn { opened, missed: None, points: points_for(new_letters), message }
}

/// One of the two published forms of the game. They differ only in the text around the grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Dialect {
    /// The four Python functions.
    Python,
    /// The C++ class.
    Cpp,
}

impl Dialect {
    /// The player of the C++ form who gave no name.
    pub const DEFAULT_PLAYER: &str = "Tom Swift";

    /// The first line of a frame. Only the C++ form names the player.
    pub fn title(self, player: &str) -> String {
        match self {
            Self::Python => "Python Crossword Puzzle...".to_owned(),
            Self::Cpp => format!("C++ Crossword Puzzle... By: {player}"),
        }
    }

    /// What stands for the last move before there is one.
    pub fn no_move_yet(self) -> &'static str {
        match self {
            Self::Python => "N/A",
            Self::Cpp => "NA",
        }
    }

    /// The empty lines after a move's frame. In Python the caller prints them.
    pub fn gap(self) -> &'static str {
        match self {
            Self::Python => "\n",
            Self::Cpp => "\n\n",
        }
    }
}

/// The text of one frame, ending in a newline. `write_row` appends the mask's squares in one row.
pub fn frame(
    title: &str,
    size: Size,
    write_row: impl FnMut(usize, &mut String),
    score: impl Display,
    last_move: &str,
) -> String {
    frame_with_margins(title, size, write_row, &Margins::default(), score, last_move)
}

/// Text beside and below the grid of a frame. The published forms have none.
#[doc(hidden)]
#[derive(Debug, Default)]
pub struct Margins {
    /// What follows each row.
    pub right: Vec<String>,
    /// Lines that start under the first column.
    pub below: Vec<String>,
}

pub(crate) fn frame_with_margins(
    title: &str,
    size: Size,
    mut write_row: impl FnMut(usize, &mut String),
    margins: &Margins,
    score: impl Display,
    last_move: &str,
) -> String {
    const INDENT: &str = "  ";
    const ROOM_FOR_STATUS: usize = 80;
    let room_for_grid = (size.rows() + 1) * (size.cols() + "1||\n".len());
    let mut text = String::with_capacity(title.len() + room_for_grid + ROOM_FOR_STATUS);

    text.extend([title, "\n", INDENT, &LABELS[..size.cols()], "\n"]);
    for row in 0..size.rows() {
        text.push(label(row));
        text.push('|');
        write_row(row, &mut text);
        text.push('|');
        if let Some(margin) = margins.right.get(row) {
            text.extend([" ", margin]);
        }
        text.push('\n');
    }
    for line in &margins.below {
        text.extend([INDENT, line, "\n"]);
    }
    writeln!(text, "Current Score:{score:04} Last Move: {last_move}").expect("a String takes any text");
    text
}
