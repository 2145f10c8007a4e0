//! Splits an xd file into its sections, by their headings or else by the empty lines between them.

use crosshunt_core::Direction;

use crate::findings::Findings;

/// What a field holds when there is nothing to say.
pub(super) const NO_VALUE: &str = "N/A";

#[derive(Clone, Copy)]
pub(super) struct Line<'a> {
    /// Counted from 1.
    pub(super) number: usize,
    /// Without its indent.
    pub(super) text: &'a str,
}

/// `A1. The rest`, or `1. The rest ~ ANSWER` in a puzzle with one list for both directions.
pub(super) struct ClueLine<'a> {
    pub(super) number: usize,
    pub(super) direction: Option<Direction>,
    pub(super) rest: &'a str,
}

impl<'a> ClueLine<'a> {
    pub(super) fn parse(line: &'a str) -> Option<Self> {
        let (name, rest) = line.split_once('.')?;
        let (direction, number) = match name.split_at_checked(1)? {
            ("A", number) => (Some(Direction::Across), number),
            ("D", number) => (Some(Direction::Down), number),
            // Without its answer, it could be a numbered note.
            _ if rest.contains(" ~ ") => (None, name),
            _ => return None,
        };
        Some(Self { number: number.parse().ok()?, direction, rest })
    }
}

/// `Key: value`
struct Field<'a> {
    key: &'a str,
    value: &'a str,
}

impl<'a> Field<'a> {
    fn parse(line: &'a str) -> Option<Self> {
        let (key, value) = line.split_once(':')?;
        let is_spaced = value.is_empty() || value.starts_with([' ', '\t']);
        let is_field = key.starts_with(char::is_alphabetic) && is_spaced;
        is_field.then(|| Self { key: key.trim(), value: value.trim() })
    }

    fn has_value(&self) -> bool {
        !["", NO_VALUE, "Not set"].contains(&self.value)
    }

    fn has_key(&self, key: &str) -> bool {
        self.key.eq_ignore_ascii_case(key)
    }
}

/// `## Name`, in lower case.
fn heading(line: &str) -> Option<String> {
    Some(line.strip_prefix("## ")?.trim().to_lowercase())
}

fn is_grid_heading(line: &str) -> bool {
    heading(line).is_some_and(|name| name == "grid")
}

pub(crate) fn recognises(text: &str) -> bool {
    let lines = || text.lines().map(str::trim).filter(|line| !line.is_empty());
    if !lines().any(is_typical_of_xd) {
        return false;
    }
    // A board file could spell such a line by chance, but it is one block of equally long rows.
    let mut widths = lines().map(|line| line.chars().count());
    let first_width = widths.next();
    let is_one_block = widths.all(|width| Some(width) == first_width) && !text.trim().contains("\n\n");
    !is_one_block
}

fn is_typical_of_xd(line: &str) -> bool {
    let is_usual = |field: Field| ["title", "author", "rebus"].iter().any(|key| field.has_key(key));
    is_grid_heading(line)
        || Field::parse(line).is_some_and(is_usual)
        || ClueLine::parse(line).is_some_and(|clue| clue.rest.contains(" ~ "))
}

#[derive(Default)]
pub(super) struct Sections<'a> {
    metadata: Vec<Line<'a>>,
    pub(super) grid: Vec<Line<'a>>,
    pub(super) clues: Vec<Line<'a>>,
    pub(super) notes: Vec<Line<'a>>,
    /// A second grid, with the given letters.
    pub(super) start: Vec<Line<'a>>,
    /// A style sheet and a third grid, for circles and bars.
    pub(super) design: Vec<Line<'a>>,
    /// The headings of any other sections that hold something.
    others: Vec<String>,
}

impl<'a> Sections<'a> {
    pub(super) fn split(text: &'a str) -> Self {
        let lines = lines_outside_comments(text);
        let has_headings = lines.iter().any(|line| is_grid_heading(line.text));
        if has_headings { Self::by_headings(&lines) } else { Self::by_position(&lines) }
    }

    /// The value of a field of the metadata, which is empty if the file does not really give one.
    pub(super) fn field(&self, key: &str) -> &'a str {
        let mut fields = self.metadata.iter().filter_map(|line| Field::parse(line.text));
        let found = fields.find(|field| field.has_key(key) && field.has_value());
        found.map_or("", |field| field.value)
    }

    /// Notes as dropped the sections, and the lines of the metadata, that are not read.
    pub(super) fn note_dropped(&self, known_fields: &[&str], findings: &mut Findings) {
        for line in &self.metadata {
            match Field::parse(line.text) {
                Some(field) if !field.has_value() || known_fields.iter().any(|key| field.has_key(key)) => {}
                Some(field) => findings.drop_named("field", field.key),
                None => findings.drop(&format!("line {}", line.number)),
            }
        }
        self.others.iter().for_each(|name| findings.drop_named("section", name));
    }

    fn by_headings(lines: &[Line<'a>]) -> Self {
        let mut sections = Self::default();
        let mut current = "metadata".to_owned();
        for &line in lines {
            if let Some(name) = heading(line.text) {
                current = name;
                continue;
            }
            let section = match current.as_str() {
                "notes" => &mut sections.notes,
                _ if line.text.is_empty() => continue,
                "metadata" => &mut sections.metadata,
                "grid" => &mut sections.grid,
                "clues" => &mut sections.clues,
                "start" => &mut sections.start,
                "design" => &mut sections.design,
                _ => {
                    sections
                        .others
                        .extend((sections.others.last() != Some(&current)).then(|| current.clone()));
                    continue;
                }
            };
            section.push(line);
        }
        sections
    }

    /// Two empty lines end a section. Editors add and drop them, so the look of a line counts too.
    fn by_position(mut lines: &[Line<'a>]) -> Self {
        // A row of the grid could be `A1.B`, but it has no spaces.
        let is_clue = |line: &str| {
            ClueLine::parse(line).is_some_and(|clue| clue.rest.is_empty() || clue.rest.contains(' '))
        };
        let is_field = |line: &str| Field::parse(line).is_some() && !is_clue(line);
        let is_row = |line: &str| !(is_clue(line) && line.contains(' '));
        let has_clues = lines.iter().any(|line| is_clue(line.text));

        let metadata = take_section(&mut lines, |line, follows_break| !follows_break && is_field(line));
        let grid = take_section(&mut lines, |line, follows_break| !follows_break && is_row(line));
        let clues =
            take_section(&mut lines, |line, follows_break| is_clue(line) || (has_clues && !follows_break));
        Self { metadata, grid, clues, notes: lines.to_vec(), ..Self::default() }
    }
}

fn lines_outside_comments(file: &str) -> Vec<Line<'_>> {
    let mut lines = Vec::new();
    let mut is_in_comment = false;
    for (number, text) in (1..).zip(file.lines().map(str::trim)) {
        if is_in_comment || text.starts_with("<!--") {
            is_in_comment = !text.contains("-->");
        } else {
            lines.push(Line { number, text });
        }
    }
    lines
}

/// Takes lines from the front while they belong, passing over empty ones. `belongs` is given a line, and
/// whether two or more lie between it and the last that was taken.
fn take_section<'a>(lines: &mut &[Line<'a>], belongs: impl Fn(&str, bool) -> bool) -> Vec<Line<'a>> {
    let mut section: Vec<Line> = Vec::new();
    while let Some((&line, rest)) = lines.split_first() {
        if !line.text.is_empty() {
            let lines_between = section.last().map_or(0, |last| line.number - last.number - 1);
            if !belongs(line.text, lines_between >= 2) {
                break;
            }
            section.push(line);
        }
        *lines = rest;
    }
    section
}
