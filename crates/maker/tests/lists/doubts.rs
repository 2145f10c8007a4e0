//! Rows that are unlike the rest of their list, and their mends.

use crosshunt_maker::{ListPair, ListReader};

const SOUND: [(&str, &str); 4] = [
    ("tiger", "Big striped cat"),
    ("ice cream", "Cold (and sweet)"),
    ("1066", "A year"),
    ("café", "For coffee :("),
];

fn with_last(word: &str, clue: &str) -> Vec<ListPair> {
    let pairs = (1..).zip(SOUND.into_iter().chain([("owl", "It hoots"), (word, clue)]));
    pairs
        .map(|(line, (word, clue))| ListPair { line, word: word.to_owned(), clue: clue.to_owned() })
        .collect()
}

#[test]
fn a_doubtful_row_is_named_and_its_mend_leaves_no_doubt() {
    for (word, clue, cause, mended) in [
        ("otter: It floats", "", "was read as OTTERITFLOATS", Some(("otter", "It floats"))),
        (
            "Animal that floats on its back",
            "otter",
            "far longer",
            Some(("otter", "Animal that floats on its back")),
        ),
        ("выдра", "otter", "another script", Some(("otter", "выдра"))),
        ("выдра", "", "another script", None),
        ("storm", "Bad weather (with wind", "never closed", Some(("storm", "Bad weather (with wind)"))),
        ("abate", "The storm abated", "holds its answer", Some(("abate", "The storm ____d"))),
    ] {
        let pairs = with_last(word, clue);
        let [doubt] = &ListReader::new().doubts(&pairs)[..] else { panic!("{word} alone is doubtful") };
        assert!(doubt.note.text.contains(cause) && doubt.note.line == Some(6), "{doubt:?}");
        assert!(ListReader::new().read_edited(&pairs).unwrap().advised_notes().contains(&doubt.note));
        assert_eq!(doubt.mended.as_ref().map(|pair| (pair.word.as_str(), pair.clue.as_str())), mended);
        if let Some((word, clue)) = mended {
            assert_eq!(ListReader::new().doubts(&with_last(word, clue)), []);
        }
    }
}
