//! Every part of a reading is shown, and can be overruled.

use crosshunt_core::Setting;
use crosshunt_maker::{ListReader, RowRole};

use crate::{pairs, summary, table};

const VOCABULARY: &str = "Pets\nWeek,English,Spanish\n1,dog,perro\n2,cat,gato\n3,owl,búho\n";

#[test]
fn the_reading_is_said_in_a_line_and_each_row_has_its_role() {
    let table = table(VOCABULARY, |_| ()).unwrap();
    assert_eq!(
        table.summary(),
        "UTF-8, split at commas, title on line 1, header on line 2, \
         words in column B \"English\", clues in column C \"Spanish\""
    );
    let roles: Vec<_> = table.rows().iter().map(|row| row.role).collect();
    assert_eq!(roles[..3], [RowRole::Title, RowRole::Header, RowRole::Words]);
    let notes = table.notes().join("\n");
    assert!(
        crate::advised(table.advised_notes()).contains(&Setting::WordColumn(Some("C".into())))
            && notes.contains("A \"Week\" was not used"),
        "{notes}"
    );
}

#[test]
fn a_column_is_named_by_its_heading_its_letter_or_its_number() {
    for name in ["spanish", "C", "c", "3"] {
        let table = table(VOCABULARY, |choices| choices.word_column = Some(name.into())).unwrap();
        assert_eq!(pairs(table.words()), "PERRO=dog | GATO=cat | BÚHO=owl", "{name}");
    }
    let error = table(VOCABULARY, |choices| choices.clue_column = Some("French".into())).unwrap_err();
    assert!(error.starts_with("there is no column \"French\": the columns are A to C"), "{error}");
}

#[test]
fn filters_keep_the_rows_with_any_of_their_values() {
    let weeks = |weeks: &[&str]| {
        let filters = weeks.iter().map(|&week| ("Week".into(), week.into()));
        table(VOCABULARY, |choices| choices.filters = filters.collect()).unwrap()
    };
    assert_eq!(pairs(weeks(&["1", "3"]).words()), "DOG=perro | OWL=búho");
    assert!(weeks(&["1"]).summary().ends_with("2 rows filtered out"));
    assert!(weeks(&["9"]).notes().iter().any(|note| note.contains("no row has the values")));
}

#[test]
fn a_separator_can_be_any_text() {
    for (separator, text) in [
        ("space", "cat it purrs\ndog it barks"),
        ("tab", "cat\tit purrs\ndog\tit barks"),
        ("@", "cat@it purrs\ndog @ it barks"),
        (" is ", "cat is it purrs\ndog is it barks"),
    ] {
        let table = table(text, |choices| choices.separator = Some(separator.into())).unwrap();
        assert_eq!(pairs(table.words()), "CAT=it purrs | DOG=it barks", "{separator}");
    }
}

#[test]
fn a_guessed_encoding_is_named_and_a_stated_one_wins() {
    let mac = b"caf\x8E,Boisson chaude\nth\x8E,Une infusion\n";
    assert_eq!(crate::advised(table(mac, |_| ()).unwrap().advised_notes()), [Setting::Encoding]);
    let stated = table(mac, |choices| choices.encoding = "macintosh".parse().ok()).unwrap();
    assert_eq!(pairs(stated.words()), "CAFÉ=Boisson chaude | THÉ=Une infusion");
    assert!(stated.notes().is_empty());
}

#[test]
fn only_a_stated_language_changes_capitals() {
    let read =
        |tag: &str, text| summary(&ListReader::new().language(tag.parse().ok()).read_text(text).unwrap());
    assert_eq!(read("", "İzmir\nParis"), "İZMIR= | PARIS=");
    assert_eq!(read("tr-TR", "İzmir\nılık"), "İZMİR= | ILIK=");
    assert_eq!(read("el", "θάλασσα\nήλιος"), "ΘΑΛΑΣΣΑ= | ΗΛΙΟΣ=");
}
