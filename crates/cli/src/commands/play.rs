//! `play`: finds or makes the board that the options ask for, and picks the screen to play it on.

use std::io::{self, IsTerminal};

use anyhow::Result;
use crosshunt_core::classic::Dialect;
use crosshunt_core::{LayoutKind, Puzzle, Rules, Size};
use crosshunt_formats::PuzzleFile;
use crosshunt_play::{Games, NewGame, Session, maker_for, theme_for, usual_rules};

use crate::args::{Dimensions, Interface, ListOptions, Play};
use crate::lines::{self, Style};
use crate::report::usage_error;
use crate::{host, input, report, tui};

pub(super) fn run(games: &Games, args: &Play) -> Result<()> {
    if args.guide {
        let guide = games.guide();
        if let Some(rules) = args.rules.filter(|&rules| rules != guide.view().rules()) {
            return Err(usage_error(format_args!("--guide teaches deduce, not {rules}")));
        }
        return run_session(games, guide, &args.interface, None);
    }
    run_session(games, open(games, args, None)?, &args.interface, args.dialect)
}

/// Starts the game or carries on with it. Its file is read, unless that is `at_hand`.
pub(crate) fn open(games: &Games, args: &Play, at_hand: Option<PuzzleFile>) -> Result<Session> {
    let mut rules = args.rules.unwrap_or(Rules::Classic);
    if args.level.is_some() && rules.layout() != LayoutKind::Deducible {
        return Err(usage_error("--level is for deduce, so it needs --rules deduce"));
    }
    if args.words.is_none() && args.list != ListOptions::default() {
        return Err(usage_error("the options for a word list need one, such as --words list.csv"));
    }
    let file = match (at_hand, &args.file) {
        (Some(file), _) => file,
        (None, Some(path)) => input::puzzle(path, args.text.puzzle_reader())?,
        (None, None) => PuzzleFile::new(new_board(args, rules)?),
    };
    if args.dialect.is_some() && rules != Rules::Classic {
        return Err(usage_error(format_args!("--dialect is a form of the classic game, not of {rules}")));
    }
    if args.file.is_some() && args.rules.is_none() && args.dialect.is_none() {
        rules = usual_rules(file.puzzle());
    }

    let is_person = args.dialect.is_none() && is_for_a_person(&args.interface);
    let new_game = NewGame::new(file, rules)
        .player(args.name.as_deref())
        .saved(args.save || is_person)
        .restart(args.restart);
    let mut session = games.open(new_game)?;
    if args.save {
        session.save();
    }
    Ok(session)
}

/// Plays a session on the full screen if it can, and otherwise by lines.
pub(super) fn run_session(
    games: &Games,
    mut session: Session,
    interface: &Interface,
    dialect: Option<Dialect>,
) -> Result<()> {
    let style = match dialect {
        Some(dialect) => Style::Published(dialect),
        None if interface.json => Style::Json,
        None if interface.plain || interface.moves.is_some() || !tui::is_possible() => Style::Plain,
        None => return tui::run(games, Some(session)),
    };
    if is_for_a_person(interface)
        && let Some(mut guide) = games.guide_before(&mut session)
    {
        lines::play(&mut guide, style, None)?;
        if !guide.view().is_done() {
            // Plain play has no other way to skip it than to quit.
            games.skip_guide();
            return Ok(());
        }
        session.set_timer_running(true);
    }
    Ok(lines::play(&mut session, style, interface.moves.as_deref())?)
}

fn is_for_a_person(interface: &Interface) -> bool {
    let is_script = interface.json || interface.moves.is_some();
    !is_script && io::stdin().is_terminal() && io::stdout().is_terminal()
}

fn new_board(args: &Play, rules: Rules) -> Result<Puzzle> {
    let size_of_dialect = (args.dialect == Some(Dialect::Cpp)).then_some(Size::MAX);
    let size = args.size.map(Dimensions::size).transpose()?.or(size_of_dialect);
    if !args.word.is_empty() {
        return board_of_given_words(args, size.unwrap_or(Size::STANDARD));
    }

    let seed = args.seed.unwrap_or_else(host::fresh_seed);
    let level = args.level.unwrap_or_default();
    let list = match &args.words {
        Some(path) => input::word_list(path, args.text.encoding, &args.list)?.0,
        None => args.theme.unwrap_or_else(|| theme_for(rules, level, seed)).list(),
    };
    let layout = maker_for(rules, level, seed).size(size).make(&list)?;
    // Naming a theme's words would only give away what is not on the board.
    if args.words.is_some() {
        report::unplaced(&layout, size, false);
    }
    Ok(layout.puzzle().clone())
}

/// The board of each `--word COORD WORD H|V`. The published forms are strict about case, and we are not.
fn board_of_given_words(args: &Play, size: Size) -> Result<Puzzle> {
    let mut loads = args.word.as_chunks::<3>().0.to_vec();
    if args.dialect.is_none() {
        for [coord, _, direction] in &mut loads {
            coord.make_ascii_uppercase();
            direction.make_ascii_uppercase();
        }
    }
    let words =
        loads.iter().map(|[coord, word, direction]| (coord.as_str(), word.as_str(), direction.as_str()));
    Ok(Puzzle::from_words(size, words)?)
}
