//! Draws a solve: the grid, with its clues around it, and the status line.

use crosshunt_core::{Coord, Direction, Entry, Guess, Mark, SolveView, Square, View};
use crosshunt_play::Ending;
use ratatui::Frame;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Line;
use ratatui::widgets::Paragraph;

use super::clues::Explained;
use super::{Prompt, SolveControls, clues, solve_of};
use crate::tui::board::{LABEL_WIDTH, Scale, put, square_text};
use crate::tui::palette::{BAD, CURSOR, FAINT, HINT, PLAIN, STRONG, WORD, shaded};
use crate::tui::popup::wrap;

/// Between the grid and the lists of clues.
const GAP: u16 = 2;
const LEAST_LIST_WIDTH: u16 = 24;
/// Inside a square, at both of the scales that a solve uses.
const SQUARE_WIDTH: usize = 3;
/// On both sides of a shaded square's letter, since the cursor and the current word take its colour.
const SHADING: char = '░';

impl SolveControls {
    pub(super) fn draw_grid_and_clues(
        &mut self,
        frame: &mut Frame,
        body: Rect,
        solve: SolveView,
        explained: &Explained,
        ending: Option<&Ending>,
    ) {
        let size = solve.blank().size();
        let clue_height = clues::height_of_current(solve, body.width);
        let room = Rect { y: body.y + 1, height: body.height - clue_height - 1, ..body };
        let fits = |scale: Scale| {
            scale.board_width(size.cols()) <= room.width && scale.board_height(size.rows()) <= room.height
        };
        let scale = if fits(Scale::RULED) { Scale::RULED } else { Scale::COMPACT };
        let word: Vec<Coord> = self.cursor.answer(solve).into_iter().flat_map(Entry::squares).collect();

        // A grid that scrolls gets labels, to show which part of it is in view.
        let scrolls = !fits(scale);
        let indent = if scrolls { LABEL_WIDTH } else { 0 };
        let grid_room = Rect { x: room.x + indent, width: room.width - indent, ..room };
        let focus = [&word[..], &[self.cursor.at]].concat();
        self.viewport.refit(grid_room, scale, size, &focus);
        if scrolls {
            self.viewport.draw_labels(frame.buffer_mut(), |_, _| FAINT);
        }
        self.draw_grid(frame.buffer_mut(), solve, ending.is_none().then_some(&word));

        let grid = self.viewport.area;
        let beside = Rect { x: grid.right() + GAP, height: room.height - 1, ..room }.intersection(room);
        let has_lists = beside.width >= LEAST_LIST_WIDTH;
        if has_lists {
            clues::draw_lists(frame, beside, self.cursor, solve, explained);
        }
        let top_of_under = if has_lists { room.bottom() } else { grid.bottom() };
        let under = Rect { y: top_of_under, ..body }.intersection(body);
        match ending {
            Some(ending) => {
                frame.render_widget(Paragraph::new(wrap("", &ending.to_string(), under.width, STRONG)), under)
            }
            None => clues::draw_current(frame, under, self.cursor, solve),
        }
    }

    /// `word` is the squares of the current word, unless the game is over.
    fn draw_grid(&self, buffer: &mut Buffer, solve: SolveView, word: Option<&[Coord]>) {
        let (squares, numbers) = (solve.blank().squares(), solve.blank().numbers());
        self.viewport.draw_borders(buffer, |at| !squares[at].is_void());
        let mentioned: Vec<Coord> =
            self.cursor.mentioned(solve).into_iter().flat_map(Entry::squares).collect();
        for at in self.viewport.squares().filter(|&at| !squares[at].is_void()) {
            let (x, y) = (self.viewport.x(at.col()), self.viewport.y(at.row()));
            if !squares[at].is_letter() {
                put(buffer, x, y, "▒▒▒", PLAIN);
                continue;
            }
            let square = LetterSquare {
                square: &squares[at],
                guess: &solve.guesses()[at],
                number: numbers[at].map(superscript),
                is_cursor: word.is_some() && at == self.cursor.at,
                is_in_word: word.is_some_and(|word| word.contains(&at)),
                is_mentioned: word.is_some() && mentioned.contains(&at),
                has_borders: self.viewport.scale == Scale::RULED,
                is_right_to_left: solve.blank().is_right_to_left(),
            };
            square.draw(buffer, x, y);
        }
    }

    pub(super) fn draw_status(&self, frame: &mut Frame, area: Rect, view: View, explained: &Explained) {
        const SCOPES: &str = "S square, W word, G grid, Esc nothing";
        let line = match &self.prompt {
            Some(Prompt::Jump(name)) => {
                Line::styled(format!("Go to clue (such as 12 or 12D)> {name}"), STRONG)
            }
            Some(Prompt::Rebus(letters)) => {
                Line::styled(format!("Letters for this square> {}", letters.to_uppercase()), STRONG)
            }
            Some(Prompt::Check) => Line::styled(format!("Check: {SCOPES}"), STRONG),
            Some(Prompt::Reveal) => Line::styled(format!("Reveal: {SCOPES}"), STRONG),
            None => Line::from(self.remarks(view, explained).join("   ")),
        };
        if matches!(self.prompt, Some(Prompt::Jump(_) | Prompt::Rebus(_))) {
            frame.set_cursor_position((area.x + (line.width() as u16).min(area.width - 1), area.y));
        }
        frame.render_widget(line, area);
    }

    fn remarks(&self, view: View, explained: &Explained) -> Vec<String> {
        let solve = solve_of(view);
        let guess = &solve.guesses()[self.cursor.at];
        let remarks = [
            self.is_pencil.then(|| "PENCIL".to_owned()),
            self.notice.clone(),
            view.last_move().filter(|_| self.has_just_checked).map(str::to_owned),
            guess.is_rebus().then(|| format!("This square: {}", guess.letter())),
            (solve.empty_squares() == 0).then(|| "The grid is full, but something is wrong.".to_owned()),
            self.cursor
                .answer(solve)
                .first()
                .and_then(|entry| clues::explanation_of(entry, explained))
                .map(str::to_owned),
        ];
        remarks.into_iter().flatten().collect()
    }
}

/// A square to write in. Its number and its bars go on its borders, or without those inside it.
struct LetterSquare<'a> {
    square: &'a Square,
    guess: &'a Guess,
    number: Option<String>,
    is_cursor: bool,
    is_in_word: bool,
    is_mentioned: bool,
    has_borders: bool,
    is_right_to_left: bool,
}

impl LetterSquare<'_> {
    fn draw(&self, buffer: &mut Buffer, x: u16, y: u16) {
        put(buffer, x, y, &self.text(), self.style());
        if !self.has_borders {
            return;
        }
        if self.square.has_bar_after(Direction::Across) {
            let far_side = if self.is_right_to_left { x - 1 } else { x + SQUARE_WIDTH as u16 };
            put(buffer, far_side, y, "┃", STRONG.not_dim());
        }
        if self.square.has_bar_after(Direction::Down) {
            put(buffer, x, y + 1, "━━━", STRONG.not_dim());
        }
        if let Some(number) = &self.number {
            let indent =
                if self.is_right_to_left { SQUARE_WIDTH.saturating_sub(number.chars().count()) } else { 0 };
            put(buffer, x + indent as u16, y - 1, number, PLAIN.not_dim());
        }
    }

    /// What stands before the letter and after it.
    fn marks(&self) -> [char; 2] {
        let [open, close] = match self.square.shade() {
            _ if self.square.is_circled() => ['(', ')'],
            Some(_) => [SHADING; 2],
            None => [' '; 2],
        };
        let before = match self.guess.mark() {
            _ if self.square.is_given() => '=',
            Mark::Wrong => '!',
            Mark::Right => '✓',
            Mark::Revealed => '*',
            _ => open,
        };
        let shows_bar = self.square.has_bar_after(Direction::Across) && !self.has_borders;
        match (shows_bar, self.is_right_to_left) {
            (false, _) => [before, close],
            (true, false) => [before, '┃'],
            (true, true) => ['┃', if before == open { close } else { before }],
        }
    }

    fn text(&self) -> String {
        let marks = self.marks();
        let letter = match self.guess.letter() {
            "" if self.is_in_word => "_".to_owned(),
            "" if self.is_mentioned => "•".to_owned(),
            "" if self.has_borders => String::new(),
            "" => return self.number_inside(marks).unwrap_or_else(|| square_text("·", marks, SQUARE_WIDTH)),
            letter if self.guess.is_pencil() => letter.to_lowercase(),
            letter => letter.to_owned(),
        };
        square_text(&letter, marks, SQUARE_WIDTH)
    }

    /// The number as the text of an empty square, unless it would hide a mark.
    fn number_inside(&self, [before, after]: [char; 2]) -> Option<String> {
        // Shading shows on the other side too.
        let number = self.number.as_ref().filter(|_| before == ' ' || before == SHADING)?;
        if number.chars().count() < SQUARE_WIDTH {
            Some(format!("{number:<2}{after}"))
        } else {
            (after == ' ').then(|| number.chars().take(SQUARE_WIDTH).collect())
        }
    }

    fn style(&self) -> Style {
        let of_guess = match self.guess.mark() {
            _ if self.square.is_given() => STRONG,
            Mark::Wrong => BAD,
            Mark::Right | Mark::Revealed => STRONG,
            _ if self.guess.is_pencil() => PLAIN.italic(),
            _ if self.guess.is_empty() => PLAIN,
            _ => STRONG,
        };
        let style = if self.is_cursor {
            CURSOR
        } else if self.is_in_word {
            of_guess.patch(WORD)
        } else if self.is_mentioned {
            HINT.patch(of_guess)
        } else {
            // A wrong letter keeps its own colour.
            self.square.shade().map_or(PLAIN, shaded).patch(of_guess)
        };
        let shows_bar = self.square.has_bar_after(Direction::Down) && !self.has_borders;
        if shows_bar { style.underlined() } else { style }
    }
}

/// Small raised digits cannot be taken for a digit that is an answer.
fn superscript(number: usize) -> String {
    const DIGITS: [char; 10] = ['⁰', '¹', '²', '³', '⁴', '⁵', '⁶', '⁷', '⁸', '⁹'];
    let mut digits = if number >= 10 { superscript(number / 10) } else { String::new() };
    digits.push(DIGITS[number % 10]);
    digits
}
