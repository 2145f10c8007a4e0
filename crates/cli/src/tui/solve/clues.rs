//! The clues beside and under a crossword.

use crosshunt_core::{Direction, Entry, Puzzle, SolveView};
use ratatui::Frame;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::Line;
use ratatui::widgets::Paragraph;
use unicode_width::UnicodeWidthStr;

use super::cursor::{Cursor, has_gap};
use crate::phrases::or_no_clue;
use crate::tui::palette::{FAINT, PLAIN, STRONG, WORD};
use crate::tui::popup::wrap;

/// From this width the two lists stand side by side.
const TWO_COLUMNS: u16 = 70;

/// The lines to keep under the grid, so that it stays still as the clues change.
pub(super) fn height_of_current(puzzle: &Puzzle, width: u16) -> u16 {
    let longest = puzzle.entries().iter().map(|entry| entry.clue().text().width()).max().unwrap_or(0);
    // Wrapping and the enumeration take a little more than the text alone.
    let lines = (longest + 10).div_ceil(usize::from(width) - 12);
    (2 * lines).min(lines + 2).min(6) as u16
}

/// The clue of the current word, and that of the word which crosses it.
pub(super) fn draw_current(frame: &mut Frame, area: Rect, cursor: Cursor, solve: SolveView) {
    let lines = |entry: Option<&Entry>, style| {
        let label = |entry: &Entry| format!("{:>3} {:<6}  ", entry.id().number(), entry.id().direction());
        entry
            .map(|entry| wrap(&label(entry), or_no_clue(&solve.blank().clue_line(entry)), area.width, style))
            .unwrap_or_default()
    };
    let (mut current, crossing) = (lines(cursor.entry(solve), STRONG), lines(cursor.crossing(solve), PLAIN));
    current.truncate(usize::from(area.height).saturating_sub(crossing.len().min(1)));
    frame.render_widget(Paragraph::new([current, crossing].concat()), area);
}

pub(super) fn draw_lists(frame: &mut Frame, area: Rect, cursor: Cursor, solve: SolveView) {
    let halves = [Constraint::Fill(1); 2];
    let layout = if area.width >= TWO_COLUMNS {
        Layout::horizontal(halves).spacing(2)
    } else {
        Layout::vertical(halves).spacing(1)
    };
    for (direction, area) in Direction::BOTH.into_iter().zip(area.layout::<2>(&layout)) {
        let puzzle = solve.blank();
        let entries = puzzle.entries_in(direction);
        let here = puzzle.entry_through(cursor.at, direction);
        let lines = |entry: &Entry| {
            let (pointer, style) = match (here == Some(entry), direction == cursor.direction) {
                (true, true) => ('>', WORD),
                (true, false) => ('+', STRONG),
                _ => (' ', if has_gap(entry, solve) { PLAIN } else { FAINT }),
            };
            wrap(
                &format!("{pointer}{:>3} ", entry.id().number()),
                or_no_clue(&puzzle.clue_line(entry)),
                area.width,
                style,
            )
        };

        // The list starts as far before the clue at the cursor as leaves a third of the room above it.
        let room = usize::from(area.height.saturating_sub(1));
        let focus = entries.partition_point(|entry| entry.start() < here.map_or(cursor.at, Entry::start));
        let height_from =
            |first: usize| entries[first..].iter().take(room).map(|entry| lines(entry).len()).sum::<usize>();
        let (mut first, mut above, below) = (focus, 0, height_from(focus));
        while first > 0
            && above + lines(&entries[first - 1]).len() <= (room / 3).max(room.saturating_sub(below))
        {
            first -= 1;
            above += lines(&entries[first]).len();
        }
        let heading = Line::styled(direction.to_string().to_uppercase(), STRONG);
        let shown = entries[first..].iter().flat_map(lines).take(room);
        frame.render_widget(Paragraph::new([heading].into_iter().chain(shown).collect::<Vec<_>>()), area);
    }
}
