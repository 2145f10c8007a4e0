//! Moves as people type them: loosely, without a verb, or many on one line.

use crate::moves::Verb;
use crate::{Coord, EntryId, Move, Rules};

/// A move that is typed without a verb, such as `2A`.
pub(crate) struct Shorthand {
    pub(crate) read: fn(line: &str) -> Option<Move>,
    /// How many of the next words of a script it takes.
    pub(crate) count_words: fn(Script) -> usize,
}

/// A line with no verb is a square to dig.
pub(crate) const COORDINATE: Shorthand =
    Shorthand { read: |line| Some(dig_as_typed(line)), count_words: |_| 1 };

/// A dig at `2a` or `2,A`. What is no coordinate stays as it is, for the rules to answer.
fn dig_as_typed(coord: &str) -> Move {
    Coord::parse_loosely(coord).map_or_else(|| Move::Dig(coord.to_owned()), Move::dig)
}

/// The words that are left of a script, in which nothing but spaces separates the moves.
#[derive(Clone, Copy)]
pub(crate) struct Script<'a> {
    words: &'a [&'a str],
    rules: Rules,
    commands: &'a [&'a str],
}

impl Script<'_> {
    /// A word in lower case, or an empty string past the end.
    pub(crate) fn word(self, index: usize) -> String {
        self.words.get(index).map(|word| word.to_lowercase()).unwrap_or_default()
    }

    pub(crate) fn is_entry(self, index: usize) -> bool {
        EntryId::parse(&self.word(index)).is_some()
    }

    /// Whether a verb, a command or the end of the script is here.
    pub(crate) fn starts_a_line(self, index: usize) -> bool {
        let word = self.word(index);
        word.is_empty() || self.verb(index).is_some() || self.commands.contains(&word.as_str())
    }

    fn verb(self, index: usize) -> Option<&'static Verb> {
        let word = self.word(index);
        self.rules.verbs().find(|verb| verb.word == word)
    }

    fn skip(self, words: usize) -> Self {
        Self { words: &self.words[words..], ..self }
    }

    fn words_in_first_line(self) -> usize {
        let wanted = match self.verb(0) {
            Some(verb) => 1 + (verb.count_arguments)(self.skip(1)),
            None => (self.rules.profile().shorthand.count_words)(self),
        };
        wanted.min(self.words.len())
    }
}

impl Rules {
    /// Reads a move in its text form or in this rule set's shorthand, forgiving case and extra spaces.
    pub fn read_typed_move(self, line: &str) -> Option<Move> {
        let line = line.split_whitespace().collect::<Vec<_>>().join(" ");
        match Move::parse(&line) {
            Some(Move::Dig(coord)) => Some(dig_as_typed(&coord)),
            Some(chosen) => Some(chosen),
            None => (self.profile().shorthand.read)(&line),
        }
    }

    /// Splits a script into a line for each move, which takes as many words as it needs. `commands` are
    /// the caller's own words, such as `quit`.
    #[doc(hidden)]
    pub fn split_script(self, script: &str, commands: &[&str]) -> Vec<String> {
        let words: Vec<_> = script.split_whitespace().collect();
        let mut script = Script { words: &words, rules: self, commands };
        let mut lines = Vec::new();
        while !script.words.is_empty() {
            let length = script.words_in_first_line();
            lines.push(script.words[..length].join(" "));
            script = script.skip(length);
        }
        lines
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
            (Rules::Solve, &["check 1A", "quit"]),
            (Rules::Deduce, &["35 A TIGER", "35 TIGER", "11", "AB", "hint", "3 HEN", "12", "quit"]),
        ] {
            assert_eq!(rules.split_script(&lines.join(" "), &["quit"]), lines);
        }
    }
}
