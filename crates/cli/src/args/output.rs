//! The options that say how files are written, and which files each of them changes.

use std::path::PathBuf;

use crosshunt_core::Rules;
use crosshunt_formats::{FileKind, Format, Given, Handout, Key, Language, Paper, Sheet};

use super::values::{message, one_of, rules};

#[derive(clap::Args)]
#[command(next_help_heading = "Output")]
pub(crate) struct Output {
    /// Replace files that exist
    #[arg(long)]
    pub(crate) force: bool,
    /// The game that an .html page plays [default: that of --sheet, or else solve]
    #[arg(long, value_parser = rules())]
    pub(crate) rules: Option<Rules>,
    /// The kind of sheet or picture; a manuscript is for an editor, and has the answers [default: that of --rules, or else crossword]
    #[arg(long, value_parser = one_of([
        ("crossword", Sheet::Crossword),
        ("hunt", Sheet::Hunt),
        ("deduce", Sheet::Deduce),
        ("newspaper", Sheet::Newspaper),
        ("manuscript", Sheet::Manuscript),
    ]))]
    pub(crate) sheet: Option<Sheet>,
    /// Your address or email, for a manuscript alone; it may have several lines
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    pub(crate) contact: Option<String>,
    /// Where the answers of a .pdf or .docx go; "only" also solves a picture [default: apart, in NAME-key.pdf]
    #[arg(long, value_parser = one_of([("apart", Key::Apart), ("with", Key::With), ("without", Key::Without), ("only", Key::Only)]))]
    pub(crate) key: Option<Key>,
    /// The size of the pages [default: a4]
    #[arg(long, ignore_case = true, value_parser = one_of([("a4", Paper::A4), ("letter", Paper::Letter)]))]
    pub(crate) paper: Option<Paper>,
    /// List the answers in a box
    #[arg(long)]
    pub(crate) word_bank: bool,
    /// Fill in the first letter of each word, or a share of all the letters, such as 25%
    #[arg(long, value_name = "first|N%")]
    pub(crate) given: Option<Given>,
    /// Number squares that spell this, with boxes under the grid to copy them into
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true, value_parser = message)]
    pub(crate) message: Option<String>,
    /// Show small letters in the grid, for young readers
    #[arg(long)]
    pub(crate) lower_case: bool,
    /// A text to go under the title
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    pub(crate) instructions: Option<String>,
    /// Use large text and squares, on more pages if need be
    #[arg(long)]
    pub(crate) large_print: bool,
    /// Put the title and the clues in a .png or .svg
    #[arg(long)]
    pub(crate) with_clues: bool,
    /// Leave the Reveal button off an .html page
    #[arg(long)]
    pub(crate) no_reveal: bool,
    /// Have an .html page give each pupil a code to hand in, for the app to add up
    #[arg(long)]
    pub(crate) homework: bool,
    /// A TrueType or OpenType font to print with
    #[arg(long, value_name = "FILE")]
    pub(crate) font: Option<PathBuf>,
}

impl Output {
    /// The language is the command's own option, since it also says how words are read.
    pub(crate) fn handout(&self, language: Option<Language>) -> Handout {
        let mut handout = Handout::default();
        handout.rules = self.rules;
        handout.sheet = self.sheet;
        handout.language = language;
        handout.instructions = self.instructions.clone().unwrap_or_default();
        handout.word_bank = self.word_bank;
        handout.given = self.given;
        handout.message = self.message.clone().unwrap_or_default();
        handout.lower_case = self.lower_case;
        handout.may_reveal = !self.no_reveal;
        handout.homework = self.homework;
        handout.paper = self.paper.unwrap_or_default();
        handout.large_print = self.large_print;
        handout.contact = self.contact.clone().unwrap_or_default();
        handout
    }

    /// A manuscript has its answers in it, so it gets no second file.
    pub(crate) fn chosen_key(&self) -> Key {
        if self.sheet == Some(Sheet::Manuscript) { Key::Only } else { self.key.unwrap_or_default() }
    }

    /// A warning for each option that was given, and changes no file of these kinds.
    pub(crate) fn unused(&self, kinds: &[FileKind], chose_layout: bool) -> Vec<String> {
        let handout = self.handout(None);
        let has = |kind| kinds.contains(&kind);
        let sheet = has(FileKind::Pdf) || has(FileKind::Docx);
        let picture = has(FileKind::Png) || has(FileKind::Svg);
        let printed = sheet || picture;
        let printed_text = sheet || (picture && self.with_clues);
        let is_manuscript = self.sheet == Some(Sheet::Manuscript);
        let page = has(FileKind::Page);
        let crossword_page = page && handout.rules_on_screen().takes_guesses();
        let puzzle_file = [Format::Ipuz, Format::Puz, Format::Xd].map(FileKind::Puzzle).into_iter().any(has);
        let crossword = (printed && handout.sheet_on_paper().rules().takes_guesses())
            || ((page || puzzle_file) && handout.rules_on_screen().takes_guesses());

        let options = [
            (
                "--rules",
                self.rules.is_some(),
                page || (printed && self.sheet.is_none()) || chose_layout,
                ".html, and sheets and pictures without --sheet",
            ),
            (
                "--sheet",
                self.sheet.is_some(),
                printed || (page && self.rules.is_none()) || chose_layout,
                ".pdf, .docx, .png and .svg, and .html without --rules",
            ),
            (
                "--key",
                self.key.is_some(),
                sheet || (picture && self.key == Some(Key::Only)),
                ".pdf and .docx, or to solve a picture",
            ),
            (
                "--contact",
                self.contact.is_some(),
                printed_text && is_manuscript,
                "--sheet manuscript, as .pdf, .docx, or a picture --with-clues",
            ),
            ("--paper", self.paper.is_some(), sheet, ".pdf and .docx"),
            (
                "--word-bank",
                self.word_bank,
                printed_text || crossword_page,
                ".pdf, .docx, a crossword's .html, and pictures --with-clues",
            ),
            ("--given", self.given.is_some(), crossword, "a crossword, in any file but .txt"),
            (
                "--message",
                self.message.is_some(),
                (printed && handout.sheet_on_paper().rules().takes_guesses()) || crossword_page,
                "a crossword's .pdf, .docx, .html, .png and .svg",
            ),
            ("--lower-case", self.lower_case, printed || page, ".pdf, .docx, .html, .png and .svg"),
            (
                "--instructions",
                self.instructions.is_some(),
                printed_text || page,
                ".pdf, .docx, .html, and pictures --with-clues",
            ),
            ("--large-print", self.large_print, sheet, ".pdf and .docx"),
            ("--with-clues", self.with_clues, picture, ".png and .svg"),
            ("--no-reveal", self.no_reveal, crossword_page, "a crossword's .html"),
            ("--homework", self.homework, page, ".html"),
            ("--font", self.font.is_some(), has(FileKind::Pdf) || has(FileKind::Png), ".pdf and .png"),
        ];
        let (kind, ignored): (_, &[_]) = match self.sheet {
            Some(Sheet::Newspaper) => ("newspaper's page", &["--instructions"]),
            Some(Sheet::Manuscript) => {
                ("manuscript", &["--instructions", "--word-bank", "--given", "--message", "--lower-case"])
            }
            _ => ("", &[]),
        };
        let given = options.into_iter().filter(|&(_, is_given, ..)| is_given);
        let warning = |(name, _, is_used, uses): (&str, bool, bool, &str)| match is_used {
            false => Some(format!("{name} changed nothing, since it is only for {uses}")),
            true => (printed && ignored.contains(&name)).then(|| format!("{name} is left off a {kind}")),
        };
        given.filter_map(warning).collect()
    }
}

#[cfg(test)]
mod tests {
    use clap::{Args, FromArgMatches};
    use serde_json::json;

    use super::*;

    #[test]
    fn each_setting_of_a_handout_has_its_flag() {
        let flags = "make --rules hunt --sheet hunt --instructions Go --word-bank --given first --message Hi --lower-case --no-reveal \
            --homework --paper letter --large-print --contact Leeds";
        let matches = Output::augment_args(clap::Command::new("make")).get_matches_from(flags.split(' '));
        let set = json!(Output::from_arg_matches(&matches).unwrap().handout("fr".parse().ok()));
        for (name, usual) in json!(Handout::default()).as_object().unwrap() {
            assert_ne!(set[name], *usual, "none of the flags above sets {name}");
        }
    }
}
