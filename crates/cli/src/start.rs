//! The ways in which a session starts. The commands and the menu share them.

use anyhow::{Result, anyhow};
use crosshunt_core::{Game, Puzzle, Rules, Size};
use crosshunt_formats::PuzzleFile;
use crosshunt_maker::{DAILY_EDITION, Maker, Theme};
use jiff::civil::{Date, date};

use crate::saves::{Daily, Record, Saves, Slot};
use crate::session::Session;
use crate::{clock, making};

/// Enough for a good grid, and little enough that the game starts at once.
const PLAYING_EFFORT: f64 = 0.1;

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
    player: Option<String>,
    saving: Saving,
) -> Result<Session> {
    let name = format!("{rules}-{:016x}", file.puzzle().fingerprint());
    let fresh = || Record::new(file, rules, player, None);
    open(&name, saving, false, fresh)
}

/// Today's daily, or another date's as practice.
pub(crate) fn daily(practice: Option<Date>) -> Result<Session> {
    let daily = Daily {
        date: practice.unwrap_or_else(clock::today),
        edition: DAILY_EDITION,
        practice: practice.is_some(),
    };
    let name = format!("{}-{}", if daily.practice { "practice" } else { "daily" }, daily.date);
    let fresh = || {
        let day = daily.date.since(date(1970, 1, 1))?.get_days();
        Record::new(&PuzzleFile::new(crosshunt_maker::daily(day)), Rules::Hunt, None, Some(daily))
    };
    open(&name, Saving::Resume, !daily.practice, fresh)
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
                return Ok(Session::new(game, record, Some(slot)));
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

/// A maker of boards that suit a rule set.
pub(crate) fn maker_for(rules: Rules, size: Option<Size>, seed: u64) -> Maker {
    let maker = Maker::new(seed).size(size);
    if rules == Rules::Solve { maker.effort(PLAYING_EFFORT) } else { maker.islands(true) }
}

pub(crate) fn any_theme(seed: u64) -> Theme {
    Theme::all()[(seed % Theme::all().len() as u64) as usize]
}

/// A new board from any theme.
pub(crate) fn random(rules: Rules, size: Option<Size>, player: Option<String>) -> Result<Session> {
    let seed = making::fresh_seed();
    let layout = maker_for(rules, size, seed).make(&any_theme(seed).list())?;
    puzzle(&PuzzleFile::new(layout.puzzle().clone()), rules, player, Saving::Resume)
}

/// A game that `counts_once` stays finished, where any other can be played again.
fn open(
    name: &str,
    saving: Saving,
    counts_once: bool,
    fresh: impl FnOnce() -> Result<Record>,
) -> Result<Session> {
    let (slot, homeless) = match (saving, Saves::locate()) {
        (Saving::Off, _) => (None, None),
        (_, Ok(saves)) => (Some(Slot::claim(&saves, name)?), None),
        (_, Err(cause)) => (None, Some(cause)),
    };
    // Read even for a restart, which must not overwrite a save that is damaged or newer.
    let earlier = slot.as_ref().map(|slot| slot.load(counts_once)).transpose()?.flatten();
    let (record, game): (Record, Game) = match earlier.filter(|_| saving == Saving::Resume) {
        Some(earlier) => earlier,
        None => {
            let record = fresh()?;
            let game = record.replay()?;
            (record, game)
        }
    };
    let mut session = Session::new(game, record, slot);
    homeless.inspect(|cause| session.note_trouble(cause));
    Ok(session)
}
