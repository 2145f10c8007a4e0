//! The grid of an xd file, with the circles, bars and given letters of its other sections.

use std::collections::HashMap;

use crosshunt_core::{Coord, Grid, Puzzle, Size, Square, text};

use super::sections::{Line, Sections};
use crate::ReadError;
use crate::reading::{self, Side};

const BLOCK: &str = "#";
const VOID: &str = "_";

pub(super) fn read(sections: &Sections) -> Result<Grid<Square>, ReadError> {
    let symbols = read_symbols(&sections.grid)?;
    let legend = Legend::new(sections, &symbols);
    let squares = Grid::try_from_fn(symbols.size(), |at| legend.square(at, symbols[at]))?;
    let mut squares = reading::require_answers(&squares)?;

    for (at, symbol) in placed_symbols(&sections.start, squares.size()) {
        let is_given = ![".", BLOCK, VOID].contains(&symbol);
        squares[at] = squares[at].clone().with_given(is_given);
    }
    apply_design(&sections.design, &mut squares);
    Ok(squares)
}

/// What the symbols of one file's grid mean.
struct Legend<'a> {
    rebuses: HashMap<&'a str, &'a str>,
    /// In the specification a dot is an unfilled square. In the dialect it is the block.
    dot_is_block: bool,
    /// Not so in a grid that is simply written in lower case.
    lower_case_is_circled: bool,
}

impl<'a> Legend<'a> {
    fn new(sections: &Sections<'a>, symbols: &Grid<&str>) -> Self {
        let rebus_items = sections.field("rebus").split([' ', ',']);
        let rebuses: HashMap<&str, &str> = rebus_items.filter_map(|item| item.split_once('=')).collect();
        let symbols = || symbols.iter().map(|(_, &symbol)| symbol);
        let has_usual_blocks = !rebuses.contains_key(BLOCK) && symbols().any(|symbol| symbol == BLOCK);
        let is_all_dots = symbols().all(|symbol| symbol == ".");
        let has_capitals = symbols().any(|symbol| symbol.contains(char::is_uppercase));
        Self {
            rebuses,
            dot_is_block: !has_usual_blocks && !is_all_dots,
            lower_case_is_circled: has_capitals || !sections.field("special").is_empty(),
        }
    }

    /// `None` is a square without an answer.
    fn square(&self, at: Coord, symbol: &str) -> Result<Option<Square>, ReadError> {
        let capital = symbol.to_uppercase();
        let answer = match self.rebuses.get(symbol).or(self.rebuses.get(capital.as_str())) {
            Some(rebus) => rebus.to_uppercase(),
            None => match symbol {
                BLOCK | "■" => return Ok(Some(Square::BLOCK)),
                VOID => return Ok(Some(Square::VOID)),
                "." if self.dot_is_block => return Ok(Some(Square::BLOCK)),
                "." | "?" => return Ok(None),
                _ => capital.clone(),
            },
        };
        let is_circled =
            self.lower_case_is_circled && capital != symbol && !self.rebuses.contains_key(symbol);
        Ok(Some(reading::letter_square(at, &answer)?.with_circle(is_circled)))
    }
}

fn read_symbols<'a>(lines: &[Line<'a>]) -> Result<Grid<&'a str>, ReadError> {
    let width = |line: &Line| text::graphemes(line.text).count();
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

/// Each symbol of these rows with its square, as far as they lie on a grid of this size.
fn placed_symbols<'a>(lines: &[Line<'a>], size: Size) -> Vec<(Coord, &'a str)> {
    let mut placed = Vec::new();
    for (row, line) in lines.iter().take(size.rows()).enumerate() {
        for (col, symbol) in text::graphemes(line.text).take(size.cols()).enumerate() {
            placed.push((Coord::new(row, col), symbol));
        }
    }
    placed
}

/// What the design section can add to a square.
#[derive(Clone, Copy, Default)]
struct Style {
    has_circle: bool,
    has_bar_above: bool,
    has_bar_left: bool,
}

/// A `<style>` block gives symbols their meanings, and the rows after it place them.
fn apply_design(lines: &[Line], squares: &mut Grid<Square>) {
    let Some(end) = lines.iter().position(|line| line.text.contains("</style>")) else { return };
    let (sheet, rows) = lines.split_at(end + 1);
    let without_spaces: String = sheet.iter().flat_map(|line| line.text.split_whitespace()).collect();
    let rules = without_spaces.replace("<style>", "");
    let styles = read_styles(&rules);

    for (at, symbol) in placed_symbols(rows, squares.size()) {
        let style = styles.get(symbol).copied().unwrap_or_default();
        if style.has_circle {
            squares[at] = squares[at].clone().with_circle(true);
        }
        if style.has_bar_above {
            reading::add_bar(squares, at, Side::Top);
        }
        if style.has_bar_left {
            reading::add_bar(squares, at, Side::Left);
        }
    }
}

/// The style of each symbol in rules such as `O,Q{background:circle}Q{bar-top:true}`.
fn read_styles(rules: &str) -> HashMap<&str, Style> {
    let mut styles: HashMap<&str, Style> = HashMap::new();
    for (symbols, body) in rules.split('}').filter_map(|rule| rule.split_once('{')) {
        let has_circle = body.contains("background:circle");
        let has_bar_above = body.contains("bar-top:true");
        let has_bar_left = body.contains("bar-left:true");
        for symbol in symbols.split(',') {
            let style = styles.entry(symbol).or_default();
            style.has_circle |= has_circle;
            style.has_bar_above |= has_bar_above;
            style.has_bar_left |= has_bar_left;
        }
    }
    styles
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
        let lower_case = answer.to_lowercase();
        let reads_back = lower_case.to_uppercase() == answer;
        if square.is_circled() && reads_back { lower_case } else { answer }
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
