//! What a pupil's sheet says. It is composed from what they may see, and so has no answer to give away.

use crosshunt_core::{DeduceClue, DeduceView, HuntView, TOUCHING_RULE};
use crosshunt_files::presentation::{self, Lengths};
use crosshunt_files::{PupilView, Sheet, Wording};

use crate::art::Gallery;
use crate::content::{self, Content, Item, List, WIDE_GAP};
use crate::grid::{Letters, Picture};
use crate::message;

const HUNT_RULES: &str = "Words are hidden on this board. The numbers on the right and below count \
    the hidden letters in each row and column. Call a square, row first, such as 2A: that is one move. If it \
    holds a letter, your partner tells you the words through it, and reads the clues of the words that cross \
    them. Naming one of those is free, but a wrong name is one move. Find every word within par.";

const DEDUCE_RULES: &str = "One crossword is hidden on this board, and some of it shows. The numbers on the \
    right and below count the letters still to be written in each row and column. Answer the clues, and work \
    out where each word lies, across or down. There is just one way, and it needs no guessing.";

const COPY_THE_MESSAGE: &str = "Secret message: copy the letters from the shaded squares";

pub(crate) fn compose(seen: PupilView, gallery: &mut Gallery) -> Content {
    let PupilView { handout, board, game, bank, message } = &seen;
    let words = &Wording::of(handout.language);
    let picture = Picture::of(board, *game, Letters::Given, handout, message);
    let bank: Vec<_> = bank.iter().map(|word| word.written.clone()).collect();
    let is_for_school = handout.sheet_on_paper() != Sheet::Newspaper;
    let mut sheet = Content {
        instructions: if is_for_school { handout.instruction_lines() } else { Vec::new() },
        blanks: is_for_school.then(|| ["Name", "Date"].map(|label| words.get(label))),
        word_bank: (!bank.is_empty()).then(|| (words.get("Word bank"), bank)),
        message: message::boxes(message, board, Letters::Given, handout)
            .map(|boxes| (words.get(COPY_THE_MESSAGE), boxes)),
        ..Content::new(board.title(), handout.sheet_on_paper(), picture, words)
    };
    if let Some(hunt) = game.hunt() {
        add_hunt(&mut sheet, hunt, words);
    } else if let Some(deduce) = game.deduce() {
        add_deduce(&mut sheet, deduce, words, gallery);
    } else {
        add_crossword(&mut sheet, &seen, words, gallery);
    }
    sheet
}

fn add_crossword(
    sheet: &mut Content,
    PupilView { board, .. }: &PupilView,
    words: &Wording,
    gallery: &mut Gallery,
) {
    sheet.paragraphs = vec![content::credits(board).unwrap_or_default(), board.notes().to_owned()];
    sheet.paragraphs.retain(|paragraph| !paragraph.is_empty());
    if !board.has_clues() && sheet.word_bank.is_some() && sheet.instructions.is_empty() {
        sheet.paragraphs.push(words.get("Fit each word of the word bank into the grid."));
    }
    let lengths = Lengths::usual_for(board);
    sheet.lists = content::across_and_down(board, words, |entry| {
        let clue = match sheet.sheet {
            Sheet::Newspaper => content::clue_as_written(board, entry),
            _ => presentation::clue_with_length(board, entry, lengths),
        };
        Item::new(entry.id().number(), &clue, gallery)
    });
}

fn add_hunt(sheet: &mut Content, hunt: HuntView, words: &Wording) {
    let lengths: Vec<_> = hunt.lengths().iter().map(usize::to_string).collect();
    sheet.corner = vec![words.get("Player's sheet")];
    sheet.paragraphs = vec![
        words.get(HUNT_RULES),
        words.with("Word lengths: {0}", lengths.join(" ")),
        [content::par_line(hunt, words), words.with("Your moves: {0}", "_".repeat(16))].join(WIDE_GAP),
    ];
}

fn add_deduce(sheet: &mut Content, deduce: DeduceView, words: &Wording, gallery: &mut Gallery) {
    let mut rules = vec![words.get(DEDUCE_RULES)];
    rules.extend(deduce.words_only_cross().then(|| words.get(TOUCHING_RULE)));
    sheet.example = deduce.words_only_cross().then(Picture::of_touching);
    sheet.paragraphs = vec![rules.join(" ")];
    let item = |clue: DeduceClue| Item::new(clue.number(), clue.marked_line(), gallery);
    sheet.lists.extend(List::new(words.get("Hidden words"), deduce.clues().into_iter().map(item)));
}
