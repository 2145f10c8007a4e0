//! Draws deduce: the squares with the player's thinking, the panel of clues, and the field for typing.

use std::borrow::Cow;

use crosshunt_core::{Coord, DeduceMove, Direction, Grid, Move, Placement, Seen, SquareMark, View, text};
use crosshunt_play::{Lesson, Session};
use ratatui::Frame;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Line;

use super::{DeduceControls, deduce_of};
use crate::phrases::{clue_with_note, touching_picture};
use crate::tui::chrome::Areas;
use crate::tui::counted_board::{self, Arrangement, Counts, LOW_PANEL_HEIGHT};
use crate::tui::palette::{DRAFT, FAINT, FRESH, HINT, PENCIL, PLAIN, STRONG, WORD, WRONG};
use crate::tui::popup::wrap;

impl DeduceControls {
    pub(super) fn draw_board_and_panel(&mut self, frame: &mut Frame, body: Rect, session: &Session) {
        let (view, ending) = (session.view(), session.ending());
        let squares = Squares { view, greyed: deduce_of(view).greyed(), draft: self.draft(view) };
        let arrangement =
            Arrangement { body, size: view.size(), has_counts: true, low_panel_height: LOW_PANEL_HEIGHT };
        let panel = arrangement.apply(&mut self.viewport, &[self.cursor]);

        let buffer = frame.buffer_mut();
        let cursor = ending.is_none().then_some(self.cursor);
        counted_board::draw_edges(buffer, &self.viewport, Some(&squares.counts()), cursor);
        let marks = [' ', arrow(self.direction, session.view().is_right_to_left())];
        counted_board::draw_squares(buffer, &self.viewport, session.view(), cursor, marks, |at| {
            squares.symbol(at)
        });
        self.panel.draw(frame, panel, ending.as_ref(), |width| panel_lines(session, width));
    }

    /// The field's label says what Enter will do.
    pub(super) fn draw_status(&self, frame: &mut Frame, areas: &Areas, view: View) {
        let typed_move = self.typed_move(view);
        let label = match typed_move.as_ref().map(|chosen| (chosen, DeduceMove::of(chosen))) {
            Some((Move::Dig(_), _)) => "Dig> ".to_owned(),
            Some((_, Some(DeduceMove::Note(..)))) => "Note> ".to_owned(),
            Some((_, Some(DeduceMove::Place(word)))) => format!("{} {}> ", word.start(), word.direction()),
            _ => format!("{} {}> ", self.cursor, self.direction),
        };
        areas.draw_field(frame, &label, &self.typed, view);
    }
}

fn arrow(direction: Direction, is_right_to_left: bool) -> char {
    match direction {
        Direction::Across if is_right_to_left => '←',
        Direction::Across => '→',
        Direction::Down => '↓',
    }
}

/// All that decides how the squares look.
struct Squares<'a> {
    view: View<'a>,
    greyed: Grid<bool>,
    draft: Option<Placement>,
}

impl Squares<'_> {
    /// They fall for the draft, as they do for pencil.
    fn counts(&self) -> Counts {
        let [rows, cols] = deduce_of(self.view).counts_after_pencil(self.draft.as_ref());
        Counts { rows, cols }
    }

    fn symbol(&self, at: Coord) -> (Cow<'_, str>, Style) {
        let (view, deduce) = (self.view, deduce_of(self.view));
        let seen = view.seen(at);
        let mut pencilled = deduce.pencilled_beside(self.draft.as_ref()).flat_map(Placement::squares);
        let pencil = pencilled.find(|&(there, _)| there == at).map(|(_, letter)| letter);
        if let Some((_, letter)) =
            self.draft.iter().flat_map(Placement::squares).find(|&(there, _)| there == at)
        {
            let clashes = match (seen, pencil) {
                (Seen::Letter(showing), _) | (_, Some(showing)) => {
                    text::comparable(showing) != text::comparable(letter)
                }
                _ => seen == Seen::Miss || self.greyed[at],
            };
            return if clashes { ("!".into(), WRONG) } else { (letter.into(), DRAFT) };
        }
        let (symbol, style) = match (seen, pencil, deduce.mark_at(at)) {
            (Seen::Letter(letter), ..) if view.just_uncovered().contains(&at) => (letter.into(), FRESH),
            (Seen::Letter(letter), ..) => (letter.into(), WORD),
            (Seen::Miss, ..) => ("~".into(), PLAIN),
            (_, Some(letter), _) => (letter.to_lowercase().into(), PENCIL),
            (_, _, Some(SquareMark::Full)) => ("+".into(), STRONG),
            (_, _, Some(SquareMark::Empty)) => ("×".into(), FAINT),
            _ if self.greyed[at] || view.is_done() => ("·".into(), FAINT),
            _ => ("▪".into(), PLAIN),
        };
        let is_hinted = deduce.hint().is_some_and(|hint| hint.squares.contains(&at));
        (symbol, if is_hinted { HINT } else { style })
    }
}

/// Any lesson or hint, and then the clues.
fn panel_lines(session: &Session, width: u16) -> Vec<Line<'static>> {
    let deduce = deduce_of(session.view());
    let advice = deduce
        .hint()
        .map(|hint| hint.text())
        .or_else(|| session.lesson().map(|lesson| with_keys(&lesson, deduce.pencilled())));
    let mut lines = Vec::new();
    if let Some(advice) = advice {
        lines.extend(wrap("", &advice, width, STRONG));
        lines.push(Line::default());
    }
    for clue in deduce.clues() {
        lines.extend(wrap(&format!("{} ", clue.number()), &clue_with_note(&clue), width, PLAIN));
    }
    lines
}

/// A lesson, with the keys that make its move.
fn with_keys(lesson: &Lesson, pencilled: &[Placement]) -> String {
    let typing = |word: &Placement, last_key| {
        let (word, start, arrow) = (word.word(), word.start(), arrow(word.direction(), false));
        format!(
            "Type {word}, slide it to {start} with the arrows, turn it {arrow} with Tab if need be, and press {last_key}."
        )
    };
    let keys = match &lesson.next_move {
        Some(DeduceMove::Place(word)) if pencilled.contains(word) => {
            "Press Enter on the word in pencil.".to_owned()
        }
        Some(DeduceMove::Place(word)) => typing(word, "Enter"),
        Some(DeduceMove::Pencil(word)) => typing(word, "Ctrl-P"),
        _ if lesson.shows_touching => touching_picture().join("\n"),
        _ => return lesson.text.to_owned(),
    };
    format!("{}\n{keys}", lesson.text)
}
