use std::io;

use anyhow::Result;

use crate::args::Show;
use crate::input;
use crate::listing::{self, PuzzleJson};

pub(crate) fn run(args: &Show) -> Result<()> {
    let file = input::puzzle(&args.file)?;
    let out = &mut io::stdout().lock();
    if args.json {
        listing::write_json(out, &PuzzleJson::new(file.puzzle()))?;
    } else {
        listing::write_text(out, file.puzzle())?;
    }
    Ok(())
}
