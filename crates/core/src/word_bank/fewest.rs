//! Chooses the fewest squares that include one of each rival's: a minimum hitting set, by branch and bound.

use super::rivals::Rival;
use crate::{Size, sorting};

/// Past this many branches, the best choice so far stands.
const MOST_BRANCHES: usize = 1000;

pub(super) fn fewest_squares(rivals: &[Rival]) -> Vec<usize> {
    let mut rivals: Vec<&Rival> = rivals.iter().collect();
    sorting::sort_by_key(&mut rivals, |rival| rival.len());
    let mut search = Search { chosen: Vec::new(), best: None, branches: 0 };
    search.cover(&rivals);
    search.best.unwrap_or_default()
}

struct Search {
    chosen: Vec<usize>,
    best: Option<Vec<usize>>,
    branches: usize,
}

impl Search {
    /// `rivals` are those that no chosen square contradicts, with the smallest first.
    fn cover(&mut self, rivals: &[&Rival]) {
        let is_hopeless = |best: &Vec<usize>| {
            self.branches > MOST_BRANCHES || self.chosen.len() + least_needed(rivals) >= best.len()
        };
        if self.best.as_ref().is_some_and(is_hopeless) {
            return;
        }
        self.branches += 1;
        let Some(smallest) = rivals.first() else {
            self.best = Some(self.chosen.clone());
            return;
        };
        // Squares that are in the same rivals are as good as each other, so only the first is tried.
        let mut options = Vec::new();
        for &square in *smallest {
            let left: Vec<&Rival> =
                rivals.iter().copied().filter(|rival| rival.binary_search(&square).is_err()).collect();
            options.push((left, square));
        }
        sorting::sort_by_key(&mut options, |(left, _)| (left.len(), left.clone()));
        options.dedup_by(|(later, _), (earlier, _)| later == earlier);
        for (left, square) in options {
            self.chosen.push(square);
            self.cover(&left);
            self.chosen.pop();
        }
    }
}

/// Rivals that have no square in common need one each.
fn least_needed(rivals: &[&Rival]) -> usize {
    let mut is_taken = [false; Size::MAX_SIDE * Size::MAX_SIDE];
    let mut count = 0;
    for &rival in rivals {
        if rival.iter().all(|&square| !is_taken[square]) {
            rival.iter().for_each(|&square| is_taken[square] = true);
            count += 1;
        }
    }
    count
}
