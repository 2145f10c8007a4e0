//! Takes Markdown's emphasis and Anki's HTML out of a list's text.

use std::sync::LazyLock;

use crosshunt_core::Warning;
use crosshunt_core::text::one_line;
use crosshunt_files::html_to_text;
use regex_lite::{Captures, Regex};

use super::markers::pattern;
use crate::list::cells::Source;

/// Emphasis starts a word, so `2*3*4` has none, and it holds text, so a blank such as `____` has none.
static EMPHASIS: LazyLock<Regex> = LazyLock::new(|| {
    pattern(r"(^|[\s(])(?:\*{1,3}([^\s*](?:[^*]*[^\s*])?)\*{1,3}|__?([^\s_](?:[^_]*[^\s_])?)__?\B|`([^`]+)`)")
});
static SOUND: LazyLock<Regex> = LazyLock::new(|| pattern(r"\[sound:[^\]]*\]"));
/// `{{c1::Paris}}` or `{{c1::Paris::a hint}}`, which is a blank to fill in.
static CLOZE: LazyLock<Regex> = LazyLock::new(|| pattern(r"\{\{c\d+::(.*?)(?:::.*?)?\}\}"));

pub(super) fn without_markdown(text: &str) -> String {
    if text.contains(['*', '_', '`']) {
        EMPHASIS.replace_all(text, "$1$2$3$4").into_owned()
    } else {
        text.to_owned()
    }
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
