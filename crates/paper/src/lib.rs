//! Typesets worksheets. Depend on `crosshunt-formats` instead, which has all of this that keeps working.
//!
//! `pupils_sheet`, `key_sheet` and `manuscript` each compose a `content`. That is `typeset` on pages, or laid out as a `slide`,
//! which gives a `drawing` of plain shapes for a PDF, an SVG or a PNG. A Word document is made from the content.

#![forbid(unsafe_code)]

mod answer_table;
mod art;
mod booklet;
mod columns;
mod content;
mod docx;
mod drawing;
mod fonts;
mod grid;
mod key_sheet;
mod manuscript;
mod message;
mod newspaper;
mod page_images;
mod pages;
mod paths;
mod pdf;
mod picture_clues;
mod png;
mod printer;
mod pupils_sheet;
mod slide;
mod squares;
mod svg;
mod text;
mod typeset;

pub use art::all_pictures;
pub use booklet::Booklet;
pub use page_images::PageImages;
pub use printer::{Key, Printer};
