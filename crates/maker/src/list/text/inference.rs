//! Finds the separator of a text, by reading it with each one and seeing which gives the likeliest words.
//!
//! A separator's score is the mean score of the pairs that it gives, times its weight: how likely it is
//! that people meant it as one, given where it stands in the text.

use crosshunt_core::text::quoted;
use crosshunt_core::{Setting, Warning};

use super::document::Document;
use super::separator::Separator;
use super::typed::{self, DASH, STRONG_MARKS};
use super::{delimited, split};
use crate::list::arrangement::{self, with_role};
use crate::list::columns::CLUE_FIRST;
use crate::list::headings::Heading;
use crate::list::likeness::{self, mean, product, share, word_count};
use crate::list::words::Pair;
use crate::list::{ListChoices, RowRole};

/// Another separator that scores this share of the best one's score is mentioned.
const NEARLY_AS_LIKELY: f64 = 0.56;
const WITHOUT_CLUE: f64 = 0.75;
const NAMED_BY_HEADER: f64 = 1.15;

/// What came of reading a text with one separator.
struct Trial {
    separator: Separator,
    score: f64,
    /// Each word and its clue.
    pairs: Vec<[String; 2]>,
}

/// The likeliest separator, and a note if another was nearly as likely.
pub(super) fn separator(document: &Document) -> (Separator, Option<Warning>) {
    let sample = document.sample();
    let mut trials: Vec<_> = candidates(&sample)
        .into_iter()
        .map(|(separator, weight)| Trial::new(&sample, separator, weight))
        .collect();
    trials.sort_by(|a, b| b.score.total_cmp(&a.score));
    let best = &trials[0];
    let mut rivals = trials.iter().take_while(|trial| trial.score > NEARLY_AS_LIKELY * best.score);
    let doubt = rivals.find_map(|rival| {
        let [word, clue] = rival.pairs.iter().find(|pair| !best.pairs.contains(pair))?;
        let clue = if clue.is_empty() { "no clue".to_owned() } else { format!("the clue {}", quoted(clue)) };
        let word = quoted(word);
        let text =
            format!("it could also be read with another separator, which gives the word {word} with {clue}");
        Some(
            Warning::new(text).advising(Setting::Separator(Some(rival.separator.name())).which("picks that")),
        )
    });
    (best.separator.clone(), doubt)
}

impl Trial {
    fn new(sample: &Document, separator: Separator, weight: f64) -> Self {
        let arranged =
            split(sample, &separator).and_then(|source| source.arranged(None, &ListChoices::default()));
        let Ok(source) = arranged else {
            // Broken CSV is still CSV, and its error should be seen. So it is judged as if it were typed.
            let typed = Separator::Mark(format!("{} ", separator.name()));
            let score = if matches!(separator, Separator::Delimiter(',' | ';')) {
                Self::new(sample, typed, weight).score
            } else {
                0.0
            };
            return Self { separator, score, pairs: Vec::new() };
        };
        let columns = &source.reading.columns;
        // Cut at every space, a sentence would pass for a word and a clue of one word.
        if separator == Separator::EverySpace && columns.iter().any(|pair| pair.clue.is_some()) {
            return Self { separator, score: 0.0, pairs: Vec::new() };
        }
        let pairs: Vec<Pair> = arrangement::pairs(&source.rows, columns).collect();
        let is_clue_first = columns.iter().any(|pair| pair.clue.is_some_and(|clue| clue < pair.word));
        let header = with_role(&source.rows, RowRole::Header).next();
        let headings = header.map_or(0, |row| row.filled().filter_map(Heading::exactly).count());
        // A header alone has no pairs, and is still a header.
        let of_pairs = if pairs.is_empty() && headings > 1 {
            1.0
        } else {
            mean(pairs.iter().map(|pair| score_of(pair, is_clue_first)))
        };
        Self {
            separator,
            score: weight
                * of_pairs
                * product([(is_clue_first, CLUE_FIRST), (headings > 1, NAMED_BY_HEADER)]),
            pairs: pairs.iter().map(|pair| [pair.word.to_owned(), pair.clue.to_owned()]).collect(),
        }
    }
}

fn score_of(pair: &Pair, is_clue_first: bool) -> f64 {
    // Signs that the cut was made beside the real separator, or after it.
    let starts_with_mark =
        pair.clue.starts_with([':', '=', ',', ';', '/', '|', '–', '—']) || pair.clue.starts_with("- ");
    let holds_real_mark =
        is_clue_first && (typed::has_strong_mark(pair.clue) || has_tight_delimiter(pair.clue));
    likeness::of_word(pair.word)
        * product([(pair.clue.is_empty(), WITHOUT_CLUE), (starts_with_mark || holds_real_mark, 0.5)])
}

/// In prose, a space follows a comma.
fn has_tight_delimiter(text: &str) -> bool {
    text.split([',', ';', '|']).skip(1).any(|after| after.starts_with(char::is_alphabetic))
}

/// The separators that are worth trying, with their weights. Of equals, the earlier wins.
fn candidates(sample: &Document) -> Vec<(Separator, f64)> {
    let lines = typed::plain_lines(sample);
    let is_usual = |holds: &dyn Fn(&str) -> bool| share(&lines, |line| holds(line)) > 0.5;
    let share_with = |separator: &Separator| share(&lines, |line| typed::find(line, separator).is_some());
    let mark = |mark: &str| Separator::Mark(mark.to_owned());

    let mut found = vec![(Separator::None, 1.0)];
    for delimiter in ['\t', '|', ';', ','] {
        if sample.lines.iter().any(|(_, line)| line.contains(delimiter)) {
            found.extend(delimited_or_typed(sample, delimiter));
        }
    }
    // A strong mark stands in for the others, so the commonest is named.
    let mut strong: Vec<_> =
        STRONG_MARKS.map(mark).into_iter().map(|mark| (share_with(&mark), mark)).collect();
    strong.sort_by(|(a, _), (b, _)| b.total_cmp(a));
    found.extend(strong.into_iter().filter(|&(share, _)| share > 0.0).map(|(_, mark)| (mark, 1.0)));

    // These also occur by chance, so they must be the rule.
    let hyphen_is_marked =
        is_usual(&|line| typed::hyphen_before_capital(line).is_some() || line.contains(DASH));
    let space_is_marked = typed::has_changes_of_case(&lines);
    let weak = [
        (mark("，"), 0.9),
        (mark("、"), 0.9),
        (mark("/"), 0.9),
        (mark("?"), 0.9),
        (mark("-"), if hyphen_is_marked { 0.8 } else { 0.5 }),
        (mark(". "), 0.6),
        (Separator::Brackets, 0.9),
        (Separator::Spaces, 0.9),
        (Separator::Space, if space_is_marked { 0.8 } else { 0.3 }),
    ];
    found.extend(weak.into_iter().filter(|(separator, _)| share_with(separator) > 0.5));
    if is_usual(&|line| word_count(line) > 2) {
        found.push((Separator::EverySpace, if lines.len() == 1 { 0.6 } else { 0.35 }));
    }
    if alternates(sample, &lines) {
        found.push((Separator::Newline, 0.85));
    }
    found
}

/// A comma may make columns, or be typed once with more in the clue. The spaces after the later ones tell.
fn delimited_or_typed(sample: &Document, delimiter: char) -> Vec<(Separator, f64)> {
    let columns = Separator::Delimiter(delimiter);
    let records = match delimiter {
        // Nobody types a tab in a clue.
        '\t' => return vec![(columns, 1.1)],
        '|' => return vec![(columns, 1.0)],
        _ => delimited::records(sample, delimiter).unwrap_or_default(),
    };
    let rows: Vec<&[String]> =
        records.iter().map(|record| &record.cells[..]).filter(|cells| cells.len() > 1).collect();
    let is_spaced = |cell: &String| cell.starts_with(' ');
    let has_later_space = rows.iter().any(|cells| cells[2..].iter().any(is_spaced));
    let is_prose = rows.iter().any(|cells| !is_spaced(&cells[1]) && cells[2..].iter().any(is_spaced));
    let is_ragged = rows.windows(2).any(|pair| pair[0].len() != pair[1].len());
    let only_words = share(rows.iter().copied().flatten(), |cell| word_count(cell) <= 1) > 0.7;
    let (as_columns, as_typed) = match (has_later_space && !only_words, is_ragged) {
        (true, _) if is_ragged || is_prose => (0.45, 0.9),
        (true, _) => (0.8, 0.85),
        (false, true) if !only_words => (1.0, 0.6),
        (false, _) => (1.0, 0.4),
    };
    vec![(columns, as_columns), (Separator::Mark(format!("{delimiter} ")), as_typed)]
}

/// Whether the lines come in twos: a short one and a long one, or with an empty line after each two.
fn alternates(sample: &Document, lines: &[String]) -> bool {
    let odd = lines.len() % 2;
    let (pairs, _) = lines[odd..].as_chunks::<2>();
    let longer_second = share(pairs, |[first, second]| word_count(second) > word_count(first));
    let longer_first = share(pairs, |[first, second]| word_count(first) > word_count(second));
    let gaps = sample.lines[odd..].windows(2).map(|pair| pair[1].0 > pair[0].0 + 1);
    let is_in_twos = gaps.enumerate().all(|(index, is_gap)| is_gap == (index % 2 == 1));
    let have_own_clues =
        share(lines, |line| typed::has_strong_mark(line) || line.contains(['\t', ',', ';'])) > 0.6;
    pairs.len() > 1 && !have_own_clues && (is_in_twos || longer_second.max(longer_first) > 0.8)
}
