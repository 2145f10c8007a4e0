//! Messages on standard error. They may quote users' text, so each is made printable here.

use std::cell::RefCell;
use std::ffi::OsString;
use std::fmt::Display;
use std::io::{self, IsTerminal, Write};

use crosshunt_core::{Puzzle, Size, Warning, text};
use crosshunt_maker::{Layout, LeftOut, Remedy};

use crate::advice::{advised, with_keywords};

thread_local! {
    /// The warnings so far, while they are being collected.
    static COLLECTED: RefCell<Option<Vec<String>>> = const { RefCell::new(None) };
}

/// Does some work with nothing printed, and gives its warnings.
pub(crate) fn collecting<T>(work: impl FnOnce() -> T) -> (T, Vec<String>) {
    let outer = COLLECTED.replace(Some(Vec::new()));
    let result = work();
    (result, COLLECTED.replace(outer).unwrap_or_default())
}

pub(crate) fn is_for_python() -> bool {
    COLLECTED.with_borrow(Option::is_some)
}

pub(crate) fn error(message: impl Display) {
    note(format_args!("error: {message}"));
}

pub(crate) fn warning(message: impl Display) {
    warning_with_advice(message, None);
}

fn warning_with_advice(message: impl Display, advice: Option<String>) {
    note(format_args!("warning: {message}"));
    advice.iter().for_each(|advice| note(format_args!("  {advice}")));
    COLLECTED.with_borrow_mut(|collected| {
        let whole = advice.map_or_else(|| message.to_string(), |advice| format!("{message}. {advice}"));
        collected.iter_mut().for_each(|warnings| warnings.push(with_keywords(&text::printable(&whole))));
    });
}

/// Warnings about one file.
pub(crate) fn warnings(file: &impl Display, messages: &[Warning]) {
    first_warnings(file, messages, "");
}

/// A long list of warnings would hide the result. The `advice` follows the count of those left out.
pub(crate) fn first_warnings(file: &impl Display, messages: &[Warning], advice: &str) {
    const MOST: usize = 20;
    messages.iter().take(MOST).for_each(|message| warning(format_args!("{file}: {}", advised(message))));
    if messages.len() > MOST {
        warning(format_args!("{file}: and {} more{advice}", messages.len() - MOST));
    }
}

/// Names the words that a layout lacks, by reason, with what would put them in. `size` is the one asked for.
pub(crate) fn unplaced(layout: &Layout, size: Option<Size>, may_be_in_pieces: bool) {
    for LeftOut { reason, words, remedy, .. } in layout.left_out(size, may_be_in_pieces) {
        let words: Vec<_> = words.into_iter().map(|word| word.answer().to_owned()).collect();
        not_placed(reason, &words, with_flags(remedy));
    }
}

pub(crate) fn not_placed(reason: impl Display, answers: &[String], remedy: String) {
    /// More names than this would scroll the puzzle off a terminal.
    const MAX_NAMES_ON_SCREEN: usize = 100;
    let shown =
        if io::stderr().is_terminal() { answers.len().min(MAX_NAMES_ON_SCREEN) } else { answers.len() };
    let more = match answers.len() - shown {
        0 => String::new(),
        more => format!(" and {more} more (--json lists them all)"),
    };
    warning_with_advice(
        format!("not placed ({reason}): {}{more}", answers[..shown].join(", ")),
        Some(remedy),
    );
}

#[deny(clippy::wildcard_enum_match_arm, reason = "a new remedy needs its words")]
fn with_flags(remedy: Remedy) -> String {
    match remedy {
        Remedy::LongerWord => "A word needs at least 2 letters.".to_owned(),
        Remedy::ShorterWord(most) => format!("A word can have at most {most} letters."),
        Remedy::LargerBoard(side) => format!("--size {side}x{side} has more room."),
        Remedy::Keep => {
            "A list of up to 24 words is used whole, and make --count N draws that many.".to_owned()
        }
        Remedy::ShorterList => {
            "No board is larger. Split the list, or choose the words with --count N and --keep WORD."
                .to_owned()
        }
        Remedy::Pieces => "--pieces puts every word in, in separate groups.".to_owned(),
        Remedy::AnotherWord => "Another word in the list could give it something to cross.".to_owned(),
        _ => String::new(),
    }
}

/// Says so if a board for deduce gives away more words than its maker would expect.
pub(crate) fn many_words_showing(puzzle: &Puzzle) {
    const USUAL: usize = 2;
    let (showing, all) = (puzzle.given_entries().count(), puzzle.entries().len());
    if showing > USUAL {
        warning(format_args!(
            "{showing} of the {all} words show, so that the rest can be deduced; with a lower --count, fewer do"
        ));
    }
}

pub(crate) fn note(message: impl Display) {
    if !is_for_python() {
        // There is nowhere left to report a failure to report.
        let _ = writeln!(io::stderr(), "{}", text::printable(&message.to_string()));
    }
}

/// Prints help or a usage error, and gives the exit code. Clap quotes a bad argument as it is, so that case is
/// printed by us.
pub(crate) fn usage(error: &clap::Error, arguments: &[OsString]) -> u8 {
    if arguments.iter().any(|argument| argument.to_string_lossy().contains(text::is_control)) {
        error.to_string().lines().for_each(note);
    } else {
        let _ = error.print();
    }
    error.exit_code() as u8
}

/// Bad usage that the parser cannot see for itself.
pub(crate) fn usage_error(cause: impl Display) -> anyhow::Error {
    clap::Error::raw(clap::error::ErrorKind::ArgumentConflict, format!("{cause}\n")).into()
}
