//! A game in play, with its clock and its save.

use crosshunt_core::{Game, Move, MoveError, View, text};

use crate::clock::Clock;
use crate::saves::{Autosave, Daily};

pub(crate) struct Session {
    game: Game,
    player: Option<String>,
    daily: Option<Daily>,
    pub(crate) clock: Clock,
    autosave: Autosave,
}

impl Session {
    /// The clock runs on from `seconds`, unless the game comes already finished.
    pub(crate) fn new(game: Game, player: Option<&str>, daily: Option<Daily>, seconds: u64) -> Self {
        let mut clock = Clock::stopped_at(seconds);
        clock.set_running(!game.view().is_done());
        let player = player.map(|name| text::printable(name).into_owned());
        Self { game, player, daily, clock, autosave: Autosave::default() }
    }

    pub(crate) fn saved_by(self, autosave: Autosave) -> Self {
        Self { autosave, ..self }
    }

    pub(crate) fn view(&self) -> View<'_> {
        self.game.view()
    }

    pub(crate) fn game(&self) -> &Game {
        &self.game
    }

    pub(crate) fn player(&self) -> Option<&str> {
        self.player.as_deref()
    }

    pub(crate) fn daily(&self) -> Option<Daily> {
        self.daily
    }

    /// The date of a daily, the puzzle's title and the player, as far as there are any.
    pub(crate) fn titles(&self) -> Vec<String> {
        let titles = [
            self.daily.map(|daily| daily.date.to_string()),
            Some(self.view().title().to_owned()).filter(|title| !title.is_empty()),
            self.player().map(|player| format!("Player: {player}")),
        ];
        titles.into_iter().flatten().collect()
    }

    /// Makes a move and saves it, so that whatever is shown next is safe.
    pub(crate) fn play(&mut self, chosen: Move) -> Result<(), MoveError> {
        self.game.play(chosen)?;
        if self.view().is_done() {
            self.clock.set_running(false);
        }
        self.save(false);
        Ok(())
    }

    pub(crate) fn save(&mut self, sync: bool) {
        self.autosave.write(&self.game, self.clock.elapsed().as_secs(), sync);
    }

    /// Saves to disk before the player leaves. A game that was only looked at leaves no save.
    pub(crate) fn put_away(&mut self) {
        let is_in_progress = !self.view().is_done() && !self.game.moves().is_empty();
        if is_in_progress || self.can_resume() {
            self.save(true);
        }
    }

    pub(crate) fn can_resume(&self) -> bool {
        self.autosave.can_resume()
    }

    /// Why the game is not being saved, the first time that is asked after a failure.
    pub(crate) fn take_trouble(&mut self) -> Option<String> {
        self.autosave.take_failure()
    }
}
