//! Small files of our own, each with a fault that the users of some program have met.

use std::io::{Cursor, Write};

use crosshunt_core::{Clue, Coord, Direction, EntryId, Puzzle};
use crosshunt_files::{Format, MAX_BYTES, PuzzleFile};

const IPUZ: &str = include_str!("data/corner.ipuz");
const JPZ: &str = include_str!("data/corner.jpz");
const TEXT: &str = include_str!("data/corner.txt");
const XD: &str = include_str!("data/corner.xd");
/// Where the solution of a .puz starts.
const SOLUTION: usize = 0x34;

fn read(bytes: impl AsRef<[u8]>) -> Puzzle {
    PuzzleFile::read(bytes.as_ref()).unwrap().puzzle().clone()
}

#[track_caller]
fn assert_refused(bytes: impl AsRef<[u8]>, cause: &str) {
    let error = PuzzleFile::read(bytes.as_ref()).unwrap_err().to_string();
    assert!(error.contains(cause), "{error}");
}

fn puz_of(text: &str) -> Vec<u8> {
    PuzzleFile::new(read(text)).write(Format::Puz).unwrap().bytes().to_vec()
}

fn patched(mut bytes: Vec<u8>, offset: usize, patch: &[u8]) -> Vec<u8> {
    bytes[offset..][..patch.len()].copy_from_slice(patch);
    bytes
}

fn zipped(contents: &[u8]) -> Vec<u8> {
    let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
    archive.start_file("corner.jpz", zip::write::SimpleFileOptions::default()).unwrap();
    archive.write_all(contents).unwrap();
    archive.finish().unwrap().into_inner()
}

fn entries(puzzle: &Puzzle) -> Vec<String> {
    let line = |entry: &crosshunt_core::Entry| {
        format!("{} {} {}", entry.id(), puzzle.answer(entry), puzzle.clue_line(entry))
    };
    puzzle.entries().iter().map(|entry| line(entry).trim().to_owned()).collect()
}

/// Only some of the formats have them.
fn without_italics(puzzle: &Puzzle) -> Puzzle {
    puzzle.clone().with_clues(|entry| Clue::new(entry.clue().text()))
}

fn every_format() -> Vec<Vec<u8>> {
    vec![IPUZ.into(), JPZ.into(), zipped(JPZ.as_bytes()), TEXT.into(), XD.into(), puz_of(TEXT)]
}

#[test]
fn every_format_gives_the_same_puzzle_and_plain_clues_stay_plain() {
    let puzzle = read(TEXT);
    assert_eq!(entries(&puzzle), ["1A COAT Winter wear", "2D TO B&O, or a<b"]);
    assert!(puzzle.squares()[Coord::new(0, 0)].is_circled());
    for bytes in every_format() {
        assert_eq!(without_italics(&read(bytes)), puzzle);
    }
}

#[test]
fn a_bom_a_wrapper_or_junk_in_front_changes_nothing() {
    assert_eq!(read(format!("\u{FEFF}ipuz({IPUZ});\r\n")), read(IPUZ));
    for separator in ["\u{A0}~\u{A0}", "~ ", " ~", "~"] {
        assert_eq!(read(XD.replace(" ~ ", separator)), read(XD), "{separator:?}");
    }
    assert_eq!(read([b"junk in front", &puz_of(TEXT)[..], b"\r\n"].concat()), read(TEXT));
}

#[test]
fn a_download_cut_off_at_any_byte_is_never_taken_for_whole() {
    let whole = read(TEXT);
    for bytes in every_format() {
        // Text formats have no end mark, so a cut in the last clue or after it cannot be seen.
        let last_clue = bytes.windows(3).position(|three| three == b"B&O").unwrap_or(usize::MAX);
        for length in 0..bytes.len() {
            if let Ok(file) = PuzzleFile::read(&bytes[..length]) {
                let looks_whole = file.puzzle().has_clues() && file.warnings().is_empty();
                assert!(
                    !looks_whole || length + 2 > last_clue || without_italics(file.puzzle()) == whole,
                    "{length}"
                );
            }
        }
    }
    assert_refused(&puz_of(TEXT)[..SOLUTION + 3], "cut off in the solution");
}

#[test]
fn a_version_1_4_puz_with_notes_has_the_right_checksums() {
    let file = PuzzleFile::read(&patched(puz_of(TEXT), 0x18, b"1.4")).unwrap();
    assert!(!file.puzzle().notes().is_empty() && file.warnings().is_empty());
}

#[test]
fn a_wrong_checksum_is_only_a_warning() {
    let file = PuzzleFile::read(&patched(puz_of(TEXT), 0, b"??")).unwrap();
    assert_eq!(file.puzzle(), &read(TEXT));
    assert!(file.warnings()[0].contains("checksum"));
}

#[test]
fn a_clue_count_that_does_not_match_the_grid_is_refused() {
    assert_refused(patched(puz_of(TEXT), 0x2E, &[1]), "1 clues for 2 entries");
    assert_refused(TEXT.replace("Winter wear", "Winter\nwear"), "2 clues under <ACROSS> for 1 entries");
}

#[test]
fn old_encodings_are_read() {
    let bytes = puz_of(&TEXT.replace("Winter wear", "Winter's café"));
    let apostrophe = bytes.windows(3).position(|three| three == b"r's").unwrap() + 1;
    assert_eq!(entries(&read(patched(bytes, apostrophe, &[0x92])))[0], "1A COAT Winter’s café");
}

#[test]
fn a_file_without_answers_says_so() {
    let plain = || puz_of("CAT\nO.O\n");
    for bytes in [
        patched(plain(), SOLUTION, b"????.?"),
        patched(plain(), SOLUTION, b"XXXX.X"),
        patched(plain(), 0x32, &[2]),
        IPUZ.replace("\"solution\"", "\"unknown\"").into(),
        JPZ.replace("solution=", "unknown=").into(),
        XD.replace("C❶T\n..O", "???\n..?").into(),
    ] {
        assert_refused(bytes, "has no answers");
    }
    assert_refused(patched(plain(), SOLUTION, b"C T"), "row 1, column 2: this square has no answer");
}

#[test]
fn a_colon_in_a_puz_is_a_void_or_a_block() {
    let shaped = patched(puz_of("CAT\n..O\n"), SOLUTION + 3, b":");
    assert!(read(&shaped).squares()[Coord::new(1, 0)].is_void());
    assert_eq!(read(patched(shaped, 0x30, &[1, 4])), read("CAT\n..O\n"));
}

#[test]
fn a_locked_puz_is_opened() {
    assert_eq!(entries(&read(include_bytes!("data/locked.puz")))[0], "1A STONE Clue 1");
}

fn ipuz(puzzle: &str, solution: &str, clues: &str) -> String {
    format!(
        r#"{{"kind": ["http://ipuz.org/crossword#1"], "puzzle": {puzzle}, "solution": {solution}, "clues": {clues}}}"#
    )
}

#[test]
fn bars_end_words_and_only_the_starts_of_words_have_numbers() {
    let grid =
        r#"[[1, 0, {"cell": 2, "style": {"barred": "L"}}, 0, {"cell": 3, "style": {"barred": "LT"}}]]"#;
    let puzzle =
        read(ipuz(grid, r#"[["A", "T", "O", "N", "X"]]"#, r#"{"Across": [[1, "By"], [2, "Upon"]]}"#));
    assert_eq!(entries(&puzzle), ["1A AT By", "2A ON Upon"]);
    assert_eq!(puzzle.numbers().row(0), [Some(1), None, Some(2), None, None]);
}

#[test]
fn ipuz_cells_may_count_from_0_or_from_1() {
    let with_cells = |cells: &str| {
        let clues = format!(r#"{{"Across": [{{"number": 3, "clue": "Not off", "cells": {cells}}}]}}"#);
        ipuz("[[1, 2], [3, 0]]", r#"[["N", "O"], ["O", "N"]]"#, &clues)
    };
    for cells in ["[[0, 1], [1, 1]]", "[[1, 2], [2, 2]]"] {
        assert_eq!(entries(&read(with_cells(cells)))[1], "3A ON Not off");
    }
    assert_refused(with_cells("[[1, 1], [2, 2]]"), "another kind of puzzle");
}

#[test]
fn linked_clues_point_to_each_other() {
    let linked = r#"{"number": 1, "clue": "Cloak", "enumeration": "4,2", "continued": [{"direction": "Down", "number": "2"}]}"#;
    let from_ipuz = read(
        IPUZ.replace(r#"{"number": 1, "clue": "<i>Winter</i> wear"}"#, linked).replace("B&O, or a<b", ""),
    );
    assert_eq!(entries(&from_ipuz), ["1A COAT (With 2 Down) Cloak (4,2)", "2D TO See 1 Across"]);
    let from_jpz = read(JPZ.replace(
        r#"y="1"/>
      <word id="2">"#,
        r#"y="1"><cells x="3" y="1-2"/></word><word id="2">"#,
    ));
    assert_eq!(from_jpz.entries()[0].clue().continuation(), [EntryId::new(2, Direction::Down)]);
}

#[test]
fn a_clue_with_no_entry_is_kept_in_the_notes() {
    let file = PuzzleFile::read(XD.replace("D2. ", "D9. Lost ~ X\nD2. ").as_bytes()).unwrap();
    assert!(file.puzzle().notes().ends_with("9D: Lost") && file.warnings()[0].contains("moved to the notes"));
}

#[test]
fn a_solvers_letters_are_kept() {
    assert_eq!(PuzzleFile::read(JPZ.as_bytes()).unwrap().guesses()[Coord::new(0, 0)].letter(), "K");
}

#[test]
fn files_past_a_limit_or_of_another_kind_are_refused() {
    assert_refused(vec![b'.'; MAX_BYTES + 1], "16 MiB");
    assert_refused(zipped(&vec![b' '; MAX_BYTES + 1]), "16 MiB");
    assert_refused(format!("{{\"kind\": {}", "[".repeat(100_000)), "127 levels");
    assert_refused(format!("<?xml version=\"1.0\"?>{}", "<a>".repeat(100_000)), "127 levels");
    assert_refused(format!("{{\"kind\": [{}0]}}", "{},".repeat(100_000)), "200000 values");
    let many_attributes = format!("<a {}/>", "b='c' ".repeat(50)).repeat(10_000);
    assert_refused(format!("<?xml version=\"1.0\"?><a>{many_attributes}</a>"), "500000 parts");
    assert_refused(format!("Title: Long\n\n\nCAT\n{}", "\n".repeat(500_000)), "500000 lines");
    assert_refused(JPZ.replace("width=\"3\"", "width=\"36\""), "not 2x36");
    assert_refused(IPUZ.replace("crossword#1", "sudoku#1"), "another kind of puzzle");
    assert_refused(JPZ.replace("crossword>", "acrostic>"), "acrostic");
}

#[test]
fn commas_in_a_text_do_not_count_as_values() {
    let notes = r#"\", "#.repeat(300_000);
    let file = PuzzleFile::read(IPUZ.replacen('{', &format!(r#"{{"explanation": "{notes}","#), 1).as_bytes());
    assert!(file.is_ok());
}

#[test]
fn xml_may_have_as_many_parts_as_its_limit_says() {
    // Beside these there is the root.
    let xml = |part: &str, count| format!("<?xml version=\"1.0\"?><a>{}</a>", part.repeat(count));
    assert_refused(xml("<b/>", 499_999), "no <rectangular-puzzle>");
    assert_refused(xml("<b/>", 500_000), "500000 parts");
    assert_refused(xml("<b>R&amp;B</b>", 249_999), "no <rectangular-puzzle>");
    assert_refused(xml("<b>R&amp;B</b>", 250_000), "500000 parts");
}

#[test]
fn a_jpz_may_have_its_copyright_in_rights() {
    for elements in ["<rights>© Us</rights>", "<copyright>© Us</copyright><dc:rights>© Us</dc:rights>"] {
        let file =
            PuzzleFile::read(JPZ.replace("<creator>", &format!("{elements}<creator>")).as_bytes()).unwrap();
        assert_eq!(file.puzzle().copyright(), "© Us");
        assert!(!file.warnings().concat().contains("rights"));
    }
}

#[test]
fn a_style_has_all_that_it_does_not_change_of_those_that_it_builds_on() {
    let styles = r#""styles": {"red": {"named": "ring", "color": "FF0000"}, "own": {"named": "own", "shapebg": "circle"}, "#;
    for (style, is_circled, is_shaded, warns) in [
        (r#"{"named": "ring"}"#, true, false, false),
        (r#""red""#, true, true, false),
        (r#"{"named": "red", "shapebg": ""}"#, false, true, false),
        (r#"{"named": false, "highlight": true}"#, false, true, false),
        (r#""own""#, true, false, false),
        (r#"{"named": "lost"}"#, false, false, true),
        (r#""lost""#, false, false, true),
    ] {
        let text = IPUZ.replace(r#""styles": {"#, styles).replace(r#""ring"}, 0"#, &format!("{style}}}, 0"));
        let file = PuzzleFile::read(text.as_bytes()).unwrap();
        let square = &file.puzzle().squares()[Coord::new(0, 0)];
        let has_warning = file.warnings().concat().contains("the style");
        assert_eq!(
            (square.is_circled(), square.shade().is_some(), has_warning),
            (is_circled, is_shaded, warns),
            "{style}"
        );
    }
}

#[test]
fn a_link_goes_the_way_that_its_label_says_or_is_named_as_lost() {
    for (fields, later) in [
        (r#""number": ["2", "1"], "label": "2, 1a""#, "1A"),
        (r#""number": 2, "label": "2/1 Across""#, "1A"),
        (r#""number": "2d & 1ac""#, "1A"),
        (r#""label": "2-Down and 1-Across""#, "1A"),
        (r#""numbers": [2, "1A"]"#, "1A"),
        (r#""number": [2, 3]"#, "3A"),
        (r#""number": "2, 1""#, "1D"),
        (r#""number": "2, 1", "continued": [{"direction": "Across", "number": 1}]"#, "1A"),
        (r#""number": 2, "label": "2 (starred)""#, ""),
        (r#""number": "2, 3d""#, "lost"),
        (r#""number": 2, "continued": [{"direction": "Down", "number": 9}]"#, "lost"),
    ] {
        let text = format!(
            r##"{{"kind": ["http://ipuz.org/crossword#1"], "puzzle": [[1, 0, 2], [0, "#", 0], [3, 0, 0]],
                "solution": [["C", "A", "T"], ["O", "#", "O"], ["W", "E", "T"]],
                "clues": {{"Down": [{{{fields}, "clue": "Both"}}]}}}}"##
        );
        let file = PuzzleFile::read(text.as_bytes()).unwrap();
        let clue = file.puzzle().entry(EntryId::new(2, Direction::Down)).unwrap().clue();
        let mut found: String = clue.continuation().iter().map(EntryId::to_string).collect();
        if file.warnings().concat().contains("the link from") {
            found += "lost";
        }
        assert_eq!((clue.text(), found.as_str()), ("Both", later), "{fields}");
    }
}
