//! Finds the separator of a text, by reading it with each one and seeing which gives the likeliest words.
//!
//! A separator's score is the mean score of the pairs that it gives, times its weight: how likely it is
//! that people meant it as one, given where it stands in the text. It pays for each line that it leaves out.

use std::collections::HashSet;

use crosshunt_core::text::quoted;
use crosshunt_core::{Setting, Warning};

use super::document::Document;
use super::labels::Labels;
use super::lines::Line;
use super::separator::Separator;
use super::typed::{self, DASH, STRONG_MARKS};
use super::{blocks, delimited, key, series, split};
use crate::list::arrangement::{self, with_role};
use crate::list::columns::CLUE_FIRST;
use crate::list::doubts::Norm;
use crate::list::headings::Heading;
use crate::list::likeness::{self, mean, median, product, share, word_count};
use crate::list::words::{self, Pair};
use crate::list::{ListChoices, RowRole, script};
use crate::word::Spelling;

/// Another separator that scores this share of the best one's score is mentioned.
const NEARLY_AS_LIKELY: f64 = 0.6;
const WITHOUT_CLUE: f64 = 0.75;
const NAMED_BY_HEADER: f64 = 1.15;
const DOUBTFUL: f64 = 0.6;
/// What a reading would lose by leaving out every line.
const COST_OF_LEAVING_OUT: f64 = 0.7;
/// A mark that occurs by chance must be on this share of the lines. Greetings and wrapped lines lack it.
const OFTEN: f64 = 0.4;

/// What came of reading a text with one separator.
struct Trial {
    separator: Separator,
    score: f64,
    entries: Vec<Entry>,
}

struct Entry {
    word: String,
    answer: String,
    clue: String,
    is_doubtful: bool,
}

/// The likeliest separator, and a note if another was nearly as likely.
pub(super) fn separator(document: &Document) -> (Separator, Option<Warning>) {
    let sample = document.sample();
    let lines = Line::all_of(&sample);
    let mut trials: Vec<_> = candidates(&sample, &lines)
        .into_iter()
        .map(|(separator, weight)| Trial::new(&sample, &lines, separator, weight))
        .collect();
    trials.sort_by(|a, b| b.score.total_cmp(&a.score));
    let best = &trials[0];
    let answers: HashSet<&String> = best.entries.iter().map(|entry| &entry.answer).collect();
    let is_new = |entry: &&Entry| !answers.contains(&entry.answer);
    // One that finds the same answers has only made its cut less cleanly.
    let is_rival = |trial: &&Trial| {
        let is_close = trial.score > NEARLY_AS_LIKELY * best.score;
        // Short phrases under one another may all be words.
        let is_unpaired = best.separator == Separator::Newline
            && trial.separator == Separator::None
            && median(best.entries.iter().map(|entry| word_count(&entry.clue))) < 4;
        (is_close || is_unpaired || best.is_on_every_line(&lines) && trial.is_on_every_line(&lines))
            && share(&trial.entries, |entry| is_new(&entry)) > 0.3
            && !(best.separator == Separator::Series && matches!(trial.separator, Separator::Delimiter(_)))
            && !trial.splits_nothing()
    };
    let doubt = trials.iter().filter(is_rival).find_map(|rival| {
        let Entry { word, clue, .. } = rival.entries.iter().find(is_new)?;
        let clue = if clue.is_empty() { "no clue".to_owned() } else { format!("the clue {}", quoted(clue)) };
        let word = quoted(word);
        let text = format!("it could also be read in another way, which gives the word {word} with {clue}");
        Some(
            Warning::new(text).advising(Setting::Separator(Some(rival.separator.name())).which("picks that")),
        )
    });
    (best.separator.clone(), doubt)
}

impl Trial {
    fn new(sample: &Document, lines: &[Line], separator: Separator, weight: f64) -> Self {
        let choices = &ListChoices::default();
        let arranged =
            split(sample, lines, &separator, choices).and_then(|source| source.arranged(None, choices));
        let Ok(source) = arranged else {
            // Broken CSV is still CSV, and its error should be seen. So it is judged as if it were typed.
            let typed = Separator::Mark(format!("{} ", separator.name()));
            let score = if matches!(separator, Separator::Delimiter(',' | ';')) {
                Self::new(sample, lines, typed, weight).score
            } else {
                0.0
            };
            return Self { separator, score, entries: Vec::new() };
        };
        let columns = &source.reading.columns;
        // Cut at every space, a sentence would pass for a word and a clue of one word.
        if separator == Separator::EverySpace && columns.iter().any(|pair| pair.clue.is_some()) {
            return Self { separator, score: 0.0, entries: Vec::new() };
        }
        let pairs: Vec<Pair> = arrangement::pairs(&source.rows, columns).collect();
        let is_clue_first = columns.iter().any(|pair| pair.clue.is_some_and(|clue| clue < pair.word));
        let header = with_role(&source.rows, RowRole::Header).next();
        let headings = header.map_or(0, |row| row.filled().filter_map(Heading::exactly).count());
        let norm = Norm::of(&pairs);
        let entries: Vec<Entry> = pairs.iter().map(|&pair| Entry::new(pair, &norm)).collect();
        // A header alone has no pairs, and is still a header.
        let of_pairs = if pairs.is_empty() && headings > 1 {
            1.0
        } else {
            mean(entries.iter().map(|entry| entry.score(is_clue_first)))
        };
        let left_out = share(&source.rows, |row| matches!(row.role, RowRole::Other | RowRole::Title));
        // The same word over and over is a label.
        let distinct = pairs.iter().map(|pair| pair.word).collect::<HashSet<_>>().len() + 1;
        let variety = (distinct as f64 / (pairs.len() + 1) as f64).midpoint(1.0);
        let of_order = product([(is_clue_first, CLUE_FIRST), (headings > 1, NAMED_BY_HEADER)]);
        let score = weight * of_pairs * variety * of_order * (1.0 - COST_OF_LEAVING_OUT * left_out);
        Self { separator, score, entries }
    }

    /// Then it is only a worse name for `none`.
    fn splits_nothing(&self) -> bool {
        let has_clues = share(&self.entries, |entry| entry.clue.is_empty()) < 0.5;
        let is_mark = matches!(self.separator, Separator::Mark(_) | Separator::Delimiter(_));
        is_mark
            && !has_clues
            && share(&self.entries, |entry| entry.is_doubtful || word_count(&entry.word) > 1) > 0.3
    }

    /// Of two such separators, only the author knows which was meant.
    fn is_on_every_line(&self, lines: &[Line]) -> bool {
        let mark = match &self.separator {
            Separator::Delimiter('\t') => &Separator::Mark("\t".to_owned()),
            Separator::Mark(mark) if STRONG_MARKS.contains(&mark.as_str()) => &self.separator,
            _ => return false,
        };
        share(lines, |line| typed::find(&line.text, mark).is_some()) > 0.85
    }
}

impl Entry {
    fn new(pair: Pair, norm: &Norm) -> Self {
        let word = words::spell(pair, Spelling::default(), None);
        let is_doubtful = norm.doubt(pair, &word).is_some();
        Self { word: pair.word.to_owned(), answer: word.answer, clue: pair.clue.to_owned(), is_doubtful }
    }

    fn score(&self, is_clue_first: bool) -> f64 {
        let clue = &self.clue;
        // Signs that the cut was made beside the real separator, or after it.
        let starts_with_mark =
            clue.starts_with([':', '=', ',', ';', '/', '|', '-', '–', '—', '→', '：', '¨']);
        let holds_real_mark = is_clue_first && (typed::has_strong_mark(clue) || has_tight_delimiter(clue));
        likeness::of_word(&self.word)
            * product([
                (clue.is_empty(), WITHOUT_CLUE),
                (starts_with_mark || holds_real_mark, 0.5),
                (self.is_doubtful, DOUBTFUL),
            ])
    }
}

/// In prose, a space follows a comma.
fn has_tight_delimiter(text: &str) -> bool {
    text.split([',', ';', '|']).skip(1).any(|after| after.starts_with(char::is_alphabetic))
}

/// The separators that are worth trying, with their weights. Of equals, the earlier wins.
fn candidates(sample: &Document, lines: &[Line]) -> Vec<(Separator, f64)> {
    let is_usual = |holds: &dyn Fn(&str) -> bool| share(lines, |line| holds(&line.text)) > 0.5;
    let share_with =
        |separator: &Separator| share(lines, |line| typed::find(&line.text, separator).is_some());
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
    let space_is_marked = typed::has_marked_spaces(lines) && !is_usual(&|line| line.contains('\t'));
    // `cat gato` is as likely as `sea lion`, if every line is like it.
    let are_two_words = lines.len() > 2 && share(lines, |line| word_count(&line.text) == 2) > 0.8;
    let weak = [
        (mark("..."), 1.0),
        (mark("，"), 0.9),
        (mark("、"), 0.9),
        (mark("/"), 0.9),
        (mark("?"), 0.9),
        (mark("-"), if hyphen_is_marked { 0.8 } else { 0.5 }),
        (mark(". "), 0.6),
        (Separator::PartOfSpeech, 0.95),
        (Separator::Brackets, 0.9),
        (Separator::Spaces, 0.9),
        (
            Separator::Space,
            if space_is_marked {
                0.8
            } else if are_two_words {
                0.45
            } else {
                0.3
            },
        ),
    ];
    found.extend(weak.into_iter().filter(|(separator, _)| share_with(separator) > OFTEN));
    if is_usual(&|line| word_count(line) > 2) {
        found.push((Separator::EverySpace, if lines.len() == 1 { 0.6 } else { 0.35 }));
    }

    let of_several_lines = [
        (Separator::Labels, Labels::find(lines).is_some(), 1.4),
        (Separator::Key, key::is_likely(lines), 1.4),
        (Separator::Series, series::is_likely(lines), 1.0),
        (Separator::Newline, alternates(sample, lines), 0.9),
    ];
    found.extend(
        of_several_lines.into_iter().filter(|it| it.1).map(|(separator, _, weight)| (separator, weight)),
    );
    found
}

/// A comma may make columns, or be typed once with more in the clue. The spaces after the later ones tell.
fn delimited_or_typed(sample: &Document, delimiter: char) -> Vec<(Separator, f64)> {
    let columns = Separator::Delimiter(delimiter);
    let records = match delimiter {
        // Nobody types a tab in a clue, but one may only indent a line.
        '\t' => {
            let parts_cells = sample.lines.iter().any(|(_, line)| line.trim().contains('\t'));
            return vec![(columns, if parts_cells { 1.1 } else { 0.9 })];
        }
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

/// Whether the lines come in twos: a short one and a long one, or set apart by gaps or numbers.
fn alternates(sample: &Document, lines: &[Line]) -> bool {
    let has_own_clue =
        |line: &Line| typed::has_strong_mark(line.text.trim_end_matches(':')) || line.text.contains('\t');
    let Ok(source) = split(sample, lines, &Separator::Newline, &ListChoices::default()) else { return false };
    let rows: Vec<_> = source.rows.iter().filter(|row| row.cells.len() > 1).map(|row| &row.cells).collect();
    let is_longer = |long: usize, short: usize| {
        share(&rows, |cells| word_count(&cells[long]) > word_count(&cells[short]))
    };
    let differ_in_script = share(&rows, |cells| script::of_text(&cells[0]) != script::of_text(&cells[1]));
    let paired = || source.rows.iter().filter(|row| row.cells.len() > 1);
    // Words in groups are set apart too, but not in twos.
    let are_set_apart = blocks::are_set_apart(lines)
        && paired().skip(1).all(|row| row.cells.len() == 2 && (row.gap > 0 || row.is_marked));
    let is_regular = is_longer(1, 0).max(is_longer(0, 1)) > 0.7
        || differ_in_script > 0.7 && rows.len() > 2
        || are_set_apart;
    let lone = source.rows.iter().filter(|row| row.cells.len() == 1 && !row.is_leftover).count();
    rows.len() > lone.max(1) && share(lines, has_own_clue) < 0.6 && is_regular
}
