//! A set of letters as bits. The search is compiled for three widths, and uses the least that holds the alphabet.

use std::ops::{BitAnd, BitOr, Not};

use crate::dictionary::Letter;

pub(crate) trait Letters:
    Copy + Eq + Send + Sync + BitAnd<Output = Self> + BitOr<Output = Self> + Not<Output = Self>
{
    const NONE: Self;

    fn only(letter: Letter) -> Self;

    fn count(self) -> u32;

    /// The set must not be empty.
    fn first(self) -> Letter;

    /// The first so many letters.
    fn all(count: usize) -> Self {
        (0..count).fold(Self::NONE, |set, letter| set | Self::only(letter as Letter))
    }

    #[inline(always)]
    fn iter(mut self) -> impl Iterator<Item = Letter> {
        std::iter::from_fn(move || {
            let letter = (self != Self::NONE).then(|| self.first())?;
            self = self & !Self::only(letter);
            Some(letter)
        })
    }
}

macro_rules! impl_for_integers {
    ($($integer:ty)*) => {$(
        impl Letters for $integer {
            const NONE: Self = 0;

            #[inline(always)]
            fn only(letter: Letter) -> Self {
                Self::wrapping_shl(1, letter.into())
            }

            #[inline(always)]
            fn count(self) -> u32 {
                self.count_ones()
            }

            #[inline(always)]
            fn first(self) -> Letter {
                self.trailing_zeros() as Letter
            }
        }
    )*};
}

impl_for_integers!(u32 u64);

/// Room for every [`Letter`], as the low half and then the high.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Wide(u128, u128);

impl Letters for Wide {
    const NONE: Self = Self(0, 0);

    fn only(letter: Letter) -> Self {
        if letter < 128 { Self(1 << letter, 0) } else { Self(0, 1 << (letter - 128)) }
    }

    fn count(self) -> u32 {
        self.0.count_ones() + self.1.count_ones()
    }

    fn first(self) -> Letter {
        (if self.0 == 0 { 128 + self.1.trailing_zeros() } else { self.0.trailing_zeros() }) as Letter
    }
}

impl BitAnd for Wide {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0, self.1 & other.1)
    }
}

impl BitOr for Wide {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0, self.1 | other.1)
    }
}

impl Not for Wide {
    type Output = Self;

    fn not(self) -> Self {
        Self(!self.0, !self.1)
    }
}
