//! The xd text format: version 3 of its specification, and the dialect that Puzzmo writes.

mod grid;
mod markup;
mod read;
mod sections;
mod write;

pub(crate) use read::read;
pub(crate) use sections::recognises;
pub(crate) use write::write;

const BLOCK: &str = "#";
const VOID: &str = "_";
