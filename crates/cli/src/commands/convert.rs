use anyhow::Result;

use crate::args::Convert;
use crate::output::{self, Target};
use crate::{input, start};

pub(crate) fn run(args: &Convert) -> Result<()> {
    let target = Target::new(&args.output, args.options.force)?;
    let file = input::puzzle(&args.input)?;
    let rules = args.options.rules.unwrap_or(start::usual_rules(file.puzzle()));
    output::write_all(&[target], &file, &[], &args.options, rules)
}
