//! Cuts lines as people type them: a word, one mark, and a clue that may hold any mark at all.

use std::ops::Range;

use crosshunt_core::{Setting, Warning};

use super::document::Document;
use super::separator::Separator;
use super::{markers, markup};
use crate::list::cells::Source;
use crate::list::likeness::share;
use crate::list::{ListError, title};

/// A dash, however it is typed. A bare hyphen is not among them, because it also joins words.
pub(super) const DASH: &str = " - ";
const DASHES: [&str; 6] = [" -- ", "--", " - ", "–", "—", "―"];
const LOPSIDED_DASHES: [&str; 2] = ["- ", " -"];
const ARROWS: [&str; 5] = ["=>", "-->", "->", "→", "⇒"];

/// Marks that seldom mean anything else. One list may mix them.
pub(super) const STRONG_MARKS: [&str; 4] = [":", DASH, "->", "="];

pub(super) fn split(
    document: &Document,
    separator: &Separator,
    source: &mut Source,
) -> Result<(), ListError> {
    source.is_typed = true;
    let texts = plain_lines(document);
    let lines: Vec<_> = document.lines.iter().map(|&(number, _)| number).zip(&texts).collect();
    if *separator == Separator::Newline {
        // An odd line out is most likely the title.
        let (odd, paired) = lines.split_at(lines.len() % 2);
        let mut rows = odd.chunks(1).chain(paired.chunks(2));
        return rows.try_for_each(|row| source.push(row[0].0, row.iter().map(|(_, line)| line)));
    }
    if *separator == Separator::Space {
        return split_at_spaces(&lines, source);
    }
    for (number, line) in lines {
        match separator {
            _ if title::is_comment(line) => source.push(number, [line])?,
            Separator::EverySpace => source.push(number, line.split_whitespace())?,
            _ => source.push(number, halves(line, separator).unwrap_or([line, ""]))?,
        }
    }
    Ok(())
}

/// A phrase can be told from its clue only by a change of case, in a list that keeps to one.
fn split_at_spaces(lines: &[(usize, &String)], source: &mut Source) -> Result<(), ListError> {
    let goes_by_case = has_changes_of_case(lines.iter().map(|&(_, line)| line));
    let mut first_in_doubt = None;
    for &(number, line) in lines {
        let at = at_change_of_case(line).filter(|_| goes_by_case).or_else(|| {
            let space = first_of(line, &[" "]).filter(|_| !title::is_comment(line))?;
            first_in_doubt.get_or_insert(number);
            Some(space)
        });
        source.push(number, at.map_or([line.as_str(), ""], |at| [&line[..at.start], &line[at.end..]]))?;
    }
    source.notes.extend(first_in_doubt.map(|line| {
        Warning::new(format_args!("the first space was taken to end the word, as on line {line}"))
            .advising(Setting::Separator(None).which("sets another, which phrases need"))
    }));
    Ok(())
}

pub(super) fn has_changes_of_case<'a>(lines: impl IntoIterator<Item = &'a String>) -> bool {
    share(lines, |line| at_change_of_case(line).is_some()) > 0.5
}

/// The lines without their list markers and Markdown.
pub(super) fn plain_lines(document: &Document) -> Vec<String> {
    let plain =
        |&(_, line): &(usize, &str)| markup::without_markdown(&line.replace(['\u{A0}', '\u{3000}'], " "));
    let lines: Vec<String> = document.lines.iter().map(plain).collect();
    markers::strip(lines.iter().map(|line| line.trim()).collect()).into_iter().map(str::to_owned).collect()
}

/// The two sides of a line. If it lacks the separator, any strong mark will do.
fn halves<'a>(line: &'a str, separator: &Separator) -> Option<[&'a str; 2]> {
    let stand_in = || {
        let hyphen = || hyphen_before_capital(line).filter(|at| line[at.end..].contains(' '));
        find_mark(line, "\t").or_else(|| first_strong_mark(line)).or_else(hyphen)
    };
    if *separator == Separator::Brackets
        && let Some(halves) = at_last_brackets(line)
    {
        return Some(halves);
    }
    let at = find(line, separator).or_else(|| stand_in().filter(|_| *separator != Separator::None))?;
    let (left, right) = (line[..at.start].trim(), line[at.end..].trim());
    // Whoever types commas may quote as in CSV.
    let may_quote = line[at].starts_with([',', ';']);
    let unquoted = |side: &'a str| {
        let inside = side.strip_prefix('"').and_then(|rest| rest.strip_suffix('"'));
        inside.filter(|inside| may_quote && !inside.contains('"')).unwrap_or(side)
    };
    // `Animals:` is a subheading, and keeps its mark.
    (!right.is_empty() || !line.ends_with(':')).then(|| [unquoted(left), unquoted(right)])
}

/// Where a line has this very separator.
pub(super) fn find(line: &str, separator: &Separator) -> Option<Range<usize>> {
    match separator {
        Separator::Mark(mark) => find_mark(line, mark),
        Separator::Space => first_of(line, &[" "]),
        Separator::Spaces => first_of(line, &["  "]),
        Separator::Brackets => at_last_brackets(line).map(|[left, _]| left.len()..left.len()),
        _ => None,
    }
}

fn find_mark(line: &str, mark: &str) -> Option<Range<usize>> {
    match mark {
        ":" => first_of(line, &["::", ":", "："]),
        DASH => first_of(line, &DASHES).or_else(|| first_of(line, &LOPSIDED_DASHES)),
        "-" => {
            find_mark(line, DASH).or_else(|| hyphen_before_capital(line)).or_else(|| first_of(line, &["-"]))
        }
        "->" => first_of(line, &ARROWS),
        // A question keeps its mark.
        "?" => line.rfind("? ").map(|at| at + 1..at + 2),
        ", " | "; " => first_of(line, &[mark.trim()]),
        _ => line.find(mark).map(|start| start..start + mark.len()),
    }
}

/// The first of these marks, other than within an arrow or a number such as `10:30` or `1914–18`.
fn first_of(line: &str, marks: &[&str]) -> Option<Range<usize>> {
    let is_digit = |c: char| c.is_ascii_digit();
    let is_in_number = |at: &Range<usize>| {
        at.len() <= '–'.len_utf8()
            && !line[at.clone()].contains([' ', ',', ';'])
            && line[..at.start].ends_with(is_digit)
            && line[at.end..].starts_with(is_digit)
    };
    let is_whole = |at: &Range<usize>| !is_in_number(at) && !line[at.end..].starts_with('>');
    let first =
        |mark: &&str| line.match_indices(mark).map(|(start, _)| start..start + mark.len()).find(is_whole);
    marks.iter().filter_map(first).min_by_key(|at| at.start)
}

fn first_strong_mark(line: &str) -> Option<Range<usize>> {
    STRONG_MARKS.iter().filter_map(|mark| find_mark(line, mark)).min_by_key(|at| at.start)
}

pub(super) fn has_strong_mark(line: &str) -> bool {
    first_strong_mark(line).is_some()
}

/// The second hyphen of `t-shirt-Summer top`.
pub(super) fn hyphen_before_capital(line: &str) -> Option<Range<usize>> {
    let mut hyphens = line.match_indices('-').map(|(start, _)| start..start + 1);
    hyphens.find(|at| at.start > 0 && line[at.end..].starts_with(char::is_uppercase))
}

/// The space after the answer in `ICE CREAM cold treat` or `ice cream Cold treat`.
fn at_change_of_case(line: &str) -> Option<Range<usize>> {
    const MOST_WORDS: usize = 3;
    let is_capitals = |text: &str| {
        text.chars().filter(|c| c.is_uppercase()).count() > 1 && !text.contains(char::is_lowercase)
    };
    let ends_answer = |at: &Range<usize>| {
        let (answer, next) = (&line[..at.start], line[at.end..].split(' ').next().unwrap_or_default());
        is_capitals(answer) && !is_capitals(next) && line[at.end..].contains(char::is_lowercase)
            || answer.starts_with(char::is_lowercase) && next.starts_with(char::is_uppercase)
    };
    line.match_indices(' ').take(MOST_WORDS).map(|(start, _)| start..start + 1).find(ends_answer)
}

fn at_last_brackets(line: &str) -> Option<[&str; 2]> {
    let closed = line.trim_end_matches('.').strip_suffix([')', ']', '）'])?;
    closed.rsplit_once(['(', '[', '（']).map(<[&str; 2]>::from)
}
