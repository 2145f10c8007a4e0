//! Choosing a puzzle file: a path is typed, and the folders and puzzles that it could go on to are listed.

use std::fmt::Display;
use std::fs;
use std::path::{MAIN_SEPARATOR, Path, is_separator};

use crosshunt_core::text;
use crosshunt_formats::PuzzleReader;
use ratatui::Frame;
use ratatui::crossterm::event::{Event, KeyCode};
use ratatui::layout::{Constraint, Layout, Margin};
use ratatui::text::Line;
use ratatui::widgets::{List, ListState, Paragraph};

use super::key::Key;
use super::menu::Destination;
use super::palette::{BAD, CURSOR, FAINT, STRONG};
use super::popup::wrap;
use crate::phrases;

/// These are listed beside the puzzle files. Any other file opens too, once its whole name is typed.
const BOARD_EXTENSION: &str = "txt";

pub(super) struct FilePicker {
    /// It is empty, or ends with a separator.
    folder: String,
    /// The start of a name.
    typed: String,
    /// The names that start so. A folder's ends with a separator.
    names: Vec<String>,
    list: ListState,
    problem: Option<String>,
}

impl FilePicker {
    /// It starts in the current folder.
    pub(super) fn new() -> Self {
        Self::at("")
    }

    fn at(path: &str) -> Self {
        let (folder, typed) = path.split_at(path.rfind(is_separator).map_or(0, |index| index + 1));
        let names = names_in(Path::new(if folder.is_empty() { "." } else { folder }), typed);
        Self {
            folder: folder.to_owned(),
            typed: typed.to_owned(),
            problem: names
                .as_ref()
                .err()
                .map(|cause| phrases::sentence(format_args!("cannot list this folder: {cause}"))),
            names: names.unwrap_or_default(),
            list: ListState::default().with_selected(Some(0)),
        }
    }

    /// Back at the folder of a file that did not open.
    pub(super) fn after_failure(path: &Path, cause: impl Display) -> Self {
        let path = path.to_string_lossy();
        let folder = path.trim_end_matches(|letter| !is_separator(letter));
        Self { problem: Some(phrases::sentence(cause)), ..Self::at(folder) }
    }

    pub(super) fn handle(&mut self, event: &Event) -> Option<Destination> {
        let Key::Plain(key) = Key::of(event)? else { return None };
        let mut path = format!("{}{}", self.folder, self.typed);
        match key {
            KeyCode::Esc => return Some(Destination::Menu),
            KeyCode::Up => self.list.select_previous(),
            KeyCode::Down => self.list.select_next(),
            KeyCode::Enter | KeyCode::Tab => {
                let chosen =
                    self.list.selected().and_then(|index| self.names.get(index)).unwrap_or(&self.typed);
                let path = format!("{}{chosen}", self.folder);
                if key == KeyCode::Enter && !path.is_empty() && !path.ends_with(is_separator) {
                    // Joined to the current folder, a file called `-` is not standard input.
                    return Some(Destination::File(Path::new(".").join(path)));
                }
                *self = Self::at(&path);
            }
            KeyCode::Char(letter) => *self = Self::at(&format!("{path}{letter}")),
            KeyCode::Backspace => {
                path.pop();
                *self = Self::at(&path);
            }
            _ => {}
        }
        None
    }

    pub(super) fn draw(&mut self, frame: &mut Frame) {
        let area = frame.area().inner(Margin::new(1, 0));
        let problem =
            self.problem.as_ref().map(|problem| wrap("", problem, area.width, BAD)).unwrap_or_default();
        let heights = [
            Constraint::Length(2),
            Constraint::Fill(1),
            Constraint::Length(problem.len() as u16),
            Constraint::Length(1),
        ];
        let [field_area, list_area, problem_area, keys_area] = area.layout(&Layout::vertical(heights));

        let field = Line::styled(
            text::printable(&format!("Open> {}{}", self.folder, self.typed)).into_owned(),
            STRONG,
        );
        frame.set_cursor_position((area.x + (field.width() as u16).min(area.width - 1), area.y));
        frame.render_widget(field, field_area);
        let list = List::new(self.names.iter().map(|name| text::printable(name)))
            .highlight_style(CURSOR)
            .highlight_symbol("> ");
        frame.render_stateful_widget(list, list_area, &mut self.list);
        frame.render_widget(Paragraph::new(problem), problem_area);
        frame
            .render_widget(Line::styled("↑↓ choose   type a path   Enter open   Esc menu", FAINT), keys_area);
    }
}

/// The puzzles and then the folders whose names start so, in either case. Hidden ones need their dot.
fn names_in(folder: &Path, start: &str) -> std::io::Result<Vec<String>> {
    let mut names = Vec::new();
    for path in fs::read_dir(folder)?.flatten().map(|entry| entry.path()) {
        let Some(name) = path.file_name().and_then(|name| name.to_str()) else { continue };
        let is_puzzle = |extension: &std::ffi::OsStr| {
            let mut listed = PuzzleReader::EXTENSIONS.into_iter().chain([BOARD_EXTENSION]);
            listed.any(|listed| extension.eq_ignore_ascii_case(listed))
        };
        if name.starts_with('.') && start.is_empty() {
            continue;
        } else if path.is_dir() {
            names.push(format!("{name}{MAIN_SEPARATOR}"));
        } else if name == start || path.extension().is_some_and(is_puzzle) {
            names.push(name.to_owned());
        }
    }
    names.sort_by_cached_key(|name| (name != start, name.ends_with(is_separator), name.to_lowercase()));
    names.push(format!("..{MAIN_SEPARATOR}"));
    names.retain(|name| name.to_lowercase().starts_with(&start.to_lowercase()));
    Ok(names)
}
