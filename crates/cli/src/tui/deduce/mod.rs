//! The controls of deduce.
//!
//! A typed word lies on the board from the cursor, as a draft that the arrows slide about, until Enter
//! places it. Text that starts with a square or a clue's number is a move as plain play takes it.

mod draw;

use crosshunt_core::{
    Coord, DeduceMove, DeduceView, Direction, Effect, Move, Outcome, Placement, SquareMark, View,
};
use crosshunt_play::Session;
use ratatui::Frame;
use ratatui::crossterm::event::KeyCode;
use ratatui::layout::Position;

use super::board::Viewport;
use super::chrome::Areas;
use super::controls::{Command, Controls, MAX_TYPED};
use super::counted_board::Panel;
use super::key::Key;

pub(super) struct DeduceControls {
    cursor: Coord,
    direction: Direction,
    typed: String,
    /// Whether the field holds what was last tried, which the next letter replaces.
    is_left_over: bool,
    viewport: Viewport,
    panel: Panel,
}

fn deduce_of(view: View<'_>) -> DeduceView<'_> {
    view.deduce().expect("these controls are only for deduce")
}

impl DeduceControls {
    pub(super) fn new(view: View) -> Self {
        Self {
            cursor: Coord::new(view.size().rows() / 2, view.size().cols() / 2),
            direction: Direction::Across,
            typed: String::new(),
            is_left_over: false,
            viewport: Viewport::new(view.is_right_to_left()),
            panel: Panel::default(),
        }
    }

    /// What Enter would do with the field, if anything yet.
    fn typed_move(&self, view: View) -> Option<Move> {
        let first_word = self.typed.split(' ').next().unwrap_or_default();
        let is_square = Coord::parse_loosely(first_word).is_some_and(|at| view.size().contains(at));
        // `AB` is a square, but it is more often the start of a word, and a dig costs a help.
        let starts_a_move = self.typed.starts_with(|first: char| first.is_ascii_digit())
            || is_square && (first_word.contains(char::is_numeric) || self.typed.contains(' '));
        if starts_a_move {
            view.rules().read_typed_move(&self.typed)
        } else {
            let word = Placement::new(self.cursor, self.direction, &self.typed);
            (!word.word().is_empty()).then(|| DeduceMove::Place(word).into())
        }
    }

    /// The word that is being typed, where it would go.
    fn draft(&self, view: View) -> Option<Placement> {
        match DeduceMove::of(&self.typed_move(view)?)? {
            DeduceMove::Place(placement) => Some(deduce_of(view).laid(placement)),
            _ => None,
        }
    }

    /// The word in pencil through the cursor, and of two, the one in the cursor's direction.
    fn pencilled_at_cursor(&self, view: View) -> Option<Placement> {
        let words = deduce_of(view).pencilled().iter();
        let through = words.filter(|word| word.squares().any(|(at, _)| at == self.cursor));
        through.max_by_key(|word| word.direction() == self.direction).cloned()
    }

    /// Marks the cursor's square, or takes the same mark off again.
    fn toggle_mark(&self, mark: SquareMark, view: View) -> DeduceMove {
        if deduce_of(view).mark_at(self.cursor) == Some(mark) {
            DeduceMove::Erase(self.cursor)
        } else {
            DeduceMove::Mark(self.cursor, mark)
        }
    }

    fn press_with_nothing_typed(&mut self, key: KeyCode, view: View) -> Option<Command> {
        let chosen = match key {
            KeyCode::Esc => return Some(Command::Leave),
            KeyCode::Enter => DeduceMove::Place(self.pencilled_at_cursor(view)?),
            KeyCode::Char('-' | '.' | '#') => self.toggle_mark(SquareMark::Empty, view),
            KeyCode::Char('+' | '=') => self.toggle_mark(SquareMark::Full, view),
            KeyCode::Backspace | KeyCode::Delete => DeduceMove::Erase(self.cursor),
            KeyCode::Char(' ') => {
                self.direction = self.direction.other();
                return None;
            }
            _ => return self.edit(key, view),
        };
        Some(Command::Play(chosen.into()))
    }

    fn edit(&mut self, key: KeyCode, view: View) -> Option<Command> {
        let is_left_over = std::mem::take(&mut self.is_left_over);
        match key {
            KeyCode::Char(letter) if is_left_over => {
                self.typed.clear();
                return self.press_with_nothing_typed(KeyCode::Char(letter), view);
            }
            KeyCode::Enter => return self.typed_move(view).map(Command::Play),
            KeyCode::Char(letter) if self.typed.len() < MAX_TYPED => self.typed.push(letter),
            KeyCode::Backspace => drop(self.typed.pop()),
            KeyCode::Esc => self.typed.clear(),
            _ => {}
        }
        None
    }
}

impl Controls for DeduceControls {
    fn press(&mut self, key: Key, view: View) -> Option<Command> {
        if let Some(at) = key.square_reached_from(self.cursor, view.size()) {
            self.cursor = at;
            return None;
        }
        let play = |chosen: DeduceMove| Some(Command::Play(chosen.into()));
        match key {
            Key::Plain(KeyCode::Tab | KeyCode::BackTab) => self.direction = self.direction.other(),
            Key::Plain(key @ (KeyCode::PageUp | KeyCode::PageDown)) => self.panel.scroll(key),
            Key::Plain(key) if self.typed.is_empty() => return self.press_with_nothing_typed(key, view),
            Key::Plain(key) => return self.edit(key, view),
            Key::Control('p') => return play(DeduceMove::Pencil(self.draft(view)?)),
            Key::Control('g') => return play(DeduceMove::Grey(!deduce_of(view).greys_excluded())),
            Key::Control('t') => return Some(Command::Play(Move::Hint)),
            Key::Control('d') => return Some(Command::Play(Move::dig(self.cursor))),
            Key::Control(_) => {}
        }
        None
    }

    fn click(&mut self, position: Position, _: View) -> Option<Command> {
        let at = self.viewport.square_at(position)?;
        if at == self.cursor {
            self.direction = self.direction.other();
        }
        self.cursor = at;
        None
    }

    /// A word that was refused, or slipped, stays as the draft, since it belongs somewhere else.
    fn after_move(&mut self, tried: &Move, outcome: Option<Outcome>, view: View) {
        let has_failed = outcome.is_none_or(|outcome| outcome.effect() == Effect::Missed);
        match DeduceMove::of(tried) {
            Some(DeduceMove::Place(word) | DeduceMove::Pencil(word)) => {
                if view.size().contains(word.start()) {
                    (self.cursor, self.direction) = (word.start(), word.direction());
                }
                self.typed = if has_failed { word.word() } else { String::new() };
            }
            Some(DeduceMove::Grey(_)) => return,
            None if *tried == Move::Hint => {
                if let Some((_, start, direction)) = deduce_of(view).hint().and_then(|hint| hint.place) {
                    (self.cursor, self.direction) = (start, direction);
                }
            }
            _ if has_failed => {}
            _ => self.typed.clear(),
        }
        self.is_left_over = !self.typed.is_empty();
        self.panel = Panel::default();
    }

    fn figures(&self, session: &Session) -> String {
        let deduce = deduce_of(session.view());
        format!("Slips {}   Helps {}   {}", deduce.slips(), deduce.helps(), session.time_shown())
    }

    fn key_line(&self, _: View) -> &'static str {
        "? keys   type a word   Tab turn   Enter place   Ctrl-P pencil   Ctrl-T hint"
    }

    fn all_keys(&self, view: View) -> Vec<&'static str> {
        let mut lines = view.rules().summary().to_vec();
        lines.extend(crate::phrases::touching_picture());
        lines.extend([
            "",
            "TIGER, Enter    place it from the cursor; arrows slide it, Tab turns it",
            "35 A TIGER      the same, from row 3, column 5, across (D is down)",
            "Ctrl-P          pencil it in instead; Enter on it later places it",
            "- + Backspace   mark a square as empty; as full; erase",
            "3 TIGER, Enter  note an answer beside clue 3",
            "Ctrl-G          grey the squares that the rules exclude, or stop",
            "Ctrl-T, Ctrl-D  hint (where, and then why); dig: each is one help",
            "▪ may hold a letter    · cannot    × + your marks    a your pencil",
        ]);
        lines
    }

    fn draw(&mut self, frame: &mut Frame, areas: &Areas, session: &Session) {
        self.draw_board_and_panel(frame, areas.body, session);
        self.draw_status(frame, areas, session.view());
    }

    fn viewport(&self) -> &Viewport {
        &self.viewport
    }
}
