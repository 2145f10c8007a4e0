//! Random choices that are the same on every machine.
//!
//! They are made here, from the generator's raw bits, because `rand` may change its own sampling between
//! versions and that would change the dailies.

use rand_pcg::Pcg64Mcg;
use rand_pcg::rand_core::{Rng, SeedableRng};

/// The searches draw in their inner loops, from other crates, so the commonest draws are inlined.
#[derive(Clone, Debug)]
pub struct Random(Pcg64Mcg);

impl Random {
    pub fn new(seed: u64) -> Self {
        Self(Pcg64Mcg::seed_from_u64(seed))
    }

    #[inline]
    pub fn bits(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// A number from 0 up to, but not including, `bound`. See [`scale_below`].
    #[inline]
    pub fn below(&mut self, bound: usize) -> usize {
        scale_below(self.bits(), bound)
    }

    /// A draw from the exponential distribution. See [`scale_exponentially`].
    #[inline]
    pub fn exponential(&mut self, mean: i32) -> i32 {
        scale_exponentially(self.bits(), mean)
    }

    /// From 0 up to, but not including, 1.
    pub fn fraction(&mut self) -> f32 {
        const STEPS: usize = 1 << 24;
        self.below(STEPS) as f32 / STEPS as f32
    }

    /// An [exponential](Self::exponential) draw with a mean of 1.
    pub fn exponential_share(&mut self) -> f32 {
        const STEPS: i32 = 1 << 16;
        self.exponential(STEPS) as f32 / STEPS as f32
    }

    /// True half the time.
    pub fn coin(&mut self) -> bool {
        self.below(2) == 0
    }

    /// True this many times in 1000.
    #[inline]
    pub fn happens(&mut self, rate: usize) -> bool {
        self.below(1000) < rate
    }

    /// One of the items. It uses up a draw even if there are none, and every later draw depends on that.
    pub fn pick<T: Copy>(&mut self, items: &[T]) -> Option<T> {
        items.get(self.below(items.len())).copied()
    }

    /// The Fisher-Yates shuffle.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}

/// Reads the top 32 bits as a fraction of 1 and multiplies `bound` by it, which needs no division.
///
/// Bits that start `0xC000_0000` are 3/4. With a bound of 10 that makes 7.5, and the last shift leaves 7.
fn scale_below(bits: u64, bound: usize) -> usize {
    let fraction = bits >> 32;
    ((fraction * bound as u64) >> 32) as usize
}

/// About `-ln(u) * mean` for a uniform `u`, in integers so that no machine rounds it differently.
///
/// Each leading zero halves `u`, so their count is the whole part of `-log2(u)`. The low 16 bits stand in
/// for its fraction, which takes the logarithm as straight between powers of two.
///
/// Two leading zeros and low bits of `0x8000` make 2.5. With a mean of 1000 the result is
/// 2.5 x ln 2 x 1000, or 1732.
fn scale_exponentially(bits: u64, mean: i32) -> i32 {
    // Both factors are in units of 2^-16, so their product is shifted down by 32.
    const LN_2: i64 = 45_426;
    let whole_part = i64::from(bits.leading_zeros()) << 16;
    let fraction = (bits & 0xFFFF) as i64;
    let minus_log2 = whole_part + fraction;
    ((minus_log2 * LN_2 * i64::from(mean)) >> 32) as i32
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_top_bits_are_a_fraction_of_the_bound() {
        assert_eq!(scale_below(0xC000_0000_0000_0000, 10), 7);
        assert_eq!(scale_below(0, 10), 0);
        assert_eq!(scale_below(u64::MAX, 10), 9);
    }

    #[test]
    fn leading_zeros_and_low_bits_make_a_logarithm() {
        assert_eq!(scale_exponentially(0x2000_0000_0000_8000, 1000), 1732);
        assert_eq!(scale_exponentially(0x8000_0000_0000_0000, 1000), 0);
    }
}
