//! The folder of saved games.
//!
//! Unfinished games are in `playing/` and the rest in `finished/`, so starting a game never has to look
//! through years of old ones.

mod autosave;
mod record;
mod slot;

use std::cmp::Reverse;
use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::{Context, Result};
use etcetera::BaseStrategy;

pub(crate) use autosave::Autosave;
pub(crate) use record::{Daily, Record};
pub(crate) use slot::Slot;

pub(crate) struct Saves {
    root: PathBuf,
}

impl Saves {
    pub(crate) fn locate() -> Result<Self> {
        let root = match env::var_os("CROSSHUNT_HOME").filter(|home| !home.is_empty()) {
            Some(home) => home.into(),
            None => etcetera::base_strategy::choose_native_strategy()
                .context("there is no home folder to save games in (set CROSSHUNT_HOME)")?
                .data_dir()
                .join("crosshunt"),
        };
        Ok(Self { root })
    }

    fn playing(&self) -> PathBuf {
        self.root.join("playing")
    }

    fn finished(&self) -> PathBuf {
        self.root.join("finished")
    }

    /// The names of the unfinished games, the last one played first.
    pub(crate) fn unfinished(&self) -> Vec<String> {
        let mut paths = saves_in(&self.playing());
        paths.sort_by_cached_key(|path| {
            Reverse(path.metadata().and_then(|metadata| metadata.modified()).ok())
        });
        paths.iter().filter_map(|path| Some(path.file_stem()?.to_str()?.to_owned())).collect()
    }

    /// Every saved game, or why it cannot be read.
    pub(crate) fn records(&self) -> impl Iterator<Item = Result<Record>> {
        [self.playing(), self.finished()]
            .into_iter()
            .flat_map(|folder| saves_in(&folder))
            .map(|path| read(&path))
    }
}

fn saves_in(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path());
    paths.filter(|path| path.extension().is_some_and(|extension| extension == "json")).collect()
}

fn read(path: &Path) -> Result<Record> {
    fs::read(path)
        .map_err(Into::into)
        .and_then(|bytes| Record::parse(&bytes))
        .with_context(|| left_alone(path))
}

fn left_alone(path: &Path) -> String {
    format!(
        "cannot open the saved game {}, which was left as it is (move it away to start afresh)",
        path.display()
    )
}
