//! Cuts lines as people type them: a word, one mark, and a clue that may hold any mark at all.

use std::collections::HashSet;
use std::ops::Range;

use crosshunt_core::{Setting, Warning};

use super::lines::Line;
use super::separator::Separator;
use super::wraps;
use crate::list::cells::Source;
use crate::list::furniture::is_page_furniture;
use crate::list::headings::is_unit;
use crate::list::likeness::{self, share};
use crate::list::{ListError, script, title, trimmings};

/// A dash, however it is typed. A bare hyphen is not among them, because it also joins words.
pub(super) const DASH: &str = " - ";
const DASHES: [&str; 6] = [" -- ", "--", " - ", "–", "—", "―"];
const LOPSIDED_DASHES: [&str; 2] = ["- ", " -"];
const ARROWS: [&str; 5] = ["=>", "-->", "->", "→", "⇒"];

/// Marks that seldom mean anything else. One list may mix them.
pub(super) const STRONG_MARKS: [&str; 4] = [":", DASH, "->", "="];

pub(super) fn split(
    lines: &[Line],
    separator: &Separator,
    stated: &HashSet<usize>,
    source: &mut Source,
) -> Result<(), ListError> {
    match separator {
        Separator::Space => return split_at_spaces(lines, stated, source),
        Separator::EverySpace => {
            let cells = |line: &Line| title::is_comment(&line.text).then(|| vec![line.text.clone()]);
            return lines.iter().try_for_each(|line| match cells(line) {
                Some(comment) => line.push(comment, source),
                None => line.push(line.text.split_whitespace(), source),
            });
        }
        Separator::None => return lines.iter().try_for_each(|line| line.push([&line.text], source)),
        _ => {}
    }
    let likenesses: Vec<Option<[f64; 2]>> = lines
        .iter()
        .map(|line| halves(&line.text, separator).map(|sides| sides.map(likeness::of_word)))
        .collect();
    let has_word = |sides: &Option<[f64; 2]>| sides.is_some_and(|[left, right]| left.max(right) > 0.3);
    let (lines, joined) = if share(likenesses.iter().flatten(), |[left, right]| right > &(2.0 * left)) > 0.6 {
        wraps::join_up_to(lines, &likenesses.iter().map(has_word).collect::<Vec<_>>(), stated)
    } else {
        let starts_entry =
            lines.iter().zip(&likenesses).map(|(line, sides)| line.mark.is_some() || has_word(sides));
        wraps::join_from(lines, &starts_entry.collect::<Vec<_>>(), stated)
    };
    source.notes.extend(wraps::note(&joined));
    lines.iter().try_for_each(|line| {
        let halves = halves(&line.text, separator).filter(|_| !title::is_comment(&line.text));
        line.push(halves.unwrap_or([&line.text, ""]), source)
    })
}

/// A phrase can be told from its clue only by a change of case or script, in a list that keeps to one.
fn split_at_spaces(lines: &[Line], stated: &HashSet<usize>, source: &mut Source) -> Result<(), ListError> {
    let are_marked = has_marked_spaces(lines);
    let starts_entry = if are_marked {
        lines.iter().map(|line| line.mark.is_some() || marked_space(&line.text).is_some()).collect()
    } else {
        wraps::starts_by_width(lines, stated)
    };
    let (lines, joined) = wraps::join_from(lines, &starts_entry, stated);
    source.notes.extend(wraps::note(&joined));
    let mut first_in_doubt = None;
    for line in &lines {
        let text = line.text.as_str();
        if title::is_comment(text) || is_unit(text) || is_page_furniture(text) {
            line.push([text], source)?;
            continue;
        }
        let at = marked_space(text).filter(|_| are_marked).or_else(|| {
            let space = first_of(text, &[" "])?;
            first_in_doubt.get_or_insert(line.number);
            Some(space)
        });
        line.push(at.map_or([text, ""], |at| [&text[..at.start], &text[at.end..]]), source)?;
    }
    source.notes.extend(first_in_doubt.map(|line| {
        Warning::new(format_args!("the first space was taken to end the word, as on line {line}"))
            .advising(Setting::Separator(None).which("sets another, which phrases need"))
    }));
    Ok(())
}

pub(super) fn has_marked_spaces(lines: &[Line]) -> bool {
    share(lines, |line| marked_space(&line.text).is_some()) > 0.5
}

fn marked_space(line: &str) -> Option<Range<usize>> {
    let is_after_word = |&at: &usize| likeness::of_word(&line[..at]) > 0.4;
    script::first_change(line).filter(is_after_word).map(|at| at..at).or_else(|| at_change_of_case(line))
}

/// The two sides of a line that was taken for one word, if something in it shows where they part.
pub(in crate::list) fn word_and_clue(line: &str) -> Option<[&str; 2]> {
    let marks = first_strong_mark(line).or_else(|| first_of(line, &[",", ";"]));
    let at = marks.or_else(|| find(line, &Separator::PartOfSpeech)).or_else(|| marked_space(line))?;
    let sides = [line[..at.start].trim(), line[at.end..].trim()];
    (likeness::of_word(sides[0]) > 0.3 && !sides[1].is_empty()).then_some(sides)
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
    // A quiz has orders among its questions: `Name the largest ocean. Pacific`.
    let after_order = || {
        line.rfind(". ")
            .filter(|_| matches!(separator, Separator::Mark(mark) if mark == "?"))
            .map(|at| at + 1..at + 2)
    };
    let at = find(line, separator).or_else(stand_in).or_else(after_order)?;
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
        Separator::PartOfSpeech => {
            trimmings::end_after_word(line).filter(|&at| at < line.len()).map(|at| at..at)
        }
        _ => None,
    }
}

fn find_mark(line: &str, mark: &str) -> Option<Range<usize>> {
    match mark {
        ":" => first_of(line, &["::", ":", "："]),
        DASH => first_of(line, &DASHES).or_else(|| {
            // The hyphen of `Tisch, -e` starts an ending.
            first_of(line, &LOPSIDED_DASHES).filter(|at| !line[..at.start].ends_with([',', '¨']))
        }),
        "-" => {
            find_mark(line, DASH).or_else(|| hyphen_before_capital(line)).or_else(|| first_of(line, &["-"]))
        }
        "->" => first_of(line, &ARROWS),
        "..." => first_of(line, &["...", "…", ". . ."])
            .map(|at| at.start..line.len() - line[at.start..].trim_start_matches(['.', '…', ' ']).len()),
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
    // A plural that adds nothing: `Fenster, - – window`.
    let is_ending =
        |at: &Range<usize>| line[..at.start].ends_with(',') && line[at.end..].starts_with(['-', '–', '—']);
    let is_whole =
        |at: &Range<usize>| !is_in_number(at) && !is_ending(at) && !line[at.end..].starts_with('>');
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
        let next = next.trim_start_matches(['"', '\'', '“', '‘', '«', '(', '¿', '¡']);
        is_capitals(answer) && !is_capitals(next) && line[at.end..].contains(char::is_lowercase)
            || answer.starts_with(char::is_lowercase)
                && next.starts_with(char::is_uppercase)
                && !trimmings::is_article(answer)
    };
    line.match_indices(' ').take(MOST_WORDS).map(|(start, _)| start..start + 1).find(ends_answer)
}

fn at_last_brackets(line: &str) -> Option<[&str; 2]> {
    let closed = line.trim_end_matches('.').strip_suffix([')', ']', '）'])?;
    closed.rsplit_once(['(', '[', '（']).map(<[&str; 2]>::from)
}
