//! The ways in which a session starts. The commands and the menu share them.

use anyhow::{Result, anyhow};
use crosshunt_core::{Game, Puzzle, Rules, Size};
use crosshunt_formats::PuzzleFile;
use crosshunt_maker::DAILY_EDITION;
use jiff::civil::{Date, date};

use crate::saves::{Autosave, Daily, Record, Saves, Slot};
use crate::session::Session;
use crate::{boards, clock};

/// What to do about an earlier game of the same puzzle.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Saving {
    Off,
    Resume,
    Restart,
}

pub(crate) fn puzzle(
    file: &PuzzleFile,
    rules: Rules,
    player: Option<&str>,
    saving: Saving,
) -> Result<Session> {
    let name = format!("{rules}-{:016x}", file.puzzle().fingerprint());
    open(&name, saving, &NewGame { file, rules, player, daily: None })
}

/// Today's daily, or another date's as practice.
pub(crate) fn daily(practice: Option<Date>) -> Result<Session> {
    let daily = Daily {
        date: practice.unwrap_or_else(clock::today),
        edition: DAILY_EDITION,
        practice: practice.is_some(),
    };
    let name = format!("{}-{}", if daily.practice { "practice" } else { "daily" }, daily.date);
    let day = daily.date.since(date(1970, 1, 1))?.get_days();
    let file = &PuzzleFile::new(crosshunt_maker::daily(day));
    open(&name, Saving::Resume, &NewGame { file, rules: Rules::Hunt, player: None, daily: Some(daily) })
}

/// The last unfinished game that opens. `passed_over` hears of any later ones that do not.
pub(crate) fn last_unfinished(mut passed_over: impl FnMut(anyhow::Error)) -> Result<Session> {
    let saves = Saves::locate()?;
    let mut failure = None;
    for name in saves.unfinished() {
        let opened = Slot::claim(&saves, &name).and_then(|slot| Ok((slot.load(false)?, slot)));
        match opened {
            Ok((Some((record, game)), slot)) => {
                failure.into_iter().for_each(passed_over);
                return Ok(resumed(game, record, slot));
            }
            Ok((None, _)) => {}
            Err(cause) => failure.replace(cause).into_iter().for_each(&mut passed_over),
        }
    }
    Err(failure.unwrap_or_else(|| anyhow!("there is no unfinished game to resume")))
}

/// The rules for a file when none are asked for.
pub(crate) fn usual_rules(puzzle: &Puzzle) -> Rules {
    if puzzle.has_clues() { Rules::Solve } else { Rules::Classic }
}

/// A new board from any theme.
pub(crate) fn random(rules: Rules, size: Option<Size>, player: Option<&str>) -> Result<Session> {
    let seed = boards::fresh_seed();
    let layout = boards::maker_for(rules, size, seed).make(&boards::any_theme(seed).list())?;
    puzzle(&PuzzleFile::new(layout.puzzle().clone()), rules, player, Saving::Resume)
}

/// What to play if there is no saved game to carry on.
struct NewGame<'a> {
    file: &'a PuzzleFile,
    rules: Rules,
    player: Option<&'a str>,
    daily: Option<Daily>,
}

fn open(name: &str, saving: Saving, new: &NewGame) -> Result<Session> {
    let &NewGame { file, rules, player, daily } = new;
    let unsaved = || {
        let game = Game::with_guesses(file.puzzle().clone(), rules, file.guesses());
        Session::new(game, player, daily, file.seconds())
    };
    if saving == Saving::Off {
        return Ok(unsaved());
    }
    let slot = match Saves::locate() {
        Ok(saves) => Slot::claim(&saves, name)?,
        Err(cause) => return Ok(unsaved().saved_by(Autosave::failed(&cause))),
    };
    // A daily stays finished, where any other game can be played again.
    let counts_once = daily.is_some_and(|daily| !daily.practice);
    // Read even for a restart, which must not overwrite a save that is damaged or newer.
    Ok(match slot.load(counts_once)?.filter(|_| saving == Saving::Resume) {
        Some((mut record, game)) => {
            record.player = player.map(str::to_owned).or(record.player);
            resumed(game, record, slot)
        }
        None => unsaved().saved_by(Autosave::new(slot, Record::new(file, rules, player, daily)?)),
    })
}

fn resumed(game: Game, record: Record, slot: Slot) -> Session {
    Session::new(game, record.player.as_deref(), record.daily, record.seconds)
        .saved_by(Autosave::new(slot, record))
}
