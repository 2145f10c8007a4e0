/// What the player sees in one square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Seen<'a> {
    /// Not uncovered yet, or in solve not written in yet.
    Covered,
    /// Chosen, and found to be empty.
    Miss,
    /// In solve, a block or a void.
    Block,
    /// A letter, whole if it is a rebus. In solve it is the solver's own.
    Letter(&'a str),
}
