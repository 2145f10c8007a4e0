//! What a file holds beyond a plain crossword is kept, or named, in each format that can hold it.

use crosshunt_core::{Coord, Direction, Puzzle, Shade, italics};
use crosshunt_files::{Format, PuzzleFile, PuzzleReader};

/// One row that spells SEA. `more` is added to the document.
fn ipuz(first_cell: &str, clue: &str, more: &str) -> String {
    format!(
        r#"{{"kind": ["http://ipuz.org/crossword#1"], "puzzle": [[{first_cell}, 0, 0]], "solution": [["S", "E", "A"]],
            "clues": {{"Across": [[1, "{clue}"]]}} {more}}}"#
    )
}

fn jpz(first_cell: &str, clue: &str, word: &str) -> String {
    format!(
        r#"<rectangular-puzzle><crossword><grid width="3" height="1"><cell x="1" y="1" solution="S" {first_cell}/>
            <cell x="2" y="1" solution="E"/><cell x="3" y="1" solution="A"/></grid><word id="1" x="{word}" y="1"/>
            <clues><clue word="1" number="1">{clue}</clue></clues></crossword></rectangular-puzzle>"#
    )
}

fn xd(fields: &str, row: &str, clue: &str, sections: &str) -> String {
    format!("## Metadata\nTitle: T\n{fields}\n## Grid\n{row}\n## Clues\nA1. {clue}\n{sections}")
}

fn across_text(clue: &str) -> String {
    format!("<ACROSS PUZZLE>\n<SIZE>\n3x1\n<GRID>\nSEA\n<ACROSS>\n{clue}\n<DOWN>\n")
}

fn read(text: &str) -> PuzzleFile {
    PuzzleFile::read(text.as_bytes()).unwrap()
}

fn first_clue(puzzle: &Puzzle) -> String {
    italics::enclosed(&puzzle.marked_clue_line(&puzzle.entries()[0]), "«", "»")
}

#[test]
fn markup_reads_alike_in_every_format() {
    let html = "<em>The <b>x</b><sup>2</sup></em> of CO<sub>2</sub><br/>gas";
    for text in [
        ipuz("1", html, ""),
        jpz("", html, "1-3"),
        across_text(html),
        xd("", "SEA", "{/The {*x*}{^2^}/} of CO{~2~}\\gas", ""),
    ] {
        let file = read(&text);
        assert_eq!(first_clue(file.puzzle()), "«The x²» of CO₂ gas", "{text}");
        assert_eq!(file.warnings(), ["these are in the file, but were not kept: bold type"]);
    }
}

#[test]
fn a_files_own_text_never_passes_for_italics() {
    for text in
        [ipuz("1", r"\u000ea\u000f", ""), across_text("\u{E}a\u{F}"), xd("", "SEA", "\u{E}a\u{F}", "")]
    {
        assert_eq!(first_clue(read(&text).puzzle()), "\u{FFFD}a\u{FFFD}");
    }
    assert_eq!(first_clue(read(&xd("", "SEA", "{/a {b} {/c", "")).puzzle()), "{/a {b} {/c");
}

#[test]
fn text_that_only_looks_like_markup_survives_a_puz() {
    let file = read(&ipuz("1", "&lt;i&gt;x&lt;/i&gt; &amp;amp;", ""));
    let copy = PuzzleFile::read(file.write(Format::Puz).unwrap().bytes()).unwrap();
    assert_eq!(first_clue(copy.puzzle()), "<i>x</i> &amp;");
}

#[test]
fn a_shade_reads_alike_in_every_format() {
    let design = |colour: &str| format!("## Design\n<style>O {{ background: {colour} }}</style>\nO..");
    let pink = Some(Shade([0xFF, 0xCC, 0xDD]));
    for (text, shade) in [
        (ipuz(r#"{"cell": 1, "style": "x"}"#, "", r#", "styles": {"x": {"color": "FFCCDD"}}"#), pink),
        (ipuz(r#"{"cell": 1, "style": {"color": "FFFFFF"}}"#, "", ""), None),
        (ipuz(r#"{"cell": 1, "style": {"color": 1}}"#, "", ""), Some(Shade::GREY)),
        (jpz(r##"background-color="#ffccdd""##, "", "1-3"), pink),
        (xd("", "SEA", "", &design("#fcd")), pink),
        (xd("Special: shaded", "sEA", "", ""), Some(Shade::GREY)),
    ] {
        let file = read(&text);
        let square = &file.puzzle().squares()[Coord::new(0, 0)];
        assert_eq!((square.shade(), square.is_circled(), file.warnings()), (shade, false, &[][..]), "{text}");
    }
}

#[test]
fn a_letter_can_be_read_on_any_shade() {
    assert_eq!(Shade([0; 3]).lightened(), Shade([191; 3]));
    assert_eq!(Shade([0, 0, 255]).lightened(), Shade([184, 184, 255]));
    assert_eq!(Shade::GREY.lightened(), Shade::GREY);
}

#[test]
fn two_answers_read_alike_in_every_format() {
    for text in [
        ipuz("1", "", "").replace(r#""S""#, r#"{"Across": "S", "Down": "T"}"#),
        ipuz("1", "", "").replace(r#""S""#, r#""S/T""#),
        jpz("", "", "1-3").replace(r#""S""#, r#""S/T""#),
        xd("Rebus: 1=T 1=S", "1EA", "", ""),
    ] {
        let file = read(&text);
        assert_eq!(file.puzzle().answers(&file.puzzle().entries()[0]), ["SEA", "TEA"], "{text}");
    }
}

#[test]
fn a_jpz_whose_words_run_leftwards_runs_from_the_right() {
    let file = read(&jpz("", "Ocean", "3-1"));
    let puzzle = file.puzzle();
    assert!(puzzle.is_right_to_left());
    assert_eq!((puzzle.answer(&puzzle.entries()[0]).as_str(), first_clue(puzzle).as_str()), ("AES", "Ocean"));
}

#[test]
fn a_bar_in_a_puzzle_from_the_right_stays_between_the_same_letters() {
    let text = r#"{"kind": "http://ipuz.org/crossword#1", "solution": [["D", "C", "B", "A"]],
        "puzzle": [[0, {"cell": 2, "style": {"barred": "R"}}, 0, 1]], "clues": {"Across": ["a", "c"]}}"#;
    let file = read(text);
    let puzzle = file.puzzle();
    let answers: Vec<_> =
        puzzle.entries_in(Direction::Across).iter().map(|entry| puzzle.answer(entry)).collect();
    assert_eq!(answers, ["AB", "CD"]);
}

#[test]
fn whatever_is_dropped_is_named() {
    for (text, named) in [
        (ipuz("1", "", r#", "zones": [[1]]"#), "the field \"zones\""),
        (ipuz("1", "", r#", "title": "<i>Emma</i>""#), "italics outside the clues"),
        (ipuz("1", "", r#", "date": "spring""#), "the date \"spring\""),
        (ipuz(r#"{"cell": 1, "style": {"mark": {"TR": "7"}}}"#, "", ""), "the style \"mark\""),
        (ipuz(r#"{"cell": 1, "value": "Q"}"#, "", ""), "letters in the empty grid"),
        (ipuz("1", "", "").replace("1, 0, 0", "1, 7, 0"), "labels on squares"),
        (
            ipuz("1", "", r#", "dimensions": {"width": 5, "height": 1}"#),
            "5 wide and 1 high, but its squares are 3 wide",
        ),
        (
            jpz("", "", "1-3").replace(r#"height="1""#, r#"height="2""#),
            "2 high, but its squares are 3 wide and 1 high",
        ),
        (jpz(r#"top-right-number="7""#, "", "1-3"), "the attribute \"top-right-number\""),
        (jpz("", "", "1-3").replace("<clue ", r#"<clue citation="x" "#), "the attribute \"citation\""),
        (xd("Prize: A pen", "SEA", "", ""), "the field \"Prize\""),
        (xd("", "SEA", "Ocean\nA1 ^Hint: Wet", ""), "the clues' field \"Hint\""),
        (xd("", "SEA", "", "## Extras\nx"), "the section \"extras\""),
    ] {
        let warnings = read(&text).warnings().join("\n");
        assert!(warnings.contains(named), "{named} is not in {warnings:?}");
    }
    let mut puz = read(&across_text("Ocean")).write(Format::Puz).unwrap().bytes().to_vec();
    puz.extend(b"XTRA\0\0\0\0\0");
    assert!(PuzzleFile::read(&puz).unwrap().warnings()[0].contains("the section \"XTRA\""));
}

#[test]
fn a_file_without_answers_keeps_its_marks_and_can_only_be_printed() {
    for text in [
        ipuz(r#"{"cell": 1, "style": {"shapebg": "circle"}}"#, "Ocean", "")
            .replace(r#""solution": [["S", "E", "A"]],"#, ""),
        ["S", "E", "A"].iter().fold(jpz(r#"background-shape="circle""#, "Ocean", "1-3"), |text, letter| {
            text.replace(&format!(r#"solution="{letter}""#), "")
        }),
        xd("", "???", "Ocean", "## Design\n<style>O { background: circle }</style>\nO.."),
    ] {
        assert!(PuzzleFile::read(text.as_bytes()).unwrap_err().to_string().contains("no answers"));
        let file = PuzzleReader::new().may_lack_answers(true).read(text.as_bytes()).unwrap();
        assert!(file.puzzle().squares()[Coord::new(0, 0)].is_circled());
        assert_eq!(first_clue(file.puzzle()), "Ocean");
        assert!(file.write(Format::Ipuz).is_err());
    }
}

#[test]
fn a_guessed_encoding_is_named() {
    let file = PuzzleFile::read(b"Title: Caf\xE9 cr\xE8me\n\n\nTEA\n").unwrap();
    assert!(
        file.warnings()[0].contains("windows-1252 is a guess")
            && file.advised_warnings()[0]
                .advice
                .as_ref()
                .is_some_and(|advice| advice.setting == crosshunt_core::Setting::Encoding)
    );
}

#[test]
fn a_hebrew_file_runs_from_the_right_and_a_save_stays_as_it_was_played() {
    let puzzle = PuzzleFile::read("שלום\n".as_bytes()).unwrap().puzzle().clone();
    let ipuz = PuzzleFile::new(puzzle.clone().with_right_to_left(false)).to_ipuz().unwrap();
    assert!(puzzle.is_right_to_left());
    assert_eq!(PuzzleFile::read(ipuz.as_bytes()).unwrap().puzzle(), &puzzle);
    assert!(!PuzzleFile::from_ipuz(&ipuz).unwrap().puzzle().is_right_to_left());
}
