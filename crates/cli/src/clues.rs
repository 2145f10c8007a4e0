//! `--clues`: finds WordNet, and writes the clues that words lack.

use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::{Context, Result};
use crosshunt_clues::{ClueKind, ClueWriter, Suggestions, WordNet};
use crosshunt_core::text::counted;
use crosshunt_core::{Clue, Entry, Puzzle};
use crosshunt_formats::Language;
use crosshunt_maker::Word;

use crate::args::ListOptions;
use crate::report;

/// Where Debian and Homebrew put it.
const USUAL_FOLDERS: [&str; 4] = [
    "/usr/share/wordnet",
    "/opt/homebrew/opt/wordnet/dict",
    "/usr/local/opt/wordnet/dict",
    "/home/linuxbrew/.linuxbrew/opt/wordnet/dict",
];
const HOW_TO_GET_WORDNET: &str = "WordNet has definitions of many more words: install it with `apt install wordnet-base` \
    or `brew install wordnet`, or set WNSEARCHDIR to its folder";

/// The clues that were found for some words.
#[derive(Default)]
pub(crate) struct Found(pub(crate) Vec<Suggestions>);

impl Found {
    /// For the words of a list, if clues were asked for.
    pub(crate) fn for_list(words: &[Word], options: &ListOptions) -> Result<Self> {
        let Some(kind) = options.clues.kind else { return Ok(Self::default()) };
        let lacks_clue: Vec<bool> = words.iter().map(|word| word.clue().text().is_empty()).collect();
        let words: Vec<&str> = words.iter().map(Word::written).collect();
        Self::new(kind, ClueWriter::new(kind).language(options.language), &words, &lacks_clue)
    }

    fn new(kind: ClueKind, writer: ClueWriter, words: &[&str], lacks_clue: &[bool]) -> Result<Self> {
        let wants_wordnet = kind == ClueKind::Definitions && writer.is_english(words);
        let wordnet = if wants_wordnet { wordnet()? } else { None };
        let found = writer.wordnet(wordnet.as_ref()).suggest(words);

        let wanted = found.iter().zip(lacks_clue).filter(|(_, lacks)| **lacks);
        let (written, unwritten): (Vec<_>, Vec<_>) = wanted.partition(|(found, _)| found.best().is_some());
        match kind {
            ClueKind::Definitions if !wants_wordnet => {
                report::warning("there are definitions only of English words")
            }
            ClueKind::Definitions if wordnet.is_none() && !unwritten.is_empty() => {
                report::warning(HOW_TO_GET_WORDNET)
            }
            _ if written.is_empty() && !unwritten.is_empty() => {
                report::warning("no clue was found for any word")
            }
            _ => {}
        }
        if !written.is_empty() {
            report::note(format_args!(
                "Wrote {}. Read them before you hand them out.",
                counted(written.len(), "clue")
            ));
        }
        Ok(Self(found))
    }

    /// The clue for the word in this place.
    pub(crate) fn best(&self, place: usize) -> Option<String> {
        Some(self.0.get(place)?.best()?.to_owned())
    }
}

/// A filled grid with a clue for each entry that lacked one.
pub(crate) fn for_grid(puzzle: Puzzle, kind: ClueKind, language: Option<Language>) -> Result<Puzzle> {
    let answers: Vec<String> = puzzle.entries().iter().map(|entry| puzzle.written_answer(entry)).collect();
    let lacks = |entry: &Entry| entry.clue().text().is_empty();
    let lacks_clue: Vec<bool> = puzzle.entries().iter().map(lacks).collect();
    let writer = ClueWriter::new(kind).language(language).related(false);
    let found =
        Found::new(kind, writer, &answers.iter().map(String::as_str).collect::<Vec<_>>(), &lacks_clue)?;

    let unclued = (0..answers.len()).filter(|&place| lacks_clue[place] && found.best(place).is_none());
    let unclued: Vec<&str> = unclued.map(|place| answers[place].as_str()).collect();
    if !unclued.is_empty() {
        report::warning(format_args!("there is no clue for {}", unclued.join(", ")));
    }
    let mut places = 0..;
    Ok(puzzle.with_clues(|entry| -> Clue {
        let written = places.next().and_then(|place| found.best(place)).filter(|_| lacks(entry));
        written.map_or_else(|| entry.clue().clone(), |text| entry.clue().edited(&text))
    }))
}

/// A folder that was named must have it.
fn wordnet() -> Result<Option<WordNet>> {
    let named = env::var_os("WNSEARCHDIR").filter(|name| !name.is_empty()).map(PathBuf::from);
    let usual =
        || USUAL_FOLDERS.iter().map(PathBuf::from).find(|folder| folder.join(WordNet::FILES[0]).is_file());
    let Some(folder) = named.or_else(usual) else { return Ok(None) };
    read_wordnet(&folder).map(Some).with_context(|| {
        format!("cannot read WordNet in {} (WNSEARCHDIR names its folder)", folder.display())
    })
}

fn read_wordnet(folder: &Path) -> Result<WordNet> {
    let texts = WordNet::read_files(|name| fs::read_to_string(folder.join(name)).context(name))?;
    Ok(WordNet::from_files(texts)?)
}
