//! What a sheet says, apart from where it goes on the page, and the parts that a pupil's sheet and a key share.

use crosshunt_core::{Direction, Entry, HuntView, Puzzle};
use crosshunt_files::{Sheet, Wording};

use crate::grid::Picture;

pub(crate) const WIDE_GAP: &str = "      ";

/// What a sheet says, from top to bottom.
pub(crate) struct Content {
    /// Whether its texts start on the right. Its grid has a direction of its own.
    pub(crate) is_right_to_left: bool,
    pub(crate) title: String,
    /// At the far end of the title's line.
    pub(crate) corner: Vec<String>,
    pub(crate) instructions: Vec<String>,
    /// The labels of the lines for the pupil's name and the date.
    pub(crate) blanks: Option<[String; 2]>,
    pub(crate) paragraphs: Vec<String>,
    /// A small picture that explains the paragraphs.
    pub(crate) example: Option<Picture>,
    pub(crate) picture: Picture,
    /// None is empty.
    pub(crate) lists: Vec<List>,
    /// A heading, and at least one word.
    pub(crate) word_bank: Option<(String, Vec<String>)>,
    /// Rows of dots, which are true where they are black. It may have none.
    pub(crate) qr_code: Vec<Vec<bool>>,
}

pub(crate) struct List {
    pub(crate) heading: String,
    pub(crate) items: Vec<Item>,
}

pub(crate) struct Item {
    /// Such as a clue's number.
    pub(crate) label: String,
    pub(crate) text: String,
}

impl Content {
    /// A title and a grid. A puzzle that has no title is called by its game.
    pub(crate) fn new(title: &str, sheet: Sheet, picture: Picture, words: &Wording) -> Self {
        let game = match sheet {
            Sheet::Hunt => "Word hunt",
            Sheet::Deduce => "Deduce",
            _ => "Crossword",
        };
        Self {
            is_right_to_left: false,
            title: if title.is_empty() { words.get(game) } else { title.to_owned() },
            corner: Vec::new(),
            instructions: Vec::new(),
            blanks: None,
            paragraphs: Vec::new(),
            example: None,
            picture,
            lists: Vec::new(),
            word_bank: None,
            qr_code: Vec::new(),
        }
    }
}

impl List {
    /// Nothing, if there are no items.
    pub(crate) fn new(heading: String, items: impl IntoIterator<Item = Item>) -> Option<Self> {
        let items: Vec<_> = items.into_iter().collect();
        (!items.is_empty()).then_some(Self { heading, items })
    }
}

/// A text for each entry, by number. A puzzle without clues has no lists.
pub(crate) fn across_and_down(
    puzzle: &Puzzle,
    words: &Wording,
    text_of: impl Fn(&Entry) -> String,
) -> Vec<List> {
    if !puzzle.has_clues() {
        return Vec::new();
    }
    let item = |entry: &Entry| Item { label: entry.id().number().to_string(), text: text_of(entry) };
    let list = |direction: Direction| {
        List::new(words.get(&direction.to_string()), puzzle.entries_in(direction).iter().map(item))
    };
    Direction::BOTH.into_iter().filter_map(list).collect()
}

pub(crate) fn par_line(hunt: HuntView, words: &Wording) -> String {
    [words.with("Par: {0}", hunt.par()), words.with("Perfect game: {0}", hunt.perfect())].join(WIDE_GAP)
}
