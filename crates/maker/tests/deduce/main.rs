//! Boards for deduce: the dailies, the levels, and boards of one's own words.

mod brute_force;

use std::collections::{BTreeSet, HashMap};
use std::num::NonZero;
use std::sync::LazyLock;

use brute_force::count_solutions;
use crosshunt_core::{DeduceMove, Entry, Game, Move, Placement, Puzzle, Rules, Size, SquareMark};
use crosshunt_maker::{DEDUCE_EDITION, Level, ListReader, Maker, Theme, daily_deduce};

/// 28 December 2026.
const FIRST_MONDAY: i32 = 20_815;

/// The other tests wait for these, so two threads make them.
static TEN_YEARS: LazyLock<Vec<Puzzle>> = LazyLock::new(|| {
    let five_years = |first: i32| (first..first + 1830).map(daily_deduce).collect::<Vec<_>>();
    let later = std::thread::spawn(move || five_years(FIRST_MONDAY + 1830));
    [five_years(FIRST_MONDAY), later.join().unwrap()].concat()
});

fn a_year() -> &'static [Puzzle] {
    &TEN_YEARS[..365]
}

fn level(number: u8) -> Level {
    Level::new(number).unwrap()
}

fn is_showing(puzzle: &Puzzle, entry: &Entry) -> bool {
    entry.squares().all(|at| puzzle.squares()[at].is_given())
}

fn showing_words(puzzle: &Puzzle) -> usize {
    puzzle.entries().iter().filter(|entry| is_showing(puzzle, entry)).count()
}

fn is_connected(puzzle: &Puzzle) -> bool {
    let mut reached = BTreeSet::from([puzzle.entries()[0].start()]);
    for entry in puzzle.entries().iter().cycle().take(puzzle.entries().len().pow(2)) {
        if entry.squares().any(|at| reached.contains(&at)) {
            reached.extend(entry.squares());
        }
    }
    puzzle.entries().iter().all(|entry| reached.contains(&entry.start()))
}

/// Takes hints until one names a place, and puts that clue's answer there. Returns the slips.
fn follow_hints(puzzle: &Puzzle) -> usize {
    let mut game = Game::new(puzzle.clone(), Rules::Deduce);
    while !game.view().is_done() {
        game.play(Move::Hint).unwrap();
        let deduce = game.view().deduce().unwrap();
        let hint = deduce.hint().unwrap();
        let Some((number, start, direction)) = hint.place else {
            // A hint that tells why without placing a word marks its squares as they truly are.
            for &at in hint.squares.iter().filter(|_| hint.why.is_some()) {
                let truth = if puzzle.letter(at).is_some() { SquareMark::Full } else { SquareMark::Empty };
                assert_eq!(deduce.mark_at(at), Some(truth));
            }
            assert!(!hint.is_last, "{}", hint.text());
            continue;
        };
        let clue = deduce.clues().into_iter().find(|clue| clue.number() == number).unwrap();
        let entry = puzzle.entries().iter().find(|entry| entry.clue().text() == clue.text()).unwrap();
        let answer = puzzle.answer(entry);
        assert!(!hint.text().contains(&answer));
        game.play(DeduceMove::Place(Placement::new(start, direction, &answer)).into()).unwrap();
    }
    game.view().deduce().unwrap().slips()
}

#[test]
fn the_brute_force_search_finds_a_second_solution_where_there_is_one() {
    // CAT and COT could change places, since both hang from a C.
    let words = [("11", "CYCLE", "H"), ("11", "CAT", "V"), ("13", "COT", "V")];
    let puzzle = Puzzle::from_words(Size::new(10, 10).unwrap(), words).unwrap();
    let puzzle = puzzle.with_given(puzzle.entries()[0].squares());
    assert_eq!((count_solutions(&puzzle), Level::of(&puzzle)), (2, None));
    assert_eq!(count_solutions(&Rules::Deduce.prepare(&puzzle).unwrap()), 1);
}

#[test]
fn every_daily_of_a_year_has_one_solution() {
    for (day, puzzle) in a_year().iter().enumerate() {
        assert_eq!(count_solutions(puzzle), 1, "day {day}");
    }
}

#[test]
fn a_year_of_dailies_is_pinned_to_its_edition() {
    let hash = a_year().iter().fold(0u64, |hash, puzzle| {
        let opening = Game::new(puzzle.clone(), Rules::Deduce).view().mask().concat();
        opening.bytes().fold(hash ^ puzzle.fingerprint(), |hash, byte| hash.rotate_left(5) ^ u64::from(byte))
    });
    // If the dailies must change, raise the edition and add its hash. Never change one that is here.
    let editions = [3_382_517_359_097_888_363];
    assert_eq!(hash, editions[DEDUCE_EDITION as usize - 1]);
}

#[test]
fn every_date_for_ten_years_has_a_board_of_its_weekday_s_level_that_the_hints_finish() {
    for (day, puzzle) in TEN_YEARS.iter().enumerate() {
        let game = Game::new(puzzle.clone(), Rules::Deduce);
        assert!(is_connected(puzzle) && game.view().deduce().unwrap().words_only_cross(), "day {day}");
        assert!((10..=12).contains(&puzzle.size().rows()), "day {day}");
        assert!((1..=2).contains(&showing_words(puzzle)), "day {day}");
        assert!(puzzle.entries().len() >= 6, "day {day}");
        assert_eq!(Level::of(puzzle), Level::new([1, 2, 3, 4, 4, 5, 3][day % 7]), "day {day}");
        assert_eq!(follow_hints(puzzle), 0, "day {day}");
    }
}

#[test]
fn no_clue_comes_twice_in_365_days_and_no_theme_twice_in_a_week() {
    let mut last_seen = HashMap::new();
    for (day, puzzle) in TEN_YEARS.iter().enumerate() {
        let clues = puzzle.entries().iter().map(|entry| (entry.clue().text(), 365));
        for (text, least_gap) in clues.chain([(puzzle.title(), 7)]) {
            let earlier = last_seen.insert(text, day);
            assert!(earlier.is_none_or(|earlier| day - earlier >= least_gap), "{text}, day {day}");
        }
    }
}

#[test]
fn a_theme_gives_a_board_of_each_level() {
    let list = Theme::named("film").unwrap().list();
    for (number, seed) in (1..=5).flat_map(|number| [(number, 1), (number, 2)]) {
        let layout = Maker::new(seed).deduce(Some(level(number))).make(&list).unwrap();
        let puzzle = layout.puzzle();
        assert_eq!((Level::of(puzzle), count_solutions(puzzle)), (Level::new(number), 1));
        assert_eq!((showing_words(puzzle), layout.unplaced()), (1, &[][..]));
    }
}

#[test]
fn a_short_list_is_used_whole_with_enough_words_showing_for_its_level() {
    let theme = Theme::named("animals").unwrap().list();
    for count in [2, 5, 12, 20] {
        let words = theme.words().iter().step_by(4).take(count);
        let lines: Vec<_> = words.map(|word| format!("{}: {}", word.answer(), word.clue().text())).collect();
        let list = ListReader::new().read_text(&lines.join("\n")).unwrap();
        let layout = Maker::new(1).deduce(Some(level(1))).make(&list).unwrap();
        let puzzle = layout.puzzle();
        assert_eq!((puzzle.entries().len(), Level::of(puzzle)), (count, Level::new(1)));
        assert!(showing_words(puzzle) <= count.div_ceil(2) && follow_hints(puzzle) == 0, "{count} words");
    }
}

#[test]
fn editing_the_clues_of_a_list_changes_neither_its_board_nor_what_shows() {
    let theme = Theme::named("animals").unwrap().list();
    let opening = |count: usize, clue_number: fn(usize) -> usize| {
        let words = theme.words().iter().step_by(4).take(count).enumerate();
        let lines: Vec<_> =
            words.map(|(index, word)| format!("{}: Clue {}", word.answer(), clue_number(index))).collect();
        let list = ListReader::new().read_text(&lines.join("\n")).unwrap();
        let layout = Maker::new(1).deduce(Some(level(3))).make(&list).unwrap();
        layout.puzzle().squares().clone()
    };
    for count in [8, 12, 16] {
        assert_eq!(opening(count, |index| 100 + index), opening(count, |index| 200 - index), "{count} words");
    }
}

#[test]
fn a_word_that_is_left_out_is_named_and_one_to_keep_is_placed() {
    let list = ListReader::new().read_text("tiger, otter, horse, fuzz").unwrap();
    let layout = Maker::new(1).deduce(Some(level(3))).make(&list).unwrap();
    assert_eq!(layout.unplaced().iter().map(|left| left.word().answer()).collect::<Vec<_>>(), ["FUZZ"]);

    let maker = Maker::new(1).deduce(Some(level(2))).keep("zebra").count(NonZero::new(9));
    let layout = maker.make(&Theme::named("animals").unwrap().list()).unwrap();
    assert!(layout.puzzle().entries().iter().any(|entry| layout.puzzle().answer(entry) == "ZEBRA"));
    assert_eq!(layout.puzzle().entries().len(), 9);
}
