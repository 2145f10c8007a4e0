//! Our own text form: the classic frame, with what each rule set adds to it.

use std::io::{self, Write};

use crosshunt_core::{Entry, HuntView, Mark, Rules, SolveView, View};

use crate::phrases::{hunt_clue, or_no_clue};
use crate::session::Session;

pub(super) fn help(rules: Rules) -> String {
    let commands = match rules {
        Rules::Hunt => {
            "2A          dig at row 2, column A\n\
             name WORD   uncover a word whose clue shows; a wrong name costs one move\n\
             hint        show where the par bot would dig, for one move"
        }
        Rules::Solve => {
            "1A CAT      answer 1 Across; a dot empties its square, and [STAR] is a rebus\n\
             clues       list the clues, with the letters that you have\n\
             check       mark wrong letters; or check 1A, or check square 23 (row 2, column 3)\n\
             reveal      fill in the whole grid; or reveal 1A, or reveal square 23\n\
             write 23 X  fill one square; pencil 23 X if you are unsure\n\
             undo, redo  take back a move, or make it again"
        }
        _ => {
            "2A          dig at row 2, column A\n\
             undo        take back a move"
        }
    };
    format!("{}\n{commands}\nquit        leave the game", rules.summary().join("\n"))
}

pub(super) fn write_state(out: &mut impl Write, session: &Session) -> io::Result<()> {
    let view = session.view();
    let frame = view.frame(&[vec!["Crosshunt".to_owned()], session.titles()].concat().join(" - "));
    match view.hunt() {
        Some(hunt) => write_hunt(out, &frame, view, hunt),
        None => out.write_all(frame.as_bytes()),
    }?;
    let Some(solve) = view.solve().filter(|_| !view.is_done()) else { return Ok(()) };
    let is_wrong = |entry: &&Entry| entry.squares().any(|at| solve.guesses()[at].mark() == Mark::Wrong);
    for entry in solve.blank().entries().iter().filter(is_wrong) {
        writeln!(out, "Marked wrong in {}: {}", entry.id(), wrong_letters(entry, solve))?;
    }
    if solve.empty_squares() == 0 {
        writeln!(out, "Every square is filled, but something is wrong.")?;
    }
    Ok(())
}

/// The frame with a count after each row, and under each column with its tens above its units.
fn write_hunt(out: &mut impl Write, frame: &str, view: View, hunt: HuntView) -> io::Result<()> {
    let mut lines = frame.lines();
    lines.by_ref().take(2).try_for_each(|line| writeln!(out, "{line}"))?;
    for (count, line) in hunt.row_counts().into_iter().zip(lines.by_ref()) {
        writeln!(out, "{line} {count}")?;
    }
    let counts: Vec<_> = hunt.col_counts().iter().map(|count| format!("{count:2}")).collect();
    for digit in 0..2 {
        let digits: String = counts.iter().map(|count| &count[digit..=digit]).collect();
        if !digits.trim().is_empty() {
            writeln!(out, "  {}", digits.trim_end())?;
        }
    }
    lines.try_for_each(|line| writeln!(out, "{line}"))?;
    if !view.is_done() {
        let lengths: Vec<_> = hunt.lengths().iter().map(usize::to_string).collect();
        writeln!(out, "Moves: {}  Par: {}  Hidden words: {}", view.moves(), hunt.par(), lengths.join(" "))?;
    }
    hunt.clues().into_iter().try_for_each(|clue| writeln!(out, "Clue: {}", hunt_clue(clue)))
}

fn wrong_letters(entry: &Entry, solve: SolveView) -> String {
    let guesses = (1..).zip(entry.squares().map(|at| &solve.guesses()[at]));
    let wrong = guesses.filter(|(_, guess)| guess.mark() == Mark::Wrong);
    wrong.map(|(place, guess)| format!("letter {place} ({})", guess.letter())).collect::<Vec<_>>().join(", ")
}

/// The notes, and each clue with the letters that its entry has. Pencil is in lower case.
pub(super) fn clue_list(solve: SolveView) -> String {
    let puzzle = solve.blank();
    let letter = |at| match &solve.guesses()[at] {
        guess if guess.is_empty() => ".".to_owned(),
        guess if guess.is_rebus() => format!("[{}]", guess.letter()),
        guess if guess.is_pencil() => guess.letter().to_lowercase(),
        guess => guess.letter().to_owned(),
    };
    let line = |entry: &Entry| {
        let letters: String = entry.squares().map(letter).collect();
        format!("{} {}  {letters}", entry.id(), or_no_clue(&puzzle.clue_line(entry)))
    };
    let circled: Vec<_> = puzzle
        .squares()
        .iter()
        .filter(|(_, square)| square.is_circled())
        .map(|(at, _)| at.to_string())
        .collect();
    let circled = (!circled.is_empty()).then(|| format!("Circled squares: {}", circled.join(" ")));
    let notes = puzzle.notes().lines().map(str::to_owned);
    notes.chain(circled).chain(puzzle.entries().iter().map(line)).collect::<Vec<_>>().join("\n")
}

pub(super) fn write_prompt(out: &mut impl Write, view: View, is_first: bool) -> io::Result<()> {
    let advice = match view.rules() {
        _ if !is_first => "",
        Rules::Solve => " (such as 1A CAT; clues; help; quit)",
        Rules::Hunt => " (row then column, such as 2A; name WORD; help; quit)",
        _ => " (row then column, such as 2A; help; quit)",
    };
    write!(out, "Move{advice}> ")?;
    out.flush()
}
