//! The options of `fill`.

use std::num::NonZero;
use std::path::PathBuf;

use crosshunt_core::EntryId;
use crosshunt_fill::{Style, Symmetry};

use super::values::{Dimensions, dimensions, effort_or_none, entry, one_of};
use super::{ListOptions, Output, Text};

/// The options that ask for a new grid.
const NEW_GRID: [&str; 5] = ["size", "keep", "prefer", "style", "symmetry"];

#[derive(clap::Args)]
#[command(mut_arg("keep_punctuation", |flag| flag.hide(true)))]
pub(crate) struct Fill {
    /// Rows of # for a block, . for an empty square and any given letters; or a part-filled .ipuz, .puz or .xd
    #[arg(required_unless_present_any = NEW_GRID, conflicts_with_all = NEW_GRID)]
    pub(crate) grid: Option<PathBuf>,
    /// Make the grid too, with these rows and columns, from 3x3 to 35x35 [default: 15x15, or what suits your words]
    #[arg(long, value_name = "RxC", value_parser = dimensions)]
    pub(crate) size: Option<Dimensions>,
    /// Theme entries to make the grid around, or the words of --prefer that must be in
    #[arg(long, value_name = "WORD", num_args = 1..)]
    pub(crate) keep: Vec<String>,
    /// Make a grid that holds as many of this list's words as it can, with their clues
    #[arg(long, value_name = "LIST")]
    pub(crate) prefer: Option<PathBuf>,
    /// Make the American kind of grid, or the British, in which every other letter is crossed [default: dense]
    #[arg(long, value_parser = one_of([("dense", Style::Dense), ("lattice", Style::Lattice)]))]
    pub(crate) style: Option<Style>,
    /// How the blocks of a new grid match [default: rotational, unless the theme entries need a mirror]
    #[arg(long, value_parser = one_of([
        ("rotational", Symmetry::Rotational),
        ("mirror", Symmetry::Mirror),
        ("none", Symmetry::None),
    ]))]
    pub(crate) symmetry: Option<Symmetry>,
    /// List the best words for one entry that leave the grid fillable
    #[arg(long, value_name = "17A", value_parser = entry, requires = "grid", conflicts_with = "output", conflicts_with_all = NEW_GRID)]
    pub(crate) suggest: Option<EntryId>,
    /// Write a .pdf, .docx, .html, .png, .svg, .ipuz, .puz, .xd or .txt; may be repeated
    #[arg(short, long, value_name = "FILE")]
    pub(crate) output: Vec<PathBuf>,
    /// Print one JSON object
    #[arg(long)]
    pub(crate) json: bool,
    /// The puzzle's title [default: the grid's or the list's]
    #[arg(long)]
    pub(crate) title: Option<String>,
    /// The puzzle's author [default: the grid's]
    #[arg(long)]
    pub(crate) author: Option<String>,

    /// Pick a fill [default: 1, or at random with no GRID]
    #[arg(long, value_name = "N", help_heading = "Search")]
    pub(crate) seed: Option<u64>,
    /// Improve the grid this many times as long; 0 stops at the first fill
    #[arg(long, value_name = "N", default_value = "1", value_parser = effort_or_none, help_heading = "Search")]
    pub(crate) effort: f64,
    /// Use at most this many threads, for the same result [default: all cores]
    #[arg(long, value_name = "N", help_heading = "Search")]
    pub(crate) threads: Option<NonZero<usize>>,

    /// A list of WORD;SCORE lines, or built-in; may be repeated, and later scores win [default: built-in, which
    /// is filtered for offensive words with no guarantee]
    #[arg(long, value_name = "FILE", help_heading = "Words")]
    pub(crate) dictionary: Vec<PathBuf>,
    /// Leave out the words that score less than this
    #[arg(long, value_name = "N", help_heading = "Words")]
    pub(crate) min_score: Option<u16>,
    /// Leave out this word; may be repeated
    #[arg(long, value_name = "WORD", help_heading = "Words")]
    pub(crate) ban: Vec<String>,
    /// Allow two forms of one English word, such as AREA and AREAS
    #[arg(long, help_heading = "Words")]
    pub(crate) allow_forms: bool,
    #[command(flatten)]
    pub(crate) list: ListOptions,
    #[command(flatten, next_help_heading = "Word list")]
    pub(crate) text: Text,
    #[command(flatten)]
    pub(crate) options: Output,
}
