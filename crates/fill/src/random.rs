//! Random choices that are the same on every machine. They are made from the generator's raw bits, and with
//! `libm`, since the platforms' own logarithms round differently.

use rand_pcg::Pcg64Mcg;
use rand_pcg::rand_core::{Rng, SeedableRng};

pub(crate) struct Random(Pcg64Mcg);

impl Random {
    pub(crate) fn new(seed: u64) -> Self {
        Self(Pcg64Mcg::seed_from_u64(seed))
    }

    pub(crate) fn bits(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// From 0 up to, but not including, `bound`.
    pub(crate) fn below(&mut self, bound: usize) -> usize {
        (self.bits() % bound as u64) as usize
    }

    /// From 0 up to, but not including, 1.
    pub(crate) fn fraction(&mut self) -> f32 {
        const STEPS: usize = 1 << 24;
        self.below(STEPS) as f32 / STEPS as f32
    }

    /// With a mean of 1.
    pub(crate) fn exponential(&mut self) -> f32 {
        -libm::logf(1.0 - self.fraction())
    }
}
