//! Definitions: built in, and from WordNet.

use crosshunt_clues::{ClueKind, ClueWriter, WordNet};
use crosshunt_core::giveaway;

use crate::{best, small_wordnet};

fn writer<'a>() -> ClueWriter<'a> {
    ClueWriter::new(ClueKind::Definitions)
}

/// As the program reads it, and as the app does.
fn wordnets() -> [WordNet; 2] {
    let pack = WordNet::pack(small_wordnet::files()).unwrap();
    [WordNet::from_files(small_wordnet::files()).unwrap(), WordNet::from_pack(pack)]
}

#[test]
fn a_sense_is_chosen_by_the_rest_of_the_list() {
    for wordnet in wordnets() {
        let writer = writer().wordnet(Some(&wordnet));
        assert!(
            best(writer, "karyon, nucleon, deuteron, triton")[0].starts_with("Charged middle of an atom")
        );
        let of_cells = "karyon, centriole, chromatid, plasmodesma";
        assert_eq!(best(writer, of_cells)[0], "Part of a living cell that holds its chromosomes");
        assert!(best(writer.related(false), of_cells)[0].starts_with("Charged middle"));
        assert_eq!(writer.suggest(&["karyon"])[0].clues().len(), 2);
    }
}

#[test]
fn a_definition_becomes_a_short_and_decent_clue_without_its_answer() {
    for wordnet in wordnets() {
        let writer = writer().wordnet(Some(&wordnet));
        let clues = [
            "Turning to liquid by taking up water from the air",
            "Curved lake that is left beside a river after a flood has cut through the neck of a bend",
            "Enzymes that turn sugar into alcohol",
            "Stones that form the corner of a wall",
            "-",
        ];
        assert_eq!(best(writer, "deliquescence, oxbow, zymases, quoins, xqzt"), clues);
        assert_eq!(writer.suggest(&["quoin"])[0].clues().len(), 1);
    }
}

#[test]
fn a_plural_is_made_of_the_head_noun_or_else_said_after_the_clue() {
    assert_eq!(best(writer(), "letters"), ["Written messages sent in an envelope"]);
    assert!(best(writer(), "attentions")[0].ends_with("(more than one)"));
    assert_eq!(best(writer(), "fines"), ["Money paid for breaking a rule (more than one)"]);
}

#[test]
fn a_clue_agrees_with_its_answer() {
    let clues = [
        "Held and took somewhere",
        "Moved faster than a walk",
        "Moving faster than a walk",
        "Makes music with the voice",
        "Very young children",
        "More than one young boy or girl",
        "Largest",
    ];
    assert_eq!(best(writer(), "carried, ran, running, sings, babies, children, biggest"), clues);
}

#[test]
fn a_delicate_word_has_its_own_clue_and_no_other() {
    let found = writer().suggest(&["Holocaust", "women", "sperm"]);
    assert_eq!(found[0].clues(), ["Murder of six million Jews by Nazi Germany"]);
    assert_eq!(
        [found[1].best(), found[2].best()],
        [Some("Adult female people"), Some("Male reproductive cell")]
    );
}

#[test]
fn words_of_another_language_get_no_english_definitions() {
    assert_eq!(best(writer(), "pan, red, gato, perro, leche"), ["-"; 5]);
    assert_ne!(best(writer(), "pan, red")[0], "-");
    assert_eq!(best(writer().language("fr".parse().ok()), "pain"), ["-"]);
}

#[test]
fn files_that_are_not_wordnet_are_named() {
    let mut files = small_wordnet::files();
    files[0] = files[0].replace('\n', "\r\n");
    assert_eq!(WordNet::from_files(files).unwrap_err().to_string(), "data.noun is not as WordNet 3 has it");
}

#[test]
fn every_built_in_word_has_a_clue_that_does_not_hold_it() {
    let lines = include_str!("../../data/plain.txt").lines().filter(|line| !line.starts_with("# "));
    let mut words = Vec::new();
    for line in lines {
        let (head, clue) = line.split_once(": ").unwrap();
        let (word, part) = head.rsplit_once(' ').unwrap();
        assert!("nvao".contains(part) && clue.len() < 80 && !giveaway::holds_answer(clue, word), "{line}");
        words.push(word);
    }
    assert!(words.len() > 2000);
    let found = writer().related(false).language("en".parse().ok()).suggest(&words);
    let unclued: Vec<_> =
        words.iter().zip(found).filter(|(_, found)| found.clues().is_empty()).map(|(word, _)| word).collect();
    assert!(unclued.is_empty(), "{unclued:?}");
}

#[test]
fn each_phrase_of_the_filler_has_its_own_clue_in_a_grid() {
    let lines = crosshunt_fill::Dictionary::CLUED_PHRASES.lines().filter(|line| !line.starts_with('#'));
    let (phrases, clues): (Vec<_>, Vec<_>) = lines.map(|line| line.split_once(": ").unwrap()).unzip();
    assert!(phrases.len() > 4000);
    for (phrases, clues) in phrases.chunks(40).zip(clues.chunks(40)) {
        let found = writer().related(false).suggest(phrases);
        assert_eq!(found.iter().map(|it| it.best().unwrap_or_default()).collect::<Vec<_>>(), clues);
    }
    assert_eq!(best(writer(), "ACIDRAIN, cat")[0], "Polluted precipitation");
}
