use anyhow::Result;

use crate::args::Convert;
use crate::input;
use crate::output::{self, Target};

pub(crate) fn run(args: &Convert) -> Result<()> {
    let target = Target::new(&args.output, args.force)?;
    output::write_all(&[target], &input::puzzle(&args.input)?)
}
