//! The controls for solving an ordinary crossword.

mod clues;
mod cursor;
mod draw;
mod preferences;
mod writer;

use crosshunt_core::{Direction, Effect, EntryId, Move, Outcome, Scope, SolveView, Square, View, text};
use crosshunt_play::Session;
use ratatui::Frame;
use ratatui::crossterm::event::KeyCode;
use ratatui::layout::Position;

use super::board::Viewport;
use super::chrome::Areas;
use super::controls::{Command, Controls, Overlay};
use super::key::Key;
use cursor::{Cursor, Way};
pub(super) use preferences::Preferences;
use writer::Writer;

/// A question on the status line, with what has been typed in answer.
enum Prompt {
    Jump(String),
    Rebus(String),
    Check,
    Reveal,
}

/// What the last key was, if it was part of typing a word. It decides whether a space turns the cursor.
#[derive(Clone, Copy, PartialEq)]
enum Typed {
    Letter,
    Punctuation,
}

enum Pending {
    Follow,
    NextClue(Way),
}

pub(super) struct SolveControls {
    cursor: Cursor,
    is_pencil: bool,
    last_typed: Option<Typed>,
    /// What was typed for the last square, if the last key was.
    last_letter: Option<String>,
    preferences: Preferences,
    writer: Writer,
    /// What to do with the cursor once the last moves of a word have been made.
    pending: Option<Pending>,
    prompt: Option<Prompt>,
    /// What the status line says until the next key.
    notice: Option<String>,
    /// Whether the last move tried was a check, whose result then stays on the status line.
    has_just_checked: bool,
    viewport: Viewport,
}

fn solve_of(view: View) -> SolveView {
    view.solve().expect("these controls are made only for a solve")
}

impl SolveControls {
    /// `moves` are those of earlier sessions.
    pub(super) fn new(solve: SolveView, moves: &[Move], preferences: Preferences) -> Self {
        let has_notes = !solve.blank().notes().is_empty();
        Self {
            cursor: Cursor::where_left_off(moves, solve)
                .unwrap_or_else(|| Cursor::at_first_gap(preferences, solve)),
            last_typed: None,
            last_letter: None,
            preferences,
            writer: Writer::default(),
            pending: None,
            is_pencil: false,
            prompt: None,
            notice: has_notes.then(|| "This puzzle has notes: Ctrl-N shows them.".to_owned()),
            has_just_checked: false,
            viewport: Viewport::new(solve.blank().is_right_to_left()),
        }
    }

    /// A vowel sign of Hindi or Thai has a key of its own, but shares the square of the letter before it.
    fn type_key(&mut self, key: char, last_letter: Option<String>, solve: SolveView) -> Command {
        let joined = last_letter.map(|letter| format!("{letter}{key}"));
        let fills_one_square =
            |typed: &str| text::graphemes(typed).count() == 1 && solve.letters_for(typed).len() == 1;
        let joined = joined.filter(|typed| fills_one_square(typed) && self.writer.pop());
        let typed = joined.unwrap_or_else(|| key.to_string());
        let letters = solve.letters_for(&typed);
        self.last_typed = Some(if letters.is_empty() { Typed::Punctuation } else { Typed::Letter });
        let is_one_letter = letters.len() == 1;
        for letter in letters {
            let is_taken = self.writer.push(letter, self.cursor, self.preferences, self.is_pencil, solve);
            self.last_letter = (is_taken && is_one_letter).then(|| typed.clone());
        }
        self.follow_writer()
    }

    fn follow_writer(&mut self) -> Command {
        self.pending = Some(Pending::Follow);
        Command::PlayEach(self.writer.moves())
    }

    fn write_rebus(&mut self, letters: String, solve: SolveView) -> Option<Command> {
        let (at, write) = (self.cursor.at, if self.is_pencil { Move::Pencil } else { Move::Write });
        self.cursor.step_in_word(Way::Forward, solve);
        solve.is_open(at).then(|| Command::Play(write(at, letters)))
    }

    /// The keys that type a word or end it. All others leave what has been typed as it stands.
    fn press_in_word(&mut self, key: Key, solve: SolveView) -> Option<Command> {
        let (last_typed, last_letter) = (self.last_typed.take(), self.last_letter.take());
        let Key::Plain(key) = key else { return None };
        let is_between_words =
            last_typed.is_some_and(|typed| self.writer.is_in_phrase() || typed == Typed::Punctuation);
        let has_just_moved_on = self.writer.has_just_moved_on();
        match key {
            // What stands between the words of a phrase has no square. A second space still turns.
            KeyCode::Char(' ') if is_between_words => Some(Command::PlayEach(Vec::new())),
            KeyCode::Char(' ') | KeyCode::Tab | KeyCode::Enter if has_just_moved_on => {
                Some(Command::PlayEach(self.writer.finish(true)))
            }
            KeyCode::Tab | KeyCode::Enter | KeyCode::BackTab => {
                let way = if key == KeyCode::BackTab { Way::Back } else { Way::Forward };
                self.pending = Some(Pending::NextClue(way));
                Some(Command::PlayEach(self.writer.finish(true)))
            }
            KeyCode::Backspace if self.writer.pop() => {
                self.last_typed = Some(Typed::Letter);
                Some(self.follow_writer())
            }
            KeyCode::Char(' ' | '#') => None,
            KeyCode::Char('.') if last_typed.is_none() => None,
            KeyCode::Char(key) => Some(self.type_key(key, last_letter, solve)),
            _ => None,
        }
    }

    fn toggle(&mut self, preference: fn(&mut Preferences) -> &mut bool, what: &str) -> Command {
        let is_on = preference(&mut self.preferences);
        *is_on = !*is_on;
        self.notice = Some(format!("{what} is {}.", if *is_on { "on" } else { "off" }));
        Command::Remember(self.preferences)
    }

    fn can_erase(&self, solve: SolveView) -> bool {
        solve.is_open(self.cursor.at) && !solve.guesses()[self.cursor.at].is_empty()
    }

    fn erase(&self, solve: SolveView) -> Option<Command> {
        self.can_erase(solve).then(|| Command::Play(Move::Write(self.cursor.at, String::new())))
    }

    /// The prompt has been taken down, and is put back if it is not yet answered.
    fn press_at_prompt(&mut self, mut prompt: Prompt, key: Key, solve: SolveView) -> Option<Command> {
        let Key::Plain(code) = key else { return None };
        match (&mut prompt, code) {
            (Prompt::Check, KeyCode::Char(initial)) => {
                return Some(Command::Play(Move::Check(self.scope(initial, solve)?)));
            }
            (Prompt::Reveal, KeyCode::Char(initial)) => {
                return Some(Command::Play(Move::Reveal(self.scope(initial, solve)?)));
            }
            (Prompt::Check | Prompt::Reveal, _) | (_, KeyCode::Esc) => return None,
            (Prompt::Rebus(letters), KeyCode::Enter) if letters.is_empty() => return None,
            (Prompt::Rebus(letters), KeyCode::Enter) => return self.write_rebus(letters.clone(), solve),
            (Prompt::Jump(name), KeyCode::Enter) => {
                self.jump(name, solve);
                return None;
            }
            (Prompt::Jump(text) | Prompt::Rebus(text), KeyCode::Backspace) => {
                text.pop();
            }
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

    /// The square, the word or the grid, by its initial.
    fn scope(&self, initial: char, solve: SolveView) -> Option<Scope> {
        let square = Scope::Square(self.cursor.at);
        match initial.to_ascii_lowercase() {
            's' => Some(square),
            'w' => Some(self.cursor.entry(solve).map_or(square, |entry| Scope::Entry(entry.id()))),
            'g' => Some(Scope::Grid),
            _ => None,
        }
    }

    /// Goes to `12D`, or to `12`, which keeps the direction if it can.
    fn jump(&mut self, name: &str, solve: SolveView) {
        let direction = self.cursor.direction;
        let meanings: Vec<EntryId> = match name.trim().parse() {
            Ok(number) => vec![EntryId::new(number, direction), EntryId::new(number, direction.other())],
            Err(_) => EntryId::parse(name.trim()).into_iter().collect(),
        };
        match meanings.into_iter().find_map(|id| solve.blank().entry(id)) {
            Some(entry) => self.cursor = Cursor::at_clue(entry, self.preferences, solve),
            None => self.notice = Some(format!("There is no clue {name}.")),
        }
    }
}

impl Controls for SolveControls {
    fn press(&mut self, key: Key, view: View) -> Option<Command> {
        let solve = solve_of(view);
        self.notice = None;
        if let Some(prompt) = self.prompt.take() {
            return self.press_at_prompt(prompt, key, solve);
        }
        if let Some(command) = self.press_in_word(key, solve) {
            return Some(command);
        }
        if let (Key::Control('k'), Some(typed)) = (key, self.writer.place_left()) {
            self.cursor = typed;
        }
        self.writer.finish(false);
        let cursor = &mut self.cursor;
        match key {
            Key::Plain(KeyCode::Left) => cursor.follow_arrow(Direction::Across, Way::Back, solve),
            Key::Plain(KeyCode::Right) => cursor.follow_arrow(Direction::Across, Way::Forward, solve),
            Key::Plain(KeyCode::Up) => cursor.follow_arrow(Direction::Down, Way::Back, solve),
            Key::Plain(KeyCode::Down) => cursor.follow_arrow(Direction::Down, Way::Forward, solve),
            Key::Plain(KeyCode::Char(' ')) => cursor.turn(solve),
            Key::Plain(KeyCode::Home) => *cursor = *cursor.places_of_answer(solve).first()?,
            Key::Plain(KeyCode::End) => *cursor = *cursor.places_of_answer(solve).last()?,
            Key::Plain(KeyCode::Backspace) => {
                if !self.can_erase(solve) {
                    self.cursor.step_in_word(Way::Back, solve);
                }
                self.last_typed = Some(Typed::Letter);
                return self.erase(solve);
            }
            Key::Plain(KeyCode::Delete | KeyCode::Char('.')) => return self.erase(solve),
            Key::Plain(KeyCode::Char('#')) | Key::Control('g') => {
                self.prompt = Some(Prompt::Jump(String::new()))
            }
            Key::Plain(KeyCode::Insert) | Key::Control('e') => {
                self.prompt = Some(Prompt::Rebus(String::new()))
            }
            Key::Plain(KeyCode::Esc) => return Some(Command::Leave),
            Key::Control('k') => self.prompt = Some(Prompt::Check),
            Key::Control('r') => self.prompt = Some(Prompt::Reveal),
            Key::Control('p') => self.is_pencil = !self.is_pencil,
            Key::Control('f') => {
                return Some(self.toggle(|all| &mut all.skips_filled, "Skipping filled squares"));
            }
            Key::Control('o') => return Some(self.toggle(|all| &mut all.moves_on, "Moving on after a word")),
            Key::Control('u') => return Some(Command::Play(Move::Undo)),
            Key::Control('y') => return Some(Command::Play(Move::Redo)),
            Key::Control('t') => return Some(Command::Open(Overlay::Paused)),
            Key::Control('n') => return Some(Command::Open(Overlay::Notes(notes(solve)))),
            _ => {}
        }
        None
    }

    fn click(&mut self, position: Position, view: View) -> Option<Command> {
        let solve = solve_of(view);
        (self.last_typed, self.last_letter) = (None, None);
        let clicked = self.viewport.square_at(position).filter(|&at| solve.blank().letter(at).is_some())?;
        if clicked == self.cursor.at {
            self.cursor.turn(solve);
        } else {
            self.cursor.go_to(clicked, solve);
        }
        Some(Command::PlayEach(self.writer.finish(true)))
    }

    fn after_each(&mut self, view: View) {
        let solve = solve_of(view);
        self.has_just_checked = false;
        match self.pending.take() {
            Some(Pending::Follow) => self.writer.place(&mut self.cursor, self.preferences, solve),
            Some(Pending::NextClue(way)) => self.cursor.go_to_next_clue(way, self.preferences, solve),
            None => {}
        }
    }

    /// Goes to where a move was undone or redone, so that it is seen.
    fn after_move(&mut self, tried: &Move, outcome: Option<Outcome>, view: View) {
        self.has_just_checked = outcome.map(Outcome::effect) == Some(Effect::Checked);
        if let (Move::Undo | Move::Redo, Some(at)) = (tried, outcome.and_then(Outcome::square)) {
            self.cursor.go_to(at, solve_of(view));
        }
    }

    fn takes_any_character(&self) -> bool {
        matches!(self.prompt, Some(Prompt::Rebus(_)))
    }

    fn figures(&self, session: &Session) -> String {
        format!("{} to fill   {}", solve_of(session.view()).empty_squares(), session.time_shown())
    }

    fn key_line(&self, _: View) -> &'static str {
        "? keys   Tab next clue   Space turn   Ctrl-K check   Esc menu"
    }

    fn all_keys(&self, _: View) -> Vec<&'static str> {
        vec![
            "letters          the whole word, or only its gaps; no accents needed",
            "arrows, click    move             Space            turn",
            "Tab, Enter       next clue        Shift-Tab        previous clue",
            "Backspace        erase and back   Delete           erase",
            "Home, End        ends of a word   Ctrl-G, #        go to a number",
            "Ctrl-K           check            Ctrl-R           reveal",
            "Ctrl-P           pencil or pen    Ctrl-E, Insert   rebus",
            "Ctrl-U           undo             Ctrl-Y           redo",
            "Ctrl-T           pause the clock  Ctrl-N           notes",
            "Ctrl-F           skip filled squares, or stop",
            "Ctrl-O           move on after a word, or stop",
            "",
            "(A) circled   a pencil   !A wrong   ✓A right   *A revealed   =A given",
            "A+ rebus      ┃ or an underline is a bar, which ends a word",
            "",
        ]
    }

    fn draw(&mut self, frame: &mut Frame, areas: &Areas, session: &Session) {
        let (view, ending, explained) = (session.view(), session.ending(), session.explained());
        self.draw_grid_and_clues(frame, areas.body, solve_of(view), &explained, ending.as_ref());
        if ending.is_none() {
            self.draw_status(frame, areas.status, view, &explained);
        }
    }

    fn viewport(&self) -> &Viewport {
        &self.viewport
    }
}

/// The credits and the notes.
fn notes(solve: SolveView) -> Vec<String> {
    let puzzle = solve.blank();
    let notes = if puzzle.notes().is_empty() { "There are no notes." } else { puzzle.notes() };
    let parts = [puzzle.title(), puzzle.author(), puzzle.copyright(), notes];
    parts.into_iter().filter(|part| !part.is_empty()).map(String::from).collect()
}
