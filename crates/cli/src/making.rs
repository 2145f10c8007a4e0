//! Runs the maker for a person: with a progress bar, Ctrl-C, and word of what was left out.

use std::collections::BTreeMap;
use std::hash::{BuildHasher, RandomState};
use std::io::{self, IsTerminal};
use std::ops::ControlFlow;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use anyhow::Result;
use crosshunt_maker::{Layout, Unplaced};
use indicatif::{ProgressBar, ProgressStyle};
use signal_hook::consts::SIGINT;
use signal_hook::flag;

use crate::report;

/// More names than this would scroll the puzzle off a terminal.
const MAX_NAMES_ON_SCREEN: usize = 100;
const BAR_STEPS: u64 = 1000;

/// A new seed, short enough to read off the screen and type again.
pub(crate) fn fresh_seed() -> u64 {
    RandomState::new().hash_one(()) % 1_000_000
}

/// Watches a search. While it lives, the first Ctrl-C only asks the search to stop.
pub(crate) struct Watcher {
    bar: ProgressBar,
    interrupted: Arc<AtomicBool>,
}

impl Watcher {
    pub(crate) fn new() -> Result<Self> {
        let interrupted = Arc::new(AtomicBool::new(false));
        flag::register_conditional_default(SIGINT, Arc::clone(&interrupted))?;
        flag::register(SIGINT, Arc::clone(&interrupted))?;
        let style =
            ProgressStyle::with_template("Laying out {bar:30} {percent:>3}%  Ctrl-C keeps the best so far")?;
        Ok(Self { bar: ProgressBar::new(BAR_STEPS).with_style(style), interrupted })
    }

    pub(crate) fn watch(&self, done: f64) -> ControlFlow<()> {
        self.bar.set_position((done * BAR_STEPS as f64) as u64);
        if self.interrupted.load(Ordering::Relaxed) {
            ControlFlow::Break(())
        } else {
            ControlFlow::Continue(())
        }
    }
}

impl Drop for Watcher {
    fn drop(&mut self) {
        self.bar.finish_and_clear();
        // Setting the flag also gives Ctrl-C back its usual meaning.
        if self.interrupted.swap(true, Ordering::Relaxed) {
            report::warning("stopped early, with the best layout so far");
        }
    }
}

pub(crate) fn report_unplaced(layout: &Layout) {
    let mut by_reason: BTreeMap<Unplaced, Vec<&str>> = BTreeMap::new();
    for (word, reason) in layout.unplaced() {
        by_reason.entry(*reason).or_default().push(word.answer());
    }
    for (reason, words) in by_reason {
        let shown =
            if io::stderr().is_terminal() { words.len().min(MAX_NAMES_ON_SCREEN) } else { words.len() };
        let more = match words.len() - shown {
            0 => String::new(),
            more => format!(" and {more} more (make --json lists them all)"),
        };
        report::warning(format_args!("not placed ({reason}): {}{more}", words[..shown].join(", ")));
    }
}
