//! Small puzzle files that hold more than a plain crossword, or that other programs are strict about.

use std::collections::BTreeSet;
use std::fs;

use serde_json::{Value, json};

use crate::support::{Outcome, Workspace, data};

fn fault(name: &str) -> String {
    data(&format!("faults/{name}"))
}

fn show(name: &str) -> Outcome {
    Workspace::new().run(&["show", &fault(name)])
}

#[track_caller]
fn assert_has(text: &str, parts: &[&str]) {
    for part in parts {
        assert!(text.contains(part), "{part:?} is not in {text:?}");
    }
}

/// A file that was converted or made from one of the faults.
struct Output {
    bytes: Vec<u8>,
    warnings: String,
    /// What `show` prints of it.
    shown: String,
}

impl Output {
    fn of(name: &str, extension: &str) -> Self {
        let (workspace, input, output) = (Workspace::new(), fault(name), format!("out.{extension}"));
        let outcome = if name.ends_with(".txt") {
            workspace.run(&["make", &input, "--seed", "1", "--effort", "0.05", "-o", &output])
        } else {
            workspace.run(&["convert", &input, &output])
        };
        assert_eq!(outcome.code, Some(0), "{}", outcome.stderr);
        let bytes = fs::read(workspace.path(&output)).unwrap();
        Self { bytes, warnings: outcome.stderr, shown: workspace.run(&["show", &output]).stdout }
    }

    fn text(&self) -> &str {
        str::from_utf8(&self.bytes).unwrap()
    }

    fn json(&self) -> Value {
        serde_json::from_slice(&self.bytes).unwrap()
    }
}

#[test]
fn raised_text_lowered_text_and_italics_are_kept() {
    let kept = ["10³ metres of H₂O", "DUE  _Owed_", "Is cat"];
    let shown = show("sup.ipuz");
    assert_has(&shown.stdout, &kept);
    assert_has(&shown.stderr, &["striking out", "pictures"]);
    for extension in ["ipuz", "xd", "puz"] {
        assert_has(&Output::of("sup.ipuz", extension).shown, &kept);
    }
    assert_has(Output::of("sup.ipuz", "ipuz").text(), &["<i>Owed</i>"]);
    assert_has(Output::of("sup.ipuz", "xd").text(), &["{/Owed/}"]);
    assert_has(&Output::of("sup.ipuz", "puz").warnings, &["italics"]);

    assert_has(
        &Workspace::new().pipe(&["play", &fault("sup.ipuz"), "--plain"], "clues").text(),
        &["3A _Owed_"],
    );
    assert_eq!(
        Workspace::new().run(&["show", &fault("sup.ipuz"), "--json"]).json()["entries"][1]["clue"],
        "Owed"
    );
}

#[test]
fn markup_in_a_puz_is_read() {
    assert_has(&show("html.puz").text(), &["_Moby-Dick_ setting", "Salt & tears", "KNO₃"]);
}

#[test]
fn shading_is_kept_or_becomes_circles_with_a_warning() {
    for (name, squares) in [("shade.ipuz", "11 12"), ("shade.jpz", "11 12 13")] {
        let ipuz = Output::of(name, "ipuz");
        assert_has(&ipuz.shown, &[&format!("Shaded squares: {squares}\n")]);
        assert_eq!(ipuz.json()["puzzle"][0][1]["style"]["color"], "C0C0C0");
        assert_has(Output::of(name, "svg").text(), &["fill=\"#c0c0c0\""]);

        let puz = Output::of(name, "puz");
        assert_has(&puz.shown, &["Circled squares: 11 12 13\n"]);
        assert_has(&puz.warnings, &["shaded squares were circled"]);
    }
    assert_has(&show("shade.ipuz").stderr, &["shapes other than circles"]);
    assert_has(Output::of("shade.jpz", "xd").text(), &["Special: shaded", "\nsea\n"]);
}

#[test]
fn an_editor_a_date_and_an_explanation_are_kept_or_named() {
    let ipuz = Output::of("expl.ipuz", "ipuz");
    let kept = ["editor", "date", "publisher", "explanation"].map(|key| ipuz.json()[key].clone());
    assert_eq!(kept, ["Ed Itor", "01/02/2026", "The Paper", "Well done"]);
    assert_has(&ipuz.warnings, &["the clues' field \"hints\""]);
    assert_has(&ipuz.json()["clues"].to_string(), &["\"explanation\":"]);
    assert_has(Output::of("expl.ipuz", "xd").text(), &["Editor: Ed Itor", "Date: 2026-01-02"]);
    assert_has(
        &Output::of("expl.ipuz", "puz").warnings,
        &["the editor, the publisher, the date, the explanation"],
    );
}

#[test]
fn a_picture_clue_is_named() {
    assert_has(&show("img.ipuz").stderr, &["the picture of 1 Across"]);
}

#[test]
fn clues_that_stand_in_squares_are_read() {
    assert_has(&show("arrow.jpz").text(), &["1. SEA  Ocean"]);
}

#[test]
fn clues_without_a_direction_go_to_their_entries() {
    let shown = show("uniclue.xd");
    assert_has(
        &shown.stdout,
        &["SEA  Ocean; unhappy\n", "DUE  Owed\n", "SAD  Ocean; unhappy\n", "ARE  Exist\n"],
    );
    assert!(!shown.stdout.contains('~') && shown.stderr.is_empty());
}

#[test]
fn an_enumeration_shows_once_and_with_commas() {
    for name in ["enumspace.ipuz", "enumdup.ipuz"] {
        assert_has(&show(name).text(), &["Cold and sweet (3,5)\n"]);
    }
}

#[test]
fn an_enumeration_is_written_with_spaces_and_read_either_way() {
    let ipuz = Output::of("phrase.txt", "ipuz");
    assert_has(ipuz.text(), &[r#""enumeration":"3 5""#, r#""enumeration":"6-2-3""#]);
    let older = ipuz.text().replace("3 5", "3,5");
    assert_eq!(Workspace::new().pipe(&["show", "-"], older).text(), ipuz.shown);
    assert_has(&ipuz.shown, &["(3,5)"]);
}

#[test]
fn a_later_part_of_a_linked_answer_points_to_the_first() {
    let ipuz = Output::of("linked.ipuz", "ipuz");
    assert_eq!(ipuz.json()["clues"]["Across"][1], json!([2, "See 1 Across"]));
    assert_eq!(ipuz.warnings, "");
    let rewritten = ipuz.text().replace("See 1 Across", "Hound");
    assert_has(&Workspace::new().pipe(&["show", "-"], rewritten).text(), &["DOG  Hound"]);
}

#[test]
fn a_curly_apostrophe_does_not_make_a_puz_version_2() {
    let puz = Output::of("phrase.txt", "puz");
    assert_eq!(&puz.bytes[0x18..0x1B], b"1.3");
    assert_has(&puz.shown, &["Your wife's mum", "Big cat & hunter", "Grain <3"]);
    assert_has(&puz.warnings, &["curly quotes"]);
}

#[test]
fn an_xd_without_a_title_still_has_a_field() {
    let xd = Output::of("phrase.txt", "xd");
    assert!(xd.text().starts_with("Title: N/A\n") && !xd.shown.contains("N/A"));
}

#[test]
fn digits_in_an_xd_are_declared() {
    let xd = Output::of("digits.txt", "xd");
    let field = xd.text().lines().find_map(|line| line.strip_prefix("Rebus: ")).unwrap();
    let mut declared: Vec<_> = field.split(' ').collect();
    declared.sort_unstable();
    assert_eq!(declared, ["0=0", "3=3"]);
    assert_has(&xd.shown, &["C3P0"]);
}

#[test]
fn either_of_a_squares_two_answers_finishes_the_puzzle() {
    for name in ["schro.ipuz", "slash.puz"] {
        for extension in ["ipuz", "puz", "xd"] {
            let workspace = Workspace::new();
            workspace.write("puzzle", Output::of(name, extension).bytes);
            let play = |moves: &str| workspace.pipe(&["play", "puzzle", "--json"], moves).json();
            for (moves, is_done) in
                [("1A CONE", true), ("1A CANE", true), ("1A CINE", false), ("reveal", true)]
            {
                assert_eq!(play(moves)["done"], is_done, "{name} as .{extension}: {moves}");
            }
            assert_eq!(play("reveal")["cells"][0][1], "O/A");
        }
        let workspace = Workspace::new();
        workspace.run(&["convert", &fault(name), "key.svg", "--key", "only"]).text();
        assert_has(&fs::read_to_string(workspace.path("key.svg")).unwrap(), &[">O/A<"]);
    }
}

#[test]
fn a_bare_rectangular_puzzle_opens() {
    assert_has(&show("bare-decl.xml").text(), &["1. SEA  Ocean"]);
}

#[test]
fn a_declared_encoding_is_used_unless_another_is_given() {
    let shown = show("declared-cp1252.jpz");
    assert_eq!(shown.stderr, "");
    assert_has(&shown.stdout, &["£5 or ½"]);
    let overruled =
        Workspace::new().run(&["show", &fault("declared-cp1252.jpz"), "--encoding", "iso-8859-2"]);
    assert_has(&overruled.text(), &["Ł5"]);
}

#[test]
fn a_puzzle_that_is_numbered_from_the_right_runs_from_the_right() {
    let shown = show("rtl.ipuz").text();
    assert_has(
        &shown,
        &["A E S\nR . A\nE U D\n", "1. SEA  ocean", "3. DUE  owed", "1. SAD  unhappy", "2. ARE  exist"],
    );
    let ipuz = Output::of("rtl.ipuz", "ipuz");
    assert_eq!(ipuz.shown, shown);
    assert_eq!(ipuz.json()["puzzle"], json!([[2, 0, 1], [0, "#", 0], [0, 0, 3]]));
    assert_has(&Output::of("rtl.ipuz", "puz").warnings, &["right to left"]);

    let svg = Output::of("rtl.ipuz", "svg");
    let x_of = |number: &str| {
        let text = svg.text().lines().find(|line| line.ends_with(&format!(">{number}</text>"))).unwrap();
        text.split('"').nth(1).unwrap().parse::<f32>().unwrap()
    };
    assert!(x_of("1") > x_of("2"));
}

#[test]
fn a_puzzle_without_answers_prints_without_a_key() {
    let workspace = Workspace::new();
    let input = fault("nosol.puz");
    let convert = |rest: &str| workspace.run(&[vec!["convert", &input], rest.split(' ').collect()].concat());
    for refused in [
        "a.pdf --key with",
        "a.html",
        "a.ipuz",
        "a.svg --key only",
        "a.pdf --key without --word-bank",
        "a.pdf --key without --sheet hunt",
    ] {
        convert(refused).fails_with(&["no answers", "empty crossword"]);
    }
    show("nosol.puz").fails_with(&["no answers", "convert it to a .pdf"]);
    convert("a.pdf").text();
    assert!(!workspace.path("a-key.pdf").exists());
    assert!(fs::read(workspace.path("a.pdf")).unwrap().starts_with(b"%PDF"));
}

/// These saves are as release fcaf4fa wrote them, and are never edited.
fn with_earlier_saves() -> Workspace {
    let workspace = Workspace::new();
    fs::create_dir_all(workspace.path("home/playing")).unwrap();
    for save in fs::read_dir(fault("saves")).unwrap().map(Result::unwrap) {
        fs::copy(save.path(), workspace.path("home/playing").join(save.file_name())).unwrap();
    }
    workspace
}

#[test]
fn a_file_that_is_now_read_better_still_finds_its_save() {
    for (name, clue) in [
        ("sup.ipuz", "103 metres of H2O"),
        ("html.puz", "<i>Moby-Dick</i> setting"),
        ("uniclue.xd", ""),
        ("arrow.jpz", ""),
        ("declared-cp1252.jpz", "Costs Ł5 or ˝"),
    ] {
        let (workspace, path) = (with_earlier_saves(), fault(name));
        let play = |more: &[&str]| {
            workspace.run(&[&["play", &path, "--rules", "solve", "--save", "--json"], more].concat()).json()
        };
        let saves = || -> BTreeSet<_> {
            let files =
                fs::read_dir(workspace.path("home/playing")).unwrap().map(|file| file.unwrap().path());
            files.filter(|path| path.extension().unwrap() == "json").collect()
        };
        let before = saves();
        let resumed = play(&[]);
        let [renamed] = &saves().difference(&before).cloned().collect::<Vec<_>>()[..] else {
            panic!("{name}")
        };
        assert!(saves().len() == before.len() && !fs::read_to_string(renamed).unwrap().contains("outdated"));
        assert_eq!((&resumed["moves"], &resumed["clues"][0]["clue"]), (&json!(1), &json!(clue)), "{name}");

        play(&["--restart", "--moves", "1A SE. 1A S.."]);
        let restarted = play(&[]);
        assert_eq!(restarted["moves"], 2, "{name}");
        assert_ne!(restarted["clues"][0]["clue"], clue);
    }
}

#[test]
fn other_clues_on_the_same_grid_are_another_game() {
    let workspace = with_earlier_saves();
    workspace.write("other.xd", "Title: T\n\n\nSEA\n\n\nA1. Briny ~ SEA\n");
    assert_eq!(workspace.run(&["play", "other.xd", "--save", "--json"]).json()["moves"], 0);
}

#[test]
fn a_save_that_went_on_after_the_second_answer_still_opens() {
    let state = with_earlier_saves().run(&["play", &fault("slash.puz"), "--save", "--json"]).json();
    assert_eq!((&state["moves"], &state["mask"]), (&json!(5), &json!(["CANX"])));
}

#[test]
fn a_link_that_turns_a_corner_is_kept() {
    let shown = Workspace::new().run(&["show", &data("faults/link-that-turns.ipuz")]);
    assert_eq!(shown.stderr, "");
    assert_has(&shown.text(), &["(With 5 Across) Spooky"]);
}
