//! Lists from chats, PDFs and vocabulary books: entries of several lines, lines that are no entries, and trimmings.

use crosshunt_core::Setting;

use crate::{advised, pairs, read, summary, table};

const PETS: &str = "CAT=It purrs by the fire | DOG=It barks at night | OWL=It hoots in the dark";

#[test]
fn entries_are_read_by_the_shape_that_the_list_repeats() {
    for text in [
        "Word: cat\nClue: It purrs by the fire\nWord: dog\nClue: It barks at night\nWord: owl\nClue: It hoots in the dark",
        "Q1. It purrs by the fire\nA1. cat\nQ2. It barks at night\nA2. dog\nQ3. It hoots in the dark\nA3. owl",
        "1. It purrs by the fire\nAnswer: cat\n2. It barks at night\nAnswer: dog\n3. It hoots in the dark\nAnswer: owl",
        "Word: cat\nIt purrs by the fire\n\nWord: dog\nIt barks at night\n\nWord: owl\nIt hoots in the dark",
        "Word: cat | Clue: It purrs by the fire\nWord: dog | Clue: It barks at night\nWord: owl | Clue: It hoots in the dark",
        "It purrs by the fire (Answer: CAT)\nIt barks at night (Answer: DOG)\nIt hoots in the dark (Answer: OWL)",
        "Pets\nIt purrs by the fire\ncat\nIt barks at night\ndog\nIt hoots in the dark\nowl",
        "cat\n/kæt/\nnoun\nIt purrs by the fire\ndog\n/dɒɡ/\nnoun\nIt barks at night\nowl\n/aʊl/\nnoun\nIt hoots in the dark",
        "### cat\nIt purrs by the fire\n\n### dog\nIt barks at night\n\n### owl\nIt hoots in the dark",
        "1\ncat\nIt purrs by the fire\n2\ndog\nIt barks at night\n3\nowl\nIt hoots in the dark",
        "1. It purrs by the fire\n2. It barks at night\n3. It hoots in the dark\n\nAnswers: 1. cat 2. dog 3. owl",
        "ACROSS\n1 It purrs by the fire\n4 It barks at night\nDOWN\n2 It hoots in the dark\nAnswers: 1 cat, 4 dog, 2 owl",
        "- cat: It purrs by the fire\n- dog: It barks at night\n- owl: It hoots in the dark\n\nI can also:\n- Print it\n- Add more",
        "α) cat: It purrs by the fire\nβ) dog: It barks at night\nγ) owl: It hoots in the dark\n22",
        "cat - It purrs by the fire, dog - It barks at night, owl - It hoots in the dark",
        "1) cat — It purrs by the fire;\n2) dog — It barks at night;\n3) owl — It hoots in the dark",
        "Across\n1. It purrs by the fire\n3. It barks at night\nDown\n1. It hoots in the dark\nKey\n1. cat\n3. dog\n1. owl",
    ] {
        assert_eq!(summary(&read(text)), PETS, "{text}");
    }
}

#[test]
fn a_wrapped_clue_is_joined_but_a_word_without_a_clue_is_not() {
    let text =
        "cat: a small furry animal that likes to sleep by the\nfire\ndog: it barks\nowl\nbat: it flies";
    let list = read(text);
    assert_eq!(
        summary(&list),
        "CAT=a small furry animal that likes to sleep by the fire | DOG=it barks | OWL= | BAT=it flies"
    );
    assert_eq!(advised(list.advised_notes()), [Setting::UseLines(vec![2]), Setting::Clues]);
    let apart = table(text, |choices| choices.used_lines = vec![2]).unwrap();
    assert_eq!(apart.words()[1].answer(), "FIRE");
}

#[test]
fn each_line_that_is_no_entry_is_named_and_can_be_put_back() {
    let text = "Hi all,\n\ncat: It purrs by the fire\nPage 1 of 2\ndog: It barks at night\nowl: It hoots in the dark\n\
                Page 2 of 2\n\nTip: Print it large";
    let list = read(text);
    assert_eq!((summary(&list).as_str(), list.title()), (PETS, ""));
    assert_eq!(advised(list.advised_notes()), [vec![1], vec![4, 7], vec![9]].map(Setting::UseLines));

    let with_tip = table(text, |choices| choices.used_lines = vec![9]).unwrap();
    assert_eq!(pairs(with_tip.words()), format!("{PETS} | TIP=Print it large"));
}

#[test]
fn words_that_are_also_said_of_lists_stay_entries() {
    for (text, count) in [
        ("hello: hola\nthanks: gracias\nplease: por favor\nname: nombre", 4),
        (
            "Note: A musical sound\nScale: Steps up or down\nSource: Where a tune is from\nTip: End of a bow",
            4,
        ),
        (
            "noun: A naming word\nproper noun: It has a capital\nphrasal verb: Such as give up\nadverb: It says how",
            4,
        ),
        ("cat\ndog\nonce in a blue moon\nNew York\nowl", 5),
    ] {
        assert_eq!(read(text).words().len(), count, "{text}");
    }
}

#[test]
fn a_trimming_never_changes_a_word_or_its_clue() {
    for (text, right) in [
        ("delay /dɪˈleɪ/ - a long wait\nbook /bʊk/ - to reserve", "DELAY=a long wait | BOOK=to reserve"),
        ("delay - /dɪˈleɪ/ a long wait\nbook - /bʊk/ to reserve", "DELAY=a long wait | BOOK=to reserve"),
        ("Magma[1] – Molten rock\nLava – It flows out", "MAGMA=Molten rock | LAVA=It flows out"),
        ("①spring: a season\n②rain: wet weather", "SPRING=a season | RAIN=wet weather"),
        ("1️⃣ spring: a season\n2️⃣ rain: wet weather", "SPRING=a season | RAIN=wet weather"),
        ("١- أسد : ملك الغابة\n٢- فيل : له خرطوم طويل", "أسد=ملك الغابة | فيل=له خرطوم طويل"),
        ("१. घर - house\n२. जल - water", "घर=house | जल=water"),
        ("der Tisch, -e\ttable\ndie Lampe, -n\tlamp", "TISCH=table | LAMPE=lamp"),
        ("das Fenster, - – window\ndie Lampe, -n – lamp\n— 57 —", "FENSTER=window | LAMPE=lamp"),
        ("mutiny* (noun) – a revolt\nsquire¹ (noun) – a landowner", "MUTINY=a revolt | SQUIRE=a landowner"),
        ("l'école (f) = school\nle chien (m) = dog", "ÉCOLE=school | CHIEN=dog"),
        ("La Paz: In Bolivia\nEl Salvador: Small country", "LAPAZ=In Bolivia | ELSALVADOR=Small country"),
        ("hop: Fill in __op and ca__\nloop: It repeats", "HOP=Fill in __op and ca__ | LOOP=It repeats"),
        ("star: Written *so* in code\nloop: It repeats", "STAR=Written *so* in code | LOOP=It repeats"),
        ("index: The 1 of a[1]\nslice: Ends at b[2]", "INDEX=The 1 of a[1] | SLICE=Ends at b[2]"),
        ("\"dog\" , \"barks, loud\"\n\"cat\" , \"purrs, soft\"", "DOG=barks, loud | CAT=purrs, soft"),
    ] {
        assert_eq!(summary(&read(text)), right, "{text}");
    }
}

#[test]
fn a_number_that_does_not_count_the_lines_stays() {
    for (text, first) in [
        ("7 days make one: week\n12 months make one: year\n24 hours make one: day", "WEEK=7 days make one"),
        ("3 sides - triangle\n4 sides - square\n5 sides - pentagon\n8 sides - octagon", "TRIANGLE=3 sides"),
        ("1 = eins\n2 = zwei\n3 = drei\n4 = vier", "EINS=1"),
        ("4. emu - big bird", "EMU=big bird"),
    ] {
        assert_eq!(pairs(&read(text).words()[..1]), first);
    }
}

#[test]
fn words_in_groups_are_not_paired_off() {
    for (text, count) in [
        ("cat\ndog\nowl\nfox\n\nred\nblue\ngreen\npink", 8),
        ("Farm animals\ncow\npig\nsheep\n\nWild animals\nlion\ntiger\nzebra", 6),
        ("solar system\n\nplanet\nmoon\nstar\ncomet", 4),
    ] {
        let list = read(text);
        assert_eq!(list.words().iter().filter(|word| word.clue().text().is_empty()).count(), count, "{text}");
    }
    let two_words = read("cat gato\ndog perro\nbird pájaro\nhorse caballo");
    assert_eq!(advised(two_words.advised_notes()), [Setting::Separator(Some("space".into()))]);
}

#[test]
fn what_was_taken_off_is_said_once_and_can_be_kept() {
    let text = "el perro (m): A pet that barks\nla casa (f): Where one lives\nel sol (m): It shines by day";
    let note = "notes in brackets and articles were taken off the words, so \"el perro (m)\" is \"perro\"";
    assert_eq!(read(text).notes(), [note]);
    let kept = table(text, |choices| choices.keeps_trimmings = true).unwrap();
    assert_eq!(kept.words()[0].answer(), "ELPERRO");
}

#[test]
fn a_column_of_examples_is_not_taken_for_the_clues() {
    let rows = "abate|verb|to lessen|The storm began to abate at last\ndeter|verb|to put off|A good lock will deter any thief";
    let header = "Vocabulary word|Part of speech|Student-friendly definition|Example sentence\n";
    for text in [format!("{header}{rows}"), rows.to_owned()] {
        assert_eq!(summary(&read(&text)), "ABATE=to lessen | DETER=to put off");
    }
}

#[test]
fn of_two_separators_on_every_line_the_other_is_offered() {
    let list = read("1066: A battle - at Hastings\n1215: A charter - at Runnymede\n1666: A fire - in London");
    assert_eq!(list.words()[0].clue().text(), "A battle - at Hastings");
    assert!(
        advised(list.advised_notes()).contains(&Setting::Separator(Some(" - ".into()))),
        "{:?}",
        list.notes()
    );
}
