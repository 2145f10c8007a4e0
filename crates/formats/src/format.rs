use std::fmt;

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

impl fmt::Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Board => "a board file",
            Self::Ipuz => "an .ipuz file",
            Self::Puz => "a .puz file",
            Self::Xd => "an .xd file",
        })
    }
}
