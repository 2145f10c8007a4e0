//! What each kind of sheet says: a crossword or a deduce with its key, and the two sheets of a hunt for pairs.

use crosshunt_core::{DeduceClue, Direction, Entry, Game, HuntView, Puzzle, Rules};

use super::grid::Picture;
use crate::presentation::{self, Lengths, WordBank};

const HUNT_PLAYER_RULES: &str = "Words are hidden on this board. The numbers on the right and below count \
    the hidden letters in each row and column. Call a square, row first, such as 2A: that is one move. If it \
    holds a letter, your partner tells you the words through it, and reads the clues of the words that cross \
    them. Naming one of those is free, but a wrong name is one move. Find every word within par.";

const HUNT_CALLER_RULES: &str = "Keep this sheet hidden, and count the moves. When your partner calls an \
    empty square, say \"miss\". When it holds a letter, tell them each word through that square and where it \
    starts. Then read the clue and length of every hidden word that crosses a found one, but not its place. \
    A right name finds that word for free, and a wrong name is one move.";

const DEDUCE_RULES: &str = "One crossword is hidden on this board, and some of it shows. The numbers on the \
    right and below count the letters still to be written in each row and column. Answer the clues, and work \
    out where each word lies, across or down. There is just one way, and it needs no guessing.";

const WORDS_ONLY_CROSS: &str = "Words only cross: none lies alongside another.";

/// Which of a game's two sheets is meant.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Part {
    Puzzle,
    Answers,
}

/// What a sheet says, from top to bottom.
pub(super) struct Content<'a> {
    pub(super) title: String,
    /// At the right of the title.
    pub(super) corner: Vec<String>,
    pub(super) has_name_line: bool,
    pub(super) paragraphs: Vec<String>,
    pub(super) picture: Picture<'a>,
    pub(super) lists: Vec<List>,
    pub(super) word_bank: WordBank,
}

pub(super) struct List {
    pub(super) heading: String,
    pub(super) items: Vec<Item>,
}

pub(super) struct Item {
    /// Such as a clue's number.
    pub(super) label: String,
    pub(super) text: String,
}

impl<'a> Content<'a> {
    pub(super) fn crossword(puzzle: &'a Puzzle) -> Self {
        let mut credits = vec![puzzle.author(), puzzle.copyright()];
        credits.retain(|credit| !credit.is_empty());
        let mut paragraphs = vec![credits.join("   "), puzzle.notes().to_owned()];
        paragraphs.retain(|paragraph| !paragraph.is_empty());
        if !puzzle.has_clues() {
            paragraphs.push("Fit each word of the word bank into the grid.".to_owned());
        }
        let lengths = Lengths::usual_for(puzzle);
        Self {
            title: title_or(puzzle, "Crossword"),
            corner: Vec::new(),
            has_name_line: true,
            paragraphs,
            picture: Picture::crossword(puzzle, Part::Puzzle),
            lists: across_and_down(puzzle, |entry| presentation::clue_with_length(puzzle, entry, lengths)),
            word_bank: WordBank::of_unclued(puzzle),
        }
    }

    pub(super) fn answer_key(puzzle: &'a Puzzle) -> Self {
        Self {
            title: title_or(puzzle, "Crossword"),
            corner: vec!["Answer key".to_owned()],
            has_name_line: false,
            paragraphs: Vec::new(),
            picture: Picture::crossword(puzzle, Part::Answers),
            lists: across_and_down(puzzle, |entry| presentation::written_answer(puzzle, entry)),
            word_bank: WordBank::default(),
        }
    }

    pub(super) fn hunt_player(puzzle: &'a Puzzle) -> Self {
        let game = Game::new(puzzle.clone(), Rules::Hunt);
        let hunt = game.view().hunt().expect("the game is a hunt");
        let lengths: Vec<_> = hunt.lengths().iter().map(usize::to_string).collect();
        Self {
            title: title_or(puzzle, "Word hunt"),
            corner: vec!["Player's sheet".to_owned()],
            has_name_line: true,
            paragraphs: vec![
                HUNT_PLAYER_RULES.to_owned(),
                format!("Word lengths: {}", lengths.join(" ")),
                format!("{}      Your moves: {}", par_line(hunt), "_".repeat(16)),
            ],
            picture: Picture::counted(puzzle, Part::Puzzle, hunt.row_counts(), hunt.col_counts()),
            lists: Vec::new(),
            word_bank: WordBank::default(),
        }
    }

    pub(super) fn hunt_caller(puzzle: &'a Puzzle) -> Self {
        let game = Game::new(puzzle.clone(), Rules::Hunt);
        let hunt = game.view().hunt().expect("the game is a hunt");
        Self {
            title: title_or(puzzle, "Word hunt"),
            corner: vec!["Caller's sheet".to_owned()],
            has_name_line: false,
            paragraphs: vec![HUNT_CALLER_RULES.to_owned(), par_line(hunt)],
            picture: Picture::counted(puzzle, Part::Answers, hunt.row_counts(), hunt.col_counts()),
            lists: vec![words_by_square(puzzle)],
            word_bank: WordBank::default(),
        }
    }

    pub(super) fn deduce(puzzle: &'a Puzzle) -> Self {
        let game = Game::new(puzzle.clone(), Rules::Deduce);
        let deduce = game.view().deduce().expect("the game is a deduce");
        let mut rules = vec![DEDUCE_RULES];
        rules.extend(deduce.words_only_cross().then_some(WORDS_ONLY_CROSS));
        let item =
            |clue: DeduceClue| Item { label: clue.number().to_string(), text: clue.marked_line().to_owned() };
        let items = deduce.clues().into_iter().map(item).collect();
        Self {
            title: title_or(puzzle, "Deduce"),
            corner: Vec::new(),
            has_name_line: true,
            paragraphs: vec![rules.join(" ")],
            picture: Picture::counted(puzzle, Part::Puzzle, deduce.row_counts(), deduce.col_counts()),
            lists: vec![List { heading: "Hidden words".to_owned(), items }],
            word_bank: WordBank::default(),
        }
    }

    pub(super) fn deduce_key(puzzle: &'a Puzzle) -> Self {
        let game = Game::new(puzzle.clone(), Rules::Deduce);
        let deduce = game.view().deduce().expect("the game is a deduce");
        Self {
            title: title_or(puzzle, "Deduce"),
            picture: Picture::counted(puzzle, Part::Answers, deduce.row_counts(), deduce.col_counts()),
            lists: vec![words_by_square(puzzle)],
            ..Self::answer_key(puzzle)
        }
    }
}

/// Each word with its place and its clue, in the order of their squares, which is how they are looked up.
fn words_by_square(puzzle: &Puzzle) -> List {
    let mut entries: Vec<_> = puzzle.entries().iter().collect();
    entries.sort_by_key(|entry| entry.start());
    let item = |entry: &Entry| {
        let answer = presentation::written_answer(puzzle, entry);
        let direction = entry.id().direction().to_string().to_lowercase();
        let clue = presentation::clue_with_length(puzzle, entry, Lengths::Always);
        Item { label: entry.start().to_string(), text: format!("{answer}, {direction}: {clue}") }
    };
    List { heading: "Words and clues".to_owned(), items: entries.into_iter().map(item).collect() }
}

fn title_or(puzzle: &Puzzle, default: &str) -> String {
    if puzzle.title().is_empty() { default } else { puzzle.title() }.to_owned()
}

/// A text for each entry, by number. A puzzle without clues has no lists.
fn across_and_down(puzzle: &Puzzle, text_of: impl Fn(&Entry) -> String) -> Vec<List> {
    if !puzzle.has_clues() {
        return Vec::new();
    }
    let item = |entry: &Entry| Item { label: entry.id().number().to_string(), text: text_of(entry) };
    let list = |direction: Direction| List {
        heading: direction.to_string(),
        items: puzzle.entries_in(direction).iter().map(item).collect(),
    };
    Direction::BOTH.map(list).into()
}

fn par_line(hunt: HuntView) -> String {
    format!("Par: {}      Perfect game: {}", hunt.par(), hunt.perfect())
}
