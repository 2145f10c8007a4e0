//! What a sheet says, apart from where it goes on the page, and the parts that several sheets share.

use std::rc::Rc;

use crosshunt_core::{Direction, Entry, HuntView, Puzzle};
use crosshunt_files::presentation::{self, Lengths};
use crosshunt_files::{Sheet, Wording};

use crate::art::{Art, Gallery};
use crate::grid::Picture;

pub(crate) const WIDE_GAP: &str = "      ";

/// What a sheet says, from top to bottom.
pub(crate) struct Content {
    /// Its kind, which says how it is set.
    pub(crate) sheet: Sheet,
    /// Whether its texts start on the right. Its grid has a direction of its own.
    pub(crate) is_right_to_left: bool,
    pub(crate) title: String,
    /// At the far end of the title's line.
    pub(crate) corner: Vec<String>,
    /// At the top of each later page, with the page's number. Without it they have neither.
    pub(crate) running_head: String,
    pub(crate) instructions: Vec<String>,
    /// The labels of the lines for the pupil's name and the date.
    pub(crate) blanks: Option<[String; 2]>,
    pub(crate) paragraphs: Vec<String>,
    /// A small picture that explains the paragraphs.
    pub(crate) example: Option<Picture>,
    pub(crate) picture: Picture,
    /// A heading, and the boxes of a secret message.
    pub(crate) message: Option<(String, Picture)>,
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

#[derive(Clone, Default)]
pub(crate) struct Item {
    /// Such as a clue's number.
    pub(crate) label: String,
    /// What is left of it beside its art, if it has any.
    pub(crate) text: String,
    pub(crate) art: Vec<Rc<Art>>,
    /// None of its words is ever broken. A key has it in the text, and a manuscript across from the text.
    pub(crate) answer: String,
    /// In small type under a manuscript's clue.
    pub(crate) note: String,
}

impl Item {
    /// A clue that is only emoji becomes art.
    pub(crate) fn new(label: impl ToString, clue: &str, gallery: &mut Gallery) -> Self {
        let (art, text) = gallery.split(clue).unwrap_or((Vec::new(), clue));
        Self { label: label.to_string(), text: text.to_owned(), art, ..Self::default() }
    }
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
            sheet,
            is_right_to_left: false,
            title: if title.is_empty() { words.get(game) } else { title.to_owned() },
            corner: Vec::new(),
            running_head: String::new(),
            instructions: Vec::new(),
            blanks: None,
            paragraphs: Vec::new(),
            example: None,
            picture,
            message: None,
            lists: Vec::new(),
            word_bank: None,
            qr_code: Vec::new(),
        }
    }

    pub(crate) fn has_art(&self) -> bool {
        self.lists.iter().flat_map(|list| &list.items).any(|item| !item.art.is_empty())
    }

    /// For a picture that stands alone, where the boxes can have no heading.
    pub(crate) fn grid_and_boxes(&self) -> Picture {
        self.message.as_ref().map_or_else(|| self.picture.clone(), |(_, boxes)| self.picture.above(boxes))
    }
}

impl List {
    /// Nothing, if there are no items.
    pub(crate) fn new(heading: String, items: impl IntoIterator<Item = Item>) -> Option<Self> {
        let items: Vec<_> = items.into_iter().collect();
        (!items.is_empty()).then_some(Self { heading, items })
    }
}

/// An item for each entry. A puzzle without clues has no lists.
pub(crate) fn across_and_down(
    puzzle: &Puzzle,
    words: &Wording,
    item: impl FnMut(&Entry) -> Item,
) -> Vec<List> {
    if puzzle.has_clues() { of_every_entry(puzzle, words, item) } else { Vec::new() }
}

/// The same, with clues or without.
pub(crate) fn of_every_entry(
    puzzle: &Puzzle,
    words: &Wording,
    mut item: impl FnMut(&Entry) -> Item,
) -> Vec<List> {
    let list = |direction: Direction| {
        List::new(words.get(&direction.to_string()), puzzle.entries_in(direction).iter().map(&mut item))
    };
    Direction::BOTH.into_iter().filter_map(list).collect()
}

/// With no lengths but its author's, and a dash if there is none.
pub(crate) fn clue_as_written(puzzle: &Puzzle, entry: &Entry) -> String {
    if puzzle.marked_clue_line(entry).is_empty() {
        return "—".to_owned();
    }
    presentation::clue_with_length(puzzle, entry, Lengths::AsGiven)
}

/// The author and the copyright, if there is either.
pub(crate) fn credits(puzzle: &Puzzle) -> Option<String> {
    let mut credits = vec![puzzle.author(), puzzle.copyright()];
    credits.retain(|credit| !credit.is_empty());
    (!credits.is_empty()).then(|| credits.join("   "))
}

pub(crate) fn par_line(hunt: HuntView, words: &Wording) -> String {
    [words.with("Par: {0}", hunt.par()), words.with("Perfect game: {0}", hunt.perfect())].join(WIDE_GAP)
}
