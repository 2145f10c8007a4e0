//! Reads entries that take a line for the word and another for the clue, as in a glossary or a copied table.
//!
//! The long lines are the clues, and each has its word beside it. Where clues are as short as words, lines are
//! paired by counting from the nearest long line, gap or number.

use std::collections::{HashMap, HashSet};

use super::lines::Line;
use super::wraps::{self, Wrapping};
use crate::list::cells::Source;
use crate::list::furniture::is_page_furniture;
use crate::list::likeness::{self, median, share};
use crate::list::{ListError, title, trimmings};

/// A line, with any that it wraps onto or that only trim it.
struct Part {
    line: Line,
    is_short: bool,
    /// Whether the layout shows that an entry starts here.
    is_start: bool,
}

/// The parts of each entry, or of a line that is on its own, by their places.
type Groups = Vec<Vec<usize>>;

pub(super) fn split(lines: &[Line], stated: &HashSet<usize>, source: &mut Source) -> Result<(), ListError> {
    let (parts, leftovers) = parts(lines, stated);
    let groups = [false, true].map(|is_clue_first| groups(&parts, is_clue_first));
    // Of equals, the one whose odd line is at the top, since that is where a title stands.
    let lone_lines = |groups: &Groups| {
        let lone = groups.iter().filter(|group| group.len() == 1).count();
        (lone, groups.last().is_some_and(|group| group.len() == 1))
    };
    let groups = groups.into_iter().min_by_key(lone_lines).unwrap_or_default();

    let mut leftovers = leftovers.into_iter().peekable();
    for group in groups {
        let first = &parts[group[0]].line;
        while let Some(line) = leftovers.next_if(|line| line.number < first.number) {
            line.push_as_leftover(source)?;
        }
        let cell = |&place: &usize| {
            let Part { line, is_short, .. } = &parts[place];
            if *is_short && group.len() > 1 { without_last_mark(&line.text) } else { line.text.as_str() }
        };
        first.push(group.iter().map(cell), source)?;
    }
    leftovers.try_for_each(|line| line.push_as_leftover(source))
}

/// Whether the layout shows where entries start, so that short lines alone may be read as pairs.
pub(super) fn are_set_apart(lines: &[Line]) -> bool {
    let starts = starts(lines);
    let in_entries: usize = sizes(&starts).filter(|size| (2..=4).contains(size)).sum();
    starts.contains(&true) && 3 * in_entries > 2 * lines.len()
}

fn parts<'a>(lines: &'a [Line], stated: &HashSet<usize>) -> (Vec<Part>, Vec<&'a Line>) {
    let is_short: Vec<bool> = lines.iter().map(|line| is_short(&line.text)).collect();
    let wrapping = Wrapping::new(lines, &is_short, stated);
    let starts = starts(lines);
    let are_set_apart = are_set_apart(lines);
    let is_leftover = furniture(lines);
    let (mut parts, mut leftovers) = (Vec::<Part>::new(), Vec::new());
    let mut is_start = false;
    for (index, line) in lines.iter().enumerate() {
        is_start |= starts[index];
        if is_leftover[index] && !stated.contains(&line.number) {
            // A table's column of numbers says no more than that an entry starts.
            if likeness::is_number(&line.text) {
                is_start = true
            } else {
                leftovers.push(line)
            }
            continue;
        }
        // A word is followed by its clue, so a short line before another is the end of a long one.
        let heads_clue = is_short[index] && is_short.get(index + 1) == Some(&false) && !starts[index + 1];
        let continues = |above: &Line| {
            are_set_apart
                && wrapping.may_be_broken(above, line)
                && !wraps::is_closed(&above.text)
                && !line.text.starts_with(char::is_uppercase)
                || wrapping.continues(above, line, heads_clue)
        };
        match parts.last_mut() {
            Some(part) if part.is_short && !is_start && trimmings::is_all_trimmings(&line.text) => {
                let text = line.text.trim_matches(['(', ')']);
                part.line.text += &if trimmings::is_grammar(text) {
                    format!(" ({text})")
                } else {
                    format!(" {}", line.text)
                };
            }
            Some(part) if !part.is_short && !is_start && continues(&lines[index - 1]) => {
                wraps::append(&mut part.line.text, &line.text);
            }
            _ => parts.push(Part { line: line.clone(), is_short: is_short[index], is_start }),
        }
        is_start = false;
    }
    (parts, leftovers)
}

/// The lines that are plainly no part of an entry: `Back to top`, `Page 2`, a glossary's `A` and a table's `1.`
fn furniture(lines: &[Line]) -> Vec<bool> {
    let mut counts: HashMap<&str, usize> = HashMap::new();
    for line in lines {
        *counts.entry(&line.text).or_default() += 1;
    }
    let number = |line: &Line| line.text.trim_end_matches(['.', ')']).parse::<usize>().ok();
    let numbers: Vec<usize> = lines.iter().filter_map(number).collect();
    let are_counting = numbers.len() > 2 && numbers.iter().copied().eq(1..=numbers.len());
    // A glossary in Markdown may make a heading of each word.
    let are_headings_words = share(lines, |line| title::is_comment(&line.text)) > 0.3;
    let is_furniture = |(index, line): (usize, &Line)| {
        let next = lines.get(index + 1).map_or("", |next| &next.text);
        let is_initial = line.text.chars().count() == 1 && next.to_uppercase().starts_with(&line.text);
        is_initial
            || are_counting && number(line).is_some()
            || counts[line.text.as_str()] > 2 && !trimmings::is_all_trimmings(&line.text)
            || title::is_comment(&line.text) && !are_headings_words
            || is_page_furniture(&line.text)
    };
    lines.iter().enumerate().map(is_furniture).collect()
}

/// The lines that a number, a bullet or a gap sets apart. What every line has sets none apart.
fn starts(lines: &[Line]) -> Vec<bool> {
    let is_telling = |holds: &dyn Fn(&Line) -> bool| (0.15..0.7).contains(&share(lines, holds));
    let least_gap = lines.iter().skip(1).map(|line| line.gap).min().unwrap_or(0);
    let is_spaced = share(lines, |line| line.gap > 0) > 0.7;
    let follows_gap = |line: &Line| line.gap > least_gap.max(usize::from(is_spaced));
    let are_counts_telling = is_telling(&|line| line.count().is_some());
    let is_start = |(index, line): (usize, &Line)| {
        let is_under_count = index > 0 && lines[index - 1].count().is_some();
        if are_counts_telling {
            line.count().is_some() || follows_gap(line) && !is_under_count
        } else {
            follows_gap(line)
        }
    };
    lines.iter().enumerate().map(is_start).collect()
}

fn sizes(starts: &[bool]) -> impl Iterator<Item = usize> {
    starts.chunk_by(|_, is_start| !is_start).map(<[bool]>::len)
}

/// With the clue first, the same is done from the bottom up.
fn groups(parts: &[Part], is_clue_first: bool) -> Groups {
    let places: Vec<usize> = (0..parts.len()).collect();
    let mut paragraphs: Groups =
        places.chunk_by(|_, &next| !parts[next].is_start).map(<[usize]>::to_vec).collect();
    if is_clue_first {
        paragraphs.iter_mut().for_each(|paragraph| paragraph.reverse());
    }
    let is_short = |place: usize| parts[place].is_short;
    // Each is some short lines, and the long ones after them.
    let stretches = |paragraph: &[usize]| -> Groups {
        paragraph
            .chunk_by(|&place, &next| is_short(place) || !is_short(next))
            .map(<[usize]>::to_vec)
            .collect()
    };
    let short_count = |stretch: &[usize]| stretch.iter().filter(|&&place| is_short(place)).count();
    let all: Groups = paragraphs.iter().flat_map(|paragraph| stretches(paragraph)).collect();
    let usual = median(all.iter().map(|stretch| short_count(stretch)));
    let is_regular = all.len() > 2 && share(&all, |stretch| short_count(stretch) == usual) > 0.7;

    let mut groups = Groups::new();
    for stretch in &all {
        let short = short_count(stretch);
        let own = if is_regular { usual.clamp(1, 3) } else { 1 };
        // The words of the long lines come last, and the short lines before them are pairs.
        let (earlier, entry) =
            stretch.split_at(if short == stretch.len() && !(is_regular && short == usual) {
                short
            } else {
                short.saturating_sub(own)
            });
        groups.extend(earlier.rchunks(2).rev().map(<[usize]>::to_vec));
        match short {
            0 => groups.extend(entry.chunks(1).map(<[usize]>::to_vec)),
            _ if entry.is_empty() => {}
            _ => groups.push(entry.to_vec()),
        }
    }
    let usual_size = median(groups.iter().map(Vec::len).filter(|&size| size > 1)).max(2);
    let mut rows = Groups::new();
    for group in groups {
        let (entry, extra) = group.split_at(group.len().min(usual_size));
        rows.push(entry.to_vec());
        rows.extend(extra.chunks(1).map(<[usize]>::to_vec));
    }
    rows.iter_mut().for_each(|row| row.sort_unstable());
    rows.sort_unstable();
    rows
}

fn is_short(text: &str) -> bool {
    likeness::of_word(without_last_mark(text)) > 0.4 && !trimmings::bare(text).ends_with(['.', '。'])
}

/// `Allegro:` and `## Allegro` are the word alone.
fn without_last_mark(text: &str) -> &str {
    text.trim_start_matches(['#', ' ']).trim_end_matches([':', '：', '-', '–', '—', '=', ' '])
}
