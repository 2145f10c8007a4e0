//! A game in play, with its clock and its save.

use anyhow::Result;
use crosshunt_core::{Game, Move, MoveError, View, text};

use crate::clock::{self, Clock};
use crate::saves::{Daily, Finish, Record, Slot};

pub(crate) struct Session {
    game: Game,
    record: Record,
    slot: Option<Slot>,
    pub(crate) clock: Clock,
    trouble: Trouble,
}

/// A failure to save is told once, and saving is still tried after it.
enum Trouble {
    None,
    Untold(String),
    Told,
}

impl Session {
    /// `game` is what `record` replays to. Without a slot, nothing is saved.
    pub(crate) fn new(game: Game, record: Record, slot: Option<Slot>) -> Self {
        let clock = Clock::stopped_at(record.seconds);
        let mut session = Self { game, record, slot, clock, trouble: Trouble::None };
        session.clock.set_running(true);
        // A file may come already solved.
        session.note_finish();
        session
    }

    pub(crate) fn view(&self) -> View<'_> {
        self.game.view()
    }

    pub(crate) fn game(&self) -> &Game {
        &self.game
    }

    pub(crate) fn player(&self) -> Option<String> {
        self.record.player.as_deref().map(|name| text::printable(name).into_owned())
    }

    /// The date of a daily, the puzzle's title and the player, as far as there are any.
    pub(crate) fn titles(&self) -> Vec<String> {
        let titles = [
            self.daily().map(|daily| daily.date.to_string()),
            Some(self.view().title().to_owned()).filter(|title| !title.is_empty()),
            self.player().map(|player| format!("Player: {player}")),
        ];
        titles.into_iter().flatten().collect()
    }

    pub(crate) fn daily(&self) -> Option<Daily> {
        self.record.daily
    }

    /// Makes a move and saves it, so that whatever is shown next is safe.
    pub(crate) fn play(&mut self, chosen: Move) -> Result<(), MoveError> {
        self.game.play(chosen)?;
        self.note_finish();
        self.save(false);
        Ok(())
    }

    fn note_finish(&mut self) {
        let view = self.game.view();
        if view.is_done() {
            self.clock.set_running(false);
            let par = view.hunt().map(|hunt| hunt.par());
            self.record.result.get_or_insert_with(|| Finish {
                date: clock::today(),
                moves: view.moves(),
                par,
            });
        }
    }

    pub(crate) fn save(&mut self, sync: bool) {
        let Some(slot) = &self.slot else { return };
        self.record.moves = self.game.moves().iter().map(Move::to_string).collect();
        self.record.seconds = self.clock.elapsed().as_secs();
        let is_finished = self.record.result.is_some();
        let saved = slot.write(&self.record, sync || is_finished);
        let saved = saved.and_then(|()| self.slot.take_if(|_| is_finished).map_or(Ok(()), Slot::archive));
        if let Err(cause) = saved {
            self.note_trouble(&cause);
        }
    }

    /// Saves to disk before the player leaves. A game that was only looked at leaves no save.
    pub(crate) fn put_away(&mut self) {
        let is_in_progress = self.record.result.is_none() && !self.game.moves().is_empty();
        if is_in_progress || self.can_resume() {
            self.save(true);
        }
    }

    /// Whether there is a save to come back to.
    pub(crate) fn can_resume(&self) -> bool {
        self.slot.as_ref().is_some_and(Slot::is_filled)
    }

    pub(crate) fn note_trouble(&mut self, cause: &anyhow::Error) {
        if let Trouble::None = self.trouble {
            self.trouble =
                Trouble::Untold(text::one_line(&format!("this game is not being saved: {cause:#}")));
        }
    }

    pub(crate) fn take_trouble(&mut self) -> Option<String> {
        let Trouble::Untold(message) = &self.trouble else { return None };
        let message = message.clone();
        self.trouble = Trouble::Told;
        Some(message)
    }
}
