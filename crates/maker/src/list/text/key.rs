//! Reads numbered clues whose answers stand apart, in a key with the same numbers.

use std::collections::{HashMap, HashSet, VecDeque};

use super::lines::Line;
use super::wraps;
use crate::list::ListError;
use crate::list::cells::Source;
use crate::list::headings::Heading;
use crate::list::likeness::{self, mean};

/// Whether the numbers come twice, with answers in one half and clues in the other.
pub(super) fn is_likely(lines: &[Line]) -> bool {
    let Some(start) = start_of_key(lines) else { return false };
    let (before, after) = lines.split_at(start);
    let [clues, answers] =
        [before, after].map(|half| mean(numbered(half).map(|line| likeness::of_word(&line.text))));
    let mut between = before.iter().rev().take_while(|line| line.count().is_none());
    let is_headed = between.any(|line| Heading::within(&line.text) == Some(Heading::Words));
    let is_headed_alike =
        before.iter().any(|line| line.count().is_none() && line.text.to_lowercase().contains("words"));
    (clues - answers).abs() > 0.35 || is_headed && !is_headed_alike
}

pub(super) fn split(lines: &[Line], stated: &HashSet<usize>, source: &mut Source) -> Result<(), ListError> {
    let is_numbered: Vec<bool> = lines.iter().map(|line| line.count().is_some()).collect();
    let (lines, joined) = wraps::join_from(lines, &is_numbered, stated);
    source.notes.extend(wraps::note(&joined));
    let start = start_of_key(&lines).unwrap_or(lines.len());
    // A number may be both across and down, and then the key has them in the same order.
    let mut key: HashMap<usize, VecDeque<usize>> = HashMap::new();
    for (place, line) in lines.iter().enumerate().skip(start) {
        if let Some(count) = line.count() {
            key.entry(count).or_default().push_back(place);
        }
    }
    let mut used = HashSet::new();
    for (place, line) in lines.iter().enumerate() {
        let answer =
            line.count().filter(|_| place < start).and_then(|count| key.get_mut(&count)?.pop_front());
        if let Some(answer) = answer {
            used.insert(answer);
            line.push([&line.text, &lines[answer].text], source)?;
        } else if !used.contains(&place) {
            line.push_as_leftover(source)?;
        }
    }
    Ok(())
}

/// The place near the middle of the numbered lines where the first number comes again.
fn start_of_key(lines: &[Line]) -> Option<usize> {
    let counts: Vec<(usize, usize)> =
        lines.iter().enumerate().filter_map(|(place, line)| Some((place, line.count()?))).collect();
    let &(_, first) = counts.first()?;
    let middle = (2..counts.len())
        .filter(|&at| counts[at].1 == first)
        .min_by_key(|at| (2 * at).abs_diff(counts.len()))?;
    let before: HashSet<usize> = counts[..middle].iter().map(|&(_, count)| count).collect();
    let matched = counts[middle..].iter().filter(|(_, count)| before.contains(count)).count().min(middle);
    (5 * 2 * matched >= 4 * counts.len()).then_some(counts[middle].0)
}

fn numbered(lines: &[Line]) -> impl Iterator<Item = &Line> {
    lines.iter().filter(|line| line.count().is_some())
}
