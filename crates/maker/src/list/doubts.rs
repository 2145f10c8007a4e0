//! Checks words and clues against the rest of their list, however they were read, and offers a mend for each doubt.

use std::collections::HashMap;

use crosshunt_core::text::quoted;
use crosshunt_core::{Setting, Warning, giveaway};
use serde::Serialize;

use super::likeness::{self, median, word_count};
use super::script::{self, Script};
use super::words::Pair;
use super::{ListPair, text};
use crate::Word;

const BRACKETS: [(char, char); 3] = [('(', ')'), ('[', ']'), ('（', '）')];

/// A row that may not be what its author meant.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Doubt {
    /// The row as it is.
    pub pair: ListPair,
    /// What is doubtful about it. The list's notes have this too.
    #[cfg_attr(test, ts(type = "Warning"))]
    pub note: Warning,
    /// What the likeliest mend does, as a button would say it: `Close the bracket`.
    pub mend: &'static str,
    /// The row after that, unless the mend is to leave it out.
    pub mended: Option<ListPair>,
}

/// What the answers of a list are usually like.
pub(super) struct Norm {
    letters: usize,
    script: Option<Script>,
    has_clues: bool,
}

impl Norm {
    pub(super) fn of(pairs: &[Pair]) -> Self {
        let mut counts: HashMap<Script, usize> = HashMap::new();
        for script in pairs.iter().filter_map(|pair| script::of_text(pair.word)) {
            *counts.entry(script).or_default() += 1;
        }
        let total: usize = counts.values().sum();
        let usual = counts.into_iter().find(|&(_, count)| count > 2 && 10 * count >= 7 * total);
        Self {
            letters: median(pairs.iter().map(|pair| letter_count(pair.word))),
            script: usual.map(|(it, _)| it),
            has_clues: pairs.iter().any(|pair| !pair.clue.is_empty()),
        }
    }

    /// The first thing that is doubtful about a pair, which became this word.
    pub(super) fn doubt(&self, pair: Pair, Word { answer, written, .. }: &Word) -> Option<Doubt> {
        if answer.is_empty() {
            return None;
        }
        let shown: String = answer.chars().take(50).collect();
        let (cause, mend, mended) = self
            .of_answer(pair, written, &shown)
            .or_else(|| of_marker(pair, &shown))
            .or_else(|| of_brackets(pair, &shown))
            .or_else(|| of_giveaway(pair, answer, &shown))?;
        let line = pair.line;
        let mut note = Warning::on_line(line, format_args!("line {line}: {cause}"));
        if pair.clue.is_empty() && word_count(pair.word) > 1 {
            note = note.advising(Setting::Separator(None).which("splits it, if its clue is in there"));
        }
        let mended = mended.map(|[word, clue]| ListPair { line, word, clue });
        Some(Doubt { pair: pair.into(), note, mend, mended })
    }

    /// Where others have clues and this has none, a few words are enough to doubt it.
    fn most_words(&self, pair: Pair) -> usize {
        match (self.has_clues, pair.clue.is_empty()) {
            (true, true) => 2,
            (true, false) => 3,
            (false, _) => 4,
        }
    }

    fn of_answer(&self, pair: Pair, word: &str, shown: &str) -> Option<Finding> {
        let letters = letter_count(word);
        let is_foreign = |c| script::of_letter(c).zip(self.script).is_some_and(|(it, usual)| it != usual);
        let is_long = letters > 2 * self.letters + 8;
        // So many words in an answer are often a clue that was not set apart from it.
        let is_cut_short = pair.word.matches('(').count() != pair.word.matches(')').count();
        let may_hold_clue = is_cut_short
            || word_count(word) > word_count(pair.clue).max(self.most_words(pair))
                && letters > self.letters + 2
            || likeness::has_prose_marks(word.trim_matches(['!', '?', '"']));
        let remark = match () {
            () if word.contains(is_foreign) => ", which has letters of another script than the rest",
            () if is_long => ", which is far longer than the rest",
            () if letters == 1 && self.letters > 4 => ", which is far shorter than the rest",
            () if may_hold_clue => "",
            () => return None,
        };
        let cause = format!("{} was read as {shown}{remark}", quoted(pair.word));
        let clue_fits = if word.contains(is_foreign) {
            script::of_text(pair.clue) == self.script
        } else {
            likeness::of_word(pair.clue) > 2.0 * likeness::of_word(word)
        };
        Some(match text::word_and_clue(pair.word) {
            Some(halves) if pair.clue.is_empty() => (cause, "Split it", Some(halves.map(str::to_owned))),
            _ if clue_fits => (cause, "Swap word and clue", Some([pair.clue, pair.word].map(str::to_owned))),
            _ => (cause, "Leave it out", None),
        })
    }
}

/// The cause, the mend, and the word and clue that it gives.
type Finding = (String, &'static str, Option<[String; 2]>);

fn of_marker(pair: Pair, shown: &str) -> Option<Finding> {
    let mended = [text::after_marker(pair.word)?, pair.clue].map(str::to_owned);
    Some((format!("{} was read as {shown}", quoted(pair.word)), "Take off its start", Some(mended)))
}

fn of_brackets(pair: Pair, shown: &str) -> Option<Finding> {
    let is_unclosed = |&(open, close): &(char, char)| {
        // `:(` is a face.
        let opened =
            pair.clue.matches(open).count() - pair.clue.matches(":(").count() * usize::from(open == '(');
        opened > pair.clue.matches(close).count()
    };
    let (_, close) = BRACKETS.into_iter().find(is_unclosed)?;
    let cause = format!("the clue for {shown} has a bracket that is never closed");
    Some((cause, "Close the bracket", Some([pair.word.to_owned(), format!("{}{close}", pair.clue)])))
}

fn of_giveaway(pair: Pair, answer: &str, shown: &str) -> Option<Finding> {
    if !giveaway::holds_answer(pair.clue, answer) {
        return None;
    }
    let blanked = giveaway::with_answer_blanked(pair.clue, answer);
    let cause = format!("the clue for {shown} holds its answer");
    Some(if blanked.contains(char::is_alphanumeric) {
        (cause, "Blank it out", Some([pair.word.to_owned(), blanked]))
    } else {
        (cause, "Leave it out", None)
    })
}

fn letter_count(word: &str) -> usize {
    word.chars().filter(|c| c.is_alphanumeric()).count()
}
