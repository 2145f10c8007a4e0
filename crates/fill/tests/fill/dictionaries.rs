//! Lists in the forms that constructors keep them in, and the one that is built in.

use std::collections::HashMap;
use std::sync::LazyLock;

use crosshunt_fill::Dictionary;

use crate::support::ENGLISH;

fn read(list: &str) -> Result<Dictionary, String> {
    let mut dictionary = Dictionary::new();
    dictionary.add(list).map(|()| dictionary).map_err(|error| error.to_string())
}

#[test]
fn each_form_of_a_line_gives_its_word_and_score() {
    for (line, word, score) in [
        ("OREO;45", "OREO", Some(45)),
        ("oreo;5\r", "OREO", Some(5)),
        ("Oreo,100", "OREO", Some(100)),
        ("oreo\t60", "OREO", Some(60)),
        (" oreo ; 60 ", "OREO", Some(60)),
        ("\"oreo\",\"60\"", "OREO", Some(60)),
        ("OREO", "OREO", Some(50)),
        ("OREO;", "OREO", Some(50)),
        ("OREO;45;Cookie, of a kind; 12 to a box", "OREO", Some(45)),
        ("OREO;;Cookie", "OREO", Some(50)),
        ("OREO;44.5", "OREO", Some(45)),
        ("OREO;4.5E+01", "OREO", Some(45)),
        ("ice cream;60", "ICECREAM", Some(60)),
        ("Oh, dear!;60", "OHDEAR", Some(60)),
        ("\"Oh, dear!\",60", "OHDEAR", Some(60)),
        ("OREO,45,Cookie; 12 to a box", "OREO", Some(45)),
        ("R2D2;60", "R2D2", Some(60)),
        ("CATCH 22", "CATCH22", Some(50)),
        ("cafe\u{301};60", "CAFÉ", Some(60)),
        ("OREO:45", "OREO", Some(45)),
        ("oreo : 45 : Cookie, of a kind", "OREO", Some(45)),
        ("OREO=45", "OREO", Some(45)),
        ("R2D2|45", "R2D2", Some(45)),
        ("John 3:16", "JOHN316", Some(50)),
        ("Apollo: 13;60", "APOLLO13", Some(60)),
        ("Mission: Impossible", "MISSIONIMPOSSIBLE", Some(50)),
        ("AC/DC", "ACDC", Some(50)),
        ("and/or", "ANDOR", Some(50)),
        ("NA\u{FFFD}F;60", "NAF", None),
        ("OREO;0", "OREO", None),
        ("OREO;00", "OREO", None),
        ("OREO;-1", "OREO", None),
    ] {
        let dictionary = read(&format!("Word,Score\n# Mine\n\nCAT;10\n{line}\n")).unwrap();
        assert_eq!((dictionary.score(word), dictionary.score("word")), (score, None), "{line}");
    }
}

#[test]
fn a_hunspell_dictionary_gives_its_words_without_their_flags() {
    let list =
        "6\n\tA comment, indented\ncat/S\ndog/SM po:noun\neel/12,7\nfox\tst:fox\nhen po:noun\nAC\\/DC/M\n";
    let dictionary = read(list).unwrap();
    assert_eq!(["cat", "dog", "eel", "fox", "hen", "acdc"].map(|word| dictionary.score(word)), [Some(50); 6]);
    assert_eq!(dictionary.line_count(), 6);
}

#[test]
fn a_list_may_start_with_a_number_that_is_a_word() {
    assert_eq!(read("1984\nAC/DC\ncat").unwrap().score("ACDC"), Some(50));
    assert_eq!(read("2\ncat\t60\ndog\t70").unwrap().score("cat"), Some(60));
    assert_eq!(read("12\n34\n56").unwrap().score("12"), Some(50));
}

#[test]
fn the_usual_form_gives_words_of_every_length() {
    let word = |length: u16| "ZYXA".chars().cycle().take(length.into()).collect::<String>();
    let list: String = (1..=40).map(|length| format!("{};{}\n", word(length), 59 + length)).collect();
    let dictionary = read(&list).unwrap();
    for length in 1..=40 {
        assert_eq!(dictionary.score(&word(length)), (length <= 35).then_some(59 + length));
    }
}

#[test]
fn the_last_score_of_a_word_stands_even_after_it_has_been_looked_up() {
    let mut dictionary = read("CAT;10\nDOG;20\nCAT;30").unwrap();
    assert_eq!(dictionary.score("cat"), Some(30));
    dictionary.add("cat;5\ndog;0").unwrap();
    assert_eq!((dictionary.score("cat"), dictionary.score("dog")), (Some(5), None));
}

#[test]
fn accents_are_folded_only_on_request() {
    let mut folding = Dictionary::folding_accents();
    folding.add("café").unwrap();
    assert_eq!((folding.score("CAFE"), read("café").unwrap().score("CAFE")), (Some(50), None));
}

#[test]
fn a_bad_list_names_its_line_and_adds_nothing() {
    for (list, message) in [
        ("DOG;50\nEEL;high", "line 2: \"high\" is not a score"),
        ("DOG;50\nEEL;A clue;40", "line 2: \"A clue\" is not a score"),
        ("DOG,50\nEEL,A clue,40", "line 2: \"A clue\" is not a score"),
        ("DOG;50\nEEL;70000", "line 2: \"70000\" is not a score"),
        ("DOG;50\n\n!!;50", "line 3: \"!!\" has no letters"),
        ("DOG 50\nEEL 40", "line 1: a score must follow a semicolon"),
        ("# Mine\nDOG - 50\nEEL - 40", "line 2: a score must follow a semicolon"),
        ("DOG (50)\nEEL (40)", "line 1: a score must follow a semicolon"),
        ("50 DOG\n40 EEL", "line 1: a score must follow a semicolon"),
        ("DOG: A pet\nEEL: A fish", "line 1: a score must follow a semicolon"),
        ("dog\neel/SM", "line 2: \"eel/SM\" ends in a spell-checker's flags"),
        ("DOG;50\nEEL;\x1b[2J", "line 2: "),
        ("# Nothing yet\n", "the list has no words"),
    ] {
        let mut dictionary = read("CAT").unwrap();
        let error = dictionary.add(list).unwrap_err().to_string();
        assert!(error.starts_with(message) && !error.contains('\x1b'), "{error}");
        assert_eq!((dictionary.score("cat"), dictionary.score("dog")), (Some(50), None));
    }
}

#[test]
fn the_limit_on_words_counts_every_list() {
    let mut dictionary = read(&"AAA;50\n".repeat(Dictionary::MAX_WORDS)).unwrap();
    assert_eq!(dictionary.add("CAT").unwrap_err().to_string(), "a dictionary holds at most 2000000 words");
}

#[test]
fn the_built_in_words_are_scored_by_commonness_and_have_none_that_were_excluded() {
    let english = Dictionary::built_in();
    let scores = ["house", "otter", "tenon"].map(|word| english.score(word).unwrap());
    assert!(scores.is_sorted_by(|a, b| a > b), "{scores:?}");

    let excluded =
        include_str!("../../dictionary/excluded.txt").lines().filter(|line| !line.starts_with('#'));
    let excluded: Vec<_> = excluded.flat_map(str::split_whitespace).collect();
    assert!(excluded.len() > 500);
    assert_eq!(
        excluded.into_iter().find(|word| english.score(word).or(british().score(word)).is_some()),
        None
    );
}

fn british() -> &'static Dictionary {
    static BRITISH: LazyLock<Dictionary> = LazyLock::new(|| {
        let mut british = Dictionary::new();
        british.add_built_in_british().unwrap();
        british
    });
    &BRITISH
}

#[test]
fn each_country_has_its_own_spellings() {
    let has = |word| [&*ENGLISH, british()].map(|words| words.score(word).is_some());
    assert_eq!(["color", "sense of humor"].map(has), [[true, false]; 2]);
    assert_eq!(["colour", "centre"].map(has), [[false, true]; 2]);
    assert_eq!(["house", "ice cream"].map(has), [[true, true]; 2]);
}

#[test]
fn no_built_in_plural_outscores_its_singular() {
    let uninflected: Vec<_> = include_str!("../../dictionary/uninflected.txt").split_whitespace().collect();
    let lines = include_str!("../../dictionary/english.txt").lines().filter_map(|line| line.split_once(';'));
    let singles: HashMap<_, u16> = lines.map(|(word, score)| (word, score.parse().unwrap())).collect();
    let mut pairs = 0;
    for (word, score) in
        singles.iter().filter(|(word, _)| !uninflected.contains(word) && !word.ends_with("SS"))
    {
        if let Some(of_singular) = word.strip_suffix('S').and_then(|singular| singles.get(singular)) {
            // It may be the plural of a shorter word too, as BUSES is.
            let of_other = word
                .strip_suffix("IES")
                .map(|stem| format!("{stem}Y"))
                .into_iter()
                .chain(word.strip_suffix("ES").map(str::to_owned));
            let most = of_other.filter_map(|other| singles.get(other.as_str())).fold(of_singular, Ord::max);
            assert!(score <= most, "{word}");
            pairs += 1;
        }
    }
    assert!(pairs > 15_000);
}

#[test]
fn a_list_is_not_english_by_its_script_or_if_it_is_long_by_its_accents() {
    let is_foreign = |list: &str| read(&list.replace(' ', "\n")).unwrap().is_clearly_not_english();
    assert!(is_foreign("кот око cat") && is_foreign(&"été chat chien ".repeat(70)));
    assert!(!is_foreign("crêpe pâté éclair") && !ENGLISH.is_clearly_not_english());
}
