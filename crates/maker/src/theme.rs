//! The built-in word lists, which are compiled in from the files in `themes/`.

use std::sync::LazyLock;

use crate::word::Spelling;
use crate::{Word, WordList};
use crosshunt_core::sorting;

/// A built-in list of English words on one subject. Its clues are model-written.
///
/// ```
/// use crosshunt_maker::{Maker, Theme};
///
/// let theme = Theme::named("Ocean").expect("it is built in");
/// assert_eq!(theme.name(), "ocean");
///
/// // A maker draws only as many of the words as suit its board.
/// let list = theme.list();
/// let layout = Maker::new(1).islands(true).make(&list)?;
/// assert!(list.words().len() > 50);
/// assert_eq!(layout.puzzle().entries().len(), 12);
/// # Ok::<(), crosshunt_maker::MakeError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Theme {
    name: &'static str,
}

/// Names some themes, and lists their files apart from them. A program that never asks for a theme's
/// [list](Theme::list) then carries no file, and a browser can fetch just the one that it needs.
macro_rules! themes {
    ($(#[$doc:meta])* $themes:ident, $files:ident: $($name:literal)*) => {
        $(#[$doc])*
        pub(crate) const $themes: &[Theme] = &[$(Theme { name: $name }),*];
        static $files: &[&str] = &[$(include_str!(concat!("../themes/", $name, ".txt"))),*];
    };
}

themes!(
    /// Everyday words with plain clues. The daily hunt draws on these, so a change to one is a new edition.
    EVERYDAY, EVERYDAY_FILES:
    "animals" "birds" "body" "clothes" "earth" "food" "garden" "home" "music"
    "numbers" "ocean" "school" "space" "sports" "tales" "travel" "work"
);

themes!(
    /// For teenagers and adults, with wordplay in the clues.
    WITTY, WITTY_FILES:
    "history" "science" "film" "places" "idioms" "myths" "computers" "books"
    "money" "mind" "arts" "law" "games" "power" "words"
);

static ALL: LazyLock<Vec<Theme>> = LazyLock::new(|| {
    let mut themes = [EVERYDAY, WITTY].concat();
    sorting::sort_by_key(&mut themes, |theme| theme.name);
    themes
});

impl Theme {
    /// Every theme, in order of name.
    pub fn all() -> &'static [Self] {
        &ALL
    }

    /// Whether it is for teenagers and adults, with wordplay in its clues.
    #[doc(hidden)]
    pub fn is_witty(self) -> bool {
        WITTY.iter().any(|witty| witty.name == self.name)
    }

    /// The theme with this name, in either case.
    pub fn named(name: &str) -> Option<Self> {
        Self::all().iter().copied().find(|theme| theme.name.eq_ignore_ascii_case(name))
    }

    /// The one word that names it.
    pub fn name(self) -> &'static str {
        self.name
    }

    /// The words. Unless a [`Maker`](crate::Maker) is given a count, it draws as many as suit its board.
    pub fn list(self) -> WordList {
        let mut files = EVERYDAY.iter().zip(EVERYDAY_FILES).chain(WITTY.iter().zip(WITTY_FILES));
        Self::list_in(files.find(|&(&theme, _)| theme == self).map_or("", |(_, file)| file))
    }

    /// Reads a theme's file: the title, an empty line, and then `word: clue` on each line. Where a clue has a
    /// second answer of the same length, the line is `word (or rival): clue`.
    pub fn list_in(file: &str) -> WordList {
        let spelling = Spelling::default();
        let mut lines = file.lines();
        let title = lines.next().unwrap_or_default().to_owned();
        let pairs = lines.filter_map(|line| line.split_once(": "));
        let words = pairs.map(|(written, clue)| match written.split_once(" (or ") {
            Some((word, rival)) => Word {
                rival: Some(spelling.word(rival, "").answer().to_owned()),
                ..spelling.word(word, clue)
            },
            None => spelling.word(written, clue),
        });
        WordList {
            title,
            words: words.collect(),
            spelling,
            is_theme: true,
            notes: Vec::new(),
            warnings: Vec::new(),
        }
    }
}
