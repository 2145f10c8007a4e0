//! One line of a list: a word, and perhaps a score and a clue, after semicolons, commas or tabs.

use crosshunt_core::text::quoted;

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
    let Some(separator) = line.chars().filter(|c| SEPARATORS.contains(c)).min_by_key(|&c| c == ',') else {
        return Ok(Some((line, USUAL_SCORE)));
    };
    let (word, field) = match split(line, ',') {
        // The clue after a score may have any separator in it.
        Some((word, field)) if !word.contains(SEPARATORS) && number_in(field).is_some() => (word, field),
        // So may a word have a comma, if it is in quotation marks or another separator follows.
        _ => split(line, separator).unwrap_or((line, "")),
    };
    match if field.is_empty() { Some(USUAL_SCORE) } else { number_in(field) } {
        Some(score) => Ok(Some((word, score))),
        None if is_first && field.eq_ignore_ascii_case("score") => Ok(None),
        None => Err(format!("{} is not a score, which is a number up to {}", quoted(field), Score::MAX)),
    }
}

/// The first two fields.
fn split(line: &str, separator: char) -> Option<(&str, &str)> {
    let quoted_word = line.strip_prefix('"').and_then(|rest| rest.find('"')).map_or(0, |length| length + 2);
    let (word, rest) = line.split_at(quoted_word + line[quoted_word..].find(separator)?);
    Some((word, rest.split(separator).nth(1)?.trim().trim_matches('"')))
}

/// A negative score bans a word, as 0 does.
fn number_in(field: &str) -> Option<Score> {
    let number: f32 = field.parse().ok().filter(|number: &f32| number.is_finite())?;
    (number <= f32::from(Score::MAX)).then_some(number.ceil() as Score)
}

/// `CATCH 22` is a word, but a list whose lines all end so would be read as nonsense.
pub(super) fn refuse_scores_after_spaces(list: &str) -> Result<(), DictionaryError> {
    const SAMPLE: usize = 5;
    let ends_in_number = |line: &str| {
        !line.contains(SEPARATORS)
            && line.trim().rsplit_once(' ').is_some_and(|(_, last)| number_in(last).is_some())
    };
    let sample: Vec<_> = (1..).zip(list.lines()).filter(|(_, line)| !is_remark(line)).take(SAMPLE).collect();
    if sample.len() > 1 && sample.iter().all(|(_, line)| ends_in_number(line)) {
        let cause = "a score must follow a semicolon, a comma or a tab, and not a space";
        return Err(DictionaryError::at_line(sample[0].0, cause));
    }
    Ok(())
}
