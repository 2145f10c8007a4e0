use std::sync::OnceLock;

use regex_lite::Regex;

use crate::Size;
use crate::coord::LABELS;

/// Whether `coord` is exactly two labels that lie on the board.
///
/// It agrees with [`Size::coord`], but decides by regular expression, as the Python form is published to.
pub fn check_coord(size: Size, coord: &str) -> bool {
    static PATTERNS: [[OnceLock<Box<Regex>>; Size::MAX_SIDE]; Size::MAX_SIDE] =
        [const { [const { OnceLock::new() }; Size::MAX_SIDE] }; Size::MAX_SIDE];

    let compile = || {
        let pattern = format!(r"\A[{}][{}]\z", &LABELS[..size.rows()], &LABELS[..size.cols()]);
        Box::new(Regex::new(&pattern).expect("labels are plain characters"))
    };
    PATTERNS[size.rows() - 1][size.cols() - 1].get_or_init(compile).is_match(coord)
}
