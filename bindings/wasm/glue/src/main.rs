//! Writes the JavaScript and the types that go with WebAssembly modules: `FOLDER MODULE...`.
//!
//! It does the job of wasm-bindgen's own program. Being in the workspace, it needs no installing, and always has
//! the version that the modules were built with.

use std::env;

use anyhow::{Context, Result};
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<()> {
    let mut arguments = env::args_os().skip(1);
    let folder = arguments.next().context("give a folder to write in, and then the modules")?;
    for module in arguments {
        Bindgen::new()
            .input_path(module)
            .web(true)?
            .typescript(true)
            .remove_name_section(true)
            .remove_producers_section(true)
            .omit_default_module_path(false)
            .generate(&folder)?;
    }
    Ok(())
}
