//! Finds which cells are words and which are their clues.

use super::headings::Heading;
use super::rows::{MAX_COLUMNS, Row, token_count};

pub(super) struct Pair<'a> {
    pub(super) line: usize,
    pub(super) word: &'a str,
    pub(super) clue: &'a str,
}

pub(super) fn pairs<'a>(body: &[&'a Row], header: Option<&Row>, notes: &mut Vec<String>) -> Vec<Pair<'a>> {
    let cells = |column: usize| body.iter().map(move |row| row.cell(column)).filter(|cell| !cell.is_empty());
    let mean_tokens =
        |column| cells(column).map(token_count).sum::<usize>() as f64 / cells(column).count() as f64;
    let mut columns: Vec<usize> = (0..MAX_COLUMNS).filter(|&column| cells(column).next().is_some()).collect();
    if columns.len() > 1 && is_numbering(cells(columns[0])) {
        columns.remove(0);
    }

    if header.is_none() && columns.len() > 2 && columns.iter().all(|&column| mean_tokens(column) < 1.5) {
        notes.push(
            "every cell was read as a word without a clue (a header row would say otherwise)".to_owned(),
        );
        let words = |row: &&'a Row| {
            let (line, cells) = (row.line, row.cells.iter().skip(columns[0]).filter(|cell| !cell.is_empty()));
            cells.map(move |word| Pair { line, word, clue: "" })
        };
        return body.iter().flat_map(words).collect();
    }

    let alternates = |two: &[&Row]| matches!(two, [word, clue] if token_count(word.cell(0)) <= 2 && token_count(clue.cell(0)) > token_count(word.cell(0)));
    if columns == [0] && body.len() >= 4 && body.chunks(2).all(alternates) {
        notes.push("every second line was read as the clue of the word above it".to_owned());
        return body
            .chunks(2)
            .map(|two| Pair { line: two[0].line, word: two[0].cell(0), clue: two[1].cell(0) })
            .collect();
    }

    let headed = |heading| {
        let under = |kind: fn(&str) -> Option<Heading>| {
            (0..MAX_COLUMNS).find(|&column| header.is_some_and(|row| kind(row.cell(column)) == Some(heading)))
        };
        under(Heading::exactly).or_else(|| under(Heading::within))
    };
    let (named_words, named_clues) = (headed(Heading::Words), headed(Heading::Clues));
    let mut others =
        columns.iter().copied().filter(|&column| ![named_words, named_clues].contains(&Some(column)));
    let Some(mut words) = named_words.or_else(|| others.next()).or(named_clues) else { return Vec::new() };
    // Of several columns with no known heading, the wordiest is the likeliest to hold clues.
    let wordiest = || others.rev().max_by(|&a, &b| mean_tokens(a).total_cmp(&mean_tokens(b)));
    let mut clues = named_clues.filter(|&clues| clues != words).or_else(wordiest);

    if let (None, None, Some(next)) =
        (named_words, named_clues, columns.iter().find(|&&column| column > words))
        && mean_tokens(words) > 2.0
        && mean_tokens(words) > 1.5 * mean_tokens(*next)
        && clues.is_some_and(|clues| mean_tokens(words) > mean_tokens(clues))
    {
        (words, clues) = (*next, Some(words));
    }
    if let (None, Some(clues)) = (named_clues, clues)
        && (columns.len() > 2 || clues < words)
    {
        notes.push(format!(
            "column {} was taken as the words, and column {} as the clues",
            words + 1,
            clues + 1
        ));
    }

    // A long list may go on in further columns to the right, under the same headings.
    let repeats = |&shift: &usize| {
        let is_repeat = |row: &Row, column: usize| {
            !row.cell(column).is_empty() && row.cell(column + shift) == row.cell(column)
        };
        shift == 0
            || header
                .is_some_and(|row| is_repeat(row, words) && clues.is_none_or(|clues| is_repeat(row, clues)))
    };
    let pairs = (0..MAX_COLUMNS).filter(repeats).flat_map(|shift| {
        body.iter().map(move |row| Pair {
            line: row.line,
            word: row.cell(words + shift),
            clue: clues.map_or("", |at| row.cell(at + shift)),
        })
    });
    pairs.filter(|pair| !(pair.word.is_empty() && pair.clue.is_empty())).collect()
}

/// Whether cells count up, mostly by one. Other numbers may be the answers of a number puzzle.
fn is_numbering<'a>(cells: impl Iterator<Item = &'a str>) -> bool {
    let numbers: Option<Vec<u32>> =
        cells.map(|cell| cell.trim_end_matches(['.', ')']).parse().ok()).collect();
    numbers.is_some_and(|numbers| {
        let by_one = numbers.windows(2).filter(|pair| pair[0].checked_add(1) == Some(pair[1])).count();
        2 * by_one + 1 >= numbers.len()
    })
}
