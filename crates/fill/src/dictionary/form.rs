//! What only a whole list tells of its lines: that they are a spell-checker's, or hold more than a word.

use crosshunt_core::text::quoted;

use super::DictionaryError;
use super::line::{self, RARE_SEPARATORS, SEPARATORS};

/// A Hunspell dictionary starts with the number of its words, which need only be about right.
pub(super) fn is_hunspell(list: &str, lines: usize) -> bool {
    let Some((first, rest)) = list.split_once('\n') else { return false };
    let is_count = |count: usize| count.abs_diff(lines) <= 3 + lines / 5;
    first.trim().parse().is_ok_and(is_count) && rest.contains(char::is_alphabetic) && !has_scores(rest)
}

/// Numbers after a slash are Hunspell's own.
fn has_scores(list: &str) -> bool {
    let is_scored =
        |text: &str| matches!(line::read(text, false), Ok(Some((word, _))) if word != text.trim());
    list.lines().take(20).any(|text| !text.contains('/') && is_scored(text))
}

/// The word of a line such as `dog/SM po:noun`, without the flags for its endings or the fields on its grammar.
pub(super) fn hunspell_word(line: &str) -> Option<&str> {
    let slash = line.match_indices('/').map(|(at, _)| at).find(|&at| !line[..at].ends_with('\\'));
    let word = line[..slash.unwrap_or(line.len())].split('\t').next()?;
    let first_field = word.find(':').and_then(|colon| word[..colon].rfind(' '));
    // A line that is indented is a comment, and some words are only a symbol.
    Some(&word[..first_field.unwrap_or(word.len())])
        .filter(|word| !word.starts_with([' ', '#']) && word.contains(char::is_alphanumeric))
}

/// Lines that are read as one word, but may be a word and something else. `CATCH 22` and `AC/DC` are words, but
/// a list that is mostly of such lines would be read as nonsense.
#[derive(Default)]
pub(super) struct Suspects<'a> {
    count: usize,
    first: Option<(usize, &'a str)>,
}

impl<'a> Suspects<'a> {
    /// Refuses at once what can only be a spell-checker's flags.
    pub(super) fn look_at(&mut self, number: usize, line: &'a str) -> Result<(), DictionaryError> {
        let line = line.trim();
        if line.contains(SEPARATORS) || line::with_rare_separator(line).is_some() {
            return Ok(());
        }
        if has_flags(line) {
            let cause = format!(
                "{} ends in a spell-checker's flags, but the list does not start with the number of its words",
                quoted(line)
            );
            return Err(DictionaryError::at_line(number, cause));
        }
        let bare = line.trim_end_matches([')', ']', '"']);
        let has_number = bare.ends_with(|c: char| c.is_ascii_digit())
            || bare.split_once(' ').is_some_and(|(first, _)| {
                first.trim_end_matches(')').parse::<f32>().is_ok_and(f32::is_finite)
            });
        let has_gap = line.contains(RARE_SEPARATORS) || line.contains('/') || line.contains(" - ");
        if (has_number || has_gap) && line.contains(char::is_alphabetic) {
            self.count += 1;
            self.first.get_or_insert((number, line));
        }
        Ok(())
    }

    /// Refuses a list of so many `words` if most are suspects.
    pub(super) fn judge(self, words: usize) -> Result<(), DictionaryError> {
        let Some((number, line)) = self.first.filter(|_| self.count > 1 && 2 * self.count > words) else {
            return Ok(());
        };
        let cause = format!(
            "a score must follow a semicolon, a comma or a tab, but most lines are like {}, which would be one word",
            quoted(line)
        );
        Err(DictionaryError::at_line(number, cause))
    }
}

/// `dog/SM`, but neither `and/or` nor `AC/DC`.
fn has_flags(line: &str) -> bool {
    line.split_once('/').is_some_and(|(word, flags)| {
        word.ends_with(char::is_lowercase)
            && !flags.is_empty()
            && flags.bytes().all(|byte| byte.is_ascii_uppercase())
    })
}
