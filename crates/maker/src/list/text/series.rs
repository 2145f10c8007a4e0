//! Reads words that are listed in a sentence: `This week's spellings: badge, edge and ledge.`

use super::lines::Line;
use crate::list::ListError;
use crate::list::cells::Source;
use crate::list::likeness::{self, share};

const COMMAS: [char; 4] = [',', ';', '、', '，'];
const CONJUNCTIONS: [&str; 10] =
    [" and ", " & ", " y ", " et ", " und ", " e ", " en ", " i ", " и ", " ve "];

/// The words of a line, and what is said before and after them.
struct Series<'a> {
    before: &'a str,
    words: Vec<&'a str>,
    after: &'a str,
}

/// Words and commas alone are a table's row, so there must be more to it than that.
pub(super) fn is_likely(lines: &[Line]) -> bool {
    let all: Vec<_> = lines.iter().filter_map(|line| Series::find(&line.text)).collect();
    let has_more = |line: &Line| {
        !line.text.contains(COMMAS) || line.text.contains([':', '：', '.']) || has_conjunction(&line.text)
    };
    all.iter().any(|series| series.words.len() > 3) && lines.iter().any(has_more)
}

pub(super) fn split(lines: &[Line], source: &mut Source) -> Result<(), ListError> {
    let mut is_open = false;
    for line in lines {
        let piece = |text: &str| Line { text: text.to_owned(), mark: None, gap: 0, ..line.clone() };
        // The last line of a long series may have only a word or two.
        let series = Series::find(&line.text).or_else(|| Series::of(&line.text).filter(|_| is_open));
        is_open = series.is_some() && line.text.ends_with(COMMAS);
        let Some(Series { before, words, after }) = series else {
            line.push_as_leftover(source)?;
            continue;
        };
        piece(before).push_as_leftover(source)?;
        words.into_iter().try_for_each(|word| piece(word).push([word], source))?;
        piece(after).push_as_leftover(source)?;
    }
    Ok(())
}

impl<'a> Series<'a> {
    fn find(line: &'a str) -> Option<Self> {
        Self::of(line).filter(|series| series.words.len() > 2)
    }

    fn of(line: &'a str) -> Option<Self> {
        let (before, rest) = line.rsplit_once([':', '：']).unwrap_or(("", line));
        let is_sentence_end =
            |&(at, _): &(usize, &str)| rest[..at].rsplit(' ').next().is_some_and(|word| word.len() > 2);
        let end = rest.match_indices(". ").find(is_sentence_end).map_or(rest.len(), |(at, _)| at);
        let mut words: Vec<&str> = rest[..end].trim_end_matches(['.', '!', '。']).split(COMMAS).collect();
        let last = words.pop()?;
        let halves = CONJUNCTIONS.iter().find_map(|conjunction| last.split_once(conjunction));
        words.extend(halves.map_or([last, ""], <[&str; 2]>::from));
        let words: Vec<&str> = words.into_iter().map(str::trim).filter(|word| !word.is_empty()).collect();
        let are_words = share(&words, |word| likeness::of_word(word) > 0.6) > 0.7;
        are_words.then_some(Self { before, words, after: rest[end..].trim_start_matches(['.', ' ']) })
    }
}

fn has_conjunction(line: &str) -> bool {
    CONJUNCTIONS.iter().any(|conjunction| line.contains(conjunction))
}
