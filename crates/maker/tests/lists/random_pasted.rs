//! Random lists in the styles of chats, PDFs and vocabulary books, mixed. Each is read right, or a note is about
//! what went wrong.

use std::cell::Cell;

use crosshunt_core::{Setting, Warning};
use crosshunt_maker::{ListReader, Word, WordList};
use proptest::prelude::*;
use proptest::sample::{select, subsequence};
use proptest::test_runner::{Config, RngSeed, TestRunner};

/// Many are also what is said of lists, and many clues hold what could be a separator or Markdown.
const ENTRIES: [(&str, &str); 18] = [
    ("census", "An official count of all the people in a country, taken once in every ten years"),
    ("note", "A single sound in music"),
    ("page", "One side of a leaf of a book"),
    ("answer", "What a question needs"),
    ("source", "Where a river begins, often as a spring high up in the hills"),
    ("example", "One case that shows how a rule works"),
    ("ice cream", "Cold and sweet"),
    ("t-shirt", "Summer top - with short sleeves"),
    ("noon", "It comes at 12:00"),
    ("hop", "Fill in __op and ca__"),
    ("café", "Where to get coffee; or tea"),
    ("run", "Go fast (on foot)"),
    ("owl", "Who hoots at night?"),
    ("ratio", "For example: three to one"),
    ("glacier", "A slow river of ice that carves out deep valleys as it slides towards the sea"),
    ("veto", "The power to reject a bill"),
    ("hello", "A greeting"),
    ("magma", "Molten rock beneath the surface"),
];

/// `{w}` is the word with its trimmings, `{c}` the clue, and `{m}` the marker.
const SHAPES: [&str; 14] = [
    "{m}{w}: {c}",
    "{m}{w} – {c}",
    "{m}**{w}** - {c}",
    "{m}{w}\t{c}",
    "{m}{w} ........ {c}",
    "{m}{c} → {w}",
    "{m}{c} (Answer: {w})",
    "{m}Word: {w}\nClue: {c}",
    "{m}**Clue:** {c}\n**Answer:** {w}\n",
    "Q: {c}\nA: {w}",
    "{m}{c}\nAnswer: {w}",
    "{m}{w}\n{c}\n",
    "{m}{w}: {c}\nExample: It is used like this.\n",
    KEYED,
];
const KEYED: &str = "{m}{c}";
const MARKERS: [&str; 8] = ["", "", "1. ", "1) ", "- ", "①", "١. ", "✅ "];
const TRIMMINGS: [&str; 10] =
    ["{}", "{}", "{}", "{} (n.)", "{} n.", "{} /ˈwɜːd/", "{}[1]", "das {}, -e", "the {}", "{} (5 letters)"];
const GREETINGS: [&str; 5] =
    ["", "", "Sure! Here are some words for your class:\n\n", "Hi Jo,\n\n", "Name: ________\n"];
const TITLES: [&str; 4] = ["", "", "## Key words\n\n", "Unit 3 Vocabulary\n"];
const CLOSINGS: [&str; 5] =
    ["", "", "\n\nLet me know if you would like more!", "\n\nThanks,\nSam", "\n\nTip: Print it large."];
const INTERRUPTIONS: [&str; 5] = ["", "", "Page 1 of 2\n", "\nChallenge Words\n", "\n### Down\n"];

#[derive(Clone, Debug)]
struct List {
    entries: Vec<(&'static str, &'static str)>,
    shape: &'static str,
    marker: &'static str,
    trimming: &'static str,
    /// What stands before the entries, in the middle of them and after them.
    others: [String; 3],
    page_width: Option<usize>,
}

fn lists() -> impl Strategy<Value = List> {
    let entries = subsequence(&ENTRIES[..], 5..10).prop_shuffle();
    let others =
        (select(&GREETINGS[..]), select(&TITLES[..]), select(&INTERRUPTIONS[..]), select(&CLOSINGS[..]))
            .prop_map(|(greeting, title, middle, closing)| {
                [[greeting, title].concat(), middle.into(), closing.into()]
            });
    let style = (select(&SHAPES[..]), select(&MARKERS[..]), select(&TRIMMINGS[..]));
    (entries, style, others, proptest::option::weighted(0.25, 50..70usize)).prop_map(
        |(entries, (shape, marker, trimming), others, page_width)| {
            // A key needs numbers, and a table's cell is never copied in pieces.
            let marker = if shape == KEYED { "1. " } else { marker };
            List {
                entries,
                shape,
                marker,
                trimming,
                others,
                page_width: page_width.filter(|_| !shape.contains('\t')),
            }
        },
    )
}

impl List {
    fn text(&self) -> String {
        let [before, middle, after] = &self.others;
        let mut entries: Vec<String> = self.written_as(self.shape).collect();
        entries[self.entries.len() / 2].insert_str(0, middle);
        if self.shape == KEYED {
            entries.push("\nAnswer key".to_owned());
            entries.extend(self.written_as("{m}{w}"));
        }
        let text = [before, entries.join("\n").trim_end(), after].concat();
        text.lines().map(|line| self.wrapped(line)).collect::<Vec<_>>().join("\n")
    }

    fn written_as(&self, shape: &str) -> impl Iterator<Item = String> {
        (0..).zip(&self.entries).map(move |(index, (word, clue))| {
            let counted =
                |c: char| if c.is_numeric() { char::from_u32(u32::from(c) + index).unwrap() } else { c };
            let marker: String = self.marker.chars().map(counted).collect();
            shape
                .replace("{m}", &marker)
                .replace("{w}", &self.trimming.replace("{}", word))
                .replace("{c}", clue)
        })
    }

    fn wrapped(&self, line: &str) -> String {
        let mut lines = vec![String::new()];
        for word in line.split(' ') {
            let last = lines.last_mut().unwrap();
            match self.page_width {
                _ if last.is_empty() => last.push_str(word),
                Some(width) if last.chars().count() + word.len() >= width => lines.push(word.to_owned()),
                _ => last.extend([" ", word]),
            }
        }
        lines.join("\n")
    }
}

/// Whether the notes offer another reading, or name something that is missing, added or changed.
fn tells_of_a_fault(read: &WordList, right: &[Word], text: &str) -> bool {
    let wrong: Vec<&Word> = read.words().iter().filter(|word| !is_among(word, right)).collect();
    let missing: Vec<&Word> = right.iter().filter(|word| !is_among(word, read.words())).collect();
    let lines: Vec<&str> = text.lines().collect();
    let is_about_a_fault = |note: &Warning| {
        let setting = note.advice.as_ref().map(|advice| &advice.setting);
        let line = note.line.map_or("", |line| lines[line - 1]);
        let is_on_its_line = |word: &&Word| {
            line.contains(word.written()) || line.split(' ').count() > 1 && word.clue().text().contains(line)
        };
        matches!(setting, Some(Setting::Separator(Some(_)) | Setting::WordColumn(Some(_))))
            || missing.iter().any(is_on_its_line)
            || wrong.iter().any(|word| note.text.contains(word.answer()) || is_on_its_line(word))
            || note.text.contains("the line above")
                && wrong.iter().any(|word| !text.contains(word.clue().text()))
    };
    read.advised_notes().iter().any(is_about_a_fault)
}

fn is_among(word: &Word, words: &[Word]) -> bool {
    words.iter().any(|other| other.answer() == word.answer() && other.clue().text() == word.clue().text())
}

#[test]
fn a_pasted_list_is_read_right_or_its_fault_is_named() {
    const CASES: u32 = 1000;
    let config =
        Config { cases: CASES, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() };
    let misread = Cell::new(0);
    let check = |list: List| {
        let text = list.text();
        let read = ListReader::new().read_text(&text).unwrap();
        let right = ListReader::new().read_pairs(list.entries.iter().copied()).unwrap();
        if crate::summary(&read) != crate::summary(&right) {
            misread.set(misread.get() + 1);
            let (words, notes) = (crate::summary(&read), read.notes());
            prop_assert!(
                tells_of_a_fault(&read, right.words(), &text),
                "{text}\nwas read as {words}\n{notes:?}"
            );
        }
        Ok(())
    };
    TestRunner::new(config).run(&lists(), check).unwrap_or_else(|failure| panic!("{failure}"));
    // Otherwise a reader that doubts everything would pass.
    assert!(misread.get() < CASES / 50, "{} lists were not read right", misread.get());
}
