//! Pictures by their names.

use std::collections::HashSet;

use crosshunt_clues::{ClueKind, ClueWriter, search_pictures};

use crate::best;

fn writer<'a>() -> ClueWriter<'a> {
    ClueWriter::new(ClueKind::Pictures)
}

#[test]
fn a_picture_is_chosen_only_by_its_name() {
    assert_eq!(
        best(writer(), "Apple, cats, ice cream, trumpet, table, happiness"),
        ["🍎", "🐈🐈", "🍦", "🎺", "-", "-"]
    );
}

#[test]
fn two_words_never_get_one_picture() {
    let found = writer().suggest(&["plane", "aeroplane"]);
    assert_eq!((found[0].best(), found[1].best()), (Some("✈️"), None));
    assert_eq!(found[1].clues()[0], "✈️");
}

#[test]
fn the_language_is_that_of_the_list_unless_it_is_stated() {
    assert_eq!(best(writer(), "el perro, gato, pan, leche"), ["🐕", "🐈", "🍞", "🥛"]);
    assert_eq!(best(writer().language("fr-CA".parse().ok()), "chat, pain, dog"), ["🐈", "🍞", "-"]);
    assert_eq!(best(writer().language("nl".parse().ok()), "kat, bed"), ["-", "-"]);
}

#[test]
fn a_search_finds_the_start_of_any_name_in_any_language() {
    let first = |query, language: &str| search_pictures(query, language.parse().ok())[0].picture;
    assert_eq!(
        [first("cat", ""), first("Katz", ""), first("pajar", "es"), first("saxo", "es")],
        ["🐈", "🐈", "🐦", "🎷"]
    );
    assert_eq!([first("el perro", ""), first("ice cream", "")], ["🐕", "🍦"]);
    assert!(search_pictures("", None).len() > 400);
    assert_eq!(search_pictures("middle finger", None), []);
}

#[test]
fn each_row_of_the_table_is_whole_and_each_word_has_one_picture() {
    let mut seen = HashSet::new();
    for row in include_str!("../../data/pictures.tsv").lines().skip(2) {
        let cells: Vec<&str> = row.split('\t').collect();
        assert!(cells.len() == 16 && emojis::get(cells[0]).is_some(), "{row}");
        for (column, cell) in cells.iter().enumerate() {
            assert!(cell.split_terminator(',').all(|word| seen.insert((column, word))), "{cell}");
        }
    }
}
