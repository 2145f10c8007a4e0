//! Word lists as people type and save them.

mod doubts;
mod inferred;
mod overruled;
mod pasted;
mod random;
mod random_pasted;
#[cfg(feature = "spreadsheets")]
mod spreadsheets;

use crosshunt_core::{Setting, Warning};
use crosshunt_maker::{ListChoices, ListReader, ListTable, Word, WordList};

fn pairs(words: &[Word]) -> String {
    let words = words.iter().map(|word| format!("{}={}", word.answer(), word.clue().text()));
    words.collect::<Vec<_>>().join(" | ")
}

fn advised(notes: &[Warning]) -> Vec<Setting> {
    notes.iter().filter_map(|note| Some(note.advice.clone()?.setting)).collect()
}

fn summary(list: &WordList) -> String {
    pairs(list.words())
}

fn read(text: &str) -> WordList {
    ListReader::new().read_text(text).unwrap()
}

fn read_file(bytes: &[u8]) -> Result<String, String> {
    ListReader::new().read(bytes).map(|list| summary(&list)).map_err(|error| error.to_string())
}

fn table(bytes: impl AsRef<[u8]>, choose: impl FnOnce(&mut ListChoices)) -> Result<ListTable, String> {
    let mut choices = ListChoices::default();
    choose(&mut choices);
    ListReader::new().table(bytes.as_ref(), &choices).map_err(|error| error.to_string())
}
