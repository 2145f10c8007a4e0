use super::grid::Picture;

/// What a sheet says, from top to bottom.
pub(super) struct Content<'a> {
    pub(super) title: String,
    /// At the right of the title.
    pub(super) corner: Vec<String>,
    pub(super) has_name_line: bool,
    pub(super) paragraphs: Vec<String>,
    pub(super) picture: Picture<'a>,
    pub(super) lists: Vec<List>,
    pub(super) word_bank: Vec<String>,
}

pub(super) struct List {
    pub(super) heading: String,
    /// A label, such as a clue's number, and its text.
    pub(super) items: Vec<(String, String)>,
}
