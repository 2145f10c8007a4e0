//! Splits text into squares. Unicode's graphemes leave out some vowel and tone signs of Myanmar, Tai Tham and
//! Ahom, which are no letters by themselves.

use std::iter;

use unicode_segmentation::UnicodeSegmentation;

use crate::{Puzzle, text};

/// Where those signs go.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Signs {
    /// In the square of the letter before them, as in every puzzle that is made here.
    Joined,
    /// In squares of their own, as stored puzzles may have them.
    Apart,
}

/// The exceptions to `SpacingMark` in Unicode's annex 29.
fn is_sign(c: char) -> bool {
    matches!(c, '\u{102B}' | '\u{102C}' | '\u{1038}' | '\u{1062}'..='\u{1064}' | '\u{1067}'..='\u{106D}'
        | '\u{1083}' | '\u{1087}'..='\u{108C}' | '\u{108F}' | '\u{109A}'..='\u{109C}'
        | '\u{1A61}' | '\u{1A63}' | '\u{1A64}' | '\u{AA7B}' | '\u{AA7D}' | '\u{11720}' | '\u{11721}')
}

impl Signs {
    /// How the rows of a grid were written: apart if a sign follows no letter, or if only so are they of one width.
    pub fn of_rows<'a>(rows: impl Iterator<Item = &'a str> + Clone) -> Self {
        let are_even = |signs: Self| {
            let mut widths = rows.clone().map(|row| signs.split(row).count());
            let first = widths.next();
            widths.all(|width| Some(width) == first)
        };
        let has_lone_sign = |row| Self::Joined.split(row).any(|symbol| symbol.starts_with(is_sign));
        let are_apart = rows.clone().any(|row| row.contains(is_sign))
            && (rows.clone().any(has_lone_sign) || (!are_even(Self::Joined) && are_even(Self::Apart)));
        if are_apart { Self::Apart } else { Self::Joined }
    }

    /// The parts of a text that each fill one square.
    pub fn split(self, text: &str) -> impl Iterator<Item = &str> + Clone {
        let mut graphemes = text.graphemes(true);
        iter::from_fn(move || {
            let rest = graphemes.as_str();
            let first = graphemes.next()?;
            while self == Self::Joined
                && graphemes.as_str().starts_with(is_sign)
                && first.starts_with(char::is_alphabetic)
            {
                graphemes.next();
            }
            Some(&rest[..rest.len() - graphemes.as_str().len()])
        })
    }

    /// The letters and digits of a typed word, in capitals and one for each square.
    pub fn letters_to_type(self, word: &str) -> Vec<String> {
        let capitals = text::composed(&word.to_uppercase());
        let letters = self.split(&capitals).filter(|letter| letter.starts_with(char::is_alphanumeric));
        letters.map(str::to_owned).collect()
    }
}

/// For Crosshunt's own crates.
#[doc(hidden)]
impl Puzzle {
    /// How a word is split to fit these squares.
    pub fn signs(&self) -> Signs {
        let mut letters = self.squares().iter().filter_map(|(_, square)| square.letter());
        if letters.any(|letter| letter.starts_with(is_sign)) { Signs::Apart } else { Signs::Joined }
    }
}

#[cfg(test)]
mod tests {
    use unicode_normalization::char::is_combining_mark;

    use super::*;

    #[test]
    fn a_sign_joins_a_letter_and_nothing_else() {
        for squares in ["ဆ ရာ", "ကား", "ငါး", "စာ အု ပ်", "ကော် ဖီ", "မ န္တ လေး", "ᨶᩣ ᨠᩡ", ". ာ # း 1 ါ"]
        {
            let text = squares.replace(' ', "");
            assert_eq!(Signs::Joined.split(&text).collect::<Vec<_>>().join(" "), squares);
        }
        assert_eq!(Signs::Apart.letters_to_type("ကော် ဖီ"), ["ကေ", "ာ်", "ဖီ"]);
    }

    #[test]
    fn no_mark_of_any_script_is_parted_from_its_letter() {
        for mark in ('\0'..=char::MAX).filter(|&c| is_combining_mark(c)) {
            assert_eq!(text::graphemes(&format!("က{mark}")).count(), 1, "{mark:?}");
        }
    }

    #[test]
    fn rows_tell_where_their_signs_are() {
        for (rows, signs) in [
            ("ဆရာ", Signs::Joined),
            ("ဆရာ .ကား", Signs::Joined),
            ("ဆရာ က..", Signs::Apart),
            ("ဆရာ .ာ", Signs::Apart),
            ("CAT ..", Signs::Joined),
        ] {
            assert_eq!(Signs::of_rows(rows.split(' ')), signs, "{rows}");
        }
    }
}
