use crosshunt_core::{Coord, EntryId, Move, Rules};

const SOLVE_VERBS: [&str; 10] =
    ["answer", "write", "pencil", "check", "reveal", "undo", "redo", "clues", "help", "quit"];

/// What a line of input asks for.
pub(super) enum Request {
    Play(Move),
    Clues,
    Help,
    Quit,
    Nothing,
    Unknown,
}

impl Request {
    /// `strict` takes a coordinate exactly as it is written, as the published forms do.
    pub(super) fn parse(line: &str, rules: Rules, strict: bool) -> Self {
        let tidy = line.split_whitespace().collect::<Vec<_>>().join(" ");
        match tidy.to_lowercase().as_str() {
            "help" => Self::Help,
            "quit" => Self::Quit,
            "undo" => Self::Play(Move::Undo),
            _ if strict => Self::Play(Move::Dig(line.to_owned())),
            "?" => Self::Help,
            "q" | "exit" => Self::Quit,
            "clues" => Self::Clues,
            "" => Self::Nothing,
            _ => match Move::parse(&tidy) {
                Some(Move::Dig(coord)) => Self::Play(dig(&coord)),
                Some(chosen) => Self::Play(chosen),
                None if rules == Rules::Solve => answer(&tidy).map_or(Self::Unknown, Self::Play),
                None => Self::Play(dig(&tidy)),
            },
        }
    }
}

fn dig(typed: &str) -> Move {
    Coord::parse_loosely(typed).map_or_else(|| Move::Dig(typed.to_owned()), Move::dig)
}

/// `1A CAT` or `1 across cat`
fn answer(typed: &str) -> Option<Move> {
    let splits = typed.match_indices(' ').take(2).map(|(at, _)| (&typed[..at], &typed[at + 1..]));
    splits.into_iter().find_map(|(name, word)| Some(Move::Answer(EntryId::parse(name)?, word.to_owned())))
}

/// Splits `--moves` into lines. Spaces separate moves, so a move of several words takes as many as it needs.
pub(super) fn split_script(script: &str, rules: Rules, strict: bool) -> Vec<String> {
    let words: Vec<_> = script.split_whitespace().collect();
    let (mut lines, mut rest) = (Vec::new(), &words[..]);
    while !rest.is_empty() {
        let length = if strict { 1 } else { words_in_first_move(rest, rules).min(rest.len()) };
        lines.push(rest[..length].join(" "));
        rest = &rest[length..];
    }
    lines
}

fn words_in_first_move(words: &[&str], rules: Rules) -> usize {
    let word = |index: usize| words.get(index).map(|word| word.to_lowercase()).unwrap_or_default();
    let is_entry = |index| EntryId::parse(&word(index)).is_some();
    let is_answer =
        |index| !is_entry(index) && !word(index).is_empty() && !SOLVE_VERBS.contains(&&*word(index));
    match (rules, word(0).as_str()) {
        (Rules::Classic | Rules::Hunt, "dig") | (Rules::Hunt, "name") => 2,
        (Rules::Solve, "answer" | "write" | "pencil") => 3,
        (Rules::Solve, "check" | "reveal") => match word(1).as_str() {
            "square" => 3,
            "grid" | "all" => 2,
            // In `check 2D TOY` the entry belongs to its answer.
            _ if is_entry(1) && !is_answer(2) => 2,
            _ => 1,
        },
        (Rules::Solve, _) if is_entry(0) => 2,
        _ => 1,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_move_in_a_script_takes_the_words_that_it_needs() {
        for (rules, lines) in [
            (Rules::Classic, &["11", "dig 12", "undo"][..]),
            (Rules::Hunt, &["dig 11", "name hint", "hint", "name"]),
            (Rules::Solve, &["1A CXT", "check", "2D TOY", "check 2D", "1A cat", "reveal 1A", "undo"]),
            (Rules::Solve, &["write 11 X", "check square 11", "check grid", "2D redo", "check 1A"]),
        ] {
            assert_eq!(split_script(&lines.join(" "), rules, false), lines);
        }
        assert_eq!(split_script("dig 11", Rules::Classic, true), ["dig", "11"]);
    }
}
