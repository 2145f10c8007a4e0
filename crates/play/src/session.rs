//! A game in play, with its timer and its save.

use std::sync::Arc;
use std::time::Duration;

use crosshunt_core::{EntryId, Game, Move, MoveError, Outcome, Puzzle, Rules, View, text};
use crosshunt_files::{Assignment, PuzzleFile};
use crosshunt_maker::Level;

use crate::attempts::Earlier;
use crate::record::{self, Daily, Record};
use crate::slot::{SavedGame, Slot};
use crate::time::{self, Timer};
use crate::{Clock, Date, Ending, Lesson, PlayError, Snapshot, guide};

/// A game in play. It times the game and saves each move. [`Games`](crate::Games) opens one.
///
/// ```
/// # use std::sync::Arc;
/// use std::time::Duration;
///
/// use crosshunt_core::{Move, Rules};
/// use crosshunt_files::PuzzleFile;
/// # use crosshunt_play::{Date, Games, ManualClock, MemoryStorage, NewGame};
/// # let clock = Arc::new(ManualClock::new(Date::new(2027, 3, 1)?));
/// # let games = Games::new(clock.clone(), Arc::new(MemoryStorage::default()));
///
/// let mut session = games.open(NewGame::new(PuzzleFile::read(b"CAT")?, Rules::Solve))?;
/// clock.advance(Duration::from_secs(67));
/// session.play(Move::parse("answer 1A cat").unwrap())?;
///
/// assert_eq!(session.ending().unwrap().headline(), "Solved in 1:07, with nothing revealed.");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct Session {
    pub(crate) game: Game,
    assignment: Assignment,
    player: Option<String>,
    pub(crate) earlier: Earlier,
    helps: Vec<String>,
    pub(crate) daily: Option<Daily>,
    /// Whether this sitting began on the daily's own day. It may then end after midnight, and still count.
    began_on_its_day: bool,
    pub(crate) is_guide: bool,
    pub(crate) guide_progress: Option<guide::Progress>,
    save_name: Option<String>,
    clock: Arc<dyn Clock>,
    timer: Timer,
    /// Given up once the game is among the finished ones.
    save: Option<Save>,
    save_failure: SaveFailure,
}

#[derive(Debug)]
struct Save {
    slot: Slot,
    record: Record,
}

/// A failure to save is told once, and saving is still tried after it.
#[derive(Debug)]
enum SaveFailure {
    None,
    Untold(PlayError),
    Told,
}

impl Session {
    /// The timer runs on from `seconds`, unless the game comes already finished.
    fn new(
        game: Game,
        assignment: Assignment,
        player: Option<&str>,
        seconds: u64,
        clock: &Arc<dyn Clock>,
    ) -> Self {
        let mut session = Self {
            game,
            assignment,
            player: player.map(|name| text::printable(name).into_owned()),
            earlier: Earlier::default(),
            helps: Vec::new(),
            daily: None,
            began_on_its_day: false,
            is_guide: false,
            guide_progress: None,
            save_name: None,
            clock: Arc::clone(clock),
            timer: Timer::stopped_at(seconds, Arc::clone(clock)),
            save: None,
            save_failure: SaveFailure::None,
        };
        session.set_timer_running(true);
        session
    }

    pub(crate) fn unsaved(
        file: &PuzzleFile,
        rules: Rules,
        player: Option<&str>,
        clock: &Arc<dyn Clock>,
    ) -> Self {
        let game = Game::with_guesses(file.puzzle().clone(), rules, file.guesses());
        Self::new(game, record::assign(None, rules, file), player, file.seconds(), clock)
    }

    pub(crate) fn saved(saved: SavedGame, slot: Slot, clock: &Arc<dyn Clock>) -> Self {
        Self::restored(saved, slot.name().to_owned(), Some(slot), clock)
    }

    /// A game from among the finished ones, which is only looked at.
    pub(crate) fn finished(saved: SavedGame, name: &str, clock: &Arc<dyn Clock>) -> Self {
        Self::restored(saved, name.to_owned(), None, clock)
    }

    fn restored(saved: SavedGame, name: String, slot: Option<Slot>, clock: &Arc<dyn Clock>) -> Self {
        let SavedGame { record, assignment, game } = saved;
        let session = Self::new(game, assignment, record.player.as_deref(), record.seconds, clock);
        Self {
            daily: record.daily,
            began_on_its_day: record.daily.is_some_and(|daily| daily.date == clock.today().0),
            earlier: record.earlier,
            helps: record.helps.clone(),
            save_name: Some(name),
            save: slot.map(|slot| Save { slot, record }),
            ..session
        }
    }

    /// Makes a move and saves it, so that whatever is shown next is safe.
    ///
    /// # Errors
    /// The rules or the handout refuse the move. A failure to save is no error: see [`Session::take_save_failure`].
    pub fn play(&mut self, chosen: Move) -> Result<Outcome, MoveError> {
        if self.view().rules().is_help(&chosen) && !self.assignment.handout().may_reveal {
            return Err(MoveError::nothing_is_told());
        }
        let outcome = self.game.make_move(chosen)?;
        if self.view().is_done() {
            self.timer.set_running(false);
        }
        match &self.guide_progress {
            Some(progress) if self.view().is_done() => progress.end(),
            Some(progress) => progress.keep(self.moves()),
            None => self.save(),
        }
        Ok(outcome)
    }

    /// What the player may know.
    pub fn view(&self) -> View<'_> {
        self.game.view()
    }

    /// The puzzle with its answers, to be passed on and not shown.
    pub fn puzzle(&self) -> &Puzzle {
        self.game.puzzle()
    }

    /// The name that it has in the storage once it is saved.
    pub fn save_name(&self) -> Option<&str> {
        self.save_name.as_deref()
    }

    /// The date of a daily, and whether it is played as practice.
    pub fn daily(&self) -> Option<(Date, bool)> {
        self.daily.map(|daily| (Date(daily.date), daily.practice))
    }

    /// The moves that stand.
    pub fn moves(&self) -> &[Move] {
        self.game.moves()
    }

    /// The state of the game as JSON.
    pub fn snapshot(&self) -> Snapshot<'_> {
        Snapshot::of(self)
    }

    /// What is said about the game, once it is done.
    pub fn ending(&self) -> Option<Ending> {
        self.view().is_done().then(|| Ending::of(self))
    }

    /// How hard the board was at its start, in a game of deduce.
    pub fn level(&self) -> Option<Level> {
        self.view().deduce().and_then(|_| Level::of(self.game.puzzle()))
    }

    /// The player's name, as printable text.
    pub fn player(&self) -> Option<&str> {
        self.player.as_deref()
    }

    /// The time played, in this session and earlier ones.
    pub fn time_played(&self) -> Duration {
        self.timer.elapsed()
    }

    /// The same as a timer shows it: `4:07` or `1:04:07`.
    pub fn time_shown(&self) -> String {
        time::minutes_and_seconds(self.time_played())
    }

    /// Whether the time played is going up.
    pub fn is_timer_running(&self) -> bool {
        self.timer.is_running()
    }

    /// Pauses the timer, or lets it run on. That of a finished game stays stopped.
    pub fn set_timer_running(&mut self, is_running: bool) {
        self.timer.set_running(is_running && !self.view().is_done());
    }

    /// Saves the game as it stands, even with no moves. [`Session::play`] does this by itself.
    pub fn save(&mut self) {
        self.write_save(false);
    }

    /// Saves the game and its time so that they outlast a power cut. A game that was only looked at
    /// leaves no save.
    pub fn save_before_leaving(&mut self) {
        let is_in_progress = !self.view().is_done() && !self.moves().is_empty();
        if is_in_progress || self.can_resume() {
            self.write_save(true);
        }
    }

    /// Whether there is a save to come back to.
    pub fn can_resume(&self) -> bool {
        self.save.as_ref().is_some_and(|save| save.slot.holds_unfinished_game())
    }

    /// Why the game is not being saved, the first time that this is asked after a failure.
    pub fn take_save_failure(&mut self) -> Option<PlayError> {
        let SaveFailure::Untold(cause) = &self.save_failure else { return None };
        let failure = PlayError::new(format_args!("this game is not being saved: {cause}"));
        self.save_failure = SaveFailure::Told;
        Some(failure)
    }

    fn write_save(&mut self, sync: bool) {
        if let (Err(cause), SaveFailure::None) = (self.try_to_write_save(sync), &self.save_failure) {
            self.save_failure = SaveFailure::Untold(cause);
        }
    }

    fn try_to_write_save(&mut self, sync: bool) -> Result<(), PlayError> {
        let Some(Save { slot, record }) = &mut self.save else { return Ok(()) };
        let day_of_sitting = || {
            let (today, own_day) = (self.clock.today(), self.daily.map(|daily| Date(daily.date)));
            own_day
                .filter(|day| self.began_on_its_day && day.day_number() + 1 == today.day_number())
                .unwrap_or(today)
        };
        record.update(&self.game, self.timer.elapsed().as_secs(), day_of_sitting);
        record.helps.clone_from(&self.helps);
        let is_finished = record.result.is_some();
        slot.write(record, sync || is_finished)?;
        match self.save.take_if(|_| is_finished) {
            Some(save) => save.slot.move_to_finished().map(drop),
            None => Ok(()),
        }
    }
}

/// For Crosshunt's own crates.
#[doc(hidden)]
impl Session {
    /// The puzzle with its settings and its explanations, and without anybody's progress.
    pub fn assignment(&self) -> &Assignment {
        &self.assignment
    }

    /// The explanations of the clues that have been solved or revealed, in the order of the clues.
    pub fn explained(&self) -> Vec<(EntryId, &str)> {
        let all = self.assignment.file().clue_explanations().iter();
        all.filter(|(id, _)| self.view().has_solved(*id)).map(|(id, text)| (*id, text.as_str())).collect()
    }

    /// Which attempt at the puzzle this is, from 1.
    pub fn attempt(&self) -> usize {
        self.earlier.attempts.saturating_add(1)
    }

    /// What the screen of homework has noted of the help that was taken. docs/saves.md gives the form.
    pub fn helps(&self) -> &[String] {
        &self.helps
    }

    /// Notes one more, to be saved with the next move. Neither an undo nor a restart takes it away.
    pub fn note_help(&mut self, help: String) {
        self.helps.push(help);
    }

    /// Goes on with a sitting that began on the daily's own day, as after a page is reloaded.
    pub fn continue_sitting(&mut self) {
        self.began_on_its_day = true;
    }

    /// What the [guide](crate::Games::guide) says now. Any other game, and a finished one, has no lesson.
    pub fn lesson(&self) -> Option<Lesson> {
        let view = self.view();
        view.deduce().filter(|_| self.is_guide && !view.is_done()).map(Lesson::for_view)
    }

    /// The date of a daily, the puzzle's title, the player and a handout's instructions, as far as there are any.
    pub fn titles(&self) -> Vec<String> {
        let date = self.daily.map(|daily| daily.date.to_string());
        let title = Some(self.view().title().to_owned()).filter(|title| !title.is_empty());
        let player = self.player().map(|player| format!("Player: {player}"));
        [date, title, player]
            .into_iter()
            .flatten()
            .chain(self.assignment.handout().instruction_lines())
            .collect()
    }
}
