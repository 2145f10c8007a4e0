//! Princeton's WordNet, as its own [`files`] or as the smaller [`pack`] that a browser fetches.

mod files;
mod pack;

use std::collections::HashMap;
use std::fmt;

use crate::definitions::Part;
use files::Files;
use pack::Pack;

/// The senses of English words. It is not built in, so its host must find it.
pub struct WordNet(Source);

enum Source {
    Files(Box<Files>),
    Pack(Pack),
}

/// Why some files are not WordNet's.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0} is not as WordNet 3 has it")]
pub struct WordNetError(String);

/// Where a sense is to be found.
pub(crate) type SenseId = (Part, usize);

/// One meaning, which several words may share.
pub(crate) struct Sense<'a> {
    pub(crate) part: Part,
    /// With `_` for a space, and with capitals only in names.
    pub(crate) words: Vec<&'a str>,
    /// Without its examples.
    pub(crate) definition: &'a str,
    /// Its parents, its subjects, its parts and what it is part of.
    pub(crate) relatives: Vec<SenseId>,
}

impl WordNet {
    /// The names of the files that it is read from.
    pub const FILES: [&'static str; 8] = [
        "data.noun",
        "data.verb",
        "data.adj",
        "data.adv",
        "index.noun",
        "index.verb",
        "index.adj",
        "index.adv",
    ];

    /// The text of each of [`Self::FILES`], by a function that reads one.
    ///
    /// # Errors
    /// The first of that function's.
    pub fn read_files<E>(read: impl Fn(&'static str) -> Result<String, E>) -> Result<[String; 8], E> {
        let mut texts = Self::FILES.map(|_| String::new());
        for (text, name) in texts.iter_mut().zip(Self::FILES) {
            *text = read(name)?;
        }
        Ok(texts)
    }

    /// Takes the text of each of [`Self::FILES`]. Only what is asked for later is parsed.
    ///
    /// # Errors
    /// One of them is something else, or has had its line ends changed.
    pub fn from_files(texts: [String; 8]) -> Result<Self, WordNetError> {
        Ok(Self(Source::Files(Box::new(Files::new(texts)?))))
    }

    /// What [`Self::from_pack`] reads, in a third of the room.
    #[doc(hidden)]
    pub fn pack(texts: [String; 8]) -> Result<String, WordNetError> {
        Ok(pack::write(&Files::new(texts)?))
    }

    #[doc(hidden)]
    pub fn from_pack(text: String) -> Self {
        Self(Source::Pack(Pack::new(text)))
    }

    /// The senses of each of these words, the commonest first in each part of speech. Offensive ones are left out.
    pub(crate) fn senses_of<'a>(
        &self,
        words: impl Iterator<Item = &'a str>,
    ) -> HashMap<&'a str, Vec<SenseId>> {
        match &self.0 {
            Source::Files(files) => words.map(|word| (word, files.senses_of(word))).collect(),
            Source::Pack(pack) => pack.senses_of(words),
        }
    }

    pub(crate) fn sense(&self, id: SenseId) -> Option<Sense<'_>> {
        match &self.0 {
            Source::Files(files) => files.sense(id),
            Source::Pack(pack) => pack.sense(id),
        }
    }

    /// Every so many of the definitions, to tell common words from rare ones.
    pub(crate) fn some_definitions(&self, step: usize) -> Vec<&str> {
        match &self.0 {
            Source::Files(files) => {
                files.lines().step_by(step).map(|(_, line)| files::definition_in(line)).collect()
            }
            Source::Pack(pack) => pack.definitions().step_by(step).collect(),
        }
    }
}

impl fmt::Debug for WordNet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("WordNet").finish_non_exhaustive()
    }
}
