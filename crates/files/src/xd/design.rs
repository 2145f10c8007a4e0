//! Reads the design section of an xd file: a `<style>` block gives symbols their meanings, and the rows after
//! it place them.

use std::collections::HashMap;

use crosshunt_core::{Grid, Shade, Square};

use super::grid::placed_symbols;
use super::sections::Line;
use crate::colour;
use crate::findings::Findings;
use crate::reading::{self, Side};

#[derive(Clone, Copy, Default)]
struct Style {
    has_circle: bool,
    shade: Option<Shade>,
    has_bar_above: bool,
    has_bar_left: bool,
}

pub(super) fn apply(lines: &[Line], squares: &mut Grid<Square>, findings: &mut Findings) {
    let Some(end) = lines.iter().position(|line| line.text.contains("</style>")) else {
        if !lines.is_empty() {
            findings.drop("a design without a <style>");
        }
        return;
    };
    let (sheet, rows) = lines.split_at(end + 1);
    let without_spaces: String = sheet.iter().flat_map(|line| line.text.split_whitespace()).collect();
    let rules = without_spaces.replace("<style>", "");
    let styles = read_styles(&rules, findings);

    for (at, symbol) in placed_symbols(rows, squares.size()) {
        let Some(style) = styles.get(symbol) else { continue };
        let square = &squares[at];
        squares[at] = square
            .clone()
            .with_circle(square.is_circled() || style.has_circle)
            .with_shade(style.shade.or(square.shade()));
        if style.has_bar_above {
            reading::add_bar(squares, at, Side::Top);
        }
        if style.has_bar_left {
            reading::add_bar(squares, at, Side::Left);
        }
    }
}

/// The style of each symbol in rules such as `O,Q{background:circle}Q{bar-top:true}`.
fn read_styles<'a>(rules: &'a str, findings: &mut Findings) -> HashMap<&'a str, Style> {
    let mut styles: HashMap<&str, Style> = HashMap::new();
    for (symbols, body) in rules.split('}').filter_map(|rule| rule.split_once('{')) {
        let added = read_style(body, findings);
        for symbol in symbols.split(',') {
            let style = styles.entry(symbol).or_default();
            style.has_circle |= added.has_circle;
            style.shade = added.shade.or(style.shade);
            style.has_bar_above |= added.has_bar_above;
            style.has_bar_left |= added.has_bar_left;
        }
    }
    styles
}

fn read_style(body: &str, findings: &mut Findings) -> Style {
    // Files also part these by lines, which are gone by now.
    let mut style = Style {
        has_circle: body.contains("background:circle"),
        has_bar_above: body.contains("bar-top:true"),
        has_bar_left: body.contains("bar-left:true"),
        shade: None,
    };
    for (name, value) in body.split(';').filter_map(|declaration| declaration.split_once(':')) {
        match name {
            "background" if value.starts_with("circle") => {}
            "background" if value.starts_with("shade") => style.shade = Some(Shade::GREY),
            "background" | "background-color" | "background-light" => {
                style.shade = colour::shade(value, findings)
            }
            // The same shade, for a dark screen.
            "background-dark" | "bar-top" | "bar-left" => {}
            _ => findings.drop_named("style", name),
        }
    }
    style
}
