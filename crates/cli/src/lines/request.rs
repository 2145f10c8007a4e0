use crosshunt_core::{Coord, EntryId, Move, Rules};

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
pub(super) fn split_script(script: &str, rules: Rules) -> Vec<String> {
    let mut words = script.split_whitespace().peekable();
    let mut lines = Vec::new();
    while let Some(first) = words.next() {
        let next = words.peek().map(|word| word.to_lowercase()).unwrap_or_default();
        let more = match (rules, first.to_lowercase().as_str()) {
            (Rules::Hunt, "name" | "dig") => 1,
            (Rules::Solve, "answer" | "write" | "pencil") => 2,
            (Rules::Solve, "check" | "reveal") if next == "square" => 2,
            (Rules::Solve, "check" | "reveal") => {
                usize::from(Move::parse(&format!("check {next}")).is_some())
            }
            (Rules::Solve, _) => usize::from(EntryId::parse(first).is_some()),
            _ => 0,
        };
        lines.push([first].into_iter().chain(words.by_ref().take(more)).collect::<Vec<_>>().join(" "));
    }
    lines
}
