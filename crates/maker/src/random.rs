use rand_pcg::Pcg64Mcg;
use rand_pcg::rand_core::{Rng, SeedableRng};

/// Random choices that are the same on every machine. They are made here, from the generator's raw
/// bits, because `rand` may change its own sampling between versions and that would change the dailies.
#[derive(Clone)]
pub(crate) struct Random(Pcg64Mcg);

impl Random {
    pub(crate) fn new(seed: u64) -> Self {
        Self(Pcg64Mcg::seed_from_u64(seed))
    }

    pub(crate) fn bits(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// A number from 0 up to, but not including, `bound`.
    pub(crate) fn below(&mut self, bound: usize) -> usize {
        (((self.bits() >> 32) * bound as u64) >> 32) as usize
    }

    /// A draw from the exponential distribution, in integers so that no machine rounds it differently.
    pub(crate) fn exponential(&mut self, mean: i32) -> i32 {
        const LN_2: i64 = 45_426; // In units of 2^-16, as the fraction below is.
        let bits = self.bits();
        // The logarithm of a uniform draw, taken as straight between powers of two.
        let log2 = (i64::from(bits.leading_zeros()) << 16) + (bits & 0xFFFF) as i64;
        ((log2 * LN_2 * i64::from(mean)) >> 32) as i32
    }

    pub(crate) fn pick<T: Copy>(&mut self, items: &[T]) -> Option<T> {
        items.get(self.below(items.len())).copied()
    }

    pub(crate) fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}
