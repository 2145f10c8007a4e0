//! The ways in which a session starts: on a puzzle, on a daily, or where the player left off.

use std::sync::Arc;

use crosshunt_core::{Game, Puzzle, Rules};
use crosshunt_files::PuzzleFile;
use crosshunt_maker::{DailyBoards, Theme, WordList};

use crate::boards::Series;
use crate::record::{self, Daily, Record};
use crate::slot::{self, SavedGame, Slot};
use crate::{Clock, Date, Folder, PlayError, Session, Storage, guide};

/// A puzzle to play, and how.
#[derive(Clone, Debug)]
pub struct NewGame {
    file: PuzzleFile,
    rules: Rules,
    player: Option<String>,
    is_saved: bool,
    is_restart: bool,
    prepared: Option<Puzzle>,
}

impl NewGame {
    /// A game that is saved, and that carries on from any earlier one of the same puzzle and rules.
    pub fn new(file: PuzzleFile, rules: Rules) -> Self {
        Self { file, rules, player: None, is_saved: true, is_restart: false, prepared: None }
    }

    /// Names the player. A game that is carried on keeps its player unless another is named.
    #[must_use]
    pub fn player(self, player: Option<&str>) -> Self {
        Self { player: player.map(str::to_owned), ..self }
    }

    /// Whether the storage is used. If not, the game neither resumes nor saves.
    #[must_use]
    pub fn saved(self, is_saved: bool) -> Self {
        Self { is_saved, ..self }
    }

    /// Whether to begin with an empty board, whatever the storage or the file holds. What was revealed in an
    /// unfinished game still counts.
    #[must_use]
    pub fn restart(self, is_restart: bool) -> Self {
        Self { is_restart, ..self }
    }

    /// Takes what [`Rules::prepare`] gives for the puzzle, from a host that has done that slow work elsewhere.
    #[doc(hidden)]
    #[must_use]
    pub fn prepared(self, puzzle: Puzzle) -> Self {
        Self { prepared: Some(puzzle), ..self }
    }

    /// The file, with a solver's letters and time only if they are to be carried on.
    fn opening_file(&self) -> Result<PuzzleFile, PlayError> {
        let prepare = || self.rules.prepare(self.file.puzzle()).map_err(PlayError::new);
        let puzzle = self.prepared.clone().map_or_else(prepare, Ok)?;
        let carries_on = self.rules.takes_guesses() && !self.is_restart;
        Ok(if carries_on { self.file.with_version(puzzle) } else { self.file.unstarted(puzzle) })
    }
}

/// One player's games. It opens them as [`Session`]s, and counts them.
#[derive(Clone, Debug)]
pub struct Games {
    pub(crate) clock: Arc<dyn Clock>,
    pub(crate) storage: Arc<dyn Storage>,
}

impl Games {
    /// The games that are kept in this storage, and timed by this clock.
    pub fn new(clock: Arc<dyn Clock>, storage: Arc<dyn Storage>) -> Self {
        Self { clock, storage }
    }

    /// Opens a puzzle. One that was finished before can be played again.
    ///
    /// # Errors
    /// The rules cannot play this puzzle. Or its save is open elsewhere, or is damaged or from a newer
    /// version, and is left as it is.
    pub fn open(&self, new: NewGame) -> Result<Session, PlayError> {
        if !new.is_saved {
            return Ok(Session::unsaved(&new.opening_file()?, new.rules, new.player.as_deref(), &self.clock));
        }

        let usual_name = record::name_for_puzzle(&new.file, new.rules);
        let name = self.rename_outdated_save(&new.file, new.rules, &usual_name).unwrap_or(usual_name.clone());
        let mut slot = Slot::claim(&self.storage, &name)?;
        let mut saved = match slot.load_if_reachable(Folder::Playing)? {
            Some(earlier) if new.is_restart => start_again(earlier, &new.opening_file()?)?,
            Some(earlier) => earlier,
            None => begin(&new.opening_file()?, new.rules, None)?,
        };
        saved.record.has_outdated_name &= name != usual_name;
        saved.record.player = new.player.or(saved.record.player);
        Ok(Session::saved(saved, slot, &self.clock))
    }

    /// Clears the board of the game with this [name](Session::save_name), finished or not, and saves it. Its
    /// settings stay, and so does what was revealed. Its ending tells of the attempts before it.
    ///
    /// # Errors
    /// It is a daily, or as for [`Games::open`].
    pub fn start_again(&self, name: &str) -> Result<(), PlayError> {
        let mut slot = Slot::claim(&self.storage, name)?;
        let Some(earlier) = self.latest_game(name)? else { return Ok(()) };
        if earlier.record.daily.is_some() {
            return Err(PlayError::new("a daily cannot be started again"));
        }
        let board = earlier.assignment.file().clone();
        slot.write(&start_again(earlier, &board)?.record, false)
    }

    /// Opens today's daily, which stays finished once it is. With a date, it opens that day's board as
    /// practice, which does not count for the streak and can be played again.
    ///
    /// # Errors
    /// These rules have [no daily](crate::daily_rules), or as for [`Games::open`].
    pub fn daily(&self, rules: Rules, practice: Option<Date>) -> Result<Session, PlayError> {
        self.open_daily(
            rules,
            practice.unwrap_or_else(|| self.clock.today()),
            practice.is_some(),
            Theme::list,
        )
    }

    /// Opens the daily of a date, as practice unless that is today. It is for a host that has only the words of that
    /// date's [theme](crate::daily_theme).
    ///
    /// # Errors
    /// The date has not come yet, or as for [`Games::daily`].
    pub fn daily_of(
        &self,
        rules: Rules,
        date: Date,
        list: impl FnOnce(Theme) -> WordList,
    ) -> Result<Session, PlayError> {
        let today = self.clock.today();
        if date > today {
            return Err(PlayError::new("that day's puzzle is not out yet"));
        }
        self.open_daily(rules, date, date != today, list)
    }

    fn open_daily(
        &self,
        rules: Rules,
        date: Date,
        is_practice: bool,
        list: impl FnOnce(Theme) -> WordList,
    ) -> Result<Session, PlayError> {
        let series = Series::of(rules).ok_or_else(|| PlayError::new(format_args!("{rules} has no daily")))?;
        let daily = Daily { date: date.0, edition: series.edition, practice: is_practice };

        let mut slot = Slot::claim(&self.storage, &series.save_name(daily))?;
        // It stays finished even if an import has left another, unfinished game of it here.
        if !daily.practice
            && let Some(finished) = slot.load_if_reachable(Folder::Finished)?
        {
            return Ok(Session::finished(finished, slot.name(), &self.clock));
        }
        let saved = match slot.load_if_reachable(Folder::Playing)? {
            Some(unfinished) => unfinished,
            None => {
                let (DailyBoards { theme, board_from }, day) = (series.boards, date.day_number());
                begin(&PuzzleFile::new(board_from(day, &list(theme(day)))), rules, Some(daily))?
            }
        };
        Ok(Session::saved(saved, slot, &self.clock))
    }

    /// Opens the last unfinished game that can be opened. `passed_over` hears of later ones that cannot.
    ///
    /// # Errors
    /// The storage cannot be read, or it has no unfinished game that opens.
    pub fn resume(&self, mut passed_over: impl FnMut(PlayError)) -> Result<Session, PlayError> {
        let mut failures = Vec::new();
        let session = self.names(Folder::Playing)?.iter().find_map(|name| {
            self.resume_named(name).unwrap_or_else(|failure| {
                failures.push(failure);
                None
            })
        });
        let nothing_to_resume = || PlayError::new("there is no unfinished game to resume");
        let result = session.ok_or_else(|| failures.pop().unwrap_or_else(nothing_to_resume));
        failures.into_iter().for_each(&mut passed_over);
        result
    }

    /// Opens the game with this [name](Session::save_name), or shows how it last ended.
    ///
    /// # Errors
    /// As for [`Games::open`].
    pub fn reopen(&self, name: &str) -> Result<Option<Session>, PlayError> {
        if let Some(session) = self.resume_named(name)? {
            return Ok(Some(session));
        }
        Ok(self.latest_game(name)?.map(|finished| Session::finished(finished, name, &self.clock)))
    }

    /// The unfinished game with this name, or else the last that was finished under it.
    pub(crate) fn latest_game(&self, name: &str) -> Result<Option<SavedGame>, PlayError> {
        if let Some(unfinished) = slot::read_game(&*self.storage, Folder::Playing, name)? {
            return Ok(Some(unfinished));
        }
        let endings = slot::names_in_use(&*self.storage, Folder::Finished, slot::first_name(name));
        let Some(last) = endings.map_err(PlayError::new)?.pop() else { return Ok(None) };
        slot::read_game(&*self.storage, Folder::Finished, &last)
    }

    fn resume_named(&self, name: &str) -> Result<Option<Session>, PlayError> {
        let mut slot = Slot::claim(&self.storage, name)?;
        let saved = slot.load(Folder::Playing)?;
        Ok(saved.map(|saved| Session::saved(saved, slot, &self.clock)))
    }

    /// Whether there is an unfinished game.
    ///
    /// # Errors
    /// The storage cannot be read.
    pub fn can_resume(&self) -> Result<bool, PlayError> {
        Ok(!self.names(Folder::Playing)?.is_empty())
    }

    pub(crate) fn names(&self, folder: Folder) -> Result<Vec<String>, PlayError> {
        let names = self.storage.names(folder);
        names.map_err(|cause| PlayError::new(format_args!("cannot read the saved games: {cause}")))
    }
}

/// For Crosshunt's own crates.
#[doc(hidden)]
impl Games {
    /// A small thing that is remembered beside the games, such as a preference.
    pub fn setting(&self, name: &str) -> Option<String> {
        self.storage.setting(name)
    }

    /// Remembers one, if the storage can.
    pub fn set_setting(&self, name: &str, value: &str) {
        self.storage.set_setting(name, value);
    }

    /// Opens the short board that teaches deduce, with a [lesson](Session::lesson) for each step. It is
    /// neither saved nor counted.
    pub fn guide(&self) -> Session {
        let mut guide = Session::unsaved(&PuzzleFile::new(guide::board()), Rules::Deduce, None, &self.clock);
        guide.is_guide = true;
        guide
    }

    /// The same where it was left. It keeps its moves until it is finished or [skipped](Self::skip_guide).
    pub fn resume_guide(&self) -> Session {
        let (mut guide, progress) = (self.guide(), self.guide_progress());
        for chosen in progress.moves() {
            // A move for another version's board changes nothing.
            let _ = guide.game.replay_move(chosen);
        }
        guide.guide_progress = Some(progress);
        guide
    }

    fn guide_progress(&self) -> guide::Progress {
        guide::Progress(Arc::clone(&self.storage))
    }

    /// The guide no longer comes by itself.
    pub fn skip_guide(&self) {
        self.guide_progress().end();
    }

    /// The [guide](Self::resume_guide), if this session is the player's first deduce, or they left the guide before
    /// its end. The session is then saved, and its timer is stopped until the host starts it again.
    pub fn guide_before(&self, session: &mut Session) -> Option<Session> {
        let has_none = |folder| {
            let is_deduce = |name: &String| name.starts_with(Rules::Deduce.name());
            self.names(folder).is_ok_and(|names| !names.iter().any(is_deduce))
        };
        let progress = self.guide_progress();
        let is_due = has_guide(session.view().rules())
            && !session.is_guide
            && progress.is_due().unwrap_or_else(|| has_none(Folder::Playing) && has_none(Folder::Finished));
        is_due.then(|| {
            progress.make_due();
            session.set_timer_running(false);
            session.save();
            self.resume_guide()
        })
    }
}

/// Whether the [guide](Games::guide) teaches these rules.
pub fn has_guide(rules: Rules) -> bool {
    rules == Rules::Deduce
}

/// A game with no moves yet, and its record.
fn begin(file: &PuzzleFile, rules: Rules, daily: Option<Daily>) -> Result<SavedGame, PlayError> {
    Ok(SavedGame {
        record: Record::new(file, rules, daily)?,
        assignment: record::assign(None, rules, file),
        game: Game::with_guesses(file.puzzle().clone(), rules, file.guesses()),
    })
}

fn start_again(
    SavedGame { record, game, .. }: SavedGame,
    board: &PuzzleFile,
) -> Result<SavedGame, PlayError> {
    record.started_again(&game, board)?.replay().map_err(PlayError::new)
}
