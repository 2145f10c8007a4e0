//! The controls for solving an ordinary crossword.

mod clues;
mod cursor;
mod draw;

use crosshunt_core::{Direction, EntryId, Move, Scope, SolveView, Square, View};
use ratatui::crossterm::event::KeyCode;
use ratatui::layout::Position;

use super::board::Viewport;
use super::command::{Command, Overlay};
use super::key::Key;
use cursor::Cursor;

/// A question on the status line.
enum Prompt {
    Jump(String),
    Rebus(String),
    Check,
    Reveal,
}

pub(super) struct Solver {
    cursor: Cursor,
    is_pencil: bool,
    /// Whether the last key was a letter.
    is_typing: bool,
    prompt: Option<Prompt>,
    /// What the status line says until the next key.
    notice: Option<String>,
    /// What a check has found, until the next move.
    checked: Option<String>,
    viewport: Viewport,
}

impl Solver {
    pub(super) const KEY_LINE: &str = "? keys   Tab next clue   Space turn   Ctrl-K check   Esc menu";

    pub(super) fn new(solve: SolveView, moves: &[Move]) -> Self {
        let notice = (!solve.blank().notes().is_empty())
            .then(|| "This puzzle has notes: Ctrl-N shows them.".to_owned());
        Self {
            cursor: Cursor::after(moves, solve).unwrap_or_else(|| Cursor::new(solve)),
            is_typing: false,
            is_pencil: false,
            prompt: None,
            notice,
            checked: None,
            viewport: Viewport::NONE,
        }
    }

    pub(super) fn keys() -> Vec<&'static str> {
        vec![
            "letters          write; accents may be left off",
            "arrows, click    move             Space            turn",
            "Tab, Enter       next clue        Shift-Tab        previous clue",
            "Backspace        erase and back   Delete           erase",
            "Home, End        ends of a word   Ctrl-G, #        go to a number",
            "Ctrl-K           check            Ctrl-R           reveal",
            "Ctrl-P           pencil or pen    Ctrl-E, Insert   rebus",
            "Ctrl-U           undo             Ctrl-Y           redo",
            "Ctrl-T           pause the clock  Ctrl-N           notes",
            "",
            "(A) circled   a pencil   !A wrong   ✓A right   *A revealed   =A given",
            "A+ rebus      ┃ or an underline is a bar, which ends a word",
            "",
        ]
    }

    pub(super) fn notes(solve: SolveView) -> Vec<String> {
        let puzzle = solve.blank();
        let parts = [puzzle.title(), puzzle.author(), puzzle.copyright(), puzzle.notes()];
        let parts = parts.into_iter().filter(|part| !part.is_empty());
        parts.chain(puzzle.notes().is_empty().then_some("There are no notes.")).map(String::from).collect()
    }

    pub(super) fn is_entering_rebus(&self) -> bool {
        matches!(self.prompt, Some(Prompt::Rebus(_)))
    }

    pub(super) fn press(&mut self, key: Key, solve: SolveView) -> Option<Command> {
        self.notice = None;
        let was_typing = std::mem::take(&mut self.is_typing);
        if let Some(prompt) = self.prompt.take() {
            return self.answer(prompt, key, solve);
        }
        let cursor = &mut self.cursor;
        match key {
            // What stands between the words of a phrase has no square. A second space still turns.
            Key::Plain(KeyCode::Char(' ')) if was_typing && cursor.is_in_phrase(solve) => {}
            Key::Plain(KeyCode::Char('-' | '\'' | '’')) if cursor.is_in_phrase(solve) => {}
            Key::Plain(KeyCode::Left) => cursor.arrow(Direction::Across, false, solve),
            Key::Plain(KeyCode::Right) => cursor.arrow(Direction::Across, true, solve),
            Key::Plain(KeyCode::Up) => cursor.arrow(Direction::Down, false, solve),
            Key::Plain(KeyCode::Down) => cursor.arrow(Direction::Down, true, solve),
            Key::Plain(KeyCode::Char(' ')) => cursor.turn(solve),
            Key::Plain(KeyCode::Tab | KeyCode::Enter) => cursor.next_clue(true, solve),
            Key::Plain(KeyCode::BackTab) => cursor.next_clue(false, solve),
            Key::Plain(KeyCode::Home) => cursor.at = cursor.entry(solve)?.start(),
            Key::Plain(KeyCode::End) => cursor.at = cursor.entry(solve)?.squares().next_back()?,
            Key::Plain(KeyCode::Backspace) => {
                if solve.guesses()[cursor.at].is_empty() || !solve.is_open(cursor.at) {
                    cursor.step(false, solve);
                }
                return self.erase(solve);
            }
            Key::Plain(KeyCode::Delete | KeyCode::Char('.')) => return self.erase(solve),
            Key::Plain(KeyCode::Char('#')) | Key::Control('g') => {
                self.prompt = Some(Prompt::Jump(String::new()))
            }
            Key::Plain(KeyCode::Insert) | Key::Control('e') => {
                self.prompt = Some(Prompt::Rebus(String::new()))
            }
            Key::Plain(KeyCode::Char(letter)) => return self.write(&letter.to_string(), solve),
            Key::Plain(KeyCode::Esc) => return Some(Command::Leave),
            Key::Control('k') => self.prompt = Some(Prompt::Check),
            Key::Control('r') => self.prompt = Some(Prompt::Reveal),
            Key::Control('p') => self.is_pencil = !self.is_pencil,
            Key::Control('u') => return Some(Command::Play(Move::Undo)),
            Key::Control('y') => return Some(Command::Play(Move::Redo)),
            Key::Control('t') => return Some(Command::Open(Overlay::Paused)),
            Key::Control('n') => return Some(Command::Open(Overlay::Notes)),
            _ => {}
        }
        None
    }

    pub(super) fn click(&mut self, position: Position, solve: SolveView) -> Option<Command> {
        self.is_typing = false;
        match self.viewport.square_at(position).filter(|&at| solve.blank().letter(at).is_some())? {
            at if at == self.cursor.at => self.cursor.turn(solve),
            at => self.cursor.go(at, solve),
        }
        None
    }

    /// Tells the result of a check, and goes to where a move was undone or redone, so that it is seen.
    pub(super) fn follow(&mut self, tried: &Move, changed: Option<&Move>, view: View) {
        let has_checked =
            matches!((tried, changed), (Move::Check(_), _) | (Move::Redo, Some(Move::Check(_))));
        self.checked = view.last_move().filter(|_| has_checked).map(str::to_owned);
        if let (Some(Move::Write(at, _) | Move::Pencil(at, _)), Some(solve)) = (changed, view.solve()) {
            self.cursor.go(*at, solve);
        }
    }

    fn write(&mut self, letter: &str, solve: SolveView) -> Option<Command> {
        let at = self.cursor.at;
        self.cursor.step(true, solve);
        self.is_typing = true;
        let make = if self.is_pencil { Move::Pencil } else { Move::Write };
        solve.is_open(at).then(|| Command::Play(make(at, letter.to_owned())))
    }

    fn erase(&self, solve: SolveView) -> Option<Command> {
        let at = self.cursor.at;
        (solve.is_open(at) && !solve.guesses()[at].is_empty())
            .then(|| Command::Play(Move::Write(at, String::new())))
    }

    fn answer(&mut self, mut prompt: Prompt, key: Key, solve: SolveView) -> Option<Command> {
        let Key::Plain(code) = key else { return None };
        match (&mut prompt, code) {
            (Prompt::Check, KeyCode::Char(initial)) => {
                return self.scope(initial, solve).map(Move::Check).map(Command::Play);
            }
            (Prompt::Reveal, KeyCode::Char(initial)) => {
                return self.scope(initial, solve).map(Move::Reveal).map(Command::Play);
            }
            (Prompt::Check | Prompt::Reveal, _) | (_, KeyCode::Esc) => return None,
            (Prompt::Rebus(letters), KeyCode::Enter) if letters.is_empty() => return None,
            (Prompt::Rebus(letters), KeyCode::Enter) => return self.write(letters, solve),
            (Prompt::Jump(name), KeyCode::Enter) => {
                self.jump(name, solve);
                return None;
            }
            (Prompt::Jump(text) | Prompt::Rebus(text), KeyCode::Backspace) => _ = text.pop(),
            (Prompt::Jump(text) | Prompt::Rebus(text), KeyCode::Char(letter))
                if text.len() < Square::MAX_CHARS =>
            {
                text.push(letter);
            }
            _ => {}
        }
        self.prompt = Some(prompt);
        None
    }

    fn scope(&self, initial: char, solve: SolveView) -> Option<Scope> {
        let square = Scope::Square(self.cursor.at);
        match initial.to_ascii_lowercase() {
            's' => Some(square),
            'w' => Some(self.cursor.entry(solve).map_or(square, |entry| Scope::Entry(entry.id()))),
            'g' => Some(Scope::Grid),
            _ => None,
        }
    }

    /// A number alone keeps the direction if it can.
    fn jump(&mut self, name: &str, solve: SolveView) {
        let direction = self.cursor.direction;
        let either_way = name
            .trim()
            .parse()
            .into_iter()
            .flat_map(|number| [direction, direction.other()].map(|way| EntryId::new(number, way)));
        match EntryId::parse(name.trim()).into_iter().chain(either_way).find_map(|id| solve.blank().entry(id))
        {
            Some(entry) => self.cursor.enter(entry),
            None => self.notice = Some(format!("There is no clue {name}.")),
        }
    }
}
