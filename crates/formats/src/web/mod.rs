//! A web page that plays a puzzle: one file, which needs no network.

mod data;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use crosshunt_core::{Puzzle, Rules};

use crate::Written;

const PAGE: &str = include_str!("page.html");
const STYLE: &str = include_str!("page.css");
/// Each module comes after those that it imports.
const MODULES: [&str; 6] = [
    include_str!("dom.js"),
    include_str!("rules.js"),
    include_str!("session.js"),
    include_str!("dig.js"),
    include_str!("solve.js"),
    include_str!("main.js"),
];

/// Makes the page. Its answers are scrambled, which deters only a casual look at the source.
pub fn web_page(puzzle: &Puzzle, rules: Rules) -> Written {
    let mut warnings = Vec::new();
    let json = data::gather(puzzle, rules, &mut warnings).to_string();
    // main.js undoes this. Base64 also keeps users' text from ever being read as markup.
    let scrambled: Vec<u8> =
        json.bytes().enumerate().map(|(index, byte)| byte ^ (index * 37 + 11) as u8).collect();
    let title = if puzzle.title().is_empty() { "Crosshunt" } else { puzzle.title() };
    let page = PAGE
        .replace("/* style */", STYLE)
        .replace("/* script */", &script())
        .replace("{data}", &STANDARD.encode(scrambled))
        .replace("{title}", &html_escape::encode_text(title));
    Written { bytes: page.into_bytes(), warnings }
}

/// The modules as one script, which needs no more than taking out their imports and exports.
fn script() -> String {
    let lines = MODULES.iter().flat_map(|module| module.lines()).filter(|line| !line.starts_with("import "));
    lines.flat_map(|line| [line.strip_prefix("export ").unwrap_or(line), "\n"]).collect()
}
