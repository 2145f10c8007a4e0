//! Tells what a page has at its head or its foot.

use super::headings::is_unit;
use super::likeness::{is_number, word_count};

const PAGE_WORDS: [&str; 12] =
    ["page", "p", "pg", "página", "pagina", "pág", "seite", "strona", "sayfa", "стр", "страница", "第"];
const STARTS: [&str; 5] = ["http://", "https://", "www.", "©", "copyright ©"];
const MOST_WORDS: usize = 15;

/// `Page 3`, `- 3 -`, `214 Unit 3`, a web address or a line of copyright.
pub(super) fn is_page_furniture(text: &str) -> bool {
    let lower_case = text.to_lowercase();
    let words = || lower_case.split([' ', '.', '|']).filter(|word| !word.is_empty());
    let names_page = words()
        .zip(words().skip(1))
        .any(|(word, next)| PAGE_WORDS.contains(&word) && next.starts_with(char::is_numeric));
    // A clue may send its reader to a page.
    let is_sentence = word_count(text) > MOST_WORDS || text.ends_with([')', '.']);
    let is_running_head = text.split_once(' ').is_some_and(|(page, rest)| is_number(page) && is_unit(rest));
    let is_framed_number = is_number(text) && text.ends_with(['-', '–', '—']);
    names_page && !is_sentence
        || is_running_head
        || is_framed_number
        || STARTS.iter().any(|start| lower_case.starts_with(start))
}
