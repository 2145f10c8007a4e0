//! Random lists in random styles. Each is read right, or the reader says that it may not be.

use crosshunt_maker::{ListReader, WordList};
use proptest::prelude::*;
use proptest::sample::{select, subsequence};
use proptest::test_runner::{Config, RngSeed, TestRunner};

/// Many are also headings, and many clues hold what could be a separator.
const ENTRIES: [(&str, &str); 24] = [
    ("answer", "What a question needs"),
    ("word", "A unit of language"),
    ("clue", "It helps a detective"),
    ("question", "It ends with a mark"),
    ("hint", "A small help"),
    ("term", "Part of the school year"),
    ("definition", "What a dictionary gives"),
    ("meaning", "The sense of it"),
    ("front", "Not the back"),
    ("English", "Spoken in London"),
    ("solution", "Salt in water"),
    ("tiger", "Big, striped cat"),
    ("ice cream", "Cold and sweet"),
    ("t-shirt", "Summer top - with short sleeves"),
    ("noon", "It comes at 12:00"),
    ("four", "Two and two = this"),
    ("New York", "The Big Apple"),
    ("café", "Where to get coffee; or tea"),
    ("hamlet", "He says \"to be\" first"),
    ("run", "Go fast (on foot)"),
    ("owl", "Who hoots at night?"),
    ("either", "Partner of and/or"),
    ("1066", "The year of Hastings"),
    ("ratio", "For example: three to one"),
];

#[derive(Clone, Copy, Debug)]
enum Layout {
    Delimited { delimiter: &'static str, is_clue_first: bool, is_numbered: bool },
    Typed { separator: &'static str, marker: &'static str },
    MarkdownTable,
}

#[derive(Clone, Debug)]
struct List {
    entries: Vec<(&'static str, &'static str)>,
    layout: Layout,
    title: Option<&'static str>,
    header: Option<(&'static str, &'static str)>,
    line_end: &'static str,
}

fn layouts() -> impl Strategy<Value = Layout> {
    let delimited = (select(&[",", ";", "\t"][..]), any::<bool>(), any::<bool>());
    let separators = select(&[": ", " - ", " – ", "—", " = ", ", ", "\t", "    ", " ", " / ", " -> "][..]);
    let markers = select(&["", "", "1. ", "1) ", "a. ", "- ", "• ", "•\t"][..]);
    prop_oneof![
        4 => delimited.prop_map(|(delimiter, is_clue_first, is_numbered)| Layout::Delimited { delimiter, is_clue_first, is_numbered }),
        6 => (separators, markers).prop_map(|(separator, marker)| Layout::Typed { separator, marker }),
        1 => Just(Layout::MarkdownTable),
    ]
}

fn lists() -> impl Strategy<Value = List> {
    let entries = subsequence(&ENTRIES[..], 3..14).prop_shuffle();
    let title = proptest::option::weighted(0.3, select(&["Week 4", "Words of the week", "Vocabulary"][..]));
    let headers = [("Word", "Clue"), ("Answer", "Question"), ("term", "definition"), ("Begriff", "Hinweis")];
    let header = proptest::option::of(select(headers.to_vec()));
    (entries, layouts(), title, header, select(&["\n", "\r\n", "\n\n"][..])).prop_map(
        |(entries, layout, title, header, line_end)| List { entries, layout, title, header, line_end },
    )
}

impl List {
    fn text(&self) -> String {
        let mut lines: Vec<String> = self.title.map(|title| format!("{title}\n")).into_iter().collect();
        match self.layout {
            Layout::MarkdownTable => lines.push("| Word | Clue |\n|---|---|".to_owned()),
            _ => lines.extend(self.header.map(|header| self.line(None, header))),
        }
        lines.extend((0..).zip(&self.entries).map(|(index, &entry)| self.line(Some(index), entry)));
        lines.join(self.line_end)
    }

    /// The header has no index.
    fn line(&self, index: Option<u8>, (word, clue): (&str, &str)) -> String {
        let number = index.map_or("No.".to_owned(), |index| (index + 1).to_string());
        match self.layout {
            Layout::MarkdownTable => format!("| {word} | {clue} |"),
            Layout::Typed { separator, marker } => {
                let counted =
                    |index| marker.replace('1', &number).replace('a', &char::from(b'a' + index).to_string());
                format!("{}{word}{separator}{clue}", index.map(counted).unwrap_or_default())
            }
            Layout::Delimited { delimiter, is_clue_first, is_numbered } => {
                let needs_quotes = clue.contains(delimiter) || clue.contains('"');
                let clue = if needs_quotes { &format!("\"{}\"", clue.replace('"', "\"\"")) } else { clue };
                let cells = if is_clue_first { [&number, clue, word] } else { [&number, word, clue] };
                cells[usize::from(!is_numbered)..].join(delimiter)
            }
        }
    }

    fn is_read_as(&self, read: &WordList) -> bool {
        read.words() == ListReader::new().read_pairs(self.entries.iter().copied()).unwrap().words()
    }
}

#[test]
fn a_random_list_is_read_right_or_reported() {
    const CASES: u32 = 1500;
    let config =
        Config { cases: CASES, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() };
    let reported = std::cell::Cell::new(0);
    let check = |list: List| {
        let text = list.text();
        let read = ListReader::new().read_text(&text).unwrap();
        if !list.is_read_as(&read) {
            reported.set(reported.get() + 1);
            // A note on the title, or on a column of numbers, says nothing of a wrong reading.
            let is_routine = |note: &str| {
                note.contains("was not used")
                    || list.title.is_some_and(|title| note.contains(&format!("\"{title}\"")))
            };
            let has_advice =
                read.advised_notes().iter().any(|note| !is_routine(&note.text) && note.advice.is_some());
            prop_assert!(has_advice, "{text}\nwas read as {}\n{:?}", crate::summary(&read), read.notes());
        }
        Ok(())
    };
    TestRunner::new(config).run(&lists(), check).unwrap_or_else(|failure| panic!("{failure}"));
    // Otherwise a reader that doubts everything would pass.
    assert!(reported.get() < CASES / 20, "{} lists were not read right", reported.get());
}
