//! Draws the classic game and hunt: the squares, the panel of rules and clues, and the field for typing.

use crosshunt_core::{Coord, HuntClue, HuntView, Seen, View};
use crosshunt_play::Ending;
use ratatui::Frame;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Line;

use super::DigControls;
use crate::tui::chrome::Areas;
use crate::tui::counted_board::{
    self, Arrangement, Counts, LOW_PANEL_HEIGHT, MOST_PANEL_WIDTH, ending_lines,
};
use crate::tui::palette::{FAINT, FRESH, HINT, PLAIN, STRONG, WORD};
use crate::tui::popup::wrap;

impl DigControls {
    pub(super) fn draw_board_and_panel(
        &mut self,
        frame: &mut Frame,
        body: Rect,
        view: View,
        ending: Option<&Ending>,
    ) {
        let counts = view.hunt().map(|hunt| Counts::new(hunt.row_counts(), hunt.col_counts()));
        let low_panel_height = match ending {
            Some(ending) => ending_lines(ending, body.width).len() as u16,
            None if view.hunt().is_some() || view.moves() == 0 => LOW_PANEL_HEIGHT,
            None => 0,
        };
        let arrangement =
            Arrangement { body, size: view.size(), has_counts: counts.is_some(), low_panel_height };
        let panel = arrangement.apply(&mut self.viewport, &[self.cursor]);

        let buffer = frame.buffer_mut();
        let cursor = ending.is_none().then_some(self.cursor);
        counted_board::draw_edges(buffer, &self.viewport, counts.as_ref(), cursor);
        let marks = if self.viewport.square_width() > 2 { ['[', ']'] } else { [' ', ' '] };
        counted_board::draw_squares(buffer, &self.viewport, view, cursor, marks, |at| {
            symbol(at, view, counts.as_ref())
        });
        self.panel.draw(frame, panel, ending, |width| panel_lines(view, width));
    }

    pub(super) fn draw_status(&self, frame: &mut Frame, areas: &Areas, view: View) {
        let label = match view.hunt() {
            Some(_) if self.is_name(view) => "Name> ",
            Some(_) if self.typed.is_empty() => "Dig or name> ",
            _ => "Dig> ",
        };
        areas.draw_field(frame, label, &self.typed, view);
    }
}

fn symbol<'a>(at: Coord, view: View<'a>, counts: Option<&Counts>) -> (&'a str, Style) {
    match (view.seen(at), counts) {
        (Seen::Letter(letter), _) if view.just_uncovered().contains(&at) => (letter, FRESH),
        (Seen::Letter(letter), _) => (letter, WORD),
        (Seen::Miss, _) => ("~", PLAIN),
        _ if view.hunt().and_then(HuntView::hint) == Some(at) => ("?", HINT),
        (_, Some(counts)) if counts.rule_out(at) => ("·", FAINT),
        (_, Some(_)) => ("▪", PLAIN),
        (_, None) => ("·", PLAIN),
    }
}

/// The rules until the first move, and in a hunt the lengths and the clues. A panel that is wider than
/// one beside the board is below it, where lines are scarce, so there the text is run together.
fn panel_lines(view: View, width: u16) -> Vec<Line<'static>> {
    let is_spaced_out = width <= MOST_PANEL_WIDTH;
    let mut paragraphs = Vec::new();
    if view.moves() == 0 {
        let rules = view.rules().summary();
        if is_spaced_out {
            paragraphs.extend(rules.iter().map(|sentence| wrap("", sentence, width, PLAIN)));
        } else {
            paragraphs.push(wrap("", &rules.join(" "), width, PLAIN));
        }
    }
    if let Some(hunt) = view.hunt() {
        let separator = if is_spaced_out { '\n' } else { ' ' };
        let lengths = format!("Hidden words, by length:{separator}{}", list_lengths(&hunt.lengths()));
        paragraphs.push(wrap("", &lengths, width, PLAIN));
        let clues = hunt.clues().into_iter().map(HuntClue::marked_line);
        paragraphs.push(clues.flat_map(|clue| wrap("• ", &clue, width, STRONG)).collect());
    }
    paragraphs.retain(|lines| !lines.is_empty());
    if is_spaced_out { paragraphs.join(&Line::default()) } else { paragraphs.concat() }
}

/// `3 3 4 (×12) 5`, from lengths that are sorted.
fn list_lengths(lengths: &[usize]) -> String {
    const MOST_REPEATS: usize = 8;
    let mut items = Vec::new();
    for same in lengths.chunk_by(|a, b| a == b) {
        if same.len() > MOST_REPEATS {
            items.push(format!("{} (×{})", same[0], same.len()));
        } else {
            items.extend(same.iter().map(usize::to_string));
        }
    }
    items.join(" ")
}
