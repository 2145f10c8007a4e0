//! The grid of an xd file, with the circles, bars and given letters of its other sections.

use std::collections::HashMap;

use crosshunt_core::{Coord, Grid, Size, Square, text};

use super::sections::{Line, Sections};
use super::{BLOCK, VOID};
use crate::ReadError;
use crate::squares::{self, Side};

pub(super) fn read(sections: &Sections, rebus: &str, special: &str) -> Result<Grid<Square>, ReadError> {
    let symbols = symbols(&sections.grid)?;
    let rebuses: HashMap<&str, &str> =
        rebus.split([' ', ',']).filter_map(|item| item.split_once('=')).collect();
    // In the specification a dot is an unfilled square. In the dialect it is the block.
    let has = |wanted: &dyn Fn(&str) -> bool| symbols.iter().any(|(_, symbol)| wanted(symbol));
    let dot_is_block =
        !has(&|symbol| symbol == BLOCK && !rebuses.contains_key(BLOCK)) && has(&|symbol| symbol != ".");
    let capitals_differ = has(&|symbol| symbol.contains(char::is_uppercase)) || !special.is_empty();

    let square = |at: Coord| {
        let symbol = symbols[at];
        let capital = symbol.to_uppercase();
        let letter = match (rebuses.get(symbol).or(rebuses.get(capital.as_str())), symbol) {
            (Some(text), _) => text.to_uppercase(),
            (None, BLOCK | "■") => return Ok(Some(Square::BLOCK)),
            (None, VOID) => return Ok(Some(Square::VOID)),
            (None, ".") if dot_is_block => return Ok(Some(Square::BLOCK)),
            (None, "." | "?") => return Ok(None),
            (None, _) => capital.clone(),
        };
        let is_circled = capitals_differ && capital != symbol && !rebuses.contains_key(symbol);
        Ok(Some(squares::letter(at, &letter)?.with_circle(is_circled)))
    };
    let mut squares = squares::require_answers(&Grid::try_from_fn::<ReadError>(symbols.size(), square)?)?;

    for (at, symbol) in overlay(&sections.start, symbols.size()) {
        squares[at] = squares[at].clone().with_given(![".", BLOCK, VOID].contains(&symbol));
    }
    apply_design(&sections.design, &mut squares);
    Ok(squares)
}

fn symbols<'a>(lines: &[Line<'a>]) -> Result<Grid<&'a str>, ReadError> {
    let width = |line| text::graphemes(line).count();
    let &(_, first) = lines.first().ok_or_else(|| ReadError::damaged("it has no grid"))?;
    if let Some(&(number, line)) = lines.iter().find(|(_, line)| width(line) != width(first)) {
        let cause = format_args!("this row has {} squares, but the first has {}", width(line), width(first));
        return Err(ReadError::damaged(ReadError::at_line(number, cause)));
    }
    let mut symbols = Grid::filled(Size::new(lines.len(), width(first)).map_err(ReadError::new)?, "");
    overlay(lines, symbols.size()).for_each(|(at, symbol)| symbols[at] = symbol);
    Ok(symbols)
}

/// The symbols of rows that are laid over a grid.
fn overlay<'a>(lines: &[Line<'a>], size: Size) -> impl Iterator<Item = (Coord, &'a str)> {
    lines.iter().take(size.rows()).enumerate().flat_map(move |(row, &(_, line))| {
        text::graphemes(line)
            .take(size.cols())
            .enumerate()
            .map(move |(col, symbol)| (Coord::new(row, col), symbol))
    })
}

/// A `<style>` block gives symbols their meanings, and the rows after it place them.
fn apply_design(lines: &[Line], squares: &mut Grid<Square>) {
    let Some(end) = lines.iter().position(|(_, line)| line.contains("</style>")) else { return };
    let style: String = lines[..=end].iter().flat_map(|(_, line)| line.split_whitespace()).collect();
    let style = style.replace("<style>", "");
    let mut rules: HashMap<&str, Vec<&str>> = HashMap::new();
    for (symbols, body) in style.split('}').filter_map(|rule| rule.split_once('{')) {
        let known = ["background:circle", "bar-top:true", "bar-left:true"]
            .into_iter()
            .filter(|rule| body.contains(rule));
        let known: Vec<_> = known.collect();
        for symbol in symbols.split(',') {
            let meanings = rules.entry(symbol).or_default();
            meanings.extend(&known);
            meanings.sort_unstable();
            meanings.dedup();
        }
    }
    for (at, symbol) in overlay(&lines[end + 1..], squares.size()) {
        for &meaning in rules.get(symbol).into_iter().flatten() {
            match meaning {
                "bar-top:true" => squares::draw_bar(squares, at, Side::Top),
                "bar-left:true" => squares::draw_bar(squares, at, Side::Left),
                _ => squares[at] = squares[at].clone().with_circle(true),
            }
        }
    }
}
