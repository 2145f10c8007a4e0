//! The styles. A colour either comes with its own background or is one that light and dark themes both
//! keep readable, and never carries a meaning alone.

use crosshunt_core::Shade;
use ratatui::style::{Color, Style};

pub(super) const PLAIN: Style = Style::new();
pub(super) const STRONG: Style = Style::new().bold();
pub(super) const FAINT: Style = Style::new().dim();
pub(super) const ITALIC: Style = Style::new().italic();
pub(super) const CURSOR: Style = Style::new().reversed().bold().not_dim();
/// A word that has been found, or the one being solved.
pub(super) const WORD: Style = Style::new().fg(Color::Black).bg(Color::LightCyan).bold().not_dim();
/// Letters just uncovered.
pub(super) const FRESH: Style = Style::new().fg(Color::Black).bg(Color::LightGreen).bold().underlined();
pub(super) const HINT: Style = Style::new().fg(Color::Black).bg(Color::LightYellow).bold();
/// A word that is being typed onto the board, and a letter of it that cannot go where it is.
pub(super) const DRAFT: Style = Style::new().fg(Color::Black).bg(Color::LightMagenta).bold();
pub(super) const WRONG: Style = Style::new().fg(Color::White).bg(Color::Red).bold();
pub(super) const PENCIL: Style = Style::new().fg(Color::Magenta).bold().italic();
pub(super) const BAD: Style = Style::new().fg(Color::Red).bold();

/// A shaded square, in the nearest of the 216 colours that nearly every terminal has.
pub(super) fn shaded(shade: Shade) -> Style {
    const FIRST_COLOUR: u8 = 16;
    // The six levels of red, green or blue are 0, 95, 135, 175, 215 and 255.
    let level = |part: u8| part.saturating_sub(35) / 40;
    let [red, green, blue] = shade.lightened().0.map(level);
    Style::new().fg(Color::Black).bg(Color::Indexed(FIRST_COLOUR + 36 * red + 6 * green + blue))
}
