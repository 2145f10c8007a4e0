//! A board of hidden words on the screen: its labels, any counts at its edges, and a panel of text.

use crosshunt_core::{Coord, Direction, Size, View};
use crosshunt_play::Ending;
use ratatui::Frame;
use ratatui::buffer::Buffer;
use ratatui::crossterm::event::KeyCode;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Line;
use unicode_width::UnicodeWidthStr;

use super::board::{LABEL_WIDTH, Scale, Viewport, put, square_text};
use super::palette::{BAD, CURSOR, FAINT, PLAIN, STRONG, shaded};
use super::popup::{self, wrap};

const LABEL_HEIGHT: u16 = 1;
const COUNT_WIDTH: u16 = 3;
/// Between the board and a panel beside it.
const GAP: u16 = 2;
const LEAST_PANEL_WIDTH: u16 = 26;
pub(super) const MOST_PANEL_WIDTH: u16 = 60;
/// The lines for a panel that has no room beside the board, and goes below it.
pub(super) const LOW_PANEL_HEIGHT: u16 = 4;
const PANEL_SCROLL_LINES: usize = 2;

/// The letters still hidden in each row and in each column. Pencil can take a count below 0.
pub(super) struct Counts {
    pub(super) rows: Vec<isize>,
    pub(super) cols: Vec<isize>,
}

impl Counts {
    pub(super) fn new(rows: Vec<usize>, cols: Vec<usize>) -> Self {
        let signed = |counts: Vec<usize>| counts.into_iter().map(usize::cast_signed).collect();
        Self { rows: signed(rows), cols: signed(cols) }
    }

    /// A row is a line across.
    fn of_line(&self, direction: Direction, line: usize) -> isize {
        match direction {
            Direction::Across => self.rows[line],
            Direction::Down => self.cols[line],
        }
    }

    /// Whether nothing is left to find in a square's row or in its column.
    pub(super) fn rule_out(&self, at: Coord) -> bool {
        self.rows[at.row()] == 0 || self.cols[at.col()] == 0
    }

    fn draw(&self, buffer: &mut Buffer, viewport: &Viewport) {
        let style = |count: isize| match count {
            ..0 => BAD,
            0 => FAINT,
            1.. => STRONG,
        };
        let area = viewport.area;
        for row in viewport.rows.clone() {
            let count = self.rows[row];
            put(buffer, area.right(), viewport.y(row), &format!("{count:3}"), style(count));
        }
        for col in viewport.cols.clone() {
            let (x, count) = (viewport.x(col), self.cols[col]);
            if viewport.scale != Scale::TINY {
                put(buffer, x, area.bottom(), &format!("{count:2}"), style(count));
            } else if count < 10 {
                put(buffer, x, area.bottom(), &count.to_string(), style(count));
            } else {
                put(buffer, x, area.bottom(), &(count / 10).to_string(), style(count));
                put(buffer, x, area.bottom() + 1, &(count % 10).to_string(), style(count));
            }
        }
    }
}

/// Draws all of a board but the insides of its squares. The labels of the cursor's row and column stand out.
pub(super) fn draw_edges(
    buffer: &mut Buffer,
    viewport: &Viewport,
    counts: Option<&Counts>,
    cursor: Option<Coord>,
) {
    viewport.draw_labels(buffer, |direction, line| {
        let cursors_line = cursor.map(|at| if direction == Direction::Across { at.row() } else { at.col() });
        if cursors_line == Some(line) {
            CURSOR
        } else if counts.is_some_and(|counts| counts.of_line(direction, line) == 0) {
            FAINT
        } else {
            PLAIN
        }
    });
    viewport.draw_borders(buffer, |_| true);
    if let Some(counts) = counts {
        counts.draw(buffer, viewport);
    }
}

/// Fills in the squares that are in view. `cursor_marks` stand on either side of the cursor's symbol.
pub(super) fn draw_squares<Symbol: AsRef<str>>(
    buffer: &mut Buffer,
    viewport: &Viewport,
    view: View,
    cursor: Option<Coord>,
    cursor_marks: [char; 2],
    symbol_at: impl Fn(Coord) -> (Symbol, Style),
) {
    for at in viewport.squares() {
        let (symbol, style) = symbol_at(at);
        let style = style.patch(view.shade(at).map_or(PLAIN, shaded));
        let (marks, style) = if cursor == Some(at) { (cursor_marks, CURSOR) } else { ([' ', ' '], style) };
        let text = square_text(symbol.as_ref(), marks, viewport.square_width());
        put(buffer, viewport.x(at.col()), viewport.y(at.row()), &text, style);
    }
}

/// The text beside or below a board. A new one is at its first line.
#[derive(Default)]
pub(super) struct Panel {
    scroll: usize,
}

impl Panel {
    /// Follows Page Up and Page Down.
    pub(super) fn scroll(&mut self, key: KeyCode) {
        match key {
            KeyCode::PageDown => self.scroll += PANEL_SCROLL_LINES,
            KeyCode::PageUp => self.scroll = self.scroll.saturating_sub(PANEL_SCROLL_LINES),
            _ => {}
        }
    }

    /// Draws the ending, or until there is one, the lines that are made for the panel's width.
    pub(super) fn draw(
        &mut self,
        frame: &mut Frame,
        area: Rect,
        ending: Option<&Ending>,
        lines_in_play: impl FnOnce(u16) -> Vec<Line<'static>>,
    ) {
        let lines = match ending {
            Some(ending) => ending_lines(ending, area.width),
            None => lines_in_play(area.width),
        };
        popup::draw_lines(frame, area, lines, &mut self.scroll);
    }
}

/// Shares the body of the screen between a board and its panel.
pub(super) struct Arrangement {
    pub(super) body: Rect,
    pub(super) size: Size,
    pub(super) has_counts: bool,
    /// The lines that the panel takes if it must go below the board.
    pub(super) low_panel_height: u16,
}

impl Arrangement {
    /// Fits the viewport around `focus`, and returns the room for the panel.
    pub(super) fn apply(&self, viewport: &mut Viewport, focus: &[Coord]) -> Rect {
        let (body, scale) = (self.body, self.scale());
        let is_panel_beside = self.has_room_beside(scale);
        let below = self.count_height(scale) + if is_panel_beside { 0 } else { self.low_panel_height };
        let room = Rect {
            x: body.x + LABEL_WIDTH,
            y: body.y + LABEL_HEIGHT,
            width: body.width - LABEL_WIDTH - self.count_width(),
            height: body.height.saturating_sub(LABEL_HEIGHT + below),
        };
        viewport.refit(room, scale, self.size, focus);

        let panel = if is_panel_beside {
            Rect::new(body.x + self.width(scale) + GAP, room.y, MOST_PANEL_WIDTH, body.height)
        } else {
            Rect { y: viewport.area.bottom() + self.count_height(scale), ..body }
        };
        panel.intersection(body)
    }

    /// The largest squares with which all of the board shows, or else those to scroll with.
    fn scale(&self) -> Scale {
        let fits = |&scale: &Scale| {
            let panel = if self.has_room_beside(scale) { 0 } else { LOW_PANEL_HEIGHT };
            let height =
                LABEL_HEIGHT + scale.board_height(self.size.rows()) + self.count_height(scale) + panel;
            self.width(scale) <= self.body.width && height <= self.body.height
        };
        let for_scrolling = if self.has_room_beside(Scale::COMPACT) { Scale::COMPACT } else { Scale::TINY };
        [Scale::RULED, Scale::COMPACT, Scale::TINY].into_iter().find(fits).unwrap_or(for_scrolling)
    }

    fn has_room_beside(&self, scale: Scale) -> bool {
        self.width(scale) + GAP + LEAST_PANEL_WIDTH <= self.body.width
    }

    /// Of the whole board, with its labels and counts.
    fn width(&self, scale: Scale) -> u16 {
        LABEL_WIDTH + scale.board_width(self.size.cols()) + self.count_width()
    }

    fn count_width(&self) -> u16 {
        if self.has_counts { COUNT_WIDTH } else { 0 }
    }

    fn count_height(&self, scale: Scale) -> u16 {
        match (self.has_counts, scale) {
            (false, _) => 0,
            // The digits of a column's count stand one above the other.
            (true, Scale::TINY) => 2,
            (true, _) => 1,
        }
    }
}

/// An ending for a panel. Figures that are too wide for one line get one each, so that no number parts
/// from its label.
pub(super) fn ending_lines(ending: &Ending, width: u16) -> Vec<Line<'static>> {
    let mut paragraphs = vec![ending.first_line()];
    if ending.first_line().width() > width.into() {
        paragraphs = [&[ending.headline().to_owned()], ending.figures()].concat();
    }
    paragraphs.extend_from_slice(ending.remarks());
    if !ending.share().is_empty() {
        paragraphs.push(String::new());
        paragraphs.extend_from_slice(ending.share());
    }
    paragraphs.iter().flat_map(|text| wrap("", text, width, STRONG)).collect()
}
