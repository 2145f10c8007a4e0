//! `export` and `import`: saved games on their way to and from another computer or the web app.

use std::io::{self, Write};
use std::path::Path;

use anyhow::{Context, Result, ensure};
use crosshunt_core::text::counted;
use crosshunt_play::Games;

use crate::atomic::{self, Writing};
use crate::{input, output, report};

pub(super) fn export(games: &Games, path: &Path, force: bool) -> Result<()> {
    output::check_place(path, force)?;
    let text = games.export(report::warning)?;
    atomic::write(path, text.as_bytes(), Writing { replaces: force, syncs: true })
        .with_context(|| format!("cannot write {}", path.display()))?;
    report::note(format_args!("Wrote {}", path.display()));
    Ok(())
}

pub(super) fn import(games: &Games, path: &Path) -> Result<()> {
    let imported = input::with_text(path, Games::MAX_IMPORT_BYTES, None, |text| Ok(games.import(text)))?;
    let imported = imported.with_context(|| format!("cannot import {}", input::name(path)))?;
    imported.left_out().iter().for_each(report::warning);
    if imported.drafts() > 0 {
        let drafts = counted(imported.drafts(), "draft");
        report::warning(format_args!("the file also has {drafts}, which only the web app can import"));
    }
    writeln!(io::stdout(), "{imported}")?;
    ensure!(imported.left_out().is_empty(), "not every game was imported");
    Ok(())
}
