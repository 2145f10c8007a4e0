//! Reads the dictionaries that `--dictionary` names.

use std::borrow::Cow;
use std::path::{Path, PathBuf};

use anyhow::Result;
use crosshunt_files::Decoded;
use crosshunt_fill::Dictionary;
use crosshunt_formats::{Encoding, Language};

use crate::input;

/// What `--dictionary` calls the dictionary that needs no file.
const BUILT_IN: &str = "built-in";

/// The lists of a dictionary, and how they are read.
pub(crate) struct Lists<'a> {
    /// With none, the dictionary is the built-in one.
    pub(crate) paths: &'a [PathBuf],
    pub(crate) encoding: Option<Encoding>,
    pub(crate) folds_accents: bool,
    /// The one that was asked for, by whose rules words are put in capitals.
    pub(crate) language: Option<Language>,
    /// The one that the puzzle's file gives.
    pub(crate) language_of_puzzle: Option<Language>,
}

impl Lists<'_> {
    /// With the names of the lists whose encodings are in doubt.
    pub(crate) fn read(&self) -> Result<(Dictionary, Vec<String>)> {
        let mut doubtful = Vec::new();
        let empty = if self.folds_accents { Dictionary::folding_accents() } else { Dictionary::new() };
        let mut dictionary = empty.with_foreign_lists(self.known_language().is_some_and(|it| !it.is("en")));
        let add_built_in = match self.known_language().is_some_and(Language::has_british_spellings) {
            true => Dictionary::add_built_in_british,
            false => Dictionary::add_built_in,
        };
        if self.paths.is_empty() {
            add_built_in(&mut dictionary)?;
        }
        for path in self.paths {
            if path == BUILT_IN {
                add_built_in(&mut dictionary)?;
            } else {
                let add = |list: &Decoded| {
                    doubtful.extend(list.doubt.is_some().then(|| input::name(path)));
                    Ok(dictionary.add(&capitals(self.language, &list.text))?)
                };
                input::with_dictionary(path, self.encoding, add)?;
            }
        }
        Ok((dictionary, doubtful))
    }

    pub(crate) fn known_language(&self) -> Option<Language> {
        self.language.or(self.language_of_puzzle)
    }
}

/// Those of the lists that are files.
pub(crate) fn files(paths: &[PathBuf]) -> impl Iterator<Item = &Path> {
    paths.iter().filter(|path| *path != BUILT_IN).map(AsRef::as_ref)
}

/// The text as it is, unless there is a language to make its capitals.
pub(crate) fn capitals(language: Option<Language>, text: &str) -> Cow<'_, str> {
    language.map_or(text.into(), |language| language.capitals(text))
}
