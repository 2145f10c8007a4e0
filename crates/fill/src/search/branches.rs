//! The branches that a search has still to try, in a bounded amount of memory.

use std::collections::BTreeMap;

use super::descent::Choice;

/// A proof that takes a few minutes needs less. Past this, the narrowest branches are dropped.
const MOST_BYTES: usize = 64 << 20;
/// For a branch's place in the map, and what the allocator adds.
const BYTES_BESIDE_CHOICES: usize = 96;

/// Each is the fills that follow from some choices.
pub(super) struct Branches {
    /// By depth and then by age, so the widest come first.
    open: BTreeMap<(u32, u64), Vec<Choice>>,
    made: u64,
    bytes: usize,
    has_dropped_any: bool,
}

impl Branches {
    pub(super) fn new() -> Self {
        Self { open: BTreeMap::new(), made: 0, bytes: 0, has_dropped_any: false }
    }

    pub(super) fn add(&mut self, mut choices: Vec<Choice>) {
        // Giving a letter narrows a branch more than ruling one out does.
        let depth = choices.iter().map(|choice| if choice.has_it { 2 } else { 1 }).sum();
        choices.shrink_to_fit();
        self.made += 1;
        self.bytes += bytes_for(&choices);
        self.open.insert((depth, self.made), choices);
        while self.bytes > MOST_BYTES
            && let Some((_, narrowest)) = self.open.pop_last()
        {
            self.bytes -= bytes_for(&narrowest);
            self.has_dropped_any = true;
        }
    }

    pub(super) fn take_widest(&mut self) -> Option<Vec<Choice>> {
        let (_, widest) = self.open.pop_first()?;
        self.bytes -= bytes_for(&widest);
        Some(widest)
    }

    pub(super) fn is_empty(&self) -> bool {
        self.open.is_empty()
    }

    /// If so, running out of branches proves nothing.
    pub(super) fn has_dropped_any(&self) -> bool {
        self.has_dropped_any
    }
}

fn bytes_for(choices: &[Choice]) -> usize {
    size_of_val(choices) + BYTES_BESIDE_CHOICES
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn past_the_bound_the_narrowest_are_dropped_and_that_is_known() {
        let of_length = |length| vec![Choice { cell: 0, letter: 0, has_it: true }; length];
        let long = MOST_BYTES / size_of::<Choice>() / 3;
        let mut branches = Branches::new();
        for length in [long + 1, 5, long] {
            branches.add(of_length(length));
        }
        assert!(!branches.has_dropped_any());

        branches.add(of_length(long - 1));
        assert!(branches.has_dropped_any());
        let left: Vec<_> =
            std::iter::from_fn(|| branches.take_widest()).map(|choices| choices.len()).collect();
        assert_eq!(left, [5, long - 1, long]);
    }
}
