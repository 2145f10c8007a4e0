//! What is said about a finished game.

use crosshunt_core::{Game, Move, Rules};

use crate::phrases::{against_par, counted};
use crate::session::Session;

fn result(session: &Session) -> Vec<String> {
    let view = session.view();
    let moves = view.moves();
    if let Some(solve) = view.solve() {
        let help = match solve.revealed() {
            0 => "with nothing revealed".to_owned(),
            revealed => format!("with {} revealed", counted(revealed, "square")),
        };
        return vec![format!("Solved in {}, {help}.", session.clock.reading())];
    }
    let mut lines =
        vec![format!("Finished! Score: {}  Moves: {moves}  Misses: {}", view.score(), view.misses())];
    if let Some(hunt) = view.hunt() {
        lines.push(format!(
            "Par is {}, so that is {}.",
            hunt.par(),
            against_par(moves as i64 - hunt.par() as i64)
        ));
        lines.push(match hunt.perfect() {
            perfect if moves <= perfect => "A perfect game!".to_owned(),
            perfect => format!("A perfect game takes {}.", counted(perfect, "move")),
        });
    }
    lines
}

/// Lines to share about a finished daily. They hold no word and no place.
pub(crate) fn share(session: &Session) -> Option<Vec<String>> {
    const MOST_SYMBOLS: usize = 24;
    let (daily, view) = (session.daily()?, session.view());
    let hunt = view.hunt().filter(|_| view.is_done())?;
    let mut replay = Game::new(session.game().puzzle().clone(), Rules::Hunt);
    let mut symbol = |chosen: &Move| {
        let before = (replay.view().moves(), replay.view().score());
        replay.play(chosen.clone()).ok()?;
        match (chosen, replay.view().moves() > before.0, replay.view().score() > before.1) {
            (Move::Hint, ..) => Some('💡'),
            (_, true, true) => Some('🟩'),
            (_, false, true) => Some('⭐'),
            (_, true, false) => Some('❌'),
            (_, false, false) => None,
        }
    };
    let mut symbols: Vec<char> = session.game().moves().iter().filter_map(&mut symbol).collect();
    if symbols.len() > MOST_SYMBOLS {
        symbols.splice(MOST_SYMBOLS.., ['…']);
    }
    let practice = if daily.practice { ", practice" } else { "" };
    Some(vec![
        format!("Crosshunt {} (edition {}{practice})", daily.date, daily.edition),
        format!("{}, par {}, perfect {}", counted(view.moves(), "move"), hunt.par(), hunt.perfect()),
        symbols.into_iter().collect(),
    ])
}

/// The result, and below it anything to share.
pub(crate) fn text(session: &Session) -> String {
    let share = share(session).map(|lines| format!("\n\n{}", lines.join("\n")));
    result(session).join("\n") + &share.unwrap_or_default()
}
