//! Keeps one game's save up to date.

use crosshunt_core::{Game, text};

use super::{Record, Slot};

/// By default it saves nothing.
#[derive(Default)]
pub(crate) struct Autosave {
    /// Given up once the game is among the finished ones.
    save: Option<(Slot, Record)>,
    /// A failure is told once, and saving is still tried after it.
    has_failed: bool,
    untold_failure: Option<String>,
}

impl Autosave {
    pub(crate) fn new(slot: Slot, record: Record) -> Self {
        Self { save: Some((slot, record)), ..Self::default() }
    }

    /// For a game that should be saved and cannot be.
    pub(crate) fn failed(cause: &anyhow::Error) -> Self {
        let mut autosave = Self::default();
        autosave.fail(cause);
        autosave
    }

    pub(crate) fn write(&mut self, game: &Game, seconds: u64, sync: bool) {
        let Some((slot, record)) = &mut self.save else { return };
        record.update(game, seconds);
        let is_finished = record.result.is_some();
        let archive = |(slot, _): (Slot, _)| slot.archive();
        let written = slot.write(record, sync || is_finished);
        if let Err(cause) = written.and_then(|()| self.save.take_if(|_| is_finished).map_or(Ok(()), archive))
        {
            self.fail(&cause);
        }
    }

    /// Whether there is a save to come back to.
    pub(crate) fn can_resume(&self) -> bool {
        self.save.as_ref().is_some_and(|(slot, _)| slot.is_filled())
    }

    pub(crate) fn take_failure(&mut self) -> Option<String> {
        self.untold_failure.take()
    }

    fn fail(&mut self, cause: &anyhow::Error) {
        if !std::mem::replace(&mut self.has_failed, true) {
            self.untold_failure = Some(text::one_line(&format!("this game is not being saved: {cause:#}")));
        }
    }
}
