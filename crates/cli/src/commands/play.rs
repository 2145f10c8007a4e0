use std::hash::{BuildHasher, RandomState};

use anyhow::Result;
use crosshunt_core::{Game, Puzzle, Rules, Size, text};

use crate::args::{DialectName, Play};
use crate::input;
use crate::lines::{self, Style};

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
        return input::puzzle(path);
    }
    let size = match (args.size, args.dialect) {
        (Some((rows, cols)), _) => Size::classic(rows, cols)?,
        (None, Some(DialectName::Cpp)) => Size::MAX,
        (None, _) => Size::STANDARD,
    };
    if args.word.is_empty() {
        let seed = args.seed.unwrap_or_else(|| RandomState::new().hash_one(()));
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
