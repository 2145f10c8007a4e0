//! A whole puzzle as the builder has it, at any stage, and the way between that and a file.

use crosshunt_core::word_bank::Listed;
use crosshunt_core::{Clue, Entry, EntryId, Puzzle, italics, text};
use crosshunt_files::{Language, PuzzleFile};
use crosshunt_wasm_boundary::{from_js, to_js};
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use wasm_bindgen::prelude::*;

use crate::board::BuiltBoard;

#[derive(Deserialize, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub(crate) struct BuiltPuzzle {
    board: BuiltBoard,
    /// Across and then down.
    entries: Vec<BuiltEntry>,
    /// Which answers get an enumeration that their author has not typed.
    #[ts(inline)]
    enumerations: Enumerations,
    title: String,
    author: String,
    copyright: String,
    notes: String,
    #[ts(type = "string | null")]
    language: Option<Language>,
    /// What else its file said, each with its label.
    details: Vec<(String, String)>,
    /// Whether the entries without a clue are left so on purpose.
    hides_unclued: bool,
}

#[derive(Clone, Copy, PartialEq, Deserialize, Serialize, TS)]
#[serde(rename_all = "lowercase")]
enum Enumerations {
    None,
    Phrases,
    All,
}

#[derive(Deserialize, Serialize, TS)]
pub(crate) struct BuiltEntry {
    /// With underscores around its italics.
    clue: String,
    enumeration: String,
    explanation: String,
    /// The names of the later entries that its answer runs on into.
    continuation: Vec<String>,
    /// The answer as it is written, if that is not just its letters.
    spelling: Option<String>,
}

/// The puzzle as ipuz, with `?` in each empty square.
#[wasm_bindgen(js_name = toIpuz)]
pub fn to_ipuz(
    #[wasm_bindgen(unchecked_param_type = "BuiltPuzzle")] built: &JsValue,
) -> Result<String, JsError> {
    Ok(from_js::<BuiltPuzzle>(built)?.file()?.to_ipuz()?)
}

/// Undoes [`to_ipuz`].
#[wasm_bindgen(js_name = fromIpuz, unchecked_return_type = "BuiltPuzzle")]
pub fn from_ipuz(ipuz: &str) -> Result<JsValue, JsError> {
    Ok(to_js(&BuiltPuzzle::of(&PuzzleFile::from_ipuz(ipuz)?)))
}

impl BuiltPuzzle {
    fn of(file: &PuzzleFile) -> Self {
        let puzzle = file.puzzle();
        let described = |entry: &Entry| {
            let explanation = file.clue_explanations().iter().find(|(id, _)| *id == entry.id());
            BuiltEntry {
                clue: italics::to_typed(entry.clue().marked_text()),
                enumeration: entry.clue().enumeration().unwrap_or_default().to_owned(),
                explanation: explanation.map(|(_, text)| text.clone()).unwrap_or_default(),
                continuation: entry.clue().continuation().iter().map(EntryId::to_string).collect(),
                spelling: entry.spelling().map(str::to_owned),
            }
        };
        let has_enumerations = puzzle.entries().iter().all(|entry| entry.clue().enumeration().is_some());
        Self {
            board: BuiltBoard::of(puzzle),
            entries: puzzle.entries().iter().map(described).collect(),
            enumerations: if has_enumerations { Enumerations::All } else { Enumerations::None },
            title: puzzle.title().to_owned(),
            author: puzzle.author().to_owned(),
            copyright: puzzle.copyright().to_owned(),
            notes: puzzle.notes().to_owned(),
            language: file.language(),
            details: file.details().map(|(label, text)| (label.to_owned(), text.to_owned())).collect(),
            hides_unclued: puzzle.listed() == Listed::Nothing,
        }
    }

    pub(crate) fn file(&self) -> Result<PuzzleFile, JsError> {
        let bare = self.board.puzzle()?;
        if bare.entries().len() != self.entries.len() {
            return Err(JsError::new("the clues are not those of this grid"));
        }
        let pairs = || bare.entries().iter().zip(&self.entries);
        let mut spellings = self.entries.iter().map(|own| own.spelling.clone());
        let mut clues = pairs().map(|(entry, own)| own.clue(&bare.answer(entry)));
        let clued = bare
            .clone()
            .with_spellings(|_| spellings.next().flatten())
            .with_clues(|_| clues.next().unwrap_or_default());
        let puzzle = (clued.clone().with_clues(|entry| self.enumerated(&clued, entry)))
            .with_title(&self.title)
            .with_author(&self.author)
            .with_copyright(&self.copyright)
            .with_notes(&self.notes)
            .with_listed(if self.hides_unclued { Listed::Nothing } else { Listed::Unclued });
        let explanations = pairs().map(|(entry, own)| (entry.id(), text::one_line(&own.explanation)));
        Ok(PuzzleFile::new(puzzle)
            .with_clue_explanations(explanations.filter(|(_, text)| !text.is_empty()).collect())
            .with_details(&self.details)
            .with_language(self.language))
    }

    /// The first part of a linked answer has the lengths of all of it.
    fn enumerated(&self, puzzle: &Puzzle, entry: &Entry) -> Clue {
        let of_phrase = |part: &Entry| text::enumeration_of_phrase(part.spelling()?);
        let lengths = |part: &&Entry| {
            of_phrase(part).unwrap_or_else(|| text::graphemes(&puzzle.answers(part)[0]).count().to_string())
        };
        let (clue, parts) = (entry.clue().clone(), puzzle.parts_of_answer(entry));
        let is_wanted = match self.enumerations {
            Enumerations::None => false,
            Enumerations::Phrases => parts.iter().any(|part| of_phrase(part).is_some()),
            Enumerations::All => true,
        };
        if !is_wanted || clue.states_lengths() || parts[0].id() != entry.id() {
            return clue;
        }
        clue.with_enumeration(&parts.iter().map(lengths).collect::<Vec<_>>().join(","))
    }
}

impl BuiltEntry {
    fn clue(&self, answer: &str) -> Clue {
        let marked = italics::from_typed(&self.clue);
        // `_a_` for CAT is its answer with gaps.
        let has_gaps = self.clue.chars().count() == answer.chars().count()
            && self
                .clue
                .to_uppercase()
                .chars()
                .zip(answer.chars())
                .all(|(shown, letter)| shown == '_' || shown == letter);
        Clue::from_marked(if has_gaps { &self.clue } else { &marked })
            .with_enumeration(&self.enumeration)
            .with_continuation(self.continuation.iter().filter_map(|name| EntryId::parse(name)).collect())
    }
}
