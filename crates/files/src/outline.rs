//! What a browser's views are told once about a game, in the app and in the one-file page alike.
//!
//! A square is its index in reading order. A clue has U+000E and U+000F around its italics.

use crosshunt_core::{Coord, Direction, Entry, Puzzle, Rules, Square, label, word_bank};
use serde::Serialize;

use crate::presentation::{self, Lengths};
use crate::{Handout, MessageBox};

/// Any more notes are joined to the last. A link can hold far more than a page can draw.
const MOST_PARAGRAPHS: usize = 200;

/// What never changes during a game. It holds no hidden letter, but for a crossword's word bank.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Outline {
    #[cfg_attr(test, ts(type = "RulesName"))]
    rules: Rules,
    summary: Vec<&'static str>,
    handout: Handout,
    may_undo: bool,
    is_timed: bool,
    title: String,
    /// The author and the copyright.
    credits: Vec<String>,
    notes: Vec<String>,
    rows: usize,
    cols: usize,
    /// Whether column 0 is drawn on the right.
    is_right_to_left: bool,
    /// Each shaded square with its colour, which shows in a crossword and once a hidden letter is found.
    shades: Vec<(usize, String)>,
    /// The character that names each row, and each column.
    labels: String,
    crossword: Option<Crossword>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) struct Crossword {
    is_free_form: bool,
    /// Answers to list, because they have no clue or the author asked.
    #[cfg_attr(test, ts(type = "BankWord[]"))]
    bank: Vec<word_bank::Word>,
    /// The boxes of a secret message.
    #[cfg_attr(test, ts(inline))]
    message: Vec<MessageBox>,
    /// Across, then down.
    words: Vec<Word>,
    /// The squares that hold a letter.
    letters: Vec<usize>,
    #[cfg_attr(test, ts(inline))]
    looks: Looks,
}

/// The squares that have each CSS class.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
struct Looks {
    void: Vec<usize>,
    circled: Vec<usize>,
    shaded: Vec<usize>,
    bar_after: Vec<usize>,
    bar_below: Vec<usize>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) struct Word {
    number: usize,
    /// 0 for across, and 1 for down.
    direction: usize,
    squares: Vec<usize>,
    clue: String,
    /// Whether it has no clue, but for its length.
    is_in_bank: bool,
    /// Whether the answer is several words.
    is_phrase: bool,
    /// The indices of the words that its answer runs through, in order, and of those that its clue names.
    parts: Vec<usize>,
    mentions: Vec<usize>,
}

impl Outline {
    /// That of a puzzle which its rules have prepared.
    pub fn new(puzzle: &Puzzle, rules: Rules, handout: &Handout) -> Self {
        let size = puzzle.size();
        let credits = [puzzle.author(), puzzle.copyright()].into_iter().filter(|line| !line.is_empty());
        let shade = |(at, square): (Coord, &Square)| {
            Some((size.index_of(at), format!("#{}", square.shade()?.lightened())))
        };
        Self {
            rules,
            summary: rules
                .summary()
                .iter()
                .copied()
                .filter(|line| handout.may_reveal || !line.contains("reveal"))
                .collect(),
            handout: Handout {
                instructions: handout.instruction_lines().join("\n"),
                ..handout.on_screen().without_message()
            },
            may_undo: rules.may_undo(),
            is_timed: rules.is_timed(),
            title: puzzle.title().to_owned(),
            credits: credits.map(str::to_owned).collect(),
            notes: match puzzle.notes() {
                "" => Vec::new(),
                notes => notes.splitn(MOST_PARAGRAPHS, '\n').map(str::to_owned).collect(),
            },
            rows: size.rows(),
            cols: size.cols(),
            is_right_to_left: puzzle.is_right_to_left(),
            shades: puzzle.squares().iter().filter_map(shade).collect(),
            labels: (0..size.rows().max(size.cols())).map(label).collect(),
            crossword: rules.takes_guesses().then(|| crossword(puzzle, handout)),
        }
    }
}

fn crossword(puzzle: &Puzzle, handout: &Handout) -> Crossword {
    let lengths = Lengths::usual_for(puzzle);
    let index = |at: Coord| puzzle.size().index_of(at);
    let indices = |entries: Vec<&Entry>| {
        let index_of = |entry: &Entry| puzzle.entries().iter().position(|other| other.id() == entry.id());
        entries.into_iter().filter_map(index_of).collect()
    };
    let word = |entry: &Entry| Word {
        parts: indices(puzzle.parts_of_answer(entry)),
        mentions: indices(puzzle.mentioned_by(entry)),
        number: entry.id().number(),
        direction: entry.id().direction() as usize,
        squares: entry.squares().map(index).collect(),
        clue: presentation::clue_with_length(puzzle, entry, lengths),
        is_in_bank: word_bank::stands_in_for_clue(puzzle, entry),
        is_phrase: entry.clue().is_phrase(),
    };
    let with = |has: fn(&Square) -> bool| -> Vec<usize> {
        puzzle.squares().iter().filter(|(_, square)| has(square)).map(|(at, _)| index(at)).collect()
    };
    let looks = Looks {
        void: with(Square::is_void),
        circled: with(Square::is_circled),
        shaded: with(|square| square.shade().is_some()),
        bar_after: with(|square| square.has_bar_after(Direction::Across)),
        bar_below: with(|square| square.has_bar_after(Direction::Down)),
    };
    Crossword {
        is_free_form: presentation::is_free_form(puzzle),
        bank: handout.bank(puzzle),
        message: handout.message_in(puzzle),
        words: puzzle.entries().iter().map(word).collect(),
        letters: with(Square::is_letter),
        looks,
    }
}
