//! Typesets worksheets. Depend on `crosshunt-formats` instead, which has all of this that keeps working.
//!
//! `pupils_sheet` and `key_sheet` each compose a `content`. That is `typeset` on pages, or laid out as a `slide`,
//! which gives a `drawing` of plain shapes for a PDF, an SVG or a PNG. A Word document is made from the content.

#![forbid(unsafe_code)]

mod columns;
mod content;
mod docx;
mod drawing;
mod fonts;
mod grid;
mod key_sheet;
mod page_images;
mod pages;
mod paths;
mod pdf;
mod png;
mod printer;
mod pupils_sheet;
mod slide;
mod squares;
mod svg;
mod text;
mod typeset;

pub use page_images::PageImages;
pub use printer::{Key, Printer};
