//! What is written can be read again, and what cannot be written is said.

use crosshunt_core::italics::{END, START};
use crosshunt_core::{Clue, Coord, Direction, Grid, Guess, Mark, Puzzle, Shade, Size, Square};
use crosshunt_files::{Format, PuzzleFile};
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

const CAPITALS: &[&str] = &["A", "B", "E", "S", "Ñ", "Ж"];
const MORE: &[&str] = &["A", "B", "Ж", "7", "0", "#", "_", "-", ":", "?", "@", "字", "STAR", "ÉTÉ", "😀"];
const ANY: &[&str] = &["A", "b", "ß", " ", "#", "0", "?", "\"", "…", "<b>", "TWO WORDS", "a;b", "e\u{301}"];

fn grids<T: Clone + std::fmt::Debug>(
    size: Size,
    value: impl Strategy<Value = T>,
) -> impl Strategy<Value = Grid<T>> {
    prop::collection::vec(value, size.area())
        .prop_map(move |values| Grid::from_fn(size, |at| values[at.row() * size.cols() + at.col()].clone()))
}

fn squares(
    letters: &'static [&'static str],
    marks: impl Fn(Square, [bool; 4]) -> Square + Copy + 'static,
) -> BoxedStrategy<Puzzle> {
    let square = move || {
        (prop::option::weighted(0.8, select(letters)), prop::array::uniform4(prop::bool::weighted(0.2)))
            .prop_map(move |(letter, coins)| {
                marks(letter.map_or(Square::BLOCK, |text| Square::new(text).unwrap()), coins)
            })
    };
    let sizes = prop_oneof![4 => (1..=6usize, 1..=6usize), 1 => (1..=35usize, 1..=35usize)];
    let grids = sizes.prop_flat_map(move |(rows, cols)| grids(Size::new(rows, cols).unwrap(), square()));
    // One plain letter, since a grid of nothing but `?` is how files say that they have no answers.
    let with_a_letter = |mut grid: Grid<Square>| {
        grid[Coord::new(0, 0)] = Square::new("A").unwrap();
        Puzzle::new(grid)
    };
    grids.prop_map(with_a_letter).boxed()
}

fn with_text(puzzles: BoxedStrategy<Puzzle>) -> impl Strategy<Value = Puzzle> {
    let text = prop_oneof!["[a-z é]{0,12}", "([a-z &<>;~“”—😀Ж]|&amp;|<i>){0,12}"];
    (puzzles, prop::collection::vec(text, 9)).prop_map(|(puzzle, texts)| {
        puzzle
            .with_title(&texts[0])
            .with_author(&texts[1])
            .with_copyright(&texts[2])
            .with_notes(&texts[3..5].join("\n"))
            .with_clues(|entry| Clue::new(&texts[entry.id().number() % texts.len()]))
    })
}

fn with_progress(
    puzzles: impl Strategy<Value = Puzzle>,
    marks: &'static [Mark],
) -> impl Strategy<Value = PuzzleFile> {
    puzzles.prop_flat_map(move |puzzle| {
        let guess = (select(&["", "", "A", "Ж", "STAR", "#", "0"][..]), any::<bool>(), select(marks))
            .prop_map(|(letter, pencil, mark)| Guess::new(letter).with_pencil(pencil).with_mark(mark));
        (grids(puzzle.size(), guess), 0..10_000u64).prop_map(move |(guesses, seconds)| {
            PuzzleFile::new(puzzle.clone()).with_progress(&guesses, seconds)
        })
    })
}

fn everything() -> impl Strategy<Value = Puzzle> {
    let marks = |square: Square, [circle, given, right, below]: [bool; 4]| match square.is_letter() {
        false if circle => Square::VOID,
        false => square,
        true => {
            (if circle && right { Square::any_of(&[square.solution(), "#".into()]).unwrap() } else { square })
                .with_shade((given != below).then_some(Shade([1, 2, u8::from(circle)])))
                .with_circle(circle)
                .with_given(given)
                .with_bar_after(Direction::Across, right)
                .with_bar_after(Direction::Down, below)
        }
    };
    (with_text(squares(ANY, marks)), any::<bool>()).prop_map(|(puzzle, is_right_to_left)| {
        let last = puzzle.entries().last().map(|entry| entry.id());
        puzzle.with_right_to_left(is_right_to_left).with_clues(|entry| match entry.id().number() % 3 {
            0 => entry.clue().clone().with_enumeration("3,5"),
            1 => entry.clue().clone().with_continuation(last.into_iter().collect()),
            _ => Clue::from_marked(&entry.clue().text().replace(' ', &format!(" {START}i{END} "))),
        })
    })
}

fn assert_survives(file: &PuzzleFile, format: Format) {
    let written = file.write(format).unwrap();
    assert_eq!(written.warnings(), [""; 0]);
    assert_eq!(&PuzzleFile::read(written.bytes()).unwrap(), file);
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 64, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn anything_survives_ipuz(file in with_progress(everything(), &[Mark::Unchecked, Mark::Right, Mark::Wrong, Mark::Revealed])) {
        assert_survives(&file, Format::Ipuz);
    }

    #[test]
    fn rebuses_circles_and_progress_survive_puz(
        file in with_progress(with_text(squares(MORE, |square, coins| square.with_circle(coins[0]))), &[Mark::Unchecked, Mark::Wrong, Mark::Revealed]),
    ) {
        assert_survives(&file, Format::Puz);
    }

    #[test]
    fn rebuses_and_voids_survive_xd(puzzle in with_text(squares(MORE, |square, coins| if coins[0] { Square::VOID } else { square }))) {
        assert_survives(&PuzzleFile::new(puzzle), Format::Xd);
    }

    #[test]
    fn circles_survive_xd(puzzle in squares(CAPITALS, |square, coins| square.with_circle(coins[0]))) {
        assert_survives(&PuzzleFile::new(puzzle), Format::Xd);
    }

    #[test]
    fn letters_survive_the_board_file(puzzle in squares(&["A", "b", "Ж", "#", "7", "-", "{", "<"], |square, _| square)) {
        assert_survives(&PuzzleFile::new(puzzle), Format::Board);
    }
}

fn file(text: &str) -> PuzzleFile {
    PuzzleFile::read(text.as_bytes()).unwrap()
}

#[test]
fn a_puz_is_version_2_only_when_its_text_needs_that() {
    let version = |clue: &str| {
        let written = file(&format!("Title: T\n\n\nÑU\n\n\nA1. {clue} ~ ÑU")).write(Format::Puz).unwrap();
        written.bytes()[0x18..0x1B].to_vec()
    };
    assert_eq!(version("Café beast"), b"1.3");
    assert_eq!(version("“Gnu” — 🐃"), b"2.0");
}

#[test]
fn a_board_that_looks_like_an_absent_solution_survives_ipuz() {
    for board in [".?.", "XXXX", "...."] {
        assert_survives(&file(board), Format::Ipuz);
    }
}

#[test]
fn ipuz_clues_are_escaped() {
    let written = file(include_str!("data/corner.txt")).write(Format::Ipuz).unwrap();
    assert!(str::from_utf8(written.bytes()).unwrap().contains("B&amp;O, or a&lt;b"));
}

#[test]
fn what_a_format_cannot_hold_is_named() {
    let puzzle = file("Title: Pets\n\n\ncAT_\n\n\nA1. It purrs ~ CAT").puzzle().clone();
    let puzzle = puzzle.with_clues(|entry| entry.clue().clone().with_enumeration("1,2"));
    let warnings = |format| PuzzleFile::new(puzzle.clone()).write(format).unwrap().warnings().join("\n");
    assert!(warnings(Format::Board).ends_with("clues, the title, circles, voids"));
    assert!(warnings(Format::Puz).contains("enumerations") && warnings(Format::Puz).ends_with(": voids"));
}

#[test]
fn a_different_puzzle_is_refused() {
    let refusal = |letter: &str, barred, format| {
        let square = |_| Square::new(letter).unwrap().with_bar_after(Direction::Across, barred);
        let puzzle = Puzzle::new(Grid::from_fn(Size::new(2, 2).unwrap(), square));
        PuzzleFile::new(puzzle).write(format).unwrap_err().to_string()
    };
    for format in [Format::Puz, Format::Xd, Format::Board] {
        assert!(refusal("A", true, format).contains("cannot hold bars"));
    }
    assert!(refusal("STAR", false, Format::Board).contains("rebus"));
    assert!(refusal("A;B", false, Format::Puz).contains("the letter \"A;B\" at 11"));
}
