//! The classic game over grids that the caller owns.
//!
//! [`Game`](crate::Game), the Python functions and the C++ class all play through these functions, so
//! each rule, message and frame exists once.

mod board;
mod check;
mod dialect;
mod dig;
mod frame;
mod load;

pub use board::Board;
pub(crate) use board::run_through;
pub use check::check_coord;
pub use dialect::Dialect;
pub use dig::{Turn, dig};
pub use frame::frame;
pub use load::{LoadError, lay_word};

/// An empty square on the board, and a covered one on the mask.
pub const EMPTY: char = '.';
/// A square where a move found nothing.
pub const MISS: char = '~';
/// The score for uncovering one letter.
pub const POINTS_PER_LETTER: usize = 5;

/// Whether a character on a board or a mask is a letter. Spaces, digits and punctuation are.
pub fn is_letter(symbol: char) -> bool {
    symbol != EMPTY && symbol != MISS
}
