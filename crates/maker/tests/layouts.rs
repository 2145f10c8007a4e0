//! Layouts are checked here by reading the grid, with none of the search's code.

use std::collections::BTreeSet;
use std::num::NonZero;
use std::ops::ControlFlow;

use crosshunt_core::{Coord, Puzzle, Size};
use crosshunt_maker::{Layout, Level, ListReader, Maker, Reason, Theme, WordList};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

const MONTHS: &str = "january february march april may june july august september october november december";

fn list(words: &str) -> WordList {
    ListReader::new().header(Some(false)).read_text(&words.replace(' ', "\n")).unwrap()
}

fn quick(seed: u64) -> Maker {
    Maker::new(seed).effort(0.01)
}

fn runs(puzzle: &Puzzle) -> Vec<String> {
    let (rows, cols) = (puzzle.size().rows(), puzzle.size().cols());
    let at = |row, col| puzzle.letter(Coord::new(row, col)).unwrap_or(".");
    let across = (0..rows).map(|row| (0..cols).map(|col| at(row, col)).collect::<String>());
    let down = (0..cols).map(|col| (0..rows).map(|row| at(row, col)).collect::<String>());
    let lines = across.chain(down).collect::<Vec<_>>().join(".");
    lines.split('.').filter(|run| run.chars().count() > 1).map(str::to_owned).collect()
}

fn count_pieces(puzzle: &Puzzle) -> usize {
    let letters = puzzle.size().coords().filter(|&at| puzzle.letter(at).is_some());
    let mut unseen: BTreeSet<_> = letters.map(|at| (at.row() as i32, at.col() as i32)).collect();
    let mut pieces = 0;
    while let Some(start) = unseen.pop_first() {
        pieces += 1;
        let mut frontier = vec![start];
        while let Some((row, col)) = frontier.pop() {
            let beside = [(row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1)];
            frontier.extend(beside.into_iter().filter(|square| unseen.remove(square)));
        }
    }
    pieces
}

/// Each word of the list is one run of the grid or else unplaced, and there are no other runs.
fn assert_accounts_for(layout: &Layout, list: &WordList) {
    let mut found = runs(layout.puzzle());
    found.extend(layout.unplaced().iter().map(|left| left.word().answer().to_owned()));
    found.sort();
    let mut wanted: Vec<_> = list.words().iter().map(|word| word.answer()).collect();
    wanted.sort();
    assert_eq!(found, wanted);
}

fn lists() -> impl Strategy<Value = WordList> {
    // Few letters make words fit side by side and inside one another, and many make them not cross.
    let words = |pattern: &'static str, most| prop::collection::vec(pattern, 0..most);
    prop_oneof![
        words("[abc]{2,5}", 150),
        words("[a-h]{1,12}", 80),
        words("[a-zа-я]{2,6}", 12),
        words("[a-e]{2,36}", 20)
    ]
    .prop_map(|words| list(&format!("ab {}", words.join(" "))))
}

fn sizes() -> impl Strategy<Value = Option<Size>> {
    prop::option::weighted(
        0.7,
        (2..=35usize, 1..=35usize).prop_map(|(rows, cols)| Size::new(rows, cols).unwrap()),
    )
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 200, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn a_layout_is_legal_connected_and_cropped(list in lists(), size in sizes(), seed: u64) {
        let layout = quick(seed).size(size).make(&list).unwrap();
        assert_accounts_for(&layout, &list);
        let puzzle = layout.puzzle();
        prop_assert_eq!(count_pieces(puzzle), 1);

        let (made, limit) = (puzzle.size(), size.unwrap_or(Size::MAX));
        prop_assert!(made.rows() <= limit.rows() && made.cols() <= limit.cols());
        let letters = || made.coords().filter(|&at| puzzle.letter(at).is_some());
        prop_assert_eq!(letters().map(Coord::row).collect::<BTreeSet<_>>().len(), made.rows());
        prop_assert_eq!(letters().map(Coord::col).collect::<BTreeSet<_>>().len(), made.cols());
    }

    #[test]
    fn islands_are_legal_and_fill_the_board_asked_for(list in lists(), size in sizes(), seed: u64) {
        let layout = quick(seed).size(size).islands(true).make(&list).unwrap();
        assert_accounts_for(&layout, &list);
        prop_assert!(size.is_none_or(|size| size == layout.puzzle().size()));
    }
}

#[test]
fn threads_never_change_the_result() {
    let make =
        |threads| Maker::new(5).effort(0.1).threads(NonZero::new(threads)).make(&list(MONTHS)).unwrap();
    assert_eq!(make(1), make(2));
    assert_eq!(make(1), make(16));
}

#[test]
fn a_short_list_is_packed_compact_and_roughly_square() {
    for words in [MONTHS.to_owned(), format!("{MONTHS} zzz zaz zez zqq")] {
        let size = Maker::new(1).effort(0.3).make(&list(&words)).unwrap().puzzle().size();
        assert!(size.area() <= 169 && 3 * size.cols() <= 4 * size.rows(), "{size}");
    }
    // BXX and BYY both need the only other B, so one is always left out.
    let layout = Maker::new(1).effort(0.3).make(&list("summer winter autumn spring bear bxx byy")).unwrap();
    assert!(
        layout.unplaced().len() == 1 && layout.puzzle().size().area() <= 72,
        "{}",
        layout.puzzle().size()
    );
}

#[test]
fn islands_are_small_and_apart() {
    let layout = Maker::new(1).islands(true).make(&list(MONTHS)).unwrap();
    assert!(layout.unplaced().is_empty() && count_pieces(layout.puzzle()) >= 4);
}

#[test]
fn each_word_left_out_has_its_reason() {
    let layout =
        quick(1).size(Size::new(1, 5).ok()).keep("cat").make(&list("cat a catalogue fuzz tar")).unwrap();
    let reasons: Vec<_> =
        layout.unplaced().iter().map(|left| (left.word().answer(), left.reason())).collect();
    use Reason::*;
    assert_eq!(reasons, [("A", TooShort), ("CATALOGUE", TooLong), ("FUZZ", SharesNoLetter), ("TAR", NoRoom)]);
}

#[test]
fn kept_words_are_in_or_there_is_no_layout() {
    let tight = quick(1).size(Size::new(9, 9).ok());
    let rivals = list(&format!("{MONTHS} ant bee cat den ear net pen rat sea ten one two six men"));
    let layout = tight.clone().keep("September").keep("november").make(&rivals).unwrap();
    assert!(["SEPTEMBER", "NOVEMBER"].iter().all(|&word| runs(layout.puzzle()).contains(&word.to_owned())));
    let error = |maker: Maker, words| maker.make(&list(words)).unwrap_err().to_string();
    assert_eq!(error(tight.keep("smarch"), MONTHS), "\"smarch\" must be kept, but it is not in the list");
    assert!(error(quick(1).keep("cat").keep("fuzz"), "cat tar fuzz").contains("could not be placed"));
}

#[test]
fn a_count_draws_that_many_words() {
    let draw = |seed| quick(seed).count(NonZero::new(5)).keep("may").make(&list(MONTHS)).unwrap();
    let words = |seed| runs(draw(seed).puzzle()).into_iter().collect::<BTreeSet<_>>();
    assert_eq!(words(1).len() + draw(1).unplaced().len(), 5);
    assert!(words(1).contains("MAY") && words(2).contains("MAY") && words(1) != words(2));
}

#[test]
fn a_search_that_is_stopped_gives_its_best_so_far() {
    let mut calls = 0;
    let stop = |_| {
        calls += 1;
        ControlFlow::Break(())
    };
    let copies = NonZero::new(3).unwrap();
    let layouts = Maker::new(1).effort(10_000.0).make_copies(&list(MONTHS), copies, stop).unwrap();
    assert_eq!((calls, layouts.len()), (1, 1));
    assert_accounts_for(&layouts[0], &list(MONTHS));
}

#[test]
fn an_unlucky_copy_is_tried_again_even_if_words_are_kept() {
    let words = "telescope gravity jupiter eclipse mercury milkyway";
    let maker = |seed| Maker::new(seed).size(Size::new(9, 9).ok()).islands(true).effort(0.0);
    let keeping = |seed| words.split(' ').take(5).fold(maker(seed), Maker::keep);
    let lucky = (0..100).find(|&seed| keeping(seed).make(&list(words)).is_ok()).unwrap();
    assert!((0..100).any(|seed| keeping(seed).make(&list(words)).is_err()));
    let copies =
        keeping(lucky).make_copies(&list(words), NonZero::new(6).unwrap(), |_| ControlFlow::Continue(()));
    assert_eq!(copies.unwrap().len(), 6);
}

#[test]
fn no_two_copies_share_more_than_a_third_of_their_places() {
    let places = |layout: &Layout| -> Vec<_> {
        let puzzle = layout.puzzle();
        puzzle
            .entries()
            .iter()
            .map(|entry| (puzzle.answer(entry), entry.squares().collect::<Vec<_>>()))
            .collect()
    };
    for (words, copies) in [(MONTHS, 30), ("tiger zebra otter horse mouse snake", 12)] {
        let copies = NonZero::new(copies).unwrap();
        let layouts = Maker::new(1).make_copies(&list(words), copies, |_| ControlFlow::Continue(())).unwrap();
        let all: Vec<_> = layouts.iter().map(places).collect();
        assert_eq!(all.len(), copies.get());
        for (index, one) in all.iter().enumerate() {
            for other in &all[..index] {
                let shared = one.iter().filter(|place| other.contains(place)).count();
                assert!(3 * shared <= one.len(), "{shared} of {words}");
            }
        }
    }
}

#[test]
fn a_list_with_few_layouts_still_gets_copies_that_differ() {
    let copies = NonZero::new(4).unwrap();
    let layouts =
        quick(1).make_copies(&list("tiger zebra otter"), copies, |_| ControlFlow::Continue(())).unwrap();
    assert_eq!(layouts.iter().map(|layout| layout.puzzle().fingerprint()).collect::<BTreeSet<_>>().len(), 4);
}

#[test]
fn any_effort_gives_a_layout() {
    for effort in [f64::NAN, -1.0, 0.0, f64::INFINITY] {
        for islands in [false, true] {
            let maker = Maker::new(1).effort(effort).islands(islands);
            let layouts = maker.make_copies(&list(MONTHS), NonZero::<usize>::MIN, |_| ControlFlow::Break(()));
            assert!(!layouts.unwrap()[0].puzzle().entries().is_empty());
        }
    }
}

#[test]
fn the_longest_list_is_laid_out() {
    let spell = |number: usize| {
        format!("{number:05}").bytes().map(|digit| char::from(digit + 49)).collect::<String>()
    };
    let list = list(&(0..WordList::MAX_WORDS).map(spell).collect::<Vec<_>>().join(" "));
    let layout = quick(1).make(&list).unwrap();
    assert_accounts_for(&layout, &list);
    assert!(layout.puzzle().entries().len() > 150);
}

const RHYMES: &str = "cat hat bat mat rat sat pat fat";

#[test]
fn a_word_that_is_left_out_has_the_true_reason() {
    let reasons = |maker: Maker, words: &str| -> BTreeSet<String> {
        maker.make(&list(words)).unwrap().unplaced().iter().map(|left| left.reason().to_string()).collect()
    };
    assert_eq!(reasons(quick(1), RHYMES), ["nowhere to cross".to_owned()].into());
    assert_eq!(reasons(quick(1).size(Size::new(9, 9).ok()), MONTHS), ["no room".to_owned()].into());
    assert_eq!(reasons(quick(1).size(Size::new(1, 35).ok()), "cat tar"), ["no room".to_owned()].into());
    let long_list: Vec<_> =
        Theme::named("ocean").unwrap().list().words().iter().map(|word| word.answer().to_owned()).collect();
    assert!(reasons(quick(1).deduce(Level::new(1)), &long_list.join(" ")).contains("not chosen"));
}

#[test]
fn the_most_words_that_cross_are_found_even_outside_the_largest_family_of_letters() {
    let layout = quick(1).make(&list("abb acc add aee aff xyz zwv vut tsr")).unwrap();
    assert_eq!(
        BTreeSet::from_iter(runs(layout.puzzle())),
        ["TSR", "VUT", "XYZ", "ZWV"].map(String::from).into()
    );
}

#[test]
fn pieces_are_as_few_as_can_be_and_close_together() {
    // Each of the two long words can hold three of the short ones, but only two if they cross each other.
    let two_hubs = "axbxc aycyb am an bo bp cq cr";
    for (words, pieces, area) in [(RHYMES, 4, 49), (two_hubs, 2, 42), ("ab cd ef", 3, 12), (MONTHS, 1, 170)] {
        let layout = Maker::new(1).effort(0.1).pieces(true).make(&list(words)).unwrap();
        assert_eq!((layout.unplaced(), count_pieces(layout.puzzle())), (&[][..], pieces), "{words}");
        assert!(layout.puzzle().size().area() <= area, "{words}: {}", layout.puzzle().size());
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 40, rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn pieces_fit_the_board_and_leave_a_word_out_only_for_its_length_or_for_room(
        list in lists(), size in sizes(), seed: u64,
    ) {
        let layout = quick(seed).size(size).pieces(true).make(&list).unwrap();
        assert_accounts_for(&layout, &list);
        let (limit, used) = (size.unwrap_or(Size::MAX), layout.puzzle().size());
        prop_assert!(used.rows() <= limit.rows() && used.cols() <= limit.cols());
        let is_roomy = size.is_none() && list.words().len() <= 13;
        for left in layout.unplaced() {
            let is_by_length = matches!(left.reason(), Reason::TooShort | Reason::TooLong);
            prop_assert!(is_by_length || (left.reason() == Reason::NoRoom && !is_roomy));
        }
    }
}
