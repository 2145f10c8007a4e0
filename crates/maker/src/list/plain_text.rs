//! Splits text into rows of cells, whatever separates them.
//!
//! Rules and list markers are taken off first. Then one separator is chosen for the whole text, and if it
//! is a delimiter the text is read as CSV.

use super::ListError;
use super::headings::Heading;
use super::rows::{self, Row};
use crate::WordList;

/// Lines that are looked at to choose the separator.
const SAMPLE_LINES: usize = 200;
/// What people type between a word and its clue. One list may mix them.
const MARKS: [&str; 12] = [" - ", " -- ", "–", "—", ":", "：", " => ", " -> ", "→", "=", "- ", " -"];

pub(super) fn read_rows(text: &str, notes: &mut Vec<String>) -> Result<Vec<Row>, ListError> {
    let text =
        text.trim_start_matches('\u{FEFF}').replace(['\u{A0}', '\u{3000}'], " ").replace(['，', '、'], ",");
    let mut lines: Vec<&str> = text.lines().map(|line| line.trim_matches(' ')).collect();
    for line in &mut lines {
        // Excel's hint, Markdown's fences, and the rules under titles and in tables.
        let is_hint = line.trim_matches('"').strip_prefix("sep=").is_some_and(|rest| rest.len() == 1);
        if is_hint || line.starts_with("```") || line.chars().all(|c| "-=_*+|: \t".contains(c)) {
            *line = "";
        }
    }
    strip_markers(&mut lines);

    let mut filled = (1..).zip(&lines).filter(|(_, line)| !line.is_empty());
    if let (Some((line, only)), None) = (filled.next(), filled.next())
        && let Some(words) = words_on_one_line(only)
    {
        notes.push("the one line was read as a list of words without clues".to_owned());
        let mut rows = Vec::new();
        words.into_iter().try_for_each(|word| rows::push(&mut rows, line, [word]))?;
        return Ok(rows);
    }

    let separator = Separator::detect(&lines);
    if let Some(Separator::Delimiter(delimiter)) = separator {
        return split_delimited(&lines, delimiter);
    }
    let mut rows = Vec::new();
    for (number, line) in (1..).zip(lines) {
        match separator.and_then(|separator| separator.find(line)).filter(|&(_, end)| end < line.len()) {
            Some((start, end)) => rows::push(&mut rows, number, [&line[..start], &line[end..]])?,
            None => rows::push(&mut rows, number, [line])?,
        }
    }
    Ok(rows)
}

/// The words of `cat, dog, ice cream` or `cat dog bird`, unless the line is one word and its clue.
fn words_on_one_line(line: &str) -> Option<Vec<&str>> {
    let is_separator = |c| ",;\t|".contains(c);
    let most = WordList::MAX_WORDS + 1;
    let words: Vec<_> = if line.contains(is_separator) {
        line.split(is_separator).map(str::trim).filter(|word| !word.is_empty()).take(most).collect()
    } else {
        line.split_whitespace().take(most).collect()
    };
    let is_pair = words.len() == 2 && (words[1].contains(' ') || !line.contains(is_separator));
    let is_header =
        words.iter().filter(|word| Heading::exactly(word).is_some()).count() == 2 && words.len() <= 3;
    (words.len() > 1 && !is_pair && !is_header && Separator::Mark.find(line).is_none()).then_some(words)
}

/// Takes off the numbers, letters or bullets in front of the lines, if most lines have them.
fn strip_markers(lines: &mut [&str]) {
    let filled = || lines.iter().filter(|line| !line.is_empty());
    let marked = filled().filter(|line| without_marker(line).is_some()).count();
    // In a table with a header the numbers are a column, and must stay under their heading.
    let is_table = filled().any(|line| line.contains('\t') && without_marker(line).is_none());
    if 2 * marked > filled().count() && !is_table {
        lines.iter_mut().for_each(|line| *line = without_marker(line).unwrap_or(line));
    }
}

fn without_marker(line: &str) -> Option<&str> {
    let after_number = line.trim_start_matches('(').trim_start_matches(|c: char| c.is_ascii_digit());
    let rest = if line.len() - after_number.len() > usize::from(line.starts_with('(')) {
        let is_numbered = |rest: &&str| !rest.starts_with(|c: char| c.is_ascii_digit() || ",;".contains(c));
        // `12: a dozen` is an answer and its clue, but in `12: egg: it is laid` the 12 is a number.
        let has_clue = |rest: &&str| Separator::Mark.find(rest).is_some();
        let loose =
            || after_number.strip_prefix([' ', ':']).map(|rest| rest.trim_start_matches(['-', '–', ' ']));
        after_number.strip_prefix(['.', ')']).filter(is_numbered).or_else(|| loose().filter(has_clue))?
    } else {
        let spaced = || line.strip_prefix(['-', '*', '–']).filter(|rest| rest.starts_with([' ', '\t']));
        let lettered = || line.strip_prefix(|c: char| c.is_ascii_alphabetic())?.strip_prefix(')');
        line.strip_prefix(['•', '◦', '▪', '·']).or_else(spaced).or_else(lettered)?
    };
    Some(rest.trim_start())
}

/// What stands between a word and its clue.
#[derive(Clone, Copy, PartialEq)]
enum Separator {
    /// As in CSV, with its quoting.
    Delimiter(char),
    /// The first of the [`MARKS`].
    Mark,
    /// Columns lined up with spaces.
    Gap,
    /// `TIGER Big striped cat`
    AfterCapitals,
}

/// In order of preference, when they serve as many lines.
const SEPARATORS: [Separator; 7] = [
    Separator::Delimiter('\t'),
    Separator::Delimiter('|'),
    Separator::Delimiter(';'),
    Separator::Mark,
    Separator::Delimiter(','),
    Separator::Gap,
    Separator::AfterCapitals,
];

impl Separator {
    /// Where the first separator of a line starts and ends.
    fn find(self, line: &str) -> Option<(usize, usize)> {
        let range = |mark: &str| line.find(mark).map(|start| (start, start + mark.len()));
        match self {
            Self::Delimiter(delimiter) => {
                let quoted = line.strip_prefix('"').and_then(|rest| rest.find('"')).unwrap_or(0);
                line[line.floor_char_boundary(quoted)..]
                    .find(delimiter)
                    .map(|at| (quoted + at, quoted + at + 1))
            }
            Self::Mark => MARKS.into_iter().filter_map(range).min(),
            Self::Gap => range("  "),
            Self::AfterCapitals => range(" ").filter(|&(start, end)| {
                let has_small_letters = |text: &str| text.contains(char::is_lowercase);
                start > 1 && !has_small_letters(&line[..start]) && has_small_letters(&line[end..])
            }),
        }
    }

    /// The separator in most lines, and among those the one that most often comes first.
    fn detect(lines: &[&str]) -> Option<Self> {
        let sample: Vec<_> = lines.iter().filter(|line| !line.is_empty()).take(SAMPLE_LINES).collect();
        let score = |&separator: &Self| {
            let starts = sample.iter().filter_map(|line| separator.find(line.trim_matches(' ')));
            let (count, sum) = starts.fold((0, 0), |(count, sum), (start, _)| (count + 1, sum + start));
            match separator {
                // Nobody types a tab in a clue.
                Self::Delimiter('\t') => (2 * count, 0),
                // These also occur by chance, so they must be the rule.
                Self::Gap | Self::AfterCapitals if 2 * count <= sample.len() => (0, 0),
                Self::AfterCapitals => (count, usize::MAX),
                _ => (count, sum),
            }
        };
        let scores = SEPARATORS.iter().map(|separator| (score(separator), *separator));
        let best = scores.min_by_key(|&((count, sum), _)| (usize::MAX - count, sum));
        best.filter(|&((count, _), _)| count > 0).map(|(_, separator)| separator)
    }
}

/// The cells of a row, and the line that it starts on.
struct Record {
    line: usize,
    cells: csv::StringRecord,
}

/// Splits CSV and TSV, whether a spreadsheet or a person wrote them.
fn split_delimited(lines: &[&str], delimiter: char) -> Result<Vec<Row>, ListError> {
    let lines: Vec<_> = lines.iter().map(|line| without_space_before_quote(line, delimiter)).collect();
    let records = read_records(&lines.join("\n"), delimiter)?;
    let width = usual_width(&records).filter(|_| delimiter != '\t').unwrap_or(usize::MAX);
    let mut rows = Vec::new();
    for Record { line, cells } in records {
        let rest = cells.iter().skip(width - 1).collect::<Vec<_>>().join(&delimiter.to_string());
        rows::push(&mut rows, line, cells.iter().take(width - 1).chain([rest.trim_end_matches(delimiter)]))?;
    }
    Ok(rows)
}

fn read_records(text: &str, delimiter: char) -> Result<Vec<Record>, ListError> {
    let mut reader = csv::ReaderBuilder::new()
        .delimiter(delimiter as u8)
        .has_headers(false)
        .flexible(true)
        .from_reader(text.as_bytes());
    let mut records = Vec::new();
    let mut record = csv::StringRecord::new();
    while reader.read_record(&mut record).map_err(ListError::new)? {
        let (start, line) = record.position().map_or((0, 1), |at| (at.byte() as usize, at.line() as usize));
        // The reader's position is before any empty lines that it skipped.
        let raw = text[start..reader.position().byte() as usize].trim_end_matches('\n');
        let line = line + raw.bytes().take_while(|&byte| byte == b'\n').count();
        let raw = raw.trim_start_matches('\n');
        if raw.contains('\n') && raw.matches('"').count() % 2 == 1 {
            return Err(ListError::new(format_args!(
                "line {line}: a quotation mark is opened and never closed"
            )));
        }
        // A typed clue such as `"Big" cat` only begins with a quotation mark, and keeps it.
        let is_typed =
            |cell: &str| cell.starts_with('"') && cell.matches('"').count() == 2 && !cell.ends_with('"');
        if raw.split(delimiter).any(is_typed) && raw.split(delimiter).count() == record.len() {
            record = raw.split(delimiter).collect();
        }
        if record.iter().any(|cell| !cell.trim().is_empty()) {
            records.push(Record { line, cells: record.clone() });
        }
        if records.len() > rows::MAX_ROWS {
            return Err(ListError::too_many_words());
        }
    }
    Ok(records)
}

/// A spreadsheet gives every row as many cells. Where a typed line has more than most, the delimiter
/// was part of its clue.
fn usual_width(records: &[Record]) -> Option<usize> {
    let mut widths: Vec<_> =
        records.iter().map(|record| record.cells.len()).filter(|&width| width > 1).collect();
    widths.sort_unstable();
    let is_prose = |Record { cells, .. }: &Record| {
        let spaced: Vec<bool> = cells.iter().skip(1).map(|cell| cell.starts_with(' ')).collect();
        spaced.starts_with(&[false, true]) || cells.iter().any(|cell| cell.split_whitespace().count() > 2)
    };
    widths.get(widths.len() / 10).copied().filter(|_| records.iter().any(is_prose))
}

/// In `word, "clue"` the space would hide the quoting from the CSV reader.
fn without_space_before_quote(line: &str, delimiter: char) -> String {
    match line.split_once('"') {
        Some((before, rest)) if rest.ends_with('"') && before.trim_end_matches(' ').ends_with(delimiter) => {
            format!("{}\"{rest}", before.trim_end_matches(' '))
        }
        _ => line.to_owned(),
    }
}
