//! Text that is wrapped to fit, alone or in a box over the screen.

use crosshunt_core::italics;
use ratatui::Frame;
use ratatui::layout::{Constraint, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, BorderType, Clear, Padding, Paragraph};
use unicode_width::UnicodeWidthStr;

use super::palette::{ITALIC, PLAIN, STRONG};

const WIDEST: usize = 72;

/// Wraps `text` after a label, with its later lines indented to clear that. It may have the marks of italics.
pub(super) fn wrap(label: &str, text: &str, width: u16, style: Style) -> Vec<Line<'static>> {
    let indent = " ".repeat(label.width());
    let options = textwrap::Options::new(width.into()).initial_indent(label).subsequent_indent(&indent);
    let lines = textwrap::wrap(text, options).into_iter().map(|line| line.into_owned());
    let span = |(text, is_italic): (&str, bool)| {
        Span::styled(text.to_owned(), if is_italic { ITALIC } else { PLAIN })
    };
    let styled = |line: String| italics::stretches(&line).map(span).collect::<Line>().style(style);
    italics::carried_over(lines).into_iter().map(styled).collect()
}

/// Draws as many lines as fit from `scroll` on, and says so if there are more. `scroll` is kept in range.
pub(super) fn draw_lines(frame: &mut Frame, area: Rect, mut lines: Vec<Line>, scroll: &mut usize) {
    let height = usize::from(area.height);
    *scroll = (*scroll).min(lines.len().saturating_sub(height));
    lines.drain(..*scroll);
    if lines.len() > height && height > 1 {
        lines[height - 1] = Line::styled(format!("… {} more lines (PgDn)", lines.len() - height + 1), STRONG);
    }
    frame.render_widget(Paragraph::new(lines), area);
}

/// Draws a box in the middle of the screen.
pub(super) fn draw(frame: &mut Frame, title: &str, paragraphs: &[String], scroll: &mut usize) {
    const BORDERS: u16 = 2;
    const BORDERS_AND_PADDING: u16 = 4;
    let screen = frame.area();
    let title = format!(" {title} ");
    let paragraphs = [paragraphs, &[String::new(), "Any key goes back.".to_owned()]].concat();

    let widest = paragraphs.iter().map(|text| text.width()).fold(title.width(), usize::max);
    let width = (widest.min(WIDEST) as u16).min(screen.width.saturating_sub(BORDERS_AND_PADDING));
    let lines: Vec<_> = paragraphs.iter().flat_map(|text| wrap("", text, width, PLAIN)).collect();
    let height = lines.len().min(screen.height.into()) as u16;
    let area = screen
        .centered(Constraint::Length(width + BORDERS_AND_PADDING), Constraint::Length(height + BORDERS));

    let block = Block::bordered().border_type(BorderType::Rounded).padding(Padding::horizontal(1));
    let inside = block.inner(area);
    frame.render_widget(Clear, area);
    frame.render_widget(block.title(Line::styled(title, STRONG)), area);
    draw_lines(frame, inside, lines, scroll);
}
