use std::io;

use anyhow::Result;

use crate::args::Show;
use crate::json::{self, PuzzleJson};
use crate::{input, listing};

pub(crate) fn run(args: &Show) -> Result<()> {
    let file = input::puzzle(&args.file)?;
    let out = &mut io::stdout().lock();
    if args.json {
        json::write_line(out, &PuzzleJson::new(file.puzzle()))?;
    } else {
        listing::write(out, file.puzzle())?;
    }
    Ok(())
}
