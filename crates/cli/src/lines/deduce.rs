//! Plain play's drawing of deduce: a board with room for the player's thinking, the clues, and any hint.

use std::io::{self, Write};

use crosshunt_core::{Coord, DeduceView, Grid, Seen, SquareMark, View, italics, label};
use crosshunt_play::Lesson;
use unicode_width::UnicodeWidthStr;

use crate::phrases::{clue_with_note, touching_picture};

pub(super) const MOVES: &str = "\
    35 A TIGER         place a word from row 3, column 5: A is across, and D is down\n\
    pencil 35 A TIGER  try it for free, and see the counts that it would leave\n\
    mark 35 empty      mark a square as empty, or as full\n\
    erase 35           take out the pencil and the mark there\n\
    note 3 TIGER       write an answer beside clue 3\n\
    grey off           stop showing the squares that the rules exclude, or with on, start again\n\
    hint               where to look, and then why, for one help each\n\
    35                 dig: uncover the words through that square, for one help\n\
    On the board, . may hold a letter and - or ~ cannot; # and + are marks, and small letters your pencil.";

pub(super) fn write_state(
    out: &mut impl Write,
    title: &str,
    view: View,
    deduce: DeduceView,
    lesson: Option<Lesson>,
) -> io::Result<()> {
    writeln!(out, "{title}")?;
    write_board(out, view, deduce)?;
    write!(out, "Score: {}  Slips: {}  Helps: {}", view.score(), deduce.slips(), deduce.helps())?;
    match view.last_move() {
        Some(last_move) => writeln!(out, "  Last move: {last_move}")?,
        None => writeln!(out)?,
    }
    for clue in deduce.clues() {
        writeln!(out, "{:>2}. {}", clue.number(), italics::underscored(&clue_with_note(&clue)))?;
    }
    if let Some(why) = deduce.hint().and_then(|hint| hint.why.as_ref()) {
        writeln!(out, "Hint: {why}")?;
    }
    if let Some(lesson) = lesson {
        writeln!(out, "{}", lesson.text)?;
        if lesson.shows_touching {
            writeln!(out, "{}", touching_picture().join("\n"))?;
        }
        if let Some(next_move) = &lesson.next_move {
            writeln!(out, "Type: {next_move}")?;
        }
    }
    Ok(())
}

/// The squares stand apart, so that a count of 12 or of -1 fits under its column.
fn write_board(out: &mut impl Write, view: View, deduce: DeduceView) -> io::Result<()> {
    const SQUARE_WIDTH: usize = 3;
    let padded = |text: String| " ".repeat(SQUARE_WIDTH.saturating_sub(text.width())) + &text;
    let [row_counts, col_counts] = deduce.counts_after_pencil(None);
    let (greyed, cols) = (deduce.greyed(), 0..view.size().cols());

    writeln!(out, "  {}", cols.clone().map(|col| padded(label(col).into())).collect::<String>())?;
    for (row, count) in row_counts.iter().enumerate() {
        let squares = cols.clone().map(|col| padded(symbol(Coord::new(row, col), view, deduce, &greyed)));
        writeln!(out, "{}|{} |{count:>2}", label(row), squares.collect::<String>())?;
    }
    writeln!(out, "  {}", col_counts.iter().map(|count| padded(count.to_string())).collect::<String>())
}

fn symbol(at: Coord, view: View, deduce: DeduceView, greyed: &Grid<bool>) -> String {
    match (view.seen(at), deduce.pencil_at(at), deduce.mark_at(at)) {
        (Seen::Letter(letter), ..) => letter.to_owned(),
        (Seen::Miss, ..) => "~".to_owned(),
        (_, Some(pencil), _) => pencil.to_lowercase(),
        (_, _, Some(SquareMark::Full)) => "+".to_owned(),
        (_, _, Some(SquareMark::Empty)) => "#".to_owned(),
        _ if greyed[at] => "-".to_owned(),
        _ => ".".to_owned(),
    }
}
