//! The grid of an xd file, read and written.

use std::collections::HashMap;

use crosshunt_core::{Coord, Grid, Puzzle, Shade, Signs, Size, Square};

use super::design;
use super::sections::{Line, Sections};
use crate::findings::Findings;
use crate::{ReadError, reading};

const BLOCK: &str = "#";
const VOID: &str = "_";
/// The value of `Special` when lower case means a shade and not a circle.
pub(super) const SHADED: &str = "shaded";

pub(super) fn read(sections: &Sections, findings: &mut Findings) -> Result<Grid<Square>, ReadError> {
    let symbols = read_symbols(&sections.grid)?;
    let legend = Legend::new(sections, &symbols, findings.is_unfinished);
    let squares = Grid::try_from_fn(symbols.size(), |at| legend.square(at, symbols[at]))?;
    let mut squares = reading::require_answers(&squares, findings)?;

    for (at, symbol) in placed_symbols(&sections.start, squares.size()) {
        let is_given = ![".", BLOCK, VOID].contains(&symbol);
        squares[at] = squares[at].clone().with_given(is_given);
    }
    design::apply(&sections.design, &mut squares, findings);
    Ok(squares)
}

/// What the symbols of one file's grid mean.
struct Legend<'a> {
    /// A key that is declared twice has two right answers, and the later is its letter.
    rebuses: HashMap<&'a str, Vec<String>>,
    /// In the specification a dot is an unfilled square. In the dialect it is the block.
    dot_is_block: bool,
    /// Not so in a grid that is simply written in lower case.
    lower_case_is_special: bool,
    special_is_shaded: bool,
}

impl<'a> Legend<'a> {
    fn new(sections: &Sections<'a>, symbols: &Grid<&str>, is_unfinished: bool) -> Self {
        let rebus_items = sections.field("rebus").split([' ', ',']);
        let mut rebuses: HashMap<&str, Vec<String>> = HashMap::new();
        for (key, answer) in rebus_items.rev().filter_map(|item| item.split_once('=')) {
            rebuses.entry(key).or_default().push(answer.to_uppercase());
        }
        let symbols = || symbols.iter().map(|(_, &symbol)| symbol);
        let has_usual_blocks = !rebuses.contains_key(BLOCK) && symbols().any(|symbol| symbol == BLOCK);
        let needs_dots_for_gaps =
            symbols().all(|symbol| symbol == ".") || (is_unfinished && symbols().all(|symbol| symbol != "?"));
        let has_capitals = symbols().any(|symbol| symbol.contains(char::is_uppercase));
        Self {
            rebuses,
            dot_is_block: !has_usual_blocks && !needs_dots_for_gaps,
            lower_case_is_special: has_capitals || !sections.field("special").is_empty(),
            special_is_shaded: sections.field("special").eq_ignore_ascii_case(SHADED),
        }
    }

    /// `None` is a square without an answer.
    fn square(&self, at: Coord, symbol: &str) -> Result<Option<Square>, ReadError> {
        let capital = symbol.to_uppercase();
        let answers = match self.rebuses.get(symbol).or(self.rebuses.get(capital.as_str())) {
            Some(answers) => answers.clone(),
            None => match symbol {
                BLOCK | "■" => return Ok(Some(Square::BLOCK)),
                VOID => return Ok(Some(Square::VOID)),
                "." if self.dot_is_block => return Ok(Some(Square::BLOCK)),
                "." | "?" => return Ok(None),
                _ => vec![capital.clone()],
            },
        };
        let square = Square::any_of(&answers).map_err(|cause| ReadError::at_square(at, cause))?;
        let is_special =
            self.lower_case_is_special && capital != symbol && !self.rebuses.contains_key(symbol);
        let is_shaded = is_special && self.special_is_shaded;
        Ok(Some(square.with_circle(is_special && !is_shaded).with_shade(is_shaded.then_some(Shade::GREY))))
    }
}

fn read_symbols<'a>(lines: &[Line<'a>]) -> Result<Grid<&'a str>, ReadError> {
    let signs = signs_of(lines);
    let width = |line: &Line| signs.split(line.text).count();
    let cols = lines.first().map(width).ok_or_else(|| ReadError::damaged("it has no grid"))?;
    if let Some(misfit) = lines.iter().find(|line| width(line) != cols) {
        let cause = format!("this row has {} squares, but the first has {cols}", width(misfit));
        return Err(ReadError::damaged(ReadError::at_line(misfit.number, cause)));
    }
    let size = Size::new(lines.len(), cols).map_err(ReadError::new)?;
    let mut symbols = Grid::filled(size, "");
    for (at, symbol) in placed_symbols(lines, size) {
        symbols[at] = symbol;
    }
    Ok(symbols)
}

fn signs_of(lines: &[Line]) -> Signs {
    Signs::of_rows(lines.iter().map(|line| line.text))
}

/// Each symbol of these rows with its square, as far as they lie on a grid of this size.
pub(super) fn placed_symbols<'a>(lines: &[Line<'a>], size: Size) -> Vec<(Coord, &'a str)> {
    let (signs, mut placed) = (signs_of(lines), Vec::new());
    for (row, line) in lines.iter().take(size.rows()).enumerate() {
        for (col, symbol) in signs.split(line.text).take(size.cols()).enumerate() {
            placed.push((Coord::new(row, col), symbol));
        }
    }
    placed
}

pub(super) struct WrittenGrid {
    pub(super) rows: String,
    /// What the keys in the rows stand for, such as `1=STAR 2=MOON`.
    pub(super) rebus_field: String,
}

pub(super) fn write(puzzle: &Puzzle) -> WrittenGrid {
    let mut writer = SymbolWriter { puzzle, rebuses: Vec::new() };
    let mut rows: Vec<String> = Vec::new();
    for row in puzzle.squares().rows() {
        rows.push(row.iter().map(|square| writer.symbol(square)).collect());
    }
    let rebuses: Vec<_> =
        writer.rebuses.iter().map(|rebus| format!("{}={}", rebus.key, rebus.answer)).collect();
    WrittenGrid { rows: rows.join("\n"), rebus_field: rebuses.join(" ") }
}

/// Picks each square's symbol, and gives a key to each answer that cannot stand for itself.
struct SymbolWriter<'a> {
    puzzle: &'a Puzzle,
    rebuses: Vec<Rebus>,
}

struct Rebus {
    key: char,
    answer: String,
}

impl SymbolWriter<'_> {
    fn symbol(&mut self, square: &Square) -> String {
        let Some(answer) = square.letter().map(str::to_uppercase) else {
            return if square.is_void() { VOID } else { BLOCK }.to_owned();
        };
        let is_reserved = [BLOCK, VOID, "?", "■", ":"].contains(&answer.as_str());
        if is_reserved || answer.chars().count() != 1 {
            return self.key_for(answer).to_string();
        }
        // Other programs expect each symbol but a letter to be declared. The field has no way to declare these.
        if let Ok(key) = answer.parse::<char>()
            && key.is_ascii_graphic()
            && !key.is_ascii_alphabetic()
            && !",=".contains(key)
            && !self.rebuses.iter().any(|rebus| rebus.key == key)
        {
            self.rebuses.push(Rebus { key, answer: answer.clone() });
        }
        let lower_case = answer.to_lowercase();
        let reads_back = lower_case.to_uppercase() == answer;
        if (square.is_circled() || square.shade().is_some()) && reads_back { lower_case } else { answer }
    }

    fn key_for(&mut self, answer: String) -> char {
        if let Some(known) = self.rebuses.iter().find(|rebus| rebus.answer == answer) {
            return known.key;
        }
        // The customary keys, and then enough for every square of the largest grid.
        let mut keys = "1234567890@$%&*+".chars().chain('❶'..='➓').chain('一'..);
        let key = keys.find(|&key| self.is_free(key)).unwrap_or('?');
        self.rebuses.push(Rebus { key, answer });
        key
    }

    fn is_free(&self, key: char) -> bool {
        if self.rebuses.iter().any(|rebus| rebus.key == key) {
            return false;
        }
        let as_letter = key.to_string();
        self.puzzle.squares().iter().all(|(_, square)| square.letter() != Some(&as_letter))
    }
}
