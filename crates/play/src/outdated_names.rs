//! A migration. A save is named for its puzzle's fingerprint, which release fcaf4fa got otherwise for some files:
//! it read `10³` as `103`, and missed some clues. Such a save is recognised when its file is next played, and renamed.

use crosshunt_core::{Coord, Entry, Puzzle, Rules, Square};
use crosshunt_files::{PuzzleFile, html_to_text};

use crate::record::Record;
use crate::slot::Slot;
use crate::{Folder, Games};

impl Games {
    /// Gives the name that a file's unfinished game has afterwards, if it had an outdated one.
    pub(crate) fn rename_outdated_save(
        &self,
        file: &PuzzleFile,
        rules: Rules,
        usual_name: &str,
    ) -> Option<String> {
        let names =
            self.names(Folder::Playing).ok().filter(|names| names.iter().all(|name| name != usual_name))?;
        let clue_bytes_if_same = |name: &str| {
            let record = Record::parse(&self.storage.read(Folder::Playing, name).ok()??).ok()?;
            let saved = record.has_outdated_name.then(|| record.file().ok())??;
            let clues = saved.puzzle().entries().iter().map(|entry| entry.clue().text().len());
            could_be(saved.puzzle(), file.puzzle(), rules).then(|| clues.sum::<usize>())
        };
        let of_these_rules = names.into_iter().filter(|name| name.starts_with(rules.name()));
        let (_, name) = of_these_rules.filter_map(|name| Some((clue_bytes_if_same(&name)?, name))).max()?;
        let is_renamed = Slot::claim(&self.storage, &name)
            .is_ok_and(|_held| self.storage.rename(&name, usual_name).is_ok());
        Some(if is_renamed { usual_name.to_owned() } else { name })
    }
}

/// Whether `saved` could be a poorer reading of `now`.
fn could_be(saved: &Puzzle, now: &Puzzle, rules: Rules) -> bool {
    // Deduce adds given squares of its own.
    let is_same = |a: &Square, b: &Square| {
        a.letter() == b.letter() && (a.is_given() == b.is_given() || rules == Rules::Deduce)
    };
    let has_same_letters = |place: fn(&Puzzle, Coord) -> Coord| {
        let mut coords = saved.size().coords();
        coords.all(|at| is_same(&saved.squares()[place(saved, at)], &now.squares()[place(now, at)]))
    };
    let has_same_clue =
        |(before, after): (&Entry, &Entry)| could_be_text(before.clue().text(), after.clue().text());
    saved.size() == now.size()
        && could_be_text(saved.title(), now.title())
        && (has_same_letters(|_, at| at) || has_same_letters(Puzzle::as_drawn))
        && saved.entries().iter().zip(now.entries()).all(has_same_clue)
}

/// Whatever was misread, the plain letters outside any markup are still there and in order, unless they
/// are now raised or lowered.
fn could_be_text(saved: &str, now: &str) -> bool {
    let is_small_letter = |c| matches!(c, 'ʰ'..='ˣ' | 'ᴬ'..='ᶻ' | 'ⁱ' | 'ⁿ' | 'ₐ'..='ₜ' | 'ⱼ');
    let mut later = now.chars();
    let mut is_still_there = |letter| later.any(|c| c == letter);
    now.contains(is_small_letter)
        || html_to_text(saved).chars().filter(char::is_ascii_alphabetic).all(&mut is_still_there)
}
