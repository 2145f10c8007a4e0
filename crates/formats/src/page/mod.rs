//! A web page that plays a puzzle: one file, which needs no network.
//!
//! `data` describes the puzzle, and goes with its rules' script into the page in built/, which `npm run page` builds from web/page and web/board.

mod data;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use crosshunt_core::{Puzzle, Rules, RulesView};
use crosshunt_files::{Assignment, Wording};

use crate::{Handout, PuzzleFile, Written};

const PAGE: &str = include_str!("built/page.html");

/// Only a page of homework carries it.
const HOMEWORK_SCRIPT: &str = include_str!("built/homework.js.txt");

fn script_of(rules: RulesView) -> &'static str {
    match rules {
        RulesView::Classic(_) => include_str!("built/classic.js.txt"),
        RulesView::Hunt(_) => include_str!("built/hunt.js.txt"),
        RulesView::Solve(_) => include_str!("built/solve.js.txt"),
        RulesView::Deduce(_) => include_str!("built/deduce.js.txt"),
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
    write(&PuzzleFile::new(puzzle.clone()), &with_rules(Handout::default(), rules))
}

fn with_rules(mut handout: Handout, rules: Rules) -> Handout {
    handout.rules = Some(rules);
    handout
}

pub(crate) fn write(file: &PuzzleFile, handout: &Handout) -> Written {
    let assignment = Assignment::new(handout, file);
    let game = match assignment.game() {
        Ok(game) => game,
        Err(cause) => {
            let crossword = write(file, &with_rules(handout.clone(), Rules::Solve));
            let why = format!("this page is an ordinary crossword, because {cause}");
            return Written::new(crossword.bytes().to_vec(), [&[why], crossword.warnings()].concat());
        }
    };
    let (handout, puzzle, rules) = (assignment.handout(), game.puzzle(), game.rules());
    let wording = Wording::of(handout.language);
    let mut warnings: Vec<_> = wording.warning().into_iter().chain(assignment.warnings()).collect();
    if wording.is_translated() && !rules.takes_guesses() {
        warnings
            .push(format!("the buttons of {rules} are translated, but its help and messages are in English"));
    }
    let json = serde_json::to_string(&data::gather(&assignment, &game)).expect("it is plain data");
    // Base64 keeps users' text from ever being read as markup.
    let data = STANDARD.encode(scramble(&json));
    let title = if puzzle.title().is_empty() { "Crosshunt" } else { puzzle.title() };
    let language = handout.language.map_or("en".to_owned(), |language| language.to_string());
    // The title goes in last, since it may itself hold what looks like a placeholder.
    let page = PAGE
        .replace("/* homework */", if handout.homework { HOMEWORK_SCRIPT } else { "" })
        .replace("/* script */", script_of(game.view().by_rules()))
        .replace("@LANGUAGE@", &language)
        .replace("@DIRECTION@", if wording.is_right_to_left(puzzle) { "rtl" } else { "ltr" })
        .replace("@DATA@", &data)
        .replace("@TITLE@", &html_escape::encode_text(title));
    Written::new(page.into_bytes(), warnings)
}

/// XORs the bytes with 11, 48, 85 and so on, in steps of 37 that wrap round at 256. main.js does the same
/// to undo it.
///
/// `{"` is 0x7B 0x22, and becomes 0x7B ^ 0x0B = 0x70 and 0x22 ^ 0x30 = 0x12.
fn scramble(text: &str) -> Vec<u8> {
    let mask = |index: usize| (index * 37 + 11) as u8;
    text.bytes().enumerate().map(|(index, byte)| byte ^ mask(index)).collect()
}
