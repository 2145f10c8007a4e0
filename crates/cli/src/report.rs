//! Messages on standard error. They may quote users' text, so each is made printable here.

use std::fmt::Display;
use std::io::{self, Write};

use crosshunt_core::text;

pub(crate) fn error(message: impl Display) {
    note(format_args!("error: {message}"));
}

pub(crate) fn warning(message: impl Display) {
    note(format_args!("warning: {message}"));
}

/// Warnings about one file. A long list of them would hide the result.
pub(crate) fn warnings(file: &impl Display, messages: &[String]) {
    const MOST: usize = 20;
    messages.iter().take(MOST).for_each(|message| warning(format_args!("{file}: {message}")));
    if messages.len() > MOST {
        warning(format_args!("{file}: and {} more", messages.len() - MOST));
    }
}

pub(crate) fn note(message: impl Display) {
    // There is nowhere left to report a failure to report.
    let _ = writeln!(io::stderr(), "{}", text::printable(&message.to_string()));
}

/// Prints help or a usage error. Clap quotes a bad argument as it is, so that case is printed by us.
pub(crate) fn exit_with_usage(error: &clap::Error) -> ! {
    if std::env::args_os().any(|arg| arg.to_string_lossy().contains(text::is_control)) {
        error.to_string().lines().for_each(note);
        std::process::exit(error.exit_code());
    }
    error.exit()
}
