use std::io::{self, IsTerminal};

use anyhow::Result;
use crosshunt_core::classic::Dialect;
use crosshunt_core::{Puzzle, Rules, Size};
use crosshunt_formats::PuzzleFile;
use crosshunt_maker::ListReader;

use super::misuse;
use crate::args::{Dimensions, Front, Play};
use crate::lines::{self, Style};
use crate::session::Session;
use crate::start::{self, Saving};
use crate::{boards, input, report, tui};

pub(crate) fn run(args: &Play) -> Result<()> {
    let file = match &args.file {
        Some(path) => input::puzzle(path)?,
        None => PuzzleFile::new(new_board(args)?),
    };
    let is_open_choice = args.file.is_some() && args.dialect.is_none();
    let rules =
        args.rules.unwrap_or(if is_open_choice { start::usual_rules(file.puzzle()) } else { Rules::Classic });
    if args.dialect.is_some() && rules != Rules::Classic {
        return Err(misuse(format_args!("--dialect is a form of the classic game, not of {rules}")));
    }
    let file =
        if args.restart || rules != Rules::Solve { PuzzleFile::new(file.puzzle().clone()) } else { file };

    let is_script = args.front.json || args.front.moves.is_some() || args.dialect.is_some();
    let is_person = !is_script && io::stdin().is_terminal() && io::stdout().is_terminal();
    let saving = match (args.save || is_person, args.restart) {
        (false, _) => Saving::Off,
        (true, false) => Saving::Resume,
        (true, true) => Saving::Restart,
    };
    let mut session = start::puzzle(&file, rules, args.name.as_deref(), saving)?;
    if args.save {
        session.save(false);
    }
    meet(session, &args.front, args.dialect)
}

/// Plays a session on the full screen if it can, and otherwise by lines.
pub(super) fn meet(mut session: Session, front: &Front, dialect: Option<Dialect>) -> Result<()> {
    let style = match dialect {
        Some(dialect) => Style::Published(dialect),
        None if front.json => Style::Json,
        None if front.plain || front.moves.is_some() || !tui::is_possible() => Style::Plain,
        None => return tui::run(Some(session)),
    };
    Ok(lines::play(&mut session, style, front.moves.as_deref())?)
}

fn new_board(args: &Play) -> Result<Puzzle> {
    let size = args.size.map(Dimensions::size).transpose()?;
    let size = size.or((args.dialect == Some(Dialect::Cpp)).then_some(Size::MAX));
    if !args.word.is_empty() {
        let forgive =
            |text: &String| if args.dialect.is_some() { text.clone() } else { text.to_ascii_uppercase() };
        let loads: Vec<_> =
            args.word.chunks(3).map(|load| [forgive(&load[0]), load[1].clone(), forgive(&load[2])]).collect();
        let loads =
            loads.iter().map(|[coord, word, direction]| (coord.as_str(), word.as_str(), direction.as_str()));
        return Ok(Puzzle::from_words(size.unwrap_or(Size::STANDARD), loads)?);
    }

    let seed = args.seed.unwrap_or_else(boards::fresh_seed);
    let list = match &args.words {
        Some(path) => input::word_list(path, ListReader::new())?,
        None => args.theme.unwrap_or_else(|| boards::any_theme(seed)).list(),
    };
    let layout = boards::maker_for(args.rules.unwrap_or(Rules::Classic), size, seed).make(&list)?;
    // Naming a theme's words would only give away what is not on the board.
    if args.words.is_some() {
        report::unplaced(&layout);
    }
    Ok(layout.puzzle().clone())
}
