use crosshunt_core::{Coord, Direction, Seen, View};
use ratatui::Frame;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::Digger;
use crate::phrases::hunt_clue;
use crate::tui::board::Scale;
use crate::tui::chrome::Areas;
use crate::tui::paint::{self, put};
use crate::tui::palette::{CURSOR, FAINT, FRESH, HINT, PLAIN, STRONG, WORD};
use crate::tui::popup::{self, wrap};

const LABEL_WIDTH: u16 = 2;
const COUNT_WIDTH: u16 = 3;
const GAP: u16 = 2;
const LEAST_PANEL_WIDTH: u16 = 26;
const MOST_PANEL_WIDTH: u16 = 60;
/// The lines for a panel that has no room beside the board.
const LOW_PANEL_HEIGHT: u16 = 4;

/// The letters hidden in each row and in each column.
type Counts = [Vec<usize>; 2];

impl Digger {
    /// Returns where more of the board is.
    pub(in crate::tui) fn draw(
        &mut self,
        frame: &mut Frame,
        areas: &Areas,
        view: View,
        ending: Option<&str>,
    ) -> String {
        let counts = view.hunt().map(|hunt| [hunt.row_counts(), hunt.col_counts()]);
        let panel = self.lay_out(areas.body, view, ending);
        let buffer = frame.buffer_mut();
        let is_spent = |direction: Direction, line: usize| {
            counts.as_ref().is_some_and(|counts| counts[direction as usize][line] == 0)
        };
        let is_aimed_at = |direction, line| {
            [self.cursor.row(), self.cursor.col()][direction as usize] == line && ending.is_none()
        };
        let line_style = |direction, line| match (is_aimed_at(direction, line), is_spent(direction, line)) {
            (true, _) => CURSOR,
            (false, true) => FAINT,
            (false, false) => PLAIN,
        };
        paint::labels(buffer, &self.viewport, line_style);
        paint::rules(buffer, &self.viewport, |_| true);
        for at in self.viewport.squares() {
            let (text, style) = self.square(
                at,
                view,
                is_spent(Direction::Across, at.row()) || is_spent(Direction::Down, at.col()),
            );
            put(buffer, self.viewport.x(at.col()), self.viewport.y(at.row()), &text, style);
        }
        counts.iter().for_each(|counts| self.draw_counts(buffer, counts));

        let lines =
            ending.map_or_else(|| panel_lines(view, panel.width), |text| ending_lines(text, panel.width));
        popup::draw_lines(frame, panel, lines, &mut self.panel_scroll);
        self.draw_status(frame, areas.status, view);
        self.viewport.more(view.size())
    }

    /// Takes the largest squares with which all of the board shows, and returns the room for the panel.
    fn lay_out(&mut self, body: Rect, view: View, ending: Option<&str>) -> Rect {
        let is_hunt = view.hunt().is_some();
        let low_panel = match ending {
            Some(text) => text.lines().count() as u16,
            None if is_hunt || view.moves() == 0 => LOW_PANEL_HEIGHT,
            None => 0,
        };
        // Tiny squares have the digits of a column's count one above the other.
        let margins = |scale| match (is_hunt, scale) {
            (false, _) => (LABEL_WIDTH, 1),
            (true, Scale::TINY) => (LABEL_WIDTH + COUNT_WIDTH, 3),
            (true, _) => (LABEL_WIDTH + COUNT_WIDTH, 2),
        };
        let width = |scale: Scale| scale.extent(view.size()).0 + margins(scale).0;
        let is_beside = |scale| width(scale) + GAP + LEAST_PANEL_WIDTH <= body.width;
        let fits = |&scale: &Scale| {
            let height = scale.extent(view.size()).1 + margins(scale).1;
            width(scale) <= body.width
                && height + if is_beside(scale) { 0 } else { LOW_PANEL_HEIGHT } <= body.height
        };
        let scrolling = if is_beside(Scale::COMPACT) { Scale::COMPACT } else { Scale::TINY };
        let scale = [Scale::RULED, Scale::COMPACT, Scale::TINY].into_iter().find(fits).unwrap_or(scrolling);

        let (around_x, around_y) = margins(scale);
        let height = body.height.saturating_sub(around_y + if is_beside(scale) { 0 } else { low_panel });
        let room = Rect::new(body.x + LABEL_WIDTH, body.y + 1, body.width - around_x, height);
        self.viewport.refit(room, scale, view.size(), &[self.cursor]);
        let panel = match is_beside(scale) {
            true => Rect::new(body.x + width(scale) + GAP, body.y + 1, MOST_PANEL_WIDTH, body.height),
            false => Rect { y: self.viewport.area.bottom() + around_y - 1, ..body },
        };
        panel.intersection(body)
    }

    fn square(&self, at: Coord, view: View, is_spent: bool) -> (String, Style) {
        let (symbol, style) = match view.seen(at) {
            Seen::Letter(letter) if view.just_uncovered().contains(&at) => (letter, FRESH),
            Seen::Letter(letter) => (letter, WORD),
            Seen::Miss => ("~", PLAIN),
            _ if view.hunt().is_some_and(|hunt| hunt.hint() == Some(at)) => ("?", HINT),
            _ if is_spent => ("·", FAINT),
            _ if view.hunt().is_some() => ("▪", PLAIN),
            _ => ("·", PLAIN),
        };
        let is_cursor = at == self.cursor && !view.is_done();
        let marks = if is_cursor && self.viewport.inside() > 2 { ['[', ']'] } else { [' ', ' '] };
        (paint::fit(symbol, marks, self.viewport.inside()), if is_cursor { CURSOR } else { style })
    }

    fn draw_counts(&self, buffer: &mut Buffer, [rows, cols]: &Counts) {
        let (viewport, area) = (&self.viewport, self.viewport.area);
        let style = |count: usize| if count == 0 { FAINT } else { STRONG };
        for row in viewport.rows.clone() {
            put(buffer, area.right(), viewport.y(row), &format!("{:3}", rows[row]), style(rows[row]));
        }
        for col in viewport.cols.clone() {
            let (x, style) = (viewport.x(col), style(cols[col]));
            if viewport.scale == Scale::TINY {
                for (y, digit) in (area.bottom()..).zip(cols[col].to_string().chars()) {
                    put(buffer, x, y, &digit.to_string(), style);
                }
            } else {
                put(buffer, x, area.bottom(), &format!("{:2}", cols[col]), style);
            }
        }
    }

    fn draw_status(&self, frame: &mut Frame, area: Rect, view: View) {
        let last_move = view.last_move().map(|text| format!("Last move: {text}")).unwrap_or_default();
        if view.is_done() {
            return frame.render_widget(Line::from(last_move), area);
        }
        let label = match view.hunt() {
            Some(_) if self.is_name(view) => "Name> ",
            Some(_) if self.typed.is_empty() => "Dig or name> ",
            _ => "Dig> ",
        };
        let field = Span::styled(format!("{label}{}", self.typed.to_uppercase()), STRONG);
        let end = (field.width() as u16).min(area.width - 1);
        frame.set_cursor_position((area.x + end, area.y));
        let gap = " ".repeat(usize::from(26u16.saturating_sub(end)) + 2);
        frame.render_widget(Line::from(vec![field, gap.into(), last_move.into()]), area);
    }
}

/// A line of figures that is too wide has one to a line, so that no number parts from its label.
fn ending_lines(text: &str, width: u16) -> Vec<Line<'static>> {
    let fit = |line: &str| {
        let line = if line.len() > width.into() {
            line.replace("! ", "!\n").replace("  ", "\n")
        } else {
            line.into()
        };
        wrap("", &line, width, STRONG)
    };
    text.split('\n').flat_map(fit).collect()
}

/// The rules until the first move, and in a hunt the lengths and the clues.
fn panel_lines(view: View, width: u16) -> Vec<Line<'static>> {
    let is_narrow = width <= MOST_PANEL_WIDTH;
    let mut paragraphs = Vec::new();
    if let Some(hunt) = view.hunt() {
        let lengths = hunt.lengths();
        let group = |same: &[usize]| {
            if same.len() > 8 {
                format!("{} (×{})", same[0], same.len())
            } else {
                same.iter().map(usize::to_string).collect::<Vec<_>>().join(" ")
            }
        };
        let lengths: Vec<_> = lengths.chunk_by(|a, b| a == b).map(group).collect();
        let separator = if is_narrow { '\n' } else { ' ' };
        paragraphs.push(wrap(
            "",
            &format!("Hidden words, by length:{separator}{}", lengths.join(" ")),
            width,
            PLAIN,
        ));
        let clue = |clue| wrap("• ", &hunt_clue(clue), width, STRONG);
        paragraphs.push(hunt.clues().into_iter().flat_map(clue).collect());
    }
    if view.moves() == 0 {
        let (sentences, whole) = (view.rules().summary(), view.rules().summary().join(" "));
        let rules = if is_narrow { sentences } else { &[whole.as_str()] };
        paragraphs.splice(..0, rules.iter().map(|text| wrap("", text, width, PLAIN)));
    }
    paragraphs.retain(|lines| !lines.is_empty());
    paragraphs.join(&vec![Line::default(); is_narrow.into()][..])
}
