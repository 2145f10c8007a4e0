//! The colour behind a shaded square.

use std::fmt;

/// A colour by its red, green and blue. It is written as six hexadecimal digits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shade(pub [u8; 3]);

impl Shade {
    /// For a file that says only that a square is shaded.
    pub const GREY: Self = Self([0xD3; 3]);

    /// Reads what it prints as.
    pub fn parse(digits: &str) -> Option<Self> {
        let [_, colour @ ..] = u32::from_str_radix(digits, 16).ok()?.to_be_bytes();
        Some(Self(colour))
    }

    /// This colour, with as much white as it takes for a black letter to be read on it.
    #[must_use]
    pub fn lightened(self) -> Self {
        /// Out of 255, for the colour's brightness as the eye sees it.
        const MOST_DARKNESS: u32 = 64;
        let [red, green, blue] = self.0.map(|part| u32::from(u8::MAX - part));
        let darkness = ((3 * red + 6 * green + blue) / 10).max(MOST_DARKNESS);
        Self([red, green, blue].map(|lack| u8::MAX - (lack * MOST_DARKNESS / darkness) as u8))
    }
}

impl fmt::Display for Shade {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|part| write!(f, "{part:02X}"))
    }
}
