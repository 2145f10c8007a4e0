use crosshunt_core::{Coord, Move};

/// What a line of input asks for.
pub(super) enum Request {
    Play(Move),
    Help,
    Quit,
    Nothing,
}

impl Request {
    /// `strict` takes a coordinate exactly as it is written, as the published forms do.
    pub(super) fn parse(line: &str, strict: bool) -> Self {
        match line.trim().to_lowercase().as_str() {
            "help" => Self::Help,
            "quit" => Self::Quit,
            "undo" => Self::Play(Move::Undo),
            _ if strict => Self::Play(Move::Dig(line.to_owned())),
            "?" => Self::Help,
            "q" | "exit" => Self::Quit,
            "" => Self::Nothing,
            _ => Self::Play(
                Coord::parse_loosely(line).map_or_else(|| Move::Dig(line.trim().into()), Move::dig),
            ),
        }
    }
}
