//! Writes the man pages and the shell completions into the folder named, for `scripts/dist`.

use std::path::PathBuf;
use std::{env, fs, io};

use clap::ValueEnum;
use clap_complete::Shell;

fn main() -> io::Result<()> {
    let folder = PathBuf::from(env::args_os().nth(1).unwrap_or_default());
    let [man, completions] = ["man", "completions"].map(|name| folder.join(name));
    fs::create_dir_all(&man)?;
    fs::create_dir_all(&completions)?;
    clap_mangen::generate_to(crosshunt::command_line(), man)?;
    for &shell in Shell::value_variants() {
        clap_complete::generate_to(shell, &mut crosshunt::command_line(), "crosshunt", &completions)?;
    }
    Ok(())
}
