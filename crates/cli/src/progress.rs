//! Shows a person how far on a search is, and lets Ctrl-C end it early.

use std::io::{self, IsTerminal, Write};
use std::ops::ControlFlow;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use signal_hook::consts::SIGINT;
use signal_hook::flag;

use crate::{report, tui};

/// Short, since a line that wraps in a narrow window cannot be written over.
const BAR_WIDTH: usize = 10;

/// While it lives, the first Ctrl-C only asks the search to stop.
pub(crate) struct ProgressBar {
    is_shown: bool,
    line: String,
    interrupted: Arc<AtomicBool>,
    /// The warning after a Ctrl-C.
    if_stopped: &'static str,
}

impl ProgressBar {
    pub(crate) fn new(if_stopped: &'static str) -> io::Result<Self> {
        let interrupted = Arc::new(AtomicBool::new(false));
        // In this order, a Ctrl-C that finds the flag set ends the program, and any other sets it.
        flag::register_conditional_default(SIGINT, Arc::clone(&interrupted))?;
        flag::register(SIGINT, Arc::clone(&interrupted))?;
        Ok(Self {
            is_shown: io::stderr().is_terminal() && tui::can_redraw(),
            line: String::new(),
            interrupted,
            if_stopped,
        })
    }

    pub(crate) fn update(&mut self, doing: &str, done: f64) -> ControlFlow<()> {
        let bar = "█".repeat((done * BAR_WIDTH as f64) as usize);
        self.show(format!("{doing} {bar:░<BAR_WIDTH$} {:3.0}%  Ctrl-C ends early", 100.0 * done));
        if self.interrupted.load(Ordering::Relaxed) {
            ControlFlow::Break(())
        } else {
            ControlFlow::Continue(())
        }
    }

    /// Writes over the last line, and over any `^C` after it. That needs no escape codes.
    fn show(&mut self, line: String) {
        if self.is_shown && line != self.line {
            let width = self.line.chars().count() + "^C".len();
            let _ = io::stderr().write_all(format!("\r{:width$}\r{line}", "").as_bytes());
            self.line = line;
        }
    }
}

impl Drop for ProgressBar {
    fn drop(&mut self) {
        self.show(String::new());
        // Setting the flag also gives Ctrl-C back its usual meaning.
        if self.interrupted.swap(true, Ordering::Relaxed) {
            report::warning(self.if_stopped);
        }
    }
}
