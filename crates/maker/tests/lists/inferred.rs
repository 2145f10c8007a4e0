//! Lists that are read with nothing said about them.

use crosshunt_core::Setting;
use crosshunt_maker::ListReader;

use crate::{pairs, read, read_file, summary, table};

#[test]
fn every_usual_separator_gives_the_same_list() {
    for text in [
        "cat,\"Small, furry pet\"\ndog,It barks\n",
        "cat,Small, furry pet\ndog,It barks\n",
        "cat, \"Small, furry pet\"\ndog, It barks\n",
        "sep=;\ncat;Small, furry pet;;\ndog;It barks;;\n;;;\n",
        "cat\tSmall, furry pet\n\ndog\tIt barks\n",
        "| Word | Clue |\n|---|---|\n| cat | Small, furry pet |\n| dog | It barks |\n",
        "1. cat – Small, furry pet\n2) dog - It barks\n",
        "1.\tcat: Small, furry pet\n2.\tdog: It barks\n",
        "• cat = Small, furry pet\n• dog: It barks\n",
        "cat    Small, furry pet\ndog    It barks\n",
        "```csv\ncat;Small, furry pet\ndog;It barks\n```\n",
        "a) cat -Small, furry pet\nb) dog: It barks\n",
        "Across\ncat: Small, furry pet\nName: ______\nDown\ndog: It barks\n",
        "Word;Clue;;Word;Clue\ncat;Small, furry pet;;dog;It barks\n",
        "CAT Small, furry pet\nDOG It barks\n",
        "1;cat;Small, furry pet\n2;dog;It barks\n",
        "Small, furry pet\tcat\nIt barks\tdog\n",
        "Nr.;Frage;Antwort;Punkte\n1;Small, furry pet;cat;2\n2;It barks;dog;1\n",
        "Spelling word,Word meaning\ncat,\"Small,\nfurry pet (3)\"\ndog,It barks\n",
    ] {
        assert_eq!(summary(&read(text)), "CAT=Small, furry pet | DOG=It barks", "{text:?}");
    }
}

#[test]
fn words_need_no_clues() {
    for text in [
        "cat\ndog\nowl\nbat",
        "cat, dog, owl, bat",
        "cat dog owl bat",
        "cat, dog, owl,\nbat",
        "Words\ncat\ndog\nowl\nbat",
    ] {
        assert_eq!(summary(&read(text)), "CAT= | DOG= | OWL= | BAT=", "{text:?}");
    }
    assert_eq!(summary(&read("cat\ndog: It barks\nowl\n")), "CAT= | DOG=It barks | OWL=");
}

#[test]
fn a_title_is_no_word() {
    for text in [
        "Week 4\nword,clue\ncat,A pet\ndog,A pet",
        "Week 4\n\ncat\ndog",
        "Week 4\ncat: A pet\ndog: A pet",
        "# Week 4\ncat\ndog",
    ] {
        let list = read(text);
        assert_eq!((list.title(), list.words().len()), ("Week 4", 2), "{text:?}");
    }
    assert_eq!(read("ice cream\ncat\ndog").title(), "");
    let with_a_bare_word = |first| {
        read(&format!("{first}\nRosa: Our host\ndog: Barks\nLeeds: Her home\nAnna: Her eldest\nsudoku"))
    };
    assert_eq!(with_a_bare_word("Rosa's 70th").title(), "Rosa's 70th");
    assert_eq!(with_a_bare_word("New York").title(), "");
}

#[test]
fn looser_lists_are_read_with_a_note() {
    let on_two_lines = read("cat\nA furry pet\n\ndog\nIt barks");
    assert_eq!(crate::advised(on_two_lines.advised_notes()), [Setting::Separator(Some("none".into()))]);
    for (text, words, note) in [
        ("cat\nA furry pet\n\ndog\nIt barks", "CAT=A furry pet | DOG=It barks", "another way"),
        ("Week 4: Pets\ncat: Purrs\ndog: Barks", "CAT=Purrs | DOG=Barks", "title: \"Week 4: Pets\""),
        ("cat: Purrs\ndog it barks\nowl: Hoots", "CAT=Purrs | DOGITBARKS= | OWL=Hoots", "read as DOGITBARKS"),
    ] {
        let list = read(text);
        assert_eq!(summary(&list), words);
        assert!(list.notes().iter().any(|it| it.contains(note)), "{:?}", list.notes());
    }
}

#[test]
fn a_header_can_be_overruled() {
    let first = |header, text| {
        ListReader::new().header(header).read_text(text).unwrap().words()[0].answer().to_owned()
    };
    assert_eq!(first(None, "word,A unit of language\ncat,A pet"), "WORD");
    assert_eq!(first(None, "word,clue\ncat,A pet"), "CAT");
    assert_eq!(first(Some(false), "word,clue\ncat,A pet"), "WORD");
    assert_eq!(first(Some(true), "beast,remark\ncat,A pet"), "CAT");
}

#[test]
fn a_first_line_that_may_be_a_header_is_kept_with_a_note() {
    let rest = "cat,It likes to purr\ndog,It barks at night\nowl,It hunts in the dark";
    let list = read(&format!("Animal,Fact\n{rest}"));
    assert_eq!(list.words().len(), 4);
    assert_eq!(list.notes(), ["line 1 was read as a word and its clue: \"Animal: Fact\""]);
    assert_eq!(crate::advised(list.advised_notes()), [Setting::Header(true)]);
    assert!(read(rest).notes().is_empty());
}

#[test]
fn pairs_are_taken_as_they_are() {
    let list =
        ListReader::new().read_pairs([("word", "clue"), ("ice cream", ""), ("Word", "A unit")]).unwrap();
    assert_eq!(summary(&list), "WORD=clue / A unit | ICECREAM=");
    assert_eq!(
        list.notes(),
        ["line 3: WORD is also on line 1, and they were merged", "there is no clue for ICECREAM"]
    );
    assert!(ListReader::new().read_pairs([]).is_err());
    assert!(ListReader::new().read_pairs(std::iter::repeat(("cat", ""))).is_err());
}

#[test]
fn numbers_may_be_answers() {
    assert_eq!(
        summary(&read("144,12 x 12\n49,7 x 7\n1000,10 cubed")),
        "144=12 x 12 | 49=7 x 7 | 1000=10 cubed"
    );
}

#[test]
fn spaces_and_punctuation_become_the_enumeration() {
    let list = read("ice cream\nmother-in-law\no'clock\nSt. Louis\nstraße\nनमस्ते");
    let words: Vec<_> = list.words().iter().map(|word| (word.answer(), word.clue().enumeration())).collect();
    let expected = [
        ("ICECREAM", Some("3,5")),
        ("MOTHERINLAW", Some("6-2-3")),
        ("OCLOCK", None),
        ("STLOUIS", Some("2,5")),
        ("STRASSE", None),
        ("नमस्ते", None),
    ];
    assert_eq!(words, expected);
}

#[test]
fn accents_and_punctuation_are_options() {
    let text = "piñata\n7-seas\nłódź\nчайка";
    let with = |reader: ListReader| summary(&reader.read_text(text).unwrap());
    assert_eq!(with(ListReader::new().fold_accents(true)), "PINATA= | 7SEAS= | LODZ= | ЧАЙКА=");
    assert_eq!(with(ListReader::new().keep_punctuation(true)), "PIÑATA= | 7-SEAS= | ŁÓDŹ= | ЧАЙКА=");
}

#[test]
fn nothing_is_dropped_in_silence() {
    let list = read("cat,A pet\n\nCat,It purrs\n,An orphan\n???,No letters\nrun (verb),Go fast");
    assert_eq!(summary(&list), "CAT=A pet / It purrs | RUN=Go fast");
    let expected = [
        "line 3: CAT is also on line 1, and they were merged",
        "line 4 has a clue but no word, and was left out",
        "line 5 has no letters in its word, and was left out",
        "line 6: \"run (verb)\" was read as RUN",
    ];
    assert_eq!(list.notes(), expected);
}

#[test]
fn quotation_marks_are_kept_where_they_quote_nothing() {
    for (delimiter, written, clue) in [
        (',', r#""To be" or not"#, r#""To be" or not"#),
        (',', r#""""To be"", or not""#, r#""To be", or not"#),
        (',', r#""To be, or not " ,"#, "To be, or not"),
        ('\t', r#""To be or not"#, r#""To be or not"#),
    ] {
        let text = format!("hamlet{delimiter}{written}\ndog{delimiter}It barks\n");
        let list = ListReader::new().read_text(&text).unwrap();
        assert_eq!(crate::pairs(list.words()), format!("HAMLET={clue} | DOG=It barks"));
    }
}

#[test]
fn a_bad_list_is_refused_with_its_cause() {
    let error = |text: &str| ListReader::new().read_text(text).unwrap_err().to_string();
    assert_eq!(error("word,clue\n"), "the list has no words");
    assert_eq!(error("\n \n"), "the list has no words");
    assert_eq!(
        error("cat,A pet\ndog,\"It barks\nowl,It hoots"),
        "line 2: a quotation mark is opened and never closed"
    );
    assert!(error(&"cat\n".repeat(20_001)).contains("at most 20000 words"));
}

#[test]
fn a_text_file_is_read_in_any_usual_encoding() {
    let text = "café,It’s for coffee\r\ndog,It barks\r\n";
    let utf16: Vec<u8> = format!("\u{FEFF}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let windows_1252 = b"caf\xE9,It\x92s for coffee\r\ndog,It barks\r\n";
    for bytes in [text.as_bytes(), &utf16, windows_1252] {
        assert_eq!(read_file(bytes).unwrap(), "CAFÉ=It’s for coffee | DOG=It barks");
    }
    assert_eq!(read_file(b"PKU\ndog").unwrap(), "PKU= | DOG=");
}

#[test]
fn a_file_that_is_no_list_is_refused_with_its_cause() {
    assert_eq!(
        read_file(b"\xD0\xCF\x11\xE0\xA1\xB1\x1A\xE1").unwrap_err(),
        "this is an old or password-protected Office file: save it as .xlsx or .csv"
    );
    assert_eq!(
        read_file(b"cat\nd\0g").unwrap_err(),
        "line 2: a NUL byte, so this is a binary file and not text"
    );
    assert_eq!(read_file(b"").unwrap_err(), "the list has no words");
}

#[test]
fn only_extensions_that_no_puzzle_has_mark_a_list() {
    assert_eq!(ListReader::EXTENSIONS, ["csv", "tsv", "xlsx", "ods"]);
}

#[test]
fn only_an_enumeration_that_fits_the_answer_is_taken_off_its_clue() {
    let pairs = [("ice cream", "Cold treat (3,5) "), ("cat", "Has lives (9)"), ("hastings", "Battle (1066)")];
    assert_eq!(
        summary(&ListReader::new().read_pairs(pairs).unwrap()),
        "ICECREAM=Cold treat | CAT=Has lives (9) | HASTINGS=Battle (1066)"
    );
}

#[cfg(not(feature = "spreadsheets"))]
#[test]
fn a_build_without_spreadsheets_says_so() {
    assert_eq!(
        read_file(b"PK\x03\x04 and no more").unwrap_err(),
        "this build cannot read spreadsheets: save the list as .csv"
    );
}

#[test]
fn what_people_paste_is_known() {
    for text in [
        "#separator:tab\n#html:true\n#tags column:3\n<b>cat</b>\tIt&nbsp;purrs [sound:a.mp3]\tpets\ndog\tIt barks\tpets",
        "cat,It purrs;dog,It barks;",
        "- **cat**: It purrs\n- **dog**: It *barks*",
        "a. cat - It purrs\nb. dog - It barks",
        "i) cat = It purrs\nii) dog = It barks",
    ] {
        assert_eq!(summary(&read(text)), "CAT=It purrs | DOG=It barks", "{text:?}");
    }
    for text in ["The ____ purrs. (cat)\nA ____ barks. (dog)", "The {{c1::cat}} purrs.\nA {{c1::dog}} barks."]
    {
        assert_eq!(summary(&read(text)), "CAT=The ____ purrs. | DOG=A ____ barks.", "{text:?}");
    }
}

#[test]
fn an_answer_that_loses_its_meaning_is_named() {
    let list = ListReader::new().read_pairs([("3.14", "Pi"), ("-12", "Below zero"), ("C++", "A language")]);
    let notes = list.unwrap().notes().to_vec();
    assert_eq!(notes.len(), 3);
    assert_eq!(notes[1], "line 2: \"-12\" was read as 12, which changes its meaning");
}

#[test]
fn a_word_that_is_listed_many_times_keeps_its_first_clues_and_says_so() {
    let list: String = (1..=2000).map(|n| format!("cat,Clue number {n}\n")).collect();
    let table = table(list, |_| ()).unwrap();
    assert_eq!(pairs(table.words()), "CAT=Clue number 1 / Clue number 2 / Clue number 3 / Clue number 4");
    assert_eq!(table.notes()[0], "\"CAT\" has 2000 clues, and keeps the first 4");
}
