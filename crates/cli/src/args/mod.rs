//! The commands and their options. The comments on them are the text of `--help`.

mod fill;
mod list;
mod output;
mod values;

use std::num::NonZero;
use std::path::PathBuf;

use clap::{Parser, Subcommand};
use crosshunt_clues::ClueKind;
use crosshunt_core::Rules;
use crosshunt_core::classic::Dialect;
use crosshunt_formats::{Encoding, Language, PuzzleReader};
use crosshunt_maker::{Level, Theme};
use crosshunt_play::Date;

pub(crate) use fill::Fill;
pub(crate) use list::ListOptions;
pub(crate) use output::Output;
pub(crate) use values::Dimensions;
use values::{copies, daily_rules, dimensions, effort, level, one_of, rules, theme};

/// A crossword game and puzzle maker. With no command it opens a menu.
#[derive(Parser)]
#[command(name = "crosshunt", version, max_term_width = 100)]
pub(crate) struct Args {
    #[command(subcommand)]
    pub(crate) command: Option<Command>,
}

#[derive(Subcommand)]
pub(crate) enum Command {
    /// Play a puzzle file, or a new random board
    #[command(after_help = "Example:\n  crosshunt play --rules deduce --level 3 --theme film")]
    Play(Play),
    /// Play today's deduce or hunt, the same board for everybody
    #[command(after_help = "Example:\n  crosshunt daily --rules deduce")]
    Daily(Daily),
    /// Carry on with the last unfinished game
    #[command(after_help = "Example:\n  crosshunt resume")]
    Resume(Interface),
    /// Show your games, your streaks and your results
    #[command(after_help = "Example:\n  crosshunt stats --json")]
    Stats {
        /// Print one JSON object
        #[arg(long)]
        json: bool,
    },
    /// Write all your saved games to one file, for another computer or the web app
    #[command(after_help = "Example:\n  crosshunt export games.json")]
    Export {
        /// The file to write
        file: PathBuf,
        /// Replace it if it exists
        #[arg(long)]
        force: bool,
    },
    /// Add the games of an export to your own
    #[command(after_help = "Example:\n  crosshunt import games.json")]
    Import {
        /// An export or one saved game, or - for standard input
        file: PathBuf,
    },
    /// List the built-in themes
    #[command(after_help = "Example:\n  crosshunt themes")]
    Themes,
    /// Make a crossword from a list of words
    #[command(after_help = "Example:\n  crosshunt make words.csv -o week4.pdf -o week4.html -o week4.ipuz")]
    Make(Make),
    /// Fill a newspaper-style grid, or make one around theme entries
    #[command(
        override_usage = "crosshunt fill [OPTIONS] <GRID>\n       crosshunt fill [OPTIONS] --size <RxC>"
    )]
    #[command(after_help = "Example:\n  crosshunt fill --size 5x5 --keep piano -o mini.xd")]
    Fill(Fill),
    /// Show a word list as a table, and how it is read
    #[command(after_help = "Example:\n  crosshunt words words.csv --word-column A --clue-column B")]
    Words(Words),
    /// Write a puzzle in another format
    #[command(after_help = "Example:\n  crosshunt convert week4.ipuz week4.puz")]
    Convert(Convert),
    /// Put several puzzles in one PDF with page numbers, and their keys in another
    #[command(after_help = "Example:\n  crosshunt booklet week4.ipuz examples/words.csv -o book.pdf")]
    Booklet(Booklet),
    /// Print a puzzle with its answers, or what an editor would query in it
    #[command(after_help = "Example:\n  crosshunt show week4.ipuz --report")]
    Show(Show),
}

#[derive(clap::Args, Default)]
pub(crate) struct Play {
    /// A puzzle file, or - for standard input
    #[arg(conflicts_with_all = ["size", "word", "words", "theme", "seed", "level"])]
    pub(crate) file: Option<PathBuf>,
    /// The rule set [default: solve for a file with clues, otherwise classic]
    #[arg(long, value_parser = rules())]
    pub(crate) rules: Option<Rules>,
    /// How hard a new board of deduce is, from 1 to 5 [default: 2]
    #[arg(long, value_name = "N", value_parser = level, conflicts_with = "word")]
    pub(crate) level: Option<Level>,
    /// Learn deduce on a short guided board
    #[arg(long, conflicts_with_all = ["file", "size", "word", "words", "theme", "seed", "level", "dialect", "save"])]
    pub(crate) guide: bool,
    /// Rows and columns of a new board, from 10x10 to 35x35 [default: 15x15; for deduce, to suit the level]
    #[arg(long, value_name = "RxC", value_parser = dimensions)]
    pub(crate) size: Option<Dimensions>,
    /// Hide WORD at COORD, across (H) or down (V); may be repeated
    #[arg(long, num_args = 3, value_names = ["COORD", "WORD", "H|V"], allow_hyphen_values = true)]
    pub(crate) word: Vec<String>,
    /// Hide the words of this list
    #[arg(long, value_name = "WORDLIST", conflicts_with = "word")]
    pub(crate) words: Option<PathBuf>,
    /// Draw words from a built-in theme (see `crosshunt themes`)
    #[arg(long, value_name = "NAME", value_parser = theme(), ignore_case = true, hide_possible_values = true)]
    #[arg(conflicts_with_all = ["word", "words"])]
    pub(crate) theme: Option<Theme>,
    /// Repeat a random board
    #[arg(long, value_name = "N", conflicts_with = "word")]
    pub(crate) seed: Option<u64>,
    /// The player's name, for the title
    #[arg(long, value_name = "PLAYER")]
    pub(crate) name: Option<String>,
    /// Print one of the two published forms, to the byte
    #[arg(long, conflicts_with = "json", value_parser = one_of([("python", Dialect::Python), ("cpp", Dialect::Cpp)]))]
    pub(crate) dialect: Option<Dialect>,
    /// Save and resume even when no person is at the terminal
    #[arg(long)]
    pub(crate) save: bool,
    /// Begin again with an empty board, instead of carrying on
    #[arg(long)]
    pub(crate) restart: bool,
    #[command(flatten)]
    pub(crate) interface: Interface,
    #[command(flatten)]
    pub(crate) text: Text,
    #[command(flatten)]
    pub(crate) list: ListOptions,
}

#[derive(clap::Args)]
pub(crate) struct Daily {
    /// Which daily; each has its own streak
    #[arg(long, default_value = "hunt", value_parser = daily_rules())]
    pub(crate) rules: Rules,
    /// Play this date's board as practice, which does not count for the streak
    #[arg(long, value_name = "YYYY-MM-DD")]
    pub(crate) date: Option<Date>,
    #[command(flatten)]
    pub(crate) interface: Interface,
}

/// How a game is shown, and where its moves come from.
#[derive(clap::Args, Default)]
pub(crate) struct Interface {
    /// Print a frame after each move, and never clear the screen
    #[arg(long)]
    pub(crate) plain: bool,
    /// Read one move a line, and print one JSON object a line
    #[arg(long, conflicts_with = "plain")]
    pub(crate) json: bool,
    /// Play these moves instead of reading any, such as "25 2A"
    #[arg(long, allow_hyphen_values = true)]
    pub(crate) moves: Option<String>,
}

#[derive(clap::Args)]
pub(crate) struct Make {
    /// Words and their clues, as text, CSV, TSV, .xlsx or .ods [default: standard input]
    pub(crate) wordlist: Option<PathBuf>,
    /// Draw words from a built-in theme (see `crosshunt themes`)
    #[arg(long, value_name = "NAME", value_parser = theme(), ignore_case = true, hide_possible_values = true)]
    #[arg(conflicts_with_all = ["wordlist"])]
    pub(crate) theme: Option<Theme>,
    /// Write a .pdf, .docx, .html, .png, .svg, .ipuz, .puz, .xd or .txt; may be repeated
    #[arg(short, long, value_name = "FILE")]
    pub(crate) output: Vec<PathBuf>,
    /// Print one JSON object
    #[arg(long)]
    pub(crate) json: bool,
    /// The puzzle's title [default: the list's]
    #[arg(long)]
    pub(crate) title: Option<String>,
    /// The puzzle's author
    #[arg(long)]
    pub(crate) author: Option<String>,

    /// The most rows and columns, from 10x10 to 35x35 [default: compact and roughly square]
    #[arg(long, value_name = "RxC", value_parser = dimensions, help_heading = "Layout")]
    pub(crate) size: Option<Dimensions>,
    /// Scatter small crossing groups over the board, for the uncovering games
    #[arg(long, help_heading = "Layout")]
    pub(crate) islands: bool,
    /// Put in the words that cannot join the rest, as separate groups
    #[arg(long, conflicts_with = "islands", help_heading = "Layout")]
    pub(crate) pieces: bool,
    /// How hard a board for deduce is, from 1 to 5 [default: 2]
    #[arg(long, value_name = "N", value_parser = level, help_heading = "Layout")]
    pub(crate) level: Option<Level>,
    /// Draw this many words from the list
    #[arg(long, value_name = "N", help_heading = "Layout")]
    pub(crate) count: Option<NonZero<usize>>,
    /// Put this many different layouts of the same words in the .pdf or .docx, up to 200
    #[arg(long, value_name = "N", default_value = "1", value_parser = copies, help_heading = "Layout")]
    pub(crate) copies: NonZero<usize>,
    /// A word that must be in; may be repeated
    #[arg(long, value_name = "WORD", help_heading = "Layout")]
    pub(crate) keep: Vec<String>,
    /// Exit 1, and write no file, unless every word is placed
    #[arg(long, help_heading = "Layout")]
    pub(crate) strict: bool,
    /// Pick a layout [default: 1, or at random with --theme or --count]
    #[arg(long, value_name = "N", help_heading = "Layout")]
    pub(crate) seed: Option<u64>,
    /// Search this many times as long
    #[arg(long, value_name = "N", default_value = "1", value_parser = effort, help_heading = "Layout")]
    pub(crate) effort: f64,
    /// Use at most this many threads, for the same result [default: all cores]
    #[arg(long, value_name = "N", help_heading = "Layout")]
    pub(crate) threads: Option<NonZero<usize>>,

    #[command(flatten, next_help_heading = "Word list")]
    pub(crate) text: Text,
    #[command(flatten)]
    pub(crate) list: ListOptions,
    #[command(flatten)]
    pub(crate) options: Output,
}

#[derive(clap::Args)]
pub(crate) struct Words {
    /// Words and their clues, as text, CSV, TSV, .xlsx or .ods, or - for standard input
    pub(crate) wordlist: PathBuf,
    /// Print one JSON object
    #[arg(long)]
    pub(crate) json: bool,
    #[command(flatten, next_help_heading = "Word list")]
    pub(crate) text: Text,
    #[command(flatten)]
    pub(crate) list: ListOptions,
}

/// Whether clues are written.
#[derive(clap::Args, Clone, Copy, Default, PartialEq)]
pub(crate) struct Clues {
    /// Write the clues that are missing; definitions are of English words
    #[arg(long = "clues", value_name = "KIND", value_parser = one_of([
        ("definitions", ClueKind::Definitions),
        ("pictures", ClueKind::Pictures),
        ("jumbles", ClueKind::Jumbles),
        ("gaps", ClueKind::Gaps),
    ]))]
    pub(crate) kind: Option<ClueKind>,
}

/// How a file's bytes become text.
#[derive(clap::Args, Default)]
pub(crate) struct Text {
    /// The file's encoding, such as windows-1252 or macintosh [default: a guess]
    #[arg(long, value_name = "NAME")]
    pub(crate) encoding: Option<Encoding>,
}

impl Text {
    pub(crate) fn puzzle_reader(&self) -> PuzzleReader {
        PuzzleReader::new().encoding(self.encoding)
    }
}

#[derive(clap::Args)]
pub(crate) struct Convert {
    /// A puzzle file, or - for standard input
    #[arg(value_name = "IN")]
    pub(crate) input: PathBuf,
    /// The .pdf, .docx, .html, .png, .svg, .ipuz, .puz, .xd or .txt to write
    #[arg(value_name = "OUT")]
    pub(crate) output: PathBuf,
    /// The language of a sheet's or a page's own words, such as fr or ja
    #[arg(long, value_name = "TAG")]
    pub(crate) language: Option<Language>,
    #[command(flatten)]
    pub(crate) text: Text,
    #[command(flatten)]
    pub(crate) options: Output,
}

#[derive(clap::Args)]
pub(crate) struct Booklet {
    /// Puzzle files, or word lists to lay out as make does
    #[arg(value_name = "FILE", required = true)]
    pub(crate) inputs: Vec<PathBuf>,
    /// The .pdf to write
    #[arg(short, long, value_name = "FILE")]
    pub(crate) output: PathBuf,
    #[command(flatten)]
    pub(crate) clues: Clues,
    /// Put in the words of a list that cannot join the rest, as separate groups
    #[arg(long)]
    pub(crate) pieces: bool,
    /// The language of the sheets' own words, such as fr or ja [default: each puzzle's]
    #[arg(long, value_name = "TAG")]
    pub(crate) language: Option<Language>,
    #[command(flatten)]
    pub(crate) text: Text,
    #[command(flatten)]
    pub(crate) options: Output,
}

#[derive(clap::Args)]
pub(crate) struct Show {
    /// A puzzle file, or - for standard input
    pub(crate) file: PathBuf,
    #[command(flatten)]
    pub(crate) text: Text,
    /// Print one JSON object
    #[arg(long)]
    pub(crate) json: bool,
    /// Print what an editor would query, such as short or weak words; the grid may be unfinished
    #[arg(long, help_heading = "Report")]
    pub(crate) report: bool,
    /// A list of WORD;SCORE lines, or built-in; may be repeated, and later scores win [default: built-in]
    #[arg(long, value_name = "FILE", requires = "report", help_heading = "Report")]
    pub(crate) dictionary: Vec<PathBuf>,
    /// The language of the words, such as en-GB or tr [default: the puzzle's]
    #[arg(long, value_name = "TAG", requires = "report", help_heading = "Report")]
    pub(crate) language: Option<Language>,
    /// Read the dictionary's É as E
    #[arg(long, requires = "report", help_heading = "Report")]
    pub(crate) fold_accents: bool,
}
