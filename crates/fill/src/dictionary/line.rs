//! One line of a list: a word, and perhaps a score and a clue, after semicolons, commas or the like.

use crosshunt_core::text::quoted;

use super::{Letter, Score};

/// What constructors take a word without a score to be worth.
pub(crate) const USUAL_SCORE: Score = 50;
pub(super) const SEPARATORS: [char; 3] = [';', ',', '\t'];
/// These part a word from a score too, but are punctuation before anything else.
pub(super) const RARE_SEPARATORS: [char; 3] = [':', '=', '|'];

/// So many letters are read at once, whatever the length of the word, so that there is no branch to mispredict.
const WIDTH: usize = 24;

/// A line such as `OREO;45`. Nearly all are so, and this reads them ten times as quickly as [`read`].
pub(super) struct PlainLine {
    /// Those of the word, and then nonsense.
    pub(super) letters: [Letter; WIDTH],
    pub(super) length: usize,
    pub(super) score: Score,
}

impl PlainLine {
    /// The bytes after the word, with the end of the line.
    pub(super) const TAIL: usize = ";45\n".len();

    /// The first line of a text, unless it is of another form or near the end.
    #[inline]
    pub(super) fn at_start_of(text: &[u8]) -> Option<Self> {
        const ONES: u64 = u64::MAX / 0xFF;
        let bytes: &[u8; WIDTH + Self::TAIL] = text.first_chunk()?;
        // Each sum sets the top bit of the bytes from some value up. Only a byte that is no capital can carry.
        let capitals_at_start = |eight: &[u8; 8]| {
            let bits = u64::from_le_bytes(*eight);
            let from = |byte: u8| bits.wrapping_add(ONES * u64::from(0x80 - byte));
            ((bits | !from(b'A') | from(b'Z' + 1)) & (ONES << 7)).trailing_zeros() as usize / 8
        };
        let counts = bytes.as_chunks().0.iter().map(capitals_at_start);
        let length = counts.rev().fold(0, |later, count| count + later * (count / 8));
        let &[b';', tens @ b'0'..=b'9', ones @ b'0'..=b'9', b'\n', ..] =
            bytes.get(length..).filter(|_| length > 0)?
        else {
            return None;
        };
        let letters = std::array::from_fn(|at| bytes[at].wrapping_sub(b'A'));
        Some(Self { letters, length, score: Score::from(10 * (tens - b'0') + (ones - b'0')) })
    }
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
    if let Some(scored) = with_rare_separator(line) {
        return Ok(Some(scored));
    }
    let Some(separator) = line.chars().filter(|c| SEPARATORS.contains(c)).min_by_key(|&c| c == ',') else {
        let is_header =
            is_first && line.rsplit_once(RARE_SEPARATORS).is_some_and(|(_, last)| is_heading(last.trim()));
        return Ok((!is_header).then_some((line, USUAL_SCORE)));
    };
    let (word, field) = match split(line, ',') {
        // The clue after a score may have any separator in it.
        Some((word, field)) if !word.contains(SEPARATORS) && number_in(field).is_some() => (word, field),
        // So may a word have a comma, if it is in quotation marks or another separator follows.
        _ => split(line, separator).unwrap_or((line, "")),
    };
    match if field.is_empty() { Some(USUAL_SCORE) } else { number_in(field) } {
        Some(score) => Ok(Some((word, score))),
        None if is_first && is_heading(field) => Ok(None),
        None => Err(format!("{} is not a score, which is a number up to {}", quoted(field), Score::MAX)),
    }
}

fn is_heading(field: &str) -> bool {
    field.eq_ignore_ascii_case("score")
}

/// `CAT:50`, but neither `JOHN 3:16` nor `APOLLO:13;60`.
pub(super) fn with_rare_separator(line: &str) -> Option<(&str, Score)> {
    let separator = line.chars().find(|c| RARE_SEPARATORS.contains(c))?;
    let (word, field) = split(line, separator)?;
    let is_in_a_number = separator == ':' && word.rsplit(' ').next()?.parse::<u32>().is_ok();
    Some((word, number_in(field)?)).filter(|_| !is_in_a_number && !word.contains(SEPARATORS))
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
