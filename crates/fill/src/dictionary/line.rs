//! One line of a list: a word, and perhaps a score and a clue, after semicolons, commas or tabs.

use super::{DictionaryError, Score};

/// What constructors take a word without a score to be worth.
const USUAL_SCORE: Score = 50;
const SEPARATORS: [char; 3] = [';', ',', '\t'];

/// The capitals and the score of a line such as `OREO;45`. Nearly all are so, and this is five times as quick as
/// [`read`].
pub(super) fn read_plain(line: &[u8]) -> Option<(&[u8], Score)> {
    let digit = |byte: &u8| Score::from(byte - b'0');
    let (word, score) = match line {
        [word @ .., b';', tens @ b'0'..=b'9', ones @ b'0'..=b'9'] => (word, 10 * digit(tens) + digit(ones)),
        _ => return None,
    };
    // With no early exit the loop has no branch to mispredict.
    let is_plain = word.iter().fold(!word.is_empty(), |so_far, byte| so_far & byte.is_ascii_uppercase());
    is_plain.then_some((word, score))
}

pub(super) fn is_remark(line: &str) -> bool {
    let line = line.trim_start();
    line.starts_with('#') || line.chars().all(|c| c.is_whitespace() || SEPARATORS.contains(&c))
}

/// The word as it is written and its score, or nothing for a comment, an empty line or a header.
pub(super) fn read(line: &str, is_first: bool) -> Result<Option<(&str, Score)>, String> {
    if is_remark(line) {
        return Ok(None);
    }
    let line = line.trim();
    // A word may have a comma in it, so it ends at the first separator that a score follows.
    let mut splits = line.match_indices(SEPARATORS).map(|(at, separator)| {
        let field = line[at + 1..].split(separator).next().unwrap_or_default();
        (&line[..at], field.trim().trim_matches('"'))
    });
    let Some((_, first_field)) = splits.clone().next() else { return Ok(Some((line, USUAL_SCORE))) };
    match splits.find_map(|(word, field)| Some((word, score_in(field)?))) {
        Some(found) => Ok(Some(found)),
        None if is_first && first_field.eq_ignore_ascii_case("score") => Ok(None),
        None => {
            Err(format!("{} is not a score, which is a number up to {}", quoted(first_field), Score::MAX))
        }
    }
}

/// A negative score bans a word, as 0 does.
fn score_in(field: &str) -> Option<Score> {
    if field.is_empty() {
        return Some(USUAL_SCORE);
    }
    let number: f32 = field.parse().ok().filter(|number: &f32| number.is_finite())?;
    (number <= f32::from(Score::MAX)).then_some(number.ceil() as Score)
}

/// `CATCH 22` is a word, but a list whose lines all end so would be read as nonsense.
pub(super) fn refuse_scores_after_spaces(list: &str) -> Result<(), DictionaryError> {
    const SAMPLE: usize = 5;
    let ends_in_number = |line: &str| {
        !line.contains(SEPARATORS)
            && line.trim().rsplit_once(' ').is_some_and(|(_, last)| score_in(last).is_some())
    };
    let sample: Vec<_> = (1..).zip(list.lines()).filter(|(_, line)| !is_remark(line)).take(SAMPLE).collect();
    if sample.len() > 1 && sample.iter().all(|(_, line)| ends_in_number(line)) {
        let cause = "a score must follow a semicolon, a comma or a tab, and not a space";
        return Err(DictionaryError::at_line(sample[0].0, cause));
    }
    Ok(())
}

pub(super) fn quoted(text: &str) -> String {
    format!("\"{}\"", text.chars().take(50).collect::<String>())
}
