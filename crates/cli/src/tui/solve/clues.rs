//! The clues beside and under a crossword.

use crosshunt_core::{Direction, Entry, EntryId, SolveView, word_bank};
use ratatui::Frame;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::Line;
use ratatui::widgets::Paragraph;
use unicode_width::UnicodeWidthStr;

use super::cursor::{Cursor, has_gap};
use crate::tui::palette::{FAINT, PLAIN, STRONG, WORD};
use crate::tui::popup::wrap;

/// From this width the two lists stand side by side.
const TWO_COLUMNS: u16 = 70;

/// The explanations of the clues that have been solved or revealed.
pub(super) type Explained<'a> = [(EntryId, &'a str)];

pub(super) fn explanation_of<'a>(entry: &Entry, explained: &Explained<'a>) -> Option<&'a str> {
    explained.iter().find(|(id, _)| *id == entry.id()).map(|&(_, text)| text)
}

/// The lines to keep under the grid for two clues, so that it stays still as they change.
pub(super) fn height_of_current(solve: SolveView, width: u16) -> u16 {
    const LABEL_WIDTH: usize = "123 Across  ".len();
    /// What wrapping adds.
    const ALLOWANCE: usize = 10;
    const MOST_FOR_CROSSING: usize = 2;
    const MOST_FOR_BOTH: usize = 6;
    let longest =
        solve.blank().entries().iter().map(|entry| clue_of(entry, solve).width()).max().unwrap_or(0);
    let lines = (longest + ALLOWANCE).div_ceil(usize::from(width) - LABEL_WIDTH);
    (lines + lines.min(MOST_FOR_CROSSING)).min(MOST_FOR_BOTH) as u16
}

/// An entry's clue, or for want of one the words of the bank that are as long as it.
fn clue_of(entry: &Entry, solve: SolveView) -> String {
    if !word_bank::stands_in_for_clue(solve.blank(), entry) {
        return solve.blank().marked_clue_line(entry);
    }
    let fitting = solve.word_bank().iter().filter(|word| word.length == entry.length());
    format!("Word bank: {}", fitting.map(|word| word.written.as_str()).collect::<Vec<_>>().join(", "))
}

/// The clue of the current word, and that of the word which crosses it.
pub(super) fn draw_current(frame: &mut Frame, area: Rect, cursor: Cursor, solve: SolveView) {
    let lines_of = |entry: Option<&Entry>, style| {
        let Some(entry) = entry.map(|entry| solve.blank().parts_of_answer(entry)[0]) else {
            return Vec::new();
        };
        let label = format!("{:>3} {:<6}  ", entry.id().number(), entry.id().direction());
        wrap(&label, &clue_of(entry, solve), area.width, style)
    };
    let mut current = lines_of(cursor.entry(solve), STRONG);
    let crossing = lines_of(cursor.crossing(solve), PLAIN);
    // However long the current clue is, the other keeps its first line.
    current.truncate(usize::from(area.height).saturating_sub(crossing.len().min(1)));
    frame.render_widget(Paragraph::new([current, crossing].concat()), area);
}

pub(super) fn draw_lists(
    frame: &mut Frame,
    area: Rect,
    cursor: Cursor,
    solve: SolveView,
    explained: &Explained,
) {
    if !solve.blank().has_clues() {
        return draw_word_bank(frame, area, solve);
    }
    let halves = [Constraint::Fill(1); 2];
    let layout = if area.width >= TWO_COLUMNS {
        Layout::horizontal(halves).spacing(2)
    } else {
        Layout::vertical(halves).spacing(1)
    };
    for (direction, half) in Direction::BOTH.into_iter().zip(area.layout::<2>(&layout)) {
        draw_list(frame, half, direction, cursor, solve, explained);
    }
}

fn draw_word_bank(frame: &mut Frame, area: Rect, solve: SolveView) {
    let mut lines = vec![Line::styled("WORD BANK", STRONG)];
    for same_length in solve.word_bank().chunk_by(|a, b| a.length == b.length) {
        let words: Vec<_> = same_length.iter().map(|word| word.written.as_str()).collect();
        lines.extend(wrap(&format!("{:>3}  ", same_length[0].length), &words.join(", "), area.width, PLAIN));
    }
    frame.render_widget(Paragraph::new(lines), area);
}

fn draw_list(
    frame: &mut Frame,
    area: Rect,
    direction: Direction,
    cursor: Cursor,
    solve: SolveView,
    explained: &Explained,
) {
    let entries = solve.blank().entries_in(direction);
    let at_cursor = solve.blank().entry_through(cursor.at, direction);
    let related = [cursor.answer(solve), cursor.mentioned(solve)].concat();
    let is_related = |entry: &Entry| related.iter().any(|other| other.id() == entry.id());
    let lines_of = |entry: &Entry| {
        let (pointer, style) = match at_cursor == Some(entry) {
            true if direction == cursor.direction => ('>', WORD),
            true => ('+', STRONG),
            false if is_related(entry) => ('*', PLAIN),
            false if has_gap(entry, solve) => (' ', PLAIN),
            false => (' ', FAINT),
        };
        let label = format!("{pointer}{:>3} ", entry.id().number());
        let mut lines = wrap(&label, &clue_of(entry, solve), area.width, style);
        if let Some(explanation) = explanation_of(entry, explained) {
            lines.extend(wrap("   = ", explanation, area.width, PLAIN));
        }
        lines
    };

    let room = usize::from(area.height.saturating_sub(1));
    let focus = entries.partition_point(|entry| entry.start() < at_cursor.map_or(cursor.at, Entry::start));
    let lines_from_focus: usize = entries[focus..].iter().take(room).map(|entry| lines_of(entry).len()).sum();
    // Earlier clues get a third of the room, and whatever the later ones leave.
    let mut room_above = (room / 3).max(room.saturating_sub(lines_from_focus));
    let mut first = focus;
    while first > 0
        && let Some(left) = room_above.checked_sub(lines_of(&entries[first - 1]).len())
    {
        room_above = left;
        first -= 1;
    }

    let mut lines = vec![Line::styled(direction.to_string().to_uppercase(), STRONG)];
    lines.extend(entries[first..].iter().flat_map(lines_of).take(room));
    frame.render_widget(Paragraph::new(lines), area);
}
