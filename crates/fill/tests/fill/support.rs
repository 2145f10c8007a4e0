//! Grids as rows of text, and the check that a fill is sound.

use std::collections::BTreeSet;

use crosshunt_core::{Grid, Puzzle, Size, Square};
use crosshunt_fill::{Dictionary, Fill, Outcome};

/// Rows with spaces between them, `#` for a block and `.` for an empty square.
pub(crate) fn grid(rows: &str) -> Puzzle {
    let rows: Vec<Vec<char>> = rows.split_whitespace().map(|row| row.chars().collect()).collect();
    Puzzle::new(Grid::from_fn(Size::new(rows.len(), rows[0].len()).unwrap(), |at| {
        match rows[at.row()][at.col()] {
            '#' => Square::BLOCK,
            '.' => Square::new(Square::UNKNOWN).unwrap(),
            letter => Square::new(&letter.to_string()).unwrap(),
        }
    }))
}

/// The opposite of [`grid`].
pub(crate) fn text(puzzle: &Puzzle) -> String {
    let row = |row: &[Square]| row.iter().map(|square| square.letter().unwrap_or("#")).collect::<String>();
    puzzle.squares().rows().map(row).collect::<Vec<_>>().join(" ").replace(Square::UNKNOWN, ".")
}

/// A list with spaces in place of its line ends.
pub(crate) fn dictionary(words: &str) -> Dictionary {
    let mut dictionary = Dictionary::new();
    dictionary.add(&words.replace(' ', "\n")).unwrap();
    dictionary
}

/// What stands between blocks, across and then down, however short.
pub(crate) fn runs(rows: &str) -> Vec<String> {
    let rows: Vec<Vec<char>> = rows.split_whitespace().map(|row| row.chars().collect()).collect();
    let down = (0..rows[0].len()).map(|col| rows.iter().map(|row| row[col]).collect::<String>());
    let lines: Vec<String> = rows.iter().map(|row| row.iter().collect()).chain(down).collect();
    lines.join("#").split('#').filter(|run| !run.is_empty()).map(str::to_owned).collect()
}

/// The total score of the words that were chosen, if the rows keep the pattern and those words are allowed.
pub(crate) fn score_of(pattern: &str, rows: &str, dictionary: &Dictionary) -> Option<u32> {
    let keeps = |(given, got): (char, char)| if given == '.' { !".#".contains(got) } else { given == got };
    let squares = |rows: &str| rows.split_whitespace().flat_map(str::chars).collect::<Vec<_>>();
    if !squares(pattern).into_iter().zip(squares(rows)).all(keeps) {
        return None;
    }
    let words = runs(pattern).into_iter().zip(runs(rows)).filter(|(_, word)| word.chars().count() > 1);
    let (chosen, given): (Vec<_>, Vec<_>) = words.partition(|(slot, _)| slot.contains('.'));
    let mut seen: BTreeSet<_> = given.into_iter().map(|(_, word)| word).collect();
    let score = |(_, word): (_, String)| dictionary.score(&word).filter(|_| seen.insert(word)).map(u32::from);
    chosen.into_iter().map(score).sum()
}

/// Returns the total score.
#[track_caller]
pub(crate) fn assert_sound(pattern: &str, fill: &Fill, dictionary: &Dictionary) -> u32 {
    assert_eq!(fill.outcome(), Outcome::Filled, "{pattern}");
    let rows = text(fill.puzzle());
    let total =
        score_of(pattern, &rows, dictionary).unwrap_or_else(|| panic!("{rows} is no fill of {pattern}"));
    assert_eq!(fill.words().iter().map(|word| u32::from(word.score)).sum::<u32>(), total);
    assert!(fill.words().is_sorted_by_key(|word| word.score));
    total
}
