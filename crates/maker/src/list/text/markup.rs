//! Takes Markdown's emphasis and Anki's HTML out of a list's text.

use std::borrow::Cow;
use std::sync::LazyLock;

use crosshunt_core::Warning;
use crosshunt_core::text::one_line;
use crosshunt_files::html_to_text;
use regex_lite::{Captures, Regex};

use super::document::Document;
use super::markers::pattern;
use crate::list::cells::Source;

/// Plenty to tell a document's habits by.
const SAMPLE_LINES: usize = 500;

/// Emphasis starts a word, so `2*3*4` has none, and it holds text, so a blank such as `____` has none.
static STARS: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"(^|[^\w*])(?:\*{1,3}([^\s*](?:[^*]*[^\s*])?)\*{1,3}|`([^`]+)`)"));
static UNDERSCORES: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"(^|[\s(|])__?([^\s_](?:[^_]*[^\s_])?)__?(\B|$)"));
static SOUND: LazyLock<Regex> = LazyLock::new(|| pattern(r"\[sound:[^\]]*\]"));
/// `{{c1::Paris}}` or `{{c1::Paris::a hint}}`, which is a blank to fill in.
static CLOZE: LazyLock<Regex> = LazyLock::new(|| pattern(r"\{\{c\d+::(.*?)(?:::.*?)?\}\}"));

/// The kinds of emphasis that a document uses. One pair of stars or underscores may be what a clue is about.
#[derive(Clone, Copy)]
pub(super) struct Markdown {
    has_stars: bool,
    has_underscores: bool,
}

impl Markdown {
    pub(super) fn used_in(document: &Document) -> Self {
        let lines = || document.lines.iter().take(SAMPLE_LINES).map(|&(_, line)| line);
        let count = |emphasis: &Regex, mark: char| {
            let leads = |line: &&str| line.contains(mark) && starts_with(emphasis, line);
            lines().filter(leads).count()
        };
        let starred = lines().filter(|line| line.contains(['*', '`']) && STARS.is_match(line)).count();
        let is_laid_out = document.has_markdown_rules || lines().any(|line| line.starts_with("##"));
        let has_stars =
            is_laid_out || count(&STARS, '*') > 1 || starred > 2 && 2 * starred >= lines().count();
        // In Markdown, single underscores on many lines are its italics.
        let italics =
            lines().filter(|line| line.contains('_') && !line.contains("__") && UNDERSCORES.is_match(line));
        Self { has_stars, has_underscores: count(&UNDERSCORES, '_') > 1 || has_stars && italics.count() > 1 }
    }

    /// Stars round the first words of a line are emphasis in any document.
    pub(super) fn removed(self, text: &str) -> Cow<'_, str> {
        let mut text = Cow::Borrowed(text);
        if text.contains(['*', '`']) && (self.has_stars || starts_with(&STARS, &text)) {
            let most = usize::from(!self.has_stars);
            text = STARS.replacen(&text, most, "$1$2$3").into_owned().into();
        }
        if self.has_underscores && text.contains('_') {
            text = UNDERSCORES.replace_all(&text, "$1$2").into_owned().into();
        }
        text
    }
}

/// Whether there is emphasis before a line's first letter.
fn starts_with(emphasis: &Regex, line: &str) -> bool {
    emphasis.find(line).is_some_and(|found| !line[..found.start()].contains(char::is_alphabetic))
}

/// A lone `<b>` may be what a clue is about, but these are left by a program.
pub(super) fn has_html(text: &str) -> bool {
    ["</b>", "</i>", "</div>", "</span>", "<br>", "<br />", "&nbsp;", "[sound:", "{{c1::"]
        .iter()
        .any(|sign| text.contains(sign))
}

pub(super) fn take_out_html(source: &mut Source) {
    let mut first_changed = None;
    for row in &mut source.rows {
        for cell in row.cells.iter_mut().filter(|cell| cell.contains(['<', '&', '['])) {
            let text = one_line(&html_to_text(&SOUND.replace_all(cell, "")));
            if text != *cell {
                first_changed.get_or_insert(row.line);
                *cell = text;
            }
        }
        let cloze = row.cells.iter().enumerate().find_map(|(at, cell)| Some((at, first_blank(cell)?)));
        if let Some((at, halves)) = cloze {
            row.cells.splice(at..=at, halves);
        }
    }
    let note = |line| Warning::new(format_args!("HTML and sounds were taken out, from line {line} on"));
    source.notes.extend(first_changed.map(note));
}

/// The word of a sentence's first blank, and the sentence with the others filled in.
fn first_blank(cell: &str) -> Option<[String; 2]> {
    let first: Captures = cell.contains("{{c").then(|| CLOZE.captures(cell))??;
    Some([first[1].to_owned(), CLOZE.replace_all(&CLOZE.replace(cell, "____"), "$1").into_owned()])
}
