//! What a manuscript says. It is for an editor, so it has the answers, and is the one sheet with its author's contact details.

use crosshunt_core::{Entry, Game, Puzzle, text, word_bank};
use crosshunt_files::{Assignment, Wording};

use crate::art::Gallery;
use crate::content::{self, Content, Item, WIDE_GAP};
use crate::grid::{Letters, Picture};

pub(crate) fn compose(assignment: &Assignment, game: &Game, contact: &str, gallery: &mut Gallery) -> Content {
    let (puzzle, handout) = (game.puzzle(), assignment.handout());
    let words = &Wording::of(handout.language);
    let contact = contact.lines().map(text::one_line);
    let address = non_empty([puzzle.author().to_owned()].into_iter().chain(contact)).join("\n");
    let counts =
        [words.with("Words: {0}", puzzle.entries().len()), words.with("Blocks: {0}", puzzle.block_count())];
    let paragraphs =
        [address, puzzle.copyright().to_owned(), puzzle.notes().to_owned(), counts.join(WIDE_GAP)];

    let capitals = |answer: String| {
        handout.language.map_or_else(|| answer.to_uppercase(), |it| it.capitals(&answer).into())
    };
    let explanations = assignment.file().clue_explanations();
    let item = |entry: &Entry| {
        let explanation = explanations.iter().find(|(id, _)| *id == entry.id());
        Item {
            answer: capitals(whole_answer(puzzle, entry)),
            note: explanation.map(|(_, text)| text.clone()).unwrap_or_default(),
            ..Item::new(entry.id().number(), &content::clue_as_written(puzzle, entry), gallery)
        }
    };
    let picture = Picture::of(puzzle, game.view(), Letters::All, handout, &[]);
    let bare = Content::new(puzzle.title(), handout.sheet_on_paper(), picture, words);
    Content {
        running_head: non_empty([bare.title.clone(), puzzle.author().to_owned()]).join(" · "),
        paragraphs: non_empty(paragraphs),
        lists: content::of_every_entry(puzzle, words, item),
        ..bare
    }
}

/// For the author, before an editor finds them.
pub(crate) fn warning_of_unclued(puzzle: &Puzzle) -> Option<String> {
    let unclued = puzzle.entries().iter().filter(|entry| word_bank::is_unclued(puzzle, entry)).count();
    (unclued > 0).then(|| format!("there is no clue for {}", text::counted(unclued, "word")))
}

fn whole_answer(puzzle: &Puzzle, entry: &Entry) -> String {
    puzzle.parts_clued_at(entry).iter().map(|part| puzzle.written_answer(part)).collect::<Vec<_>>().join(" ")
}

fn non_empty(texts: impl IntoIterator<Item = String>) -> Vec<String> {
    texts.into_iter().filter(|text| !text.is_empty()).collect()
}
