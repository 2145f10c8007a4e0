/// A format that can be written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    /// Rows of letters, with `.` for an empty square.
    Board,
    /// ipuz, which loses nothing.
    Ipuz,
    /// Across Lite.
    Puz,
    /// xd.
    Xd,
}

impl Format {
    /// As a message names it.
    pub(crate) fn described(self) -> &'static str {
        match self {
            Self::Board => "a board file",
            Self::Ipuz => "an .ipuz file",
            Self::Puz => "a .puz file",
            Self::Xd => "an .xd file",
        }
    }
}
