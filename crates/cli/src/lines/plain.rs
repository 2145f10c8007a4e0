//! Plain play's drawing of each rule set: the classic frame, and what the rule set adds to it.

use std::io::{self, Write};

use crosshunt_core::classic::Margins;
use crosshunt_core::{Entry, Guess, HuntView, Mark, RulesView, SolveView, View, italics};
use crosshunt_play::Session;

use super::deduce;
use crate::phrases::{marked_squares, or_no_clue, touching_picture};

/// How to type a rule set's moves.
struct Instructions {
    /// For the first prompt.
    in_brief: &'static str,
    /// For `help`.
    in_full: &'static str,
}

fn instructions(view: View) -> Instructions {
    match view.by_rules() {
        RulesView::Classic(()) => Instructions {
            in_brief: "row then column, such as 2A",
            in_full: "2A          dig at row 2, column A\n\
                      undo        take back a move",
        },
        RulesView::Hunt(_) => Instructions {
            in_brief: "row then column, such as 2A; name WORD",
            in_full: "2A          dig at row 2, column A\n\
                      name WORD   uncover a word whose clue shows; a wrong name costs one move\n\
                      hint        show where the par bot would dig, for one move",
        },
        RulesView::Solve(_) => Instructions {
            in_brief: "such as 1A CAT; clues",
            in_full: "1A CAT      answer 1 Across; a dot empties its square, and [STAR] is a rebus\n\
                      clues       list the clues, with the letters that you have\n\
                      check       mark wrong letters; or check 1A, or check square 23 (row 2, column 3)\n\
                      reveal      fill in the whole grid; or reveal 1A, or reveal square 23\n\
                      write 23 X  fill one square; pencil 23 X if you are unsure\n\
                      undo, redo  take back a move, or make it again",
        },
        RulesView::Deduce(_) => Instructions { in_brief: "such as 35 A TIGER; hint", in_full: deduce::MOVES },
    }
}

pub(crate) fn moves_in_brief(view: View) -> &'static str {
    instructions(view).in_brief
}

pub(super) fn help(view: View) -> String {
    let picture = view.deduce().map(|_| touching_picture()).unwrap_or_default();
    let summary = [view.rules().summary(), &picture].concat().join("\n");
    format!("{summary}\n{}\nquit        leave the game", instructions(view).in_full)
}

pub(super) fn not_a_move(view: View) -> String {
    format!("That is not a move. Try one ({}), or help.", moves_in_brief(view))
}

pub(super) fn prompt(view: View, is_first: bool) -> String {
    if is_first { format!("Move ({}; help; quit)> ", moves_in_brief(view)) } else { "Move> ".to_owned() }
}

pub(crate) fn write_state(out: &mut impl Write, session: &Session) -> io::Result<()> {
    let view = session.view();
    let title = [vec!["Crosshunt".to_owned()], session.titles()].concat().join(" - ");
    match view.by_rules() {
        RulesView::Classic(()) => write!(out, "{}", view.frame(&title)),
        RulesView::Hunt(hunt) => write_hunt(out, &title, view, hunt),
        RulesView::Solve(solve) => write_solve(out, &title, view, solve),
        RulesView::Deduce(own) => deduce::write_state(out, &title, view, own, session.lesson()),
    }
}

/// The clues, under rules that have too many to print after each move.
pub(super) fn clue_list(view: View) -> Option<String> {
    view.solve().map(numbered_clues)
}

fn write_hunt(out: &mut impl Write, title: &str, view: View, hunt: HuntView) -> io::Result<()> {
    write!(
        out,
        "{}",
        view.frame_with_margins(title, &counts_in_margins(&hunt.row_counts(), &hunt.col_counts()))
    )?;
    if !view.is_done() {
        let lengths: Vec<_> = hunt.lengths().iter().map(usize::to_string).collect();
        writeln!(out, "Moves: {}  Par: {}  Hidden words: {}", view.moves(), hunt.par(), lengths.join(" "))?;
    }
    for clue in hunt.clues() {
        writeln!(out, "Clue: {}", italics::underscored(&clue.marked_line()))?;
    }
    Ok(())
}

/// A count after each row, and one under each column with its tens above its units.
fn counts_in_margins(row_counts: &[usize], col_counts: &[usize]) -> Margins {
    let mut below = Vec::new();
    if let Some(last_with_tens) = col_counts.iter().rposition(|&count| count >= 10) {
        let tens = |&count: &usize| if count >= 10 { (count / 10).to_string() } else { " ".to_owned() };
        below.push(col_counts[..=last_with_tens].iter().map(tens).collect());
    }
    below.push(col_counts.iter().map(|count| (count % 10).to_string()).collect());
    Margins { right: row_counts.iter().map(usize::to_string).collect(), below }
}

fn write_solve(out: &mut impl Write, title: &str, view: View, solve: SolveView) -> io::Result<()> {
    write!(out, "{}", view.frame(title))?;
    if view.is_done() {
        return Ok(());
    }
    for entry in solve.blank().entries() {
        let wrong = wrong_letters(entry, solve);
        if !wrong.is_empty() {
            writeln!(out, "Marked wrong in {}: {}", entry.id(), wrong.join(", "))?;
        }
    }
    if let Some(line) = word_bank(solve).filter(|_| !solve.blank().has_clues()) {
        writeln!(out, "{line}")?;
    }
    if solve.empty_squares() == 0 {
        writeln!(out, "Every square is filled, but something is wrong.")?;
    }
    Ok(())
}

/// `letter 2 (U)`, for each that a check found wrong.
fn wrong_letters(entry: &Entry, solve: SolveView) -> Vec<String> {
    let guesses = (1..).zip(entry.squares().map(|at| &solve.guesses()[at]));
    let wrong = guesses.filter(|(_, guess)| guess.mark() == Mark::Wrong);
    wrong.map(|(place, guess)| format!("letter {place} ({})", guess.letter())).collect()
}

/// The notes, the circled and shaded squares, each clue with the letters that its entry has, and the word bank.
fn numbered_clues(solve: SolveView) -> String {
    let puzzle = solve.blank();
    let mut lines: Vec<_> = puzzle.notes().lines().map(str::to_owned).collect();
    lines.extend(marked_squares(puzzle));
    for entry in puzzle.entries() {
        let letters: String = entry.squares().map(|at| as_typed(&solve.guesses()[at])).collect();
        let clue = italics::underscored(&puzzle.marked_clue_line(entry));
        lines.push(format!("{} {}  {letters}", entry.id(), or_no_clue(&clue)));
    }
    lines.extend(word_bank(solve));
    lines.join("\n")
}

fn word_bank(solve: SolveView) -> Option<String> {
    let words: Vec<_> = solve.word_bank().iter().map(|word| word.written.as_str()).collect();
    (!words.is_empty()).then(|| format!("Word bank: {}", words.join(", ")))
}

/// A guess as an answer would give it, except that pencil is in lower case.
fn as_typed(guess: &Guess) -> String {
    match guess.letter() {
        "" => ".".to_owned(),
        rebus if guess.is_rebus() => format!("[{rebus}]"),
        letter if guess.is_pencil() => letter.to_lowercase(),
        letter => letter.to_owned(),
    }
}
