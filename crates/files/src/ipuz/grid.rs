//! Reads the three grids of an ipuz file: `puzzle` has the labels and styles, `solution` the answers, and
//! `saved` the solver's letters.

use std::collections::HashMap;
use std::ptr;

use crosshunt_core::{Coord, Grid, Guess, Mark, Puzzle, Shade, Size, Square};
use serde_json::Value;

use super::{LITERAL, MARKS, PROGRESS, RIGHT_TO_LEFT, is_set, items, note_other_keys, scalar};
use crate::findings::Findings;
use crate::reading::{self, Side};
use crate::{ReadError, colour};

const STYLE_KEYS: [&str; 5] = ["shapebg", "highlight", "color", "barred", "named"];
/// Styles that build on one another. It bounds the time that a file can take.
const MAX_STYLES: usize = 16;
/// The letter for each side in a style's `barred`.
const SIDES: [(char, Side); 4] =
    [('T', Side::Top), ('R', Side::Right), ('B', Side::Bottom), ('L', Side::Left)];

/// How many of a file's labels suit a reading of its grid.
#[derive(PartialEq, PartialOrd)]
struct Fit {
    /// They are on squares that start entries.
    on_starts: usize,
    /// They are also those entries' numbers.
    usual: usize,
}

#[derive(Clone)]
pub(super) struct GridReader<'a> {
    root: &'a Value,
    size: Size,
    /// What this file writes for a block.
    block: String,
    /// What this file writes for a square with nothing in it.
    empty: String,
    /// Whether the file's last column is our first.
    is_right_to_left: bool,
}

impl<'a> GridReader<'a> {
    /// The puzzle without its texts, and the reader for the rest of its grids.
    pub(super) fn read(root: &'a Value, findings: &mut Findings) -> Result<(Self, Puzzle), ReadError> {
        let mut reader = Self::new(root, findings)?;
        let mut puzzle = reader.puzzle(findings)?;
        let (labels, mut fit) = (reader.labels().len(), reader.fit_of_labels(&puzzle));
        // Numbers that start no word from the left may all start one from the right.
        if fit.usual < labels && !reader.is_right_to_left {
            let mirror = Self { is_right_to_left: true, ..reader.clone() };
            let mirrored = mirror.puzzle(findings)?;
            let mirrored_fit = mirror.fit_of_labels(&mirrored);
            if mirrored_fit.on_starts == labels && mirrored_fit > fit {
                (reader, puzzle, fit) = (mirror, mirrored, mirrored_fit);
            }
        }
        if fit.on_starts < labels {
            findings.drop("labels on squares that start no entry");
        }
        Ok((reader, puzzle))
    }

    fn new(root: &'a Value, findings: &mut Findings) -> Result<Self, ReadError> {
        // `dimensions` may disagree with the rows, and the rows are what there is.
        let rows = items(&root["puzzle"]);
        let first = rows.first().ok_or_else(|| ReadError::damaged("\"puzzle\" has no rows"))?;
        let size = Size::new(rows.len(), items(first).len()).map_err(ReadError::new)?;
        let stated = |key: &str| scalar(&root["dimensions"][key])?.parse().ok();
        findings.compare_sizes(
            stated("width").unwrap_or(size.cols()),
            stated("height").unwrap_or(size.rows()),
            size,
        );
        if items(&root["solution"]).is_empty() {
            findings.note_no_answers()?;
        } else {
            check_fit(root, "solution", size)?;
        }
        check_fit(root, "puzzle", size)?;
        let block = scalar(&root["block"]).unwrap_or_else(|| "#".to_owned());
        let empty = scalar(&root["empty"]).unwrap_or_else(|| "0".to_owned());
        Ok(Self { root, size, block, empty, is_right_to_left: root[RIGHT_TO_LEFT] == true })
    }

    fn puzzle(&self, findings: &mut Findings) -> Result<Puzzle, ReadError> {
        let squares = Grid::try_from_fn(self.size, |at| self.square(at, findings))?;
        let mut squares = if findings.lacks_answers {
            reading::without_answers(&squares, findings)?
        } else if self.root[LITERAL] == true && !findings.is_unfinished {
            reading::require_complete(&squares)?
        } else {
            reading::require_answers(&squares, findings)?
        };
        for at in self.size.coords() {
            self.apply_style(&mut squares, at, findings);
        }
        Ok(Puzzle::new(squares).with_right_to_left(self.is_right_to_left))
    }

    /// `None` is a square without an answer.
    fn square(&self, at: Coord, findings: &mut Findings) -> Result<Option<Square>, ReadError> {
        let solution = self.cell("solution", at);
        let given = self.text(&self.cell("puzzle", at)["value"]);
        let mut answers = self.texts(solution);
        if answers.is_empty() {
            answers.extend(given.clone());
        }
        let answer = answers.first().map(String::as_str);
        let label = scalar(self.label(at));

        if self.label(at).is_null() && (answer.is_none() || self.is_block(answer)) {
            return Ok(Some(Square::VOID));
        }
        if self.is_block(label.as_deref()) || self.is_block(answer) {
            return Ok(Some(Square::BLOCK));
        }
        // An unfilled grid may repeat its clue numbers as its solution.
        if solution.is_number() && answer == label.as_deref() {
            return Ok(None);
        }
        let Some(answer) = answer else { return Ok(None) };
        let is_given = given.as_ref().is_some_and(|given| given.to_uppercase() == answer.to_uppercase());
        if given.is_some() && !is_given {
            findings.drop("letters in the empty grid that are not its answers");
        }
        if is_set(&solution["style"]) {
            findings.drop("the styles of the solution");
        }
        let square = Square::any_of(&answers).map_err(|cause| ReadError::at_square(self.place(at), cause))?;
        Ok(Some(square.with_given(is_given)))
    }

    fn apply_style(&self, squares: &mut Grid<Square>, at: Coord, findings: &mut Findings) {
        let styles = self.styles(at, findings);
        for style in &styles {
            note_other_keys(style, "style", |key| STYLE_KEYS.contains(&key), findings);
        }
        let value_of = |key: &str| styles.iter().find_map(|style| style.get(key).filter(|it| !it.is_null()));
        let text_of = |key: &str| value_of(key).and_then(scalar).unwrap_or_default();
        if squares[at].is_letter() {
            let highlight = value_of("highlight").is_some_and(is_set).then_some(Shade::GREY);
            let shade = colour::shade(&text_of("color"), findings).or(highlight);
            let is_circled = reading::is_circled(&text_of("shapebg"), findings);
            squares[at] = squares[at].clone().with_circle(is_circled).with_shade(shade);
        } else if !squares[at].is_void() {
            colour::note_on_block(&text_of("color"), findings);
        }
        let barred = text_of("barred").to_ascii_uppercase();
        for (_, side) in SIDES.into_iter().filter(|&(initial, _)| barred.contains(initial)) {
            reading::add_bar(squares, at, side.mirrored_if(self.is_right_to_left));
        }
    }

    fn fit_of_labels(&self, puzzle: &Puzzle) -> Fit {
        let (labels, numbers) = (self.labels(), puzzle.numbers());
        let pairs = || labels.iter().filter_map(|(label, &at)| Some((label, numbers[at]?)));
        Fit {
            on_starts: pairs().count(),
            usual: pairs().filter(|&(label, number)| label.parse() == Ok(number)).count(),
        }
    }

    /// The square that carries each label.
    pub(super) fn labels(&self) -> HashMap<String, Coord> {
        let not_labels = [&self.block, &self.empty, "", "0"];
        let mut labels = HashMap::new();
        for at in self.size.coords() {
            if let Some(label) = scalar(self.label(at))
                && !not_labels.contains(&label.as_str())
            {
                labels.insert(label, at);
            }
        }
        // A diagramless may hide its shape behind a dummy grid, which then has numbers on blocks.
        let is_on_block = |&at: &Coord| self.is_block(self.text(self.cell("solution", at)).as_deref());
        if labels.values().any(is_on_block) { HashMap::new() } else { labels }
    }

    pub(super) fn guesses(&self) -> Grid<Guess> {
        Grid::from_fn(self.size, |at| self.guess(at))
    }

    fn guess(&self, at: Coord) -> Guess {
        let letter = self.text(self.cell("saved", at)).unwrap_or_default();
        // Others write a space in an empty square. We write one only where it is the answer.
        let is_padding = letter == " " && self.cell("solution", at) != " ";
        let guess = Guess::new(if is_padding || letter == self.block { "" } else { &letter });

        let row_of_marks = self.root[PROGRESS]["marks"][at.row()].as_str().unwrap_or_default();
        let Some(code) = row_of_marks.chars().nth(at.col()) else { return guess };
        let known = MARKS.into_iter().find(|(known, _)| code.eq_ignore_ascii_case(known));
        let mark = known.map_or(Mark::Unchecked, |(_, mark)| mark);
        guess.with_pencil(code.is_lowercase()).with_mark(mark)
    }

    /// Where the file has a square.
    fn place(&self, at: Coord) -> Coord {
        if self.is_right_to_left { self.size.mirrored(at) } else { at }
    }

    fn cell(&self, grid: &str, at: Coord) -> &'a Value {
        &self.root[grid][at.row()][self.place(at).col()]
    }

    /// A cell of `puzzle` is its label, or an object with the label under `cell`.
    fn label(&self, at: Coord) -> &'a Value {
        let cell = self.cell("puzzle", at);
        cell.get("cell").unwrap_or(cell)
    }

    /// A square's style, and then each that it builds on. One is written out, or is the name of one under `styles`.
    fn styles(&self, at: Coord, findings: &mut Findings) -> Vec<&'a Value> {
        let (mut styles, mut next) = (Vec::<&Value>::new(), &self.cell("puzzle", at)["style"]);
        while is_set(next) {
            let style = next.as_str().map_or(next, |name| &self.root["styles"][name]);
            if styles.iter().any(|&earlier| ptr::eq(earlier, style)) {
                break;
            }
            if !style.is_object() || styles.len() == MAX_STYLES {
                if let Some(name) = next.as_str() {
                    findings.drop_named("style", name);
                }
                break;
            }
            styles.push(style);
            next = &style["named"];
        }
        styles
    }

    fn is_block(&self, text: Option<&str>) -> bool {
        text == Some(self.block.as_str())
    }

    fn text(&self, cell: &Value) -> Option<String> {
        self.texts(cell).into_iter().next()
    }

    /// The texts of a `solution` or `saved` cell, which may list several or give one for each direction.
    fn texts(&self, cell: &Value) -> Vec<String> {
        match cell {
            Value::Array(choices) => choices.iter().flat_map(|choice| self.texts(choice)).collect(),
            Value::Object(_) => {
                ["value", "Across", "Down"].iter().flat_map(|&key| self.texts(&cell[key])).collect()
            }
            // A zero in quotation marks is a digit of the answer, as in R2D2 or 007.
            Value::String(text) if text == "0" && self.root["empty"] != "0" => vec![text.clone()],
            other => Vec::from_iter(scalar(other).filter(|text| !text.is_empty() && *text != self.empty)),
        }
    }
}

/// Names the first row of a grid that is missing, extra or of the wrong length.
fn check_fit(root: &Value, grid: &str, size: Size) -> Result<(), ReadError> {
    let rows = items(&root[grid]);
    for index in 0..rows.len().max(size.rows()) {
        let length = rows.get(index).map(|row| items(row).len());
        if index >= size.rows() || length != Some(size.cols()) {
            let cause = format!("row {} of \"{grid}\" does not fit a {size} grid", index + 1);
            return Err(ReadError::damaged(cause));
        }
    }
    Ok(())
}
