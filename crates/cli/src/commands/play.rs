use anyhow::Result;
use crosshunt_core::{Game, Puzzle, Rules, Size, text};
use crosshunt_maker::{ListReader, Maker};

use crate::args::{DialectName, Play};
use crate::lines::{self, Style};
use crate::{input, making};

pub(crate) fn run(args: &Play) -> Result<()> {
    let mut game = Game::new(board(args)?, Rules::Classic);
    let player = args.name.as_deref().map(|name| text::printable(name).into_owned());
    let style = match args.dialect {
        Some(dialect) => Style::Published { dialect: dialect.into(), player },
        None if args.front.json => Style::Json,
        None => Style::Plain { player },
    };
    Ok(lines::play(&mut game, &style, args.front.moves.as_deref())?)
}

fn board(args: &Play) -> Result<Puzzle> {
    if let Some(path) = &args.file {
        return Ok(input::puzzle(path)?.puzzle().clone());
    }
    let size = match (args.size, args.dialect) {
        (Some((rows, cols)), _) => Some(Size::classic(rows, cols)?),
        (None, Some(DialectName::Cpp)) => Some(Size::MAX),
        (None, _) => None,
    };
    let seed = args.seed.unwrap_or_else(making::fresh_seed);
    if let Some(path) = &args.words {
        let layout =
            Maker::new(seed).islands(true).size(size).make(&input::word_list(path, ListReader::new())?)?;
        making::report_unplaced(&layout);
        return Ok(layout.puzzle().clone());
    }
    let size = size.unwrap_or(Size::STANDARD);
    if args.word.is_empty() {
        return Ok(crosshunt_maker::random_board(size, seed));
    }
    let forgive =
        |text: &String| if args.dialect.is_some() { text.clone() } else { text.to_ascii_uppercase() };
    let loads: Vec<_> =
        args.word.chunks(3).map(|load| (forgive(&load[0]), &load[1], forgive(&load[2]))).collect();
    Ok(Puzzle::from_words(
        size,
        loads.iter().map(|(coord, word, direction)| (&**coord, &***word, &**direction)),
    )?)
}
