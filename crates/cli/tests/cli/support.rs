//! Runs the program in a folder of its own.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::UNIX_EPOCH;
use std::{fs, thread};

use serde_json::Value;
use tempfile::TempDir;

/// A folder to run the program in, with a data folder of its own.
pub(crate) struct Workspace {
    folder: TempDir,
    /// One in which it was about noon when the test began, so that the date cannot change during it.
    time_zone: String,
}

pub(crate) struct Outcome {
    pub(crate) code: Option<i32>,
    pub(crate) stdout: String,
    pub(crate) stderr: String,
}

pub(crate) fn data(name: &str) -> String {
    format!("{}/tests/data/{name}", env!("CARGO_MANIFEST_DIR"))
}

/// Moves that try every square of a 15x15 board.
pub(crate) fn every_square() -> String {
    crosshunt_core::Size::STANDARD.coords().map(|at| format!("{at}\n")).collect()
}

impl Workspace {
    pub(crate) fn new() -> Self {
        let utc_hour = UNIX_EPOCH.elapsed().unwrap().as_secs() / 3600 % 24;
        let hours_behind_utc = utc_hour as i64 - 12;
        Self { folder: TempDir::new().unwrap(), time_zone: format!("NOON{hours_behind_utc}") }
    }

    /// With the system's own separators, as the program prints it.
    pub(crate) fn path(&self, name: impl AsRef<Path>) -> PathBuf {
        self.folder.path().join(name).components().collect()
    }

    pub(crate) fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        fs::write(self.path(name), contents).unwrap();
    }

    pub(crate) fn command(&self, args: &[&str]) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_crosshunt"));
        command.args(args).current_dir(self.folder.path()).env("CROSSHUNT_HOME", self.path("home"));
        command.env("TZ", &self.time_zone);
        command
    }

    pub(crate) fn run(&self, args: &[&str]) -> Outcome {
        self.pipe(args, "")
    }

    pub(crate) fn pipe(&self, args: &[&str], input: impl Into<Vec<u8>>) -> Outcome {
        let (reader, mut writer) = io::pipe().unwrap();
        let input = input.into();
        // The program may well finish before it has read everything.
        thread::spawn(move || writer.write_all(&input));
        let output = self.command(args).stdin(reader).output().unwrap();
        Outcome {
            code: output.status.code(),
            stdout: String::from_utf8(output.stdout).unwrap(),
            stderr: String::from_utf8(output.stderr).unwrap(),
        }
    }
}

impl Outcome {
    /// Standard output, after a success.
    #[track_caller]
    pub(crate) fn text(self) -> String {
        assert_eq!(self.code, Some(0), "{}", self.stderr);
        self.stdout
    }

    /// Each line of standard output as JSON, after a success.
    #[track_caller]
    pub(crate) fn states(self) -> Vec<Value> {
        self.text().lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    /// The last line of standard output as JSON, after a success.
    #[track_caller]
    pub(crate) fn json(self) -> Value {
        self.states().pop().unwrap()
    }

    /// Checks for exit 1, with a last line on standard error that holds each of `parts`.
    #[track_caller]
    pub(crate) fn fails_with(self, parts: &[&str]) {
        assert_eq!(self.code, Some(1), "{}", self.stderr);
        let message = self.stderr.lines().last().unwrap();
        for part in parts {
            assert!(message.contains(part), "{part:?} is not in {message:?}");
        }
    }
}
