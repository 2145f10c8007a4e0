//! The built-in themes, and the dailies that are made from them.

use std::collections::{BTreeSet, HashSet};

use crosshunt_core::text::letters_to_type;
use crosshunt_core::{Game, Move, Puzzle, Rules, Seen, Size};
use crosshunt_maker::{DAILY_EDITION, Maker, Theme, Word, daily};

/// 1 December 2026.
const FIRST_DAY: i32 = 20_788;

fn all_words() -> Vec<Word> {
    Theme::all().iter().flat_map(|theme| theme.list().words().to_vec()).collect()
}

#[test]
fn there_are_plenty_of_words_and_no_word_or_clue_is_used_twice() {
    let words = all_words();
    assert!(Theme::all().len() >= 30 && words.len() >= 4400);
    let (mut answers, mut clues) = (HashSet::new(), HashSet::new());
    for (answer, clue) in words.iter().map(|word| (word.answer(), word.clue().text())) {
        assert!(answers.insert(answer) && clues.insert(clue.to_lowercase()), "{answer}");
        assert!((1..=60).contains(&clue.len()), "{answer}");
    }
}

#[test]
fn every_line_of_every_file_is_used() {
    let files = std::fs::read_dir("themes")
        .unwrap()
        .map(|file| std::fs::read_to_string(file.unwrap().path()).unwrap());
    assert_eq!(files.map(|text| text.lines().count() - 2).sum::<usize>(), all_words().len());
}

#[test]
fn a_second_answer_is_as_long_as_the_first_and_differs_from_it() {
    let files =
        std::fs::read_dir("themes").unwrap().map(|file| std::fs::read_to_string(file.unwrap().path()));
    let text = files.collect::<Result<String, _>>().unwrap();
    let pairs: Vec<_> =
        text.lines().filter_map(|line| line.split_once("): ")?.0.split_once(" (or ")).collect();
    assert!(pairs.len() > 200);
    for (word, rival) in pairs {
        let (word, rival) = (letters_to_type(word), letters_to_type(rival));
        assert!(word.len() == rival.len() && word != rival, "{}", word.concat());
    }
}

fn stem(word: &str) -> &str {
    let endings = ["ING", "IST", "ERS", "ER", "OR", "ED", "ES", "AL", "LY", "S", "E", "Y"];
    endings.iter().filter_map(|ending| word.strip_suffix(ending)).find(|stem| stem.len() >= 3).unwrap_or(word)
}

/// The clue holds the answer, a word with its stem, or a word that the answer is built from.
fn gives_away(answer: &str, clue: &str) -> bool {
    let clue = clue.to_uppercase();
    let is_part = |part: &str| part.len() >= 4 && (answer.starts_with(part) || answer.ends_with(part));
    let is_kin =
        |word: &str| stem(word) == stem(answer) || stem(answer).len() >= 4 && word.starts_with(stem(answer));
    clue.contains(answer)
        || clue
            .split(|c: char| !c.is_alphabetic())
            .any(|word| is_kin(word) || is_part(word) || is_part(stem(word)))
}

#[test]
fn no_clue_contains_its_answer_or_its_stem() {
    assert!(gives_away("BAKER", "One who is baking") && gives_away("RAINBOW", "Arc after rain"));
    let mut words = all_words();
    words.retain(|word| gives_away(word.answer(), word.clue().text()));
    assert_eq!(
        words.iter().map(|word| format!("{}: {}", word.answer(), word.clue().text())).collect::<Vec<_>>(),
        [""; 0]
    );
}

/// The words in each island, found by playing a perfect game.
fn island_sizes(puzzle: &Puzzle, game: &mut Game) -> Vec<usize> {
    let mut sizes = Vec::new();
    let hidden_words = |game: &Game| game.view().hunt().unwrap().lengths().len();
    while let Some(entry) =
        puzzle.entries().iter().find(|entry| game.view().seen(entry.start()) == Seen::Covered)
    {
        let before = hidden_words(game);
        game.play(Move::dig(entry.start())).unwrap();
        while let Some(clue) = game.view().hunt().unwrap().clues().first().map(|clue| clue.text()) {
            let entry = puzzle.entries().iter().find(|entry| entry.clue().text() == clue).unwrap();
            game.play(Move::Name(puzzle.answer(entry))).unwrap();
        }
        sizes.push(before - hidden_words(game));
    }
    sizes.sort_unstable();
    sizes
}

#[test]
fn every_date_for_ten_years_has_a_valid_daily_and_every_plain_theme_has_its_turn() {
    let lists: Vec<_> =
        Theme::all().iter().filter(|theme| !theme.is_witty()).map(|theme| theme.list()).collect();
    let mut titles = BTreeSet::new();
    for day in FIRST_DAY..FIRST_DAY + 3700 {
        let puzzle = daily(day);
        let list = lists.iter().find(|list| list.title() == puzzle.title()).unwrap();
        let answers: BTreeSet<_> = puzzle.entries().iter().map(|entry| puzzle.answer(entry)).collect();
        assert_eq!((puzzle.size(), answers.len()), (Size::STANDARD, 12));
        for answer in answers {
            assert!(
                (4..=8).contains(&answer.len()) && list.words().iter().any(|word| word.answer() == answer)
            );
        }
        let mut game = Game::new(puzzle.clone(), Rules::Hunt);
        assert!((9..=11).contains(&game.view().hunt().unwrap().par()));
        assert_eq!(island_sizes(&puzzle, &mut game), [1, 2, 2, 3, 4]);
        assert!(game.view().is_done() && game.view().moves() == 5);
        titles.insert(list.title());
    }
    assert_eq!(titles.len(), lists.len());
}

#[test]
fn a_year_of_dailies_is_pinned_to_its_edition() {
    let hash = (FIRST_DAY..FIRST_DAY + 365).fold(0u64, |hash, day| {
        let game = Game::new(daily(day), Rules::Hunt);
        hash.rotate_left(5)
            ^ game.puzzle().fingerprint().wrapping_add(game.view().hunt().unwrap().par() as u64)
    });
    // If the dailies must change, raise the edition and add its hash. Never change one that is here.
    let editions = [17_120_133_758_086_317_841];
    assert_eq!(hash, editions[DAILY_EDITION as usize - 1]);
}

#[test]
fn a_theme_gives_as_many_words_as_suit_the_board() {
    let list = Theme::named("Food").unwrap().list();
    let words = |maker: Maker| maker.effort(0.05).make(&list).unwrap().puzzle().entries().len();
    assert_eq!(words(Maker::new(1).islands(true)), 12);
    assert_eq!(words(Maker::new(1).islands(true).size(Some(Size::MAX))), 65);
    assert_eq!(words(Maker::new(1)), 20);
}
