//! Plays the classic game on grids of its own, so that words can be loaded between moves.
//!
//! Each line of input is `new`, `load` or `move`, with its arguments after tabs.

use std::error::Error;
use std::io;

use crosshunt_core::classic::{self, Dialect};
use crosshunt_core::{Grid, Size, Square};

fn main() -> Result<(), Box<dyn Error>> {
    let new_game = || (Grid::filled(Size::MAX, Square::BLOCK), Grid::filled(Size::MAX, classic::EMPTY), 0);
    let (mut board, mut mask, mut score) = new_game();
    for line in io::stdin().lines() {
        match *line?.split('\t').collect::<Vec<_>>() {
            ["new"] => (board, mask, score) = new_game(),
            ["load", coord, word, direction] => {
                for (at, symbol) in classic::lay_word(Size::MAX, coord, word, word.chars(), direction)? {
                    board[at] = Square::from_symbol(&symbol.to_string())?;
                }
            }
            ["move", coord] => {
                let turn = classic::dig(&board, |at| classic::is_letter(mask[at]), coord);
                for &at in turn.opened() {
                    mask[at] = board[at].letter().unwrap_or_default().parse()?;
                }
                if let Some(at) = turn.missed() {
                    mask[at] = classic::MISS;
                }
                score += turn.points();
                let write_row = |row, text: &mut String| text.extend(mask.row(row));
                print!(
                    "{}",
                    classic::frame(&Dialect::Python.title(""), Size::MAX, write_row, score, turn.message())
                );
            }
            _ => return Err("expected new, load or move".into()),
        }
    }
    Ok(())
}
