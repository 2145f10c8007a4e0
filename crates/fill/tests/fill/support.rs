//! Grids as rows of text, and the checks that a pattern and a fill are sound.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use crosshunt_core::{Grid, Puzzle, Size, Square};
use crosshunt_fill::{Dictionary, Fill, Outcome, Style, Symmetry};

pub(crate) static ENGLISH: LazyLock<Dictionary> = LazyLock::new(Dictionary::built_in);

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

pub(crate) fn size(rows: usize, cols: usize) -> Size {
    Size::new(rows, cols).unwrap()
}

pub(crate) fn is_one_piece(rows: &str) -> bool {
    let squares =
        (0..).zip(rows.split(' ')).flat_map(|(row, line)| (0..).zip(line.chars()).map(move |it| (row, it)));
    let mut unseen: BTreeSet<(i32, i32)> =
        squares.filter(|(_, (_, square))| *square != '#').map(|(row, (col, _))| (row, col)).collect();
    let mut frontier = Vec::from_iter(unseen.pop_first());
    while let Some((row, col)) = frontier.pop() {
        let beside = [(row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1)];
        frontier.extend(beside.into_iter().filter(|square| unseen.remove(square)));
    }
    unseen.is_empty()
}

/// It has its symmetry, is in one piece, has no word under three letters, and is crossed as its style demands.
#[track_caller]
pub(crate) fn assert_proper_pattern(puzzle: &Puzzle, style: Style, symmetry: Symmetry) {
    let rows = text(puzzle).replace(char::is_alphabetic, ".");
    let reversed = |text: &str| text.chars().rev().collect::<String>();
    match symmetry {
        Symmetry::Rotational => assert_eq!(rows, reversed(&rows)),
        Symmetry::Mirror => assert!(rows.split(' ').all(|row| row == reversed(row)), "{rows}"),
        _ => {}
    }
    assert!(is_one_piece(&rows), "{rows}");
    for entry in puzzle.entries() {
        let is_crossed = |at| puzzle.entry_through(at, entry.id().direction().other()).is_some();
        let crossed: Vec<_> = entry.squares().map(is_crossed).collect();
        let is_as_styled =
            |pair: &[bool]| if style == Style::Dense { pair == [true; 2] } else { pair[0] != pair[1] };
        assert!(crossed.len() >= 3 && crossed.windows(2).all(is_as_styled), "{} of {rows}", entry.id());
    }
}
