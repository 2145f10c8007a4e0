//! The numbers, letters and bullets in front of a list's lines.

use super::separator::Separator;

/// Takes them off, if most lines have them.
pub(super) fn strip(lines: &mut [&str]) {
    let filled = || lines.iter().filter(|line| !line.is_empty());
    let marked = filled().filter(|line| without_marker(line).is_some()).count();
    // In a table with a header the numbers are a column, and must stay under their heading.
    let is_table = filled().any(|line| line.contains('\t') && without_marker(line).is_none());
    if 2 * marked > filled().count() && !is_table {
        lines.iter_mut().for_each(|line| *line = without_marker(line).unwrap_or(line));
    }
}

fn without_marker(line: &str) -> Option<&str> {
    let after_number = line.trim_start_matches('(').trim_start_matches(|c: char| c.is_ascii_digit());
    let rest = if line.len() - after_number.len() > usize::from(line.starts_with('(')) {
        let is_numbered = |rest: &&str| !rest.starts_with(|c: char| c.is_ascii_digit() || ",;".contains(c));
        // `12: a dozen` is an answer and its clue, but in `12: egg: it is laid` the 12 is a number.
        let has_clue = |rest: &&str| Separator::Mark.find(rest).is_some();
        let loose =
            || after_number.strip_prefix([' ', ':']).map(|rest| rest.trim_start_matches(['-', '–', ' ']));
        after_number.strip_prefix(['.', ')']).filter(is_numbered).or_else(|| loose().filter(has_clue))?
    } else {
        let spaced = || line.strip_prefix(['-', '*', '–']).filter(|rest| rest.starts_with([' ', '\t']));
        let lettered = || line.strip_prefix(|c: char| c.is_ascii_alphabetic())?.strip_prefix(')');
        line.strip_prefix(['•', '◦', '▪', '·']).or_else(spaced).or_else(lettered)?
    };
    Some(rest.trim_start())
}
