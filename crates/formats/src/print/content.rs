//! What each kind of sheet says: a crossword or a deduce with its key, and the two sheets of a hunt for pairs.

use crosshunt_core::{DeduceClue, Direction, Entry, Game, Puzzle, Rules};

use super::Sheet;
use super::grid::Picture;
use crate::Handout;
use crate::presentation::{self, Lengths};
use crate::wording::Wording;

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

const WIDE_GAP: &str = "      ";

/// Which of a game's two sheets is meant.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Part {
    Puzzle,
    Answers,
}

/// What a sheet says, from top to bottom.
pub(super) struct Content {
    /// Whether its texts start on the right. Its grid has a direction of its own.
    pub(super) is_right_to_left: bool,
    pub(super) title: String,
    /// At the far end of the title's line.
    pub(super) corner: Vec<String>,
    pub(super) instructions: Vec<String>,
    /// The labels of the lines for the pupil's name and the date.
    pub(super) blanks: Option<[String; 2]>,
    pub(super) paragraphs: Vec<String>,
    pub(super) picture: Picture,
    /// None is empty.
    pub(super) lists: Vec<List>,
    /// A heading, and at least one word.
    pub(super) word_bank: Option<(String, Vec<String>)>,
    /// Rows of dots, which are true where they are black. It may have none.
    pub(super) qr_code: Vec<Vec<bool>>,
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

impl Content {
    pub(super) fn new(puzzle: &Puzzle, sheet: Sheet, part: Part, handout: &Handout) -> Self {
        let composer = Composer { puzzle, part, handout, words: handout.wording() };
        let mut content = match sheet {
            Sheet::Crossword => composer.crossword(),
            Sheet::Hunt => composer.hunt(),
            Sheet::Deduce => composer.deduce(),
        };
        content.lists.retain(|list| !list.items.is_empty());
        if part == Part::Puzzle && (sheet == Sheet::Crossword || handout.word_bank) {
            let bank: Vec<_> = handout.bank(puzzle).into_iter().map(|word| word.written).collect();
            content.word_bank = (!bank.is_empty()).then(|| (composer.words.get("Word bank"), bank));
        }
        content
    }
}

struct Composer<'a> {
    puzzle: &'a Puzzle,
    part: Part,
    handout: &'a Handout,
    words: Wording,
}

impl Composer<'_> {
    /// What every sheet has. `game` is the title of a puzzle that has none.
    fn bare(&self, game: &str, picture: Picture) -> Content {
        let is_for_pupil = self.part == Part::Puzzle;
        let title = self.puzzle.title();
        Content {
            is_right_to_left: self.handout.is_right_to_left(self.puzzle),
            title: if title.is_empty() { self.words.get(game) } else { title.to_owned() },
            corner: Vec::from_iter((!is_for_pupil).then(|| self.words.get("Answer key"))),
            instructions: self.handout.instruction_lines().filter(|_| is_for_pupil).collect(),
            blanks: is_for_pupil.then(|| ["Name", "Date"].map(|label| self.words.get(label))),
            paragraphs: Vec::new(),
            picture,
            lists: Vec::new(),
            word_bank: None,
            qr_code: Vec::new(),
        }
    }

    fn crossword(&self) -> Content {
        let puzzle = self.puzzle;
        let bare = self.bare("Crossword", Picture::crossword(puzzle, self.part, self.handout));
        if self.part == Part::Answers {
            return Content { lists: self.across_and_down(|entry| self.answer(entry)), ..bare };
        }
        let mut credits = vec![puzzle.author(), puzzle.copyright()];
        credits.retain(|credit| !credit.is_empty());
        let mut paragraphs = vec![credits.join("   "), puzzle.notes().to_owned()];
        paragraphs.retain(|paragraph| !paragraph.is_empty());
        if !puzzle.has_clues() && bare.instructions.is_empty() {
            paragraphs.push(self.words.get("Fit each word of the word bank into the grid."));
        }
        let lengths = Lengths::usual_for(puzzle);
        let lists = self.across_and_down(|entry| presentation::clue_with_length(puzzle, entry, lengths));
        Content { paragraphs, lists, ..bare }
    }

    fn hunt(&self) -> Content {
        let words = &self.words;
        let game = Game::new(self.puzzle.clone(), Rules::Hunt);
        let hunt = game.view().hunt().expect("the game is a hunt");
        let bare = self.bare("Word hunt", self.counted([hunt.row_counts(), hunt.col_counts()]));
        let par = [words.with("Par: {0}", hunt.par()), words.with("Perfect game: {0}", hunt.perfect())]
            .join(WIDE_GAP);
        if self.part == Part::Answers {
            let (corner, paragraphs) =
                (vec![words.get("Caller's sheet")], vec![words.get(HUNT_CALLER_RULES), par]);
            return Content { corner, paragraphs, lists: vec![self.words_by_square()], ..bare };
        }
        let lengths: Vec<_> = hunt.lengths().iter().map(usize::to_string).collect();
        let paragraphs = vec![
            words.get(HUNT_PLAYER_RULES),
            words.with("Word lengths: {0}", lengths.join(" ")),
            [par, words.with("Your moves: {0}", "_".repeat(16))].join(WIDE_GAP),
        ];
        Content { corner: vec![words.get("Player's sheet")], paragraphs, ..bare }
    }

    fn deduce(&self) -> Content {
        let game = Game::new(self.puzzle.clone(), Rules::Deduce);
        let deduce = game.view().deduce().expect("the game is a deduce");
        let bare = self.bare("Deduce", self.counted([deduce.row_counts(), deduce.col_counts()]));
        if self.part == Part::Answers {
            return Content { lists: vec![self.words_by_square()], ..bare };
        }
        let mut rules = vec![self.words.get(DEDUCE_RULES)];
        rules.extend(deduce.words_only_cross().then(|| self.words.get(WORDS_ONLY_CROSS)));
        let item =
            |clue: DeduceClue| Item { label: clue.number().to_string(), text: clue.marked_line().to_owned() };
        let list = List {
            heading: self.words.get("Hidden words"),
            items: deduce.clues().into_iter().map(item).collect(),
        };
        Content { paragraphs: vec![rules.join(" ")], lists: vec![list], ..bare }
    }

    fn counted(&self, counts: [Vec<usize>; 2]) -> Picture {
        Picture::counted(self.puzzle, self.part, self.handout, counts)
    }

    fn answer(&self, entry: &Entry) -> String {
        self.handout.cased(self.puzzle.written_answer(entry))
    }

    /// Each word with its place and its clue, in the order of their squares, which is how they are looked up.
    fn words_by_square(&self) -> List {
        let mut entries: Vec<_> = self.puzzle.entries().iter().collect();
        entries.sort_by_key(|entry| entry.start());
        let item = |entry: &Entry| {
            let direction = self.words.get(&entry.id().direction().to_string()).to_lowercase();
            let clue = presentation::clue_with_length(self.puzzle, entry, Lengths::Always);
            Item {
                label: entry.start().to_string(),
                text: format!("{}, {direction}: {clue}", self.answer(entry)),
            }
        };
        List { heading: self.words.get("Words and clues"), items: entries.into_iter().map(item).collect() }
    }

    /// A text for each entry, by number. A puzzle without clues has no lists.
    fn across_and_down(&self, text_of: impl Fn(&Entry) -> String) -> Vec<List> {
        if !self.puzzle.has_clues() {
            return Vec::new();
        }
        let item = |entry: &Entry| Item { label: entry.id().number().to_string(), text: text_of(entry) };
        let list = |direction: Direction| List {
            heading: self.words.get(&direction.to_string()),
            items: self.puzzle.entries_in(direction).iter().map(item).collect(),
        };
        Direction::BOTH.map(list).into()
    }
}
