//! What the report queries, and what it lets be.

use crosshunt_core::{Clue, Coord, Direction, EntryId, Grid, Puzzle, Square};
use crosshunt_fill::QueryKind::{self, *};
use crosshunt_fill::{Dictionary, Filler, Instance, Report};

use crate::support::{ENGLISH, dictionary, grid, size};

const NONE: [&str; 0] = [];

fn instances(puzzle: &Puzzle, dictionary: &Dictionary, kind: QueryKind) -> Vec<Instance> {
    let queries = Report::of(puzzle, dictionary).queries.into_iter();
    queries.filter(|query| query.kind == kind).flat_map(|query| query.instances).collect()
}

fn texts_with(puzzle: &Puzzle, dictionary: &Dictionary, kind: QueryKind) -> Vec<String> {
    instances(puzzle, dictionary, kind).into_iter().map(|instance| instance.text).collect()
}

fn texts(puzzle: &Puzzle, kind: QueryKind) -> Vec<String> {
    texts_with(puzzle, &ENGLISH, kind)
}

/// Words that stand across, one under another, as 1A, 2A and so on.
fn stack(words: &str) -> Puzzle {
    let rows: Vec<_> = words.split(' ').map(|word| format!("{word:#<12}")).collect();
    grid(&rows.join(" ############ "))
}

fn clued(puzzle: Puzzle, clues: &[&str]) -> Puzzle {
    let mut clues = clues.iter();
    puzzle.with_clues(|_| Clue::new(clues.next().unwrap_or(&"")))
}

fn with_square(puzzle: &Puzzle, at: Coord, square: Square) -> Puzzle {
    let mut squares = puzzle.squares().clone();
    squares[at] = square;
    Puzzle::new(squares)
}

fn id(name: &str) -> EntryId {
    EntryId::parse(name).unwrap()
}

#[test]
fn an_empty_grid_has_figures_and_no_queries() {
    let puzzle = with_square(&grid("#.... ..... ..... ..... ....#"), Coord::new(0, 0), Square::VOID);
    let report = Report::of(&puzzle, &ENGLISH);
    assert_eq!((report.words, report.blocks, report.queries), (10, 1, Vec::new()));
    assert_eq!(Report::of(&grid("#"), &Dictionary::new()).queries, []);
}

#[test]
fn an_american_grid_is_queried_for_each_short_word_and_uncrossed_square() {
    let puzzle = grid("OX#.. ..... ..... ..... .#...");
    assert_eq!(texts(&puzzle, ShortWords), ["1A OX", "3A ??"]);
    let expected = Instance {
        text: "row 5 column 1 in 1D".to_owned(),
        squares: vec![Coord::new(4, 0)],
        entries: vec![id("1D")],
    };
    assert_eq!(instances(&puzzle, &ENGLISH, UncrossedSquares), [expected]);
}

#[test]
fn a_lattice_is_queried_only_where_it_is_unfair() {
    assert_eq!(texts(&grid("..... .#.#. ..... .#.#. ....."), UncrossedSquares), NONE);
    let double = grid("...... .#.##. ...... .#.##. ...... .#.### ...### .#.### ...###");
    assert_eq!(texts(&double, UncrossedSquares), NONE, "with so many, and no symmetry, it is free in form");

    let rows = "........ .#.#.##. .....##. .#.#.##. .....### .#.#.### .....###";
    let found = instances(&grid(rows), &ENGLISH, UncrossedSquares);
    let found: Vec<_> = found.iter().map(|it| (it.text.as_str(), it.squares.len())).collect();
    assert_eq!(found, [("1A has 2 in a row", 2), ("4D has 1 of 4 crossed", 3)]);
}

#[test]
fn bars_allow_uncrossed_squares_and_can_part_a_grid() {
    let barred = |has_bar: fn(Coord) -> bool| {
        let square =
            |at| Square::new(Square::UNKNOWN).unwrap().with_bar_after(Direction::Across, has_bar(at));
        Puzzle::new(Grid::from_fn(size(6, 6), square))
    };
    assert_eq!(Report::of(&barred(|at| at == Coord::new(2, 0)), &ENGLISH).queries, []);
    assert_eq!(texts(&barred(|at| at.col() == 2), SeparateParts), ["9 words around 4A"]);
}

#[test]
fn a_criss_cross_is_queried_only_for_what_is_loose() {
    let puzzle = grid("PLANET#Q A####I## N####G#O D####E#W A####R#L");
    assert_eq!(texts(&puzzle, UncrossedSquares), ["row 1 column 8 is in no word"]);
    assert_eq!(texts(&puzzle, SeparateParts), ["3D"]);
}

#[test]
fn repeats_and_forms_are_each_told_once() {
    let puzzle = stack("AREA AREAS AREA ATE EATEN PIANO AREA. CAFÉ CAFÉS CARPETS PET");
    assert_eq!(texts(&puzzle, Repeats), ["AREA (1A and 3A)"]);
    assert_eq!(texts(&puzzle, TwoForms), ["AREA (1A) and AREAS (2A)", "ATE (4A) and EATEN (5A)"]);
    assert_eq!(texts(&stack("SNOWPIANO PIANOS"), TwoForms), ["SNOWPIANO (1A) and PIANOS (2A)"]);
}

#[test]
fn a_fill_has_no_queries_that_the_filler_guards_against() {
    let fill = Filler::new(&ENGLISH, 1).effort(0.0).build(size(9, 9), &[] as &[&str]).unwrap();
    let kinds: Vec<_> = Report::of(fill.puzzle(), &ENGLISH).queries.iter().map(|query| query.kind).collect();
    assert!(kinds == [MissingClues] || kinds == [WeakWords, MissingClues], "{kinds:?}");
}

#[test]
fn weak_words_are_judged_on_the_scale_of_their_list() {
    let puzzle = stack("OREO ESNE ETUI QXZ ES.E");
    for (list, weak) in [
        ("OREO;50 ESNE;30 ETUI;20", &["3A ETUI", "2A ESNE"][..]),
        ("OREO;100 ESNE;50 ETUI;40", &[]),
        ("OREO;10 ESNE;2 ETUI;6", &["2A ESNE"]),
        ("OREO;1 ESNE;1 ETUI;1", &[]),
    ] {
        assert_eq!(texts_with(&puzzle, &dictionary(list), WeakWords), weak, "{list}");
        assert_eq!(texts_with(&puzzle, &dictionary(list), UnlistedWords), ["4A QXZ"]);
    }
}

#[test]
fn a_rebus_is_spelt_out() {
    let puzzle = with_square(&stack("SXS STARS"), Coord::new(0, 1), Square::new("TAR").unwrap());
    assert_eq!(texts(&puzzle, Repeats), ["STARS (1A and 2A)"]);
    assert_eq!(texts(&puzzle, UnlistedWords), NONE);
}

#[test]
fn clues_are_queried_for_answers_but_not_for_little_words() {
    let clues =
        ["Where the storms are, in a way", "A storm", "Ice-cream for one", "", "(3)", "Icy", "Stormy"];
    let puzzle = clued(stack("ICECREAM STORM THE ONE INA ARE S..RM ...."), &clues);
    assert_eq!(texts(&puzzle, ClueHoldsAnswer), ["2A STORM"]);
    let held = instances(&puzzle, &ENGLISH, ClueHoldsEntry);
    let held: Vec<_> = held.iter().map(|it| (it.text.as_str(), it.entries[0])).collect();
    let expected =
        [("STORM (2A) in the clue for 1A", id("1A")), ("ICECREAM (1A) in the clue for 3A", id("3A"))];
    assert_eq!(held, expected);
    assert_eq!(texts(&puzzle, MissingClues), ["4A ONE", "5A INA"]);
}

#[test]
fn a_linked_answer_is_one_word_with_one_clue() {
    let linked = |clue: &str| {
        stack("HERR ING").with_clues(|entry| match entry.id().number() {
            1 => Clue::new(clue).with_continuation(vec![id("2A")]),
            _ => Clue::default(),
        })
    };
    let kinds = |clue| -> Vec<_> {
        Report::of(&linked(clue), &dictionary("HERRING")).queries.iter().map(|query| query.kind).collect()
    };
    assert_eq!(kinds("Fish"), [SeparateParts]);
    assert_eq!(kinds("A herring"), [SeparateParts, ClueHoldsAnswer]);
    assert_eq!(kinds("Fish with ing"), [SeparateParts, ClueHoldsAnswer]);
    assert_eq!(texts(&linked(""), MissingClues), ["1A HERR"]);
    assert_eq!(kinds("Fish (7)"), [SeparateParts]);
    assert_eq!(texts(&linked("Fish (2,2)"), QueryKind::WrongClueLengths), ["HERR (1A) has 7 letters, not 4"]);
}
