//! Splits an xd file into its sections, by their headings or else by the empty lines between them.

use crosshunt_core::{Direction, EntryId};

/// A line without its indent, and its number from 1.
pub(super) type Line<'a> = (usize, &'a str);

#[derive(Default)]
pub(super) struct Sections<'a> {
    pub(super) metadata: Vec<Line<'a>>,
    pub(super) grid: Vec<Line<'a>>,
    pub(super) clues: Vec<Line<'a>>,
    pub(super) notes: Vec<Line<'a>>,
    pub(super) start: Vec<Line<'a>>,
    pub(super) design: Vec<Line<'a>>,
}

/// A board file has none of these, except by a freak in which each of its rows is as long.
pub(crate) fn recognises(text: &str) -> bool {
    let lines = || text.lines().map(str::trim).filter(|line| !line.is_empty());
    let width = |line: &str| line.chars().count();
    let is_known = |(key, _): (&str, &str)| {
        ["title", "author", "rebus"].iter().any(|known| known.eq_ignore_ascii_case(key))
    };
    let is_sign = |line: &str| {
        heading(line).is_some_and(|name| name == "grid")
            || field(line).is_some_and(is_known)
            || clue_line(line).is_some_and(|(_, rest)| rest.contains(" ~ "))
    };
    let is_rectangle = || {
        lines().all(|line| Some(width(line)) == lines().next().map(width)) && !text.trim().contains("\n\n")
    };
    lines().any(is_sign) && !is_rectangle()
}

fn heading(line: &str) -> Option<String> {
    Some(line.strip_prefix("## ")?.trim().to_lowercase())
}

/// `Key: value`
pub(super) fn field(line: &str) -> Option<(&str, &str)> {
    let (key, value) = line.split_once(':')?;
    let is_key = key.starts_with(char::is_alphabetic) && (value.is_empty() || value.starts_with([' ', '\t']));
    is_key.then(|| (key.trim(), value.trim()))
}

/// `A1. The rest`
pub(super) fn clue_line(line: &str) -> Option<(EntryId, &str)> {
    let (name, rest) = line.split_once('.')?;
    let direction = match name.get(..1)? {
        "A" => Direction::Across,
        "D" => Direction::Down,
        _ => return None,
    };
    Some((EntryId::new(name[1..].parse().ok()?, direction), rest))
}

impl<'a> Sections<'a> {
    pub(super) fn split(text: &'a str) -> Self {
        let mut in_comment = false;
        let is_content = |&(_, line): &Line| {
            let is_comment = in_comment || line.starts_with("<!--");
            in_comment = is_comment && !line.contains("-->");
            !is_comment
        };
        let lines: Vec<Line> = (1..).zip(text.lines().map(str::trim)).filter(is_content).collect();
        let has_headings = lines.iter().any(|(_, line)| heading(line).is_some_and(|name| name == "grid"));
        if has_headings { Self::by_headings(&lines) } else { Self::by_position(&lines) }
    }

    fn by_headings(lines: &[Line<'a>]) -> Self {
        let mut sections = Self::default();
        let mut current = "metadata".to_owned();
        for &(number, line) in lines {
            if let Some(name) = heading(line) {
                current = name;
                continue;
            }
            let section = match current.as_str() {
                "notes" => &mut sections.notes,
                _ if line.is_empty() => continue,
                "metadata" => &mut sections.metadata,
                "grid" => &mut sections.grid,
                "clues" => &mut sections.clues,
                "start" => &mut sections.start,
                "design" => &mut sections.design,
                _ => continue,
            };
            section.push((number, line));
        }
        sections
    }

    /// Two empty lines end a section. Editors add and drop them, so the look of a line counts too.
    fn by_position(mut lines: &[Line<'a>]) -> Self {
        let is_clue =
            |line: &str| clue_line(line).is_some_and(|(_, rest)| rest.is_empty() || rest.contains(' '));
        let has_clues = lines.iter().any(|(_, line)| is_clue(line));
        let mut take_while = |belongs: &dyn Fn(usize, &str) -> bool| {
            let mut taken: Vec<Line> = Vec::new();
            while let Some((&(number, line), rest)) = lines.split_first() {
                let gap = taken.last().map_or(0, |(last, _)| number - last - 1);
                if !line.is_empty() {
                    if !belongs(gap, line) {
                        break;
                    }
                    taken.push((number, line));
                }
                lines = rest;
            }
            taken
        };
        Self {
            metadata: take_while(&|gap, line| gap < 2 && field(line).is_some() && !is_clue(line)),
            grid: take_while(&|gap, line| gap < 2 && !(is_clue(line) && line.contains(' '))),
            clues: take_while(&|gap, line| has_clues && gap < 2 || is_clue(line)),
            notes: lines.to_vec(),
            ..Self::default()
        }
    }
}
