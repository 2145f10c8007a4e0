//! A web page that plays a puzzle: one file, which needs no network.
//!
//! `data` describes the puzzle. The scripts in `page` play it, starting from main.js, and those in `views` draw
//! it. The web app draws with those same views.

mod data;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use crosshunt_core::{Puzzle, Rules, RulesView};

use crate::wording::Wording;
use crate::{Assignment, Handout, PuzzleFile, Written};

const PAGE: &str = include_str!("page/page.html");
const STYLES: &[&str] = &[
    include_str!("views/base.css"),
    include_str!("views/game.css"),
    include_str!("views/board.css"),
    include_str!("views/print.css"),
    include_str!("page/page.css"),
];

macro_rules! modules {
    ($($folder:literal: $($name:literal)*;)*) => {
        &[$($(include_str!(concat!($folder, "/", $name, ".js")),)*)*]
    };
}

/// Each module comes after those whose values it needs at once. They share one scope, so their names must differ.
const SHARED_MODULES: &[&str] = modules!(
    "views": "words" "dom" "grid" "viewport" "board" "legend" "dialog" "shell" "layout" "cursor-memory" "players" "screen";
    "page": "spelling" "puzzle" "progress" "saves" "attempts" "session" "printing" "hand-in" "main";
);

/// A page carries the modules of its own rule set alone, and ends with the line that starts it.
fn own_modules(view: RulesView) -> (&'static [&'static str], &'static str) {
    match view {
        RulesView::Classic(()) => {
            (modules!("views": "dig"; "page": "classic-rules";), "start(ClassicRules, DigView);")
        }
        RulesView::Hunt(_) => (
            modules!("views": "italics" "dig" "hunt"; "page": "classic-rules" "hunt-rules";),
            "start(HuntRules, HuntView);",
        ),
        RulesView::Solve(_) => (
            modules!("views": "italics" "cursor" "typing" "clue-lists" "solve-tools" "solve"; "page": "solve-rules";),
            "start(SolveRules, SolveView);",
        ),
        RulesView::Deduce(_) => (
            modules!("views": "italics" "draft" "deduce-board" "deduce-clues" "deduce-messages" "deduce"; "page": "classic-rules" "deduce-facts" "deduce-rules";),
            "start(DeduceRules, DeduceView);",
        ),
    }
}

/// Makes the page. Its answers are scrambled, which deters only a casual look at the source. If the rules
/// cannot play the puzzle, the page is an ordinary crossword, with a warning.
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
    page(&PuzzleFile::new(puzzle.clone()), &Handout { rules: Some(rules), ..Handout::default() })
}

pub(crate) fn page(file: &PuzzleFile, handout: &Handout) -> Written {
    let assignment = handout.assign(file);
    let game = match assignment.game() {
        Ok(game) => game,
        Err(cause) => {
            let mut written = page(file, &Handout { rules: Some(Rules::Solve), ..handout.clone() });
            written.warnings.insert(0, format!("this page is an ordinary crossword, because {cause}"));
            return written;
        }
    };
    let (Assignment { handout, .. }, puzzle, rules) = (&assignment, game.puzzle(), game.rules());
    let wording = Wording::of(handout.language);
    let mut warnings: Vec<_> = wording.warning().into_iter().chain(assignment.warning_of_unclued()).collect();
    if wording.is_translated() && !rules.takes_guesses() {
        warnings
            .push(format!("the buttons of {rules} are translated, but its help and messages are in English"));
    }
    let json = data::gather(&assignment, &game).to_string();
    // Base64 keeps users' text from ever being read as markup.
    let data = STANDARD.encode(scramble(&json));
    let title = if puzzle.title().is_empty() { "Crosshunt" } else { puzzle.title() };
    let language = handout.language.map_or("en".to_owned(), |language| language.to_string());
    let page = filled_in(&[
        ("/* style */", &code_lines(STYLES).collect::<Vec<_>>().join(" ")),
        ("/* script */", &script(game.view().by_rules())),
        ("{language}", &language),
        ("{direction}", if wording.is_right_to_left(puzzle) { "rtl" } else { "ltr" }),
        ("{data}", &data),
        ("{title}", &html_escape::encode_text(title)),
    ]);
    Written { bytes: page.into_bytes(), warnings }
}

/// The page with a text for each placeholder. What is put in is not looked at again, since a script or a title
/// may itself hold what looks like one.
fn filled_in(texts: &[(&str, &str)]) -> String {
    let (mut page, mut rest) = (String::new(), PAGE);
    while let Some((at, name, text)) =
        texts.iter().filter_map(|&(name, text)| Some((rest.find(name)?, name, text))).min()
    {
        page.extend([&rest[..at], text]);
        rest = &rest[at + name.len()..];
    }
    page + rest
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
fn script(view: RulesView) -> String {
    let (own_modules, start) = own_modules(view);
    let mut script = String::new();
    let mut is_in_import = false;
    for line in code_lines(SHARED_MODULES).chain(code_lines(own_modules)) {
        if is_in_import || line.starts_with("import ") {
            is_in_import = !line.ends_with(';');
        } else {
            script.push_str(line.strip_prefix("export ").unwrap_or(line));
            // A line may end in a comment.
            script.push('\n');
        }
    }
    script + start
}

/// The lines of some sources, without their indentation and without the comments that have lines to themselves.
fn code_lines(sources: &[&'static str]) -> impl Iterator<Item = &'static str> {
    let mut is_in_comment = false;
    sources.iter().flat_map(|source| source.lines()).map(str::trim).filter(move |line| {
        let opens_comment = line.starts_with("/*") && (line.ends_with("*/") || !line.contains("*/"));
        let is_comment = is_in_comment || opens_comment;
        is_in_comment = is_comment && !line.ends_with("*/");
        !is_comment && !line.is_empty() && !line.starts_with("//")
    })
}
