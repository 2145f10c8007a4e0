use crosshunt_core::{Coord, Direction, Mark, SolveView};
use ratatui::Frame;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Line;
use ratatui::widgets::Paragraph;

use super::{Prompt, Solver, clues};
use crate::tui::board::Scale;
use crate::tui::chrome::Areas;
use crate::tui::paint::{self, put};
use crate::tui::palette::{BAD, CURSOR, FAINT, PLAIN, STRONG, WORD};
use crate::tui::popup::wrap;

const GAP: u16 = 2;
const LEAST_LIST_WIDTH: u16 = 24;

impl Solver {
    /// Returns where more of the board is.
    pub(in crate::tui) fn draw(
        &mut self,
        frame: &mut Frame,
        areas: &Areas,
        solve: SolveView,
        ending: Option<&str>,
    ) -> String {
        let (body, size) = (areas.body, solve.blank().size());
        let clue_height = clues::height_of_current(solve.blank(), body.width);
        let room = Rect { y: body.y + 1, height: body.height - clue_height - 1, ..body };
        let fits = |scale: Scale| scale.extent(size).0 <= room.width && scale.extent(size).1 <= room.height;
        let scale = if fits(Scale::RULED) { Scale::RULED } else { Scale::COMPACT };
        let word: Vec<Coord> =
            self.cursor.entry(solve).into_iter().flat_map(|entry| entry.squares()).collect();

        // A grid that scrolls gets labels, to show which part of it is in view.
        let indent = if fits(scale) { 0 } else { 2 };
        let grid_room = Rect { x: room.x + indent, width: room.width - indent, ..room };
        self.viewport.refit(grid_room, scale, size, &[&word[..], &[self.cursor.at]].concat());
        if !fits(scale) {
            paint::labels(frame.buffer_mut(), &self.viewport, |_, _| FAINT);
        }
        self.draw_grid(frame.buffer_mut(), solve, ending.is_none().then_some(&word));

        let lists =
            Rect { x: self.viewport.area.right() + GAP, height: room.height - 1, ..room }.intersection(room);
        let has_lists = lists.width >= LEAST_LIST_WIDTH;
        if has_lists {
            clues::draw_lists(frame, lists, self.cursor, solve);
        }
        let under = Rect { y: if has_lists { room.bottom() } else { self.viewport.area.bottom() }, ..body }
            .intersection(body);
        match ending {
            Some(text) => frame.render_widget(Paragraph::new(wrap("", text, under.width, STRONG)), under),
            None => {
                clues::draw_current(frame, under, self.cursor, solve);
                self.draw_status(frame, areas.status, solve);
            }
        }
        self.viewport.more(size)
    }

    /// `word` is the squares of the current word, unless the game is over.
    fn draw_grid(&self, buffer: &mut Buffer, solve: SolveView, word: Option<&Vec<Coord>>) {
        let (viewport, squares, numbers) = (&self.viewport, solve.blank().squares(), solve.blank().numbers());
        let is_ruled = viewport.scale == Scale::RULED;
        paint::rules(buffer, viewport, |at| !squares[at].is_void());
        for at in viewport.squares().filter(|&at| !squares[at].is_void()) {
            let (x, y, square) = (viewport.x(at.col()), viewport.y(at.row()), &squares[at]);
            if !square.is_letter() {
                put(buffer, x, y, "▒▒▒", PLAIN);
                continue;
            }
            let is_in_word = word.is_some_and(|word| word.contains(&at));
            let number = numbers[at].map(superscript);
            let (text, style) = self.square(at, solve, number.as_deref().filter(|_| !is_ruled), is_in_word);
            let style = match word {
                Some(_) if at == self.cursor.at => CURSOR,
                _ if is_in_word => style.patch(WORD),
                _ => style,
            };
            let [bar_right, bar_below] = Direction::BOTH.map(|direction| square.has_bar_after(direction));
            put(buffer, x, y, &text, if bar_below && !is_ruled { style.underlined() } else { style });
            if is_ruled {
                put(buffer, x + 3, y, if bar_right { "┃" } else { "" }, STRONG.not_dim());
                put(buffer, x, y + 1, if bar_below { "━━━" } else { "" }, STRONG.not_dim());
                put(buffer, x, y - 1, &number.unwrap_or_default(), PLAIN.not_dim());
            }
        }
    }

    /// An empty square shows its number, if the lines above it have no place for that.
    fn square(&self, at: Coord, solve: SolveView, number: Option<&str>, is_in_word: bool) -> (String, Style) {
        let (square, guess) = (&solve.blank().squares()[at], &solve.guesses()[at]);
        let is_ruled = self.viewport.scale == Scale::RULED;
        let [open, close] = if square.is_circled() { ['(', ')'] } else { [' ', ' '] };
        let close = if square.has_bar_after(Direction::Across) && !is_ruled { '┃' } else { close };
        let (open, style) = match guess.mark() {
            _ if square.is_given() => ('=', STRONG),
            Mark::Wrong => ('!', BAD),
            Mark::Right => ('✓', STRONG),
            Mark::Revealed => ('*', STRONG),
            _ if guess.is_pencil() => (open, PLAIN.italic()),
            _ if guess.is_empty() => (open, PLAIN),
            _ => (open, STRONG),
        };
        let text = match (
            guess.letter(),
            number.filter(|number| open == ' ' && (close == ' ' || number.chars().count() < 3)),
        ) {
            ("", Some(number)) if !is_in_word => format!("{number:<2}{close}").chars().take(3).collect(),
            ("", _) if is_in_word => paint::fit("_", [open, close], 3),
            ("", _) => paint::fit(if is_ruled { "" } else { "·" }, [open, close], 3),
            (letter, _) if guess.is_pencil() => paint::fit(&letter.to_lowercase(), [open, close], 3),
            (letter, _) => paint::fit(letter, [open, close], 3),
        };
        (text, style)
    }

    fn draw_status(&self, frame: &mut Frame, area: Rect, solve: SolveView) {
        let scopes = "S square, W word, G grid, Esc nothing";
        let line = match &self.prompt {
            Some(Prompt::Jump(name)) => {
                Line::styled(format!("Go to clue (such as 12 or 12D)> {name}"), STRONG)
            }
            Some(Prompt::Rebus(letters)) => {
                Line::styled(format!("Letters for this square> {}", letters.to_uppercase()), STRONG)
            }
            Some(Prompt::Check) => Line::styled(format!("Check: {scopes}"), STRONG),
            Some(Prompt::Reveal) => Line::styled(format!("Reveal: {scopes}"), STRONG),
            None => {
                let guess = &solve.guesses()[self.cursor.at];
                let parts = [
                    self.is_pencil.then(|| "PENCIL".to_owned()),
                    self.notice.clone(),
                    self.checked.clone(),
                    guess.is_rebus().then(|| format!("This square: {}", guess.letter())),
                    (solve.empty_squares() == 0)
                        .then(|| "The grid is full, but something is wrong.".to_owned()),
                ];
                Line::from(parts.into_iter().flatten().collect::<Vec<_>>().join("   "))
            }
        };
        if matches!(self.prompt, Some(Prompt::Jump(_) | Prompt::Rebus(_))) {
            frame.set_cursor_position((area.x + (line.width() as u16).min(area.width - 1), area.y));
        }
        frame.render_widget(line, area);
    }
}

/// Small raised digits cannot be taken for a digit that is an answer.
fn superscript(number: usize) -> String {
    number.to_string().bytes().filter_map(|digit| "⁰¹²³⁴⁵⁶⁷⁸⁹".chars().nth((digit - b'0').into())).collect()
}
