use crosshunt_core::{Guess, Mark, Square, text};

use super::raw::{self, Raw};
use super::{BLANK, BLOCK, CIRCLED, HIDDEN, PENCIL, REVEALED, WRONG, in_clue_order};
use crate::{PuzzleFile, WriteError};

pub(crate) fn write(file: &PuzzleFile) -> Result<Vec<u8>, WriteError> {
    let puzzle = &file.puzzle;
    let squares = || puzzle.squares().iter().map(|(at, square)| (square, &file.guesses[at]));

    let mut rebuses: Vec<String> = Vec::new();
    let mut rebus_keys = Vec::new();
    for (square, _) in squares() {
        let rebus = square.letter().filter(|letter| as_byte(letter).is_none()).map(str::to_uppercase);
        let key = rebus.map_or(0, |rebus| {
            1 + rebuses.iter().position(|known| *known == rebus).unwrap_or_else(|| {
                rebuses.push(rebus);
                rebuses.len() - 1
            })
        });
        let too_many = |_| {
            WriteError::new(
                "a .puz file holds at most 255 different letters beyond ASCII; .ipuz has no limit",
            )
        };
        rebus_keys.push(u8::try_from(key).map_err(too_many)?);
    }
    let table: String = rebuses.iter().enumerate().map(|(key, text)| format!("{key:2}:{text};")).collect();
    let is_long = |guess: &&Guess| !guess.is_empty() && as_byte(guess.letter()).is_none();
    let long_guesses: String = squares()
        .flat_map(|(_, guess)| [Some(guess).filter(is_long).map_or("", Guess::letter), "\0"])
        .collect();

    let clues = in_clue_order(puzzle).into_iter().map(|entry| entry.clue().text());
    let texts = [puzzle.title(), puzzle.author(), puzzle.copyright(), puzzle.notes(), &table, &long_guesses];
    let (version, texts) = encode(&texts.into_iter().chain(clues).collect::<Vec<_>>());
    let [title, author, copyright, notes, table, long_guesses, clues @ ..] = &texts[..] else {
        unreachable!("each text was encoded");
    };

    let solution: Vec<u8> = squares().map(|(square, _)| square.letter().map_or(BLOCK, stand_in)).collect();
    let guesses: Vec<u8> = squares().map(|(square, guess)| guess_byte(square, guess)).collect();
    let flags: Vec<u8> = squares().map(|(square, guess)| flags(square, guess)).collect();
    let timer = format!("{},1", file.seconds);
    let sections: [(&[u8], &[u8], bool); 5] = [
        (b"GRBS", &rebus_keys, !table.is_empty()),
        (b"RTBL", table, !table.is_empty()),
        (b"LTIM", timer.as_bytes(), file.seconds > 0),
        (b"GEXT", &flags, flags.iter().any(|&flags| flags != 0)),
        (b"RUSR", long_guesses, long_guesses.iter().any(|&byte| byte != 0)),
    ];
    let raw = Raw {
        version,
        lock_checksum: 0,
        size: puzzle.size(),
        kind: raw::NORMAL,
        solution_state: 0,
        solution: &solution,
        guesses: &guesses,
        credits: [title, author, copyright],
        clues: clues.iter().map(Vec::as_slice).collect(),
        notes,
        sections: sections
            .into_iter()
            .filter_map(|(name, data, needed)| needed.then_some((name, data)))
            .collect(),
    };
    Ok(raw.to_bytes())
}

/// Version 1.3 in Latin-1, which more programs open, if all of the text survives that. Else 2.0 in UTF-8.
fn encode(texts: &[&str]) -> ([u8; 4], Vec<Vec<u8>>) {
    let latin_1 = |text: &&str| {
        let bytes: Vec<u8> = text.chars().map(|c| u8::try_from(c).ok()).collect::<Option<_>>()?;
        (bytes.is_ascii() || str::from_utf8(&bytes).is_err()).then_some(bytes)
    };
    match texts.iter().map(latin_1).collect() {
        Some(encoded) => (*b"1.3\0", encoded),
        None => (*b"2.0\0", texts.iter().map(|text| text.as_bytes().to_vec()).collect()),
    }
}

/// The one byte that a square has, if the letter can be that byte. Any other letter is stored as a rebus.
fn as_byte(letter: &str) -> Option<u8> {
    match *letter.as_bytes() {
        [byte] if byte.is_ascii_graphic() && ![BLOCK, HIDDEN, BLANK].contains(&byte) => {
            Some(byte.to_ascii_uppercase())
        }
        _ => None,
    }
}

/// The byte of a square. Under a rebus, it is the letter that other programs will also accept.
fn stand_in(letter: &str) -> u8 {
    as_byte(letter).or_else(|| as_byte(text::without_accents(letter).get(..1)?)).unwrap_or(b'X')
}

fn guess_byte(square: &Square, guess: &Guess) -> u8 {
    match square.letter() {
        None => BLOCK,
        // The nearest thing to a given letter is one that is already filled in.
        Some(letter) if square.is_given() => stand_in(letter),
        Some(_) if guess.is_empty() => BLANK,
        Some(_) => stand_in(guess.letter()),
    }
}

fn flags(square: &Square, guess: &Guess) -> u8 {
    let flags = [
        (square.is_circled(), CIRCLED),
        (guess.mark() == Mark::Revealed, REVEALED),
        (guess.mark() == Mark::Wrong, WRONG),
        (guess.is_pencil(), PENCIL),
    ];
    flags.into_iter().filter_map(|(is_set, flag)| is_set.then_some(flag)).sum()
}
