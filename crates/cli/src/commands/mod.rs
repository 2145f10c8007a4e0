//! One module for each command.

mod convert;
mod make;
mod play;
mod show;

use anyhow::Result;

use crate::args::{Command, Play};

pub(crate) fn run(command: Option<Command>) -> Result<()> {
    match command {
        None => play::run(&Play::default()),
        Some(Command::Play(args)) => play::run(&args),
        Some(Command::Make(args)) => make::run(&args),
        Some(Command::Convert(args)) => convert::run(&args),
        Some(Command::Show(args)) => show::run(&args),
    }
}
