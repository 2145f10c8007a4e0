use crate::{Direction, Entry, Grid, Puzzle};

/// The number of separate groups of crossing words that start with something to uncover.
pub(super) fn count(puzzle: &Puzzle) -> usize {
    let mut seen = Grid::filled(puzzle.size(), false);
    let mut islands = 0;
    for (start, square) in puzzle.squares().iter() {
        if !square.is_letter() || square.is_given() || seen[start] {
            continue;
        }
        islands += 1;
        let mut frontier = vec![start];
        while let Some(at) = frontier.pop() {
            let words =
                Direction::BOTH.into_iter().filter_map(|direction| puzzle.entry_through(at, direction));
            frontier.extend(
                words.flat_map(Entry::squares).filter(|&next| !std::mem::replace(&mut seen[next], true)),
            );
        }
    }
    islands
}
