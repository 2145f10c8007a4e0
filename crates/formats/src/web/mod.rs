//! A web page that plays a puzzle: one file, which needs no network.
//!
//! `data` describes the puzzle, and the scripts beside it play it, starting from main.js.

mod data;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use crosshunt_core::{Puzzle, Rules};

use crate::Written;

const PAGE: &str = include_str!("page.html");
const STYLE: &str = include_str!("page.css");
/// Each module comes after those that it imports. They share one scope, so their names must differ.
const MODULES: &[&str] = &[
    include_str!("dom.js"),
    include_str!("grid.js"),
    include_str!("moves.js"),
    include_str!("rules.js"),
    include_str!("session.js"),
    include_str!("dig.js"),
    include_str!("hunt.js"),
    include_str!("solve.js"),
    include_str!("rule-sets.js"),
    include_str!("main.js"),
];

/// Makes the page. Its answers are scrambled, which deters only a casual look at the source. A page cannot
/// play deduce, and is then an ordinary crossword, with a warning.
///
/// ```
/// use crosshunt_core::Rules;
/// use crosshunt_formats::{PuzzleFile, web_page};
///
/// let file = PuzzleFile::read(b"Title: Pets\n\n\nTIGER\n\n\nA1. Big cat ~ TIGER\n")?;
/// let page = web_page(file.puzzle(), Rules::Solve);
///
/// let html = str::from_utf8(page.bytes())?;
/// assert!(html.contains("<title>Pets</title>"));
/// assert!(!html.contains("TIGER"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn web_page(puzzle: &Puzzle, rules: Rules) -> Written {
    let mut warnings = Vec::new();
    let json = data::gather(puzzle, rules, &mut warnings).to_string();
    // Base64 keeps users' text from ever being read as markup.
    let data = STANDARD.encode(scramble(&json));
    let title = if puzzle.title().is_empty() { "Crosshunt" } else { puzzle.title() };
    // The title goes in last, since it may itself look like a placeholder.
    let page = PAGE
        .replace("/* style */", STYLE)
        .replace("/* script */", &script())
        .replace("{data}", &data)
        .replace("{title}", &html_escape::encode_text(title));
    Written { bytes: page.into_bytes(), warnings }
}

/// XORs the bytes with 11, 48, 85 and so on, in steps of 37 that wrap round at 256. main.js does the same
/// to undo it.
///
/// `{"` is 0x7B 0x22, and becomes 0x7B ^ 0x0B = 0x70 and 0x22 ^ 0x30 = 0x12.
fn scramble(text: &str) -> Vec<u8> {
    let mask = |index: usize| (index * 37 + 11) as u8;
    text.bytes().enumerate().map(|(index, byte)| byte ^ mask(index)).collect()
}

/// The modules as one script, which needs no more than taking out their imports and exports.
fn script() -> String {
    let mut script = String::new();
    let mut is_in_import = false;
    for line in MODULES.iter().flat_map(|module| module.lines()) {
        if is_in_import || line.starts_with("import ") {
            is_in_import = !line.ends_with(';');
        } else {
            script.push_str(line.strip_prefix("export ").unwrap_or(line));
            script.push('\n');
        }
    }
    script
}
