//! Prepares what the app fetches for its clues: `WORDNET_FOLDER FOLDER`.
//!
//! Pictures come all together, so that the site is not told which words are on a sheet. Those with a skin tone are
//! most of the bytes and seldom wanted, and have a file of their own.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::{env, fs};

use anyhow::{Context, Result};
use crosshunt_clues::WordNet;

fn main() -> Result<()> {
    let mut arguments = env::args_os().skip(1).map(PathBuf::from);
    let (wordnet, folder) =
        arguments.next().zip(arguments.next()).context("give WordNet's folder, and one to write in")?;

    let texts = WordNet::read_files(|name| fs::read_to_string(wordnet.join(name)).context(name))?;
    fs::write(folder.join("clue-data-definitions"), WordNet::pack(texts)?)?;

    let has_tone = |(emoji, _): &(String, &str)| emoji.contains(|c| ('\u{1F3FB}'..='\u{1F3FF}').contains(&c));
    let (toned, plain): (BTreeMap<_, _>, BTreeMap<_, _>) =
        crosshunt_paper::all_pictures().partition(has_tone);
    fs::write(folder.join("clue-data-pictures"), serde_json::to_string(&plain)?)?;
    fs::write(folder.join("clue-data-toned-pictures"), serde_json::to_string(&toned)?)?;
    Ok(())
}
