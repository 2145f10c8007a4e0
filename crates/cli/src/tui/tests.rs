//! Each screen as it looks after some keys. `INSTA_UPDATE=always cargo test` writes the snapshots anew.

use std::sync::Arc;
use std::time::Duration;

use crosshunt_core::{Puzzle, Rules, Size};
use crosshunt_formats::PuzzleFile;
use crosshunt_play::{Date, Games, ManualClock, MemoryStorage, NewGame, Storage};
use ratatui::Terminal;
use ratatui::backend::TestBackend;
use ratatui::buffer::Cell;
use ratatui::crossterm::event::{
    Event, KeyCode, KeyEvent, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};
use ratatui::style::{Color, Modifier};

use super::app::{App, Screen};

const SIZES: [(u16, u16); 2] = [(80, 24), (140, 45)];
const RING: &str = "Title: X\n\n\nCAT\nO#O\nWET\n\n\nA1. Pet\nA3. Damp\nD1. It moos\nD2. Child\n";
const PETS: &str = "Title: Pets\n\n\n##########\n#CAT######\n###O######\n###YAK####\n##########\n##########\n\
    ##########\n#####犬小屋##\n##########\n##########\n\n\nA1. It purrs\nA3. Shaggy ox\nA4. Kennel\nD2. Plaything\n";

struct Player {
    app: App,
    terminal: Terminal<TestBackend>,
}

impl Player {
    /// A game that has been open for 1:07.
    fn new(file: &PuzzleFile, rules: Rules, size: (u16, u16)) -> Self {
        let clock = clock();
        let games = Games::new(clock.clone(), Arc::new(MemoryStorage::default()));
        let mut session = games.open(NewGame::new(file.clone(), rules)).unwrap();
        // A game that is saved is no first game, so no guide comes before it.
        session.save();
        clock.advance(Duration::from_secs(67));
        Self::of(App::new(&games, Some(session)), size)
    }

    fn of(app: App, (width, height): (u16, u16)) -> Self {
        let mut player = Self { app, terminal: Terminal::new(TestBackend::new(width, height)).unwrap() };
        player.screen();
        player
    }

    /// `^` holds Ctrl for the next letter, and arrows, `\n`, `\t`, `⇤` and `⌫` are those keys.
    fn press(&mut self, keys: &str) -> &mut Self {
        let mut keys = keys.chars();
        while let Some(key) = keys.next() {
            let key = match key {
                '^' => KeyEvent::new(KeyCode::Char(keys.next().unwrap()), KeyModifiers::CONTROL),
                '\n' => KeyCode::Enter.into(),
                '\t' => KeyCode::Tab.into(),
                '⇤' => KeyCode::BackTab.into(),
                '⌫' => KeyCode::Backspace.into(),
                '←' => KeyCode::Left.into(),
                '↑' => KeyCode::Up.into(),
                '→' => KeyCode::Right.into(),
                '↓' => KeyCode::Down.into(),
                letter => KeyCode::Char(letter).into(),
            };
            self.app.handle(&Event::Key(key));
            self.screen();
        }
        self
    }

    fn screen(&mut self) -> String {
        self.terminal.draw(|frame| self.app.draw(frame)).unwrap();
        self.terminal.backend().to_string()
    }

    /// Whether a whole square is drawn as the cursor. A label in that style is only one character wide.
    fn cursor_is_in_view(&self) -> bool {
        let cells = &self.terminal.backend().buffer().content;
        cells.windows(2).any(|pair| pair.iter().all(|cell| cell.modifier.contains(Modifier::REVERSED)))
    }

    fn mask(&mut self) -> Vec<String> {
        let Screen::Game(game) = &mut self.app.screen else { panic!("no game is showing") };
        game.session.view().mask()
    }
}

fn clock() -> Arc<ManualClock> {
    Arc::new(ManualClock::new(Date::new(2027, 3, 1).unwrap()))
}

fn file(text: &str) -> PuzzleFile {
    PuzzleFile::read(text.as_bytes()).unwrap()
}

fn features() -> PuzzleFile {
    file(include_str!("../../tests/data/features.ipuz"))
}

/// Deduce shows HEART, and hides HEN, SUN, STAR and TIGER.
fn heart() -> PuzzleFile {
    let puzzle = file(include_str!("../../tests/data/heart.xd")).puzzle().clone();
    PuzzleFile::new(puzzle.with_given(puzzle.entries()[0].squares()))
}

fn largest() -> PuzzleFile {
    let words = [("11", "FIRST", "H"), ("ZV", "FINAL", "H"), ("IG", "MIDDLE", "H"), ("HI", "ODD", "V")];
    PuzzleFile::new(Puzzle::from_words(Size::MAX, words).unwrap())
}

#[test]
fn italics_and_shading_are_drawn() {
    let styled = |text: &str, has_style: fn(&Cell) -> bool| {
        let player = Player::new(&file(text), Rules::Solve, SIZES[0]);
        let cells = &player.terminal.backend().buffer().content;
        cells.iter().filter(|cell| has_style(cell)).map(Cell::symbol).collect::<String>()
    };
    let is_italic = |cell: &Cell| cell.modifier.contains(Modifier::ITALIC);
    assert_eq!(styled(include_str!("../../tests/data/faults/sup.ipuz"), is_italic), "Owed");
    let is_grey = |cell: &Cell| cell.bg == Color::Indexed(188);
    assert_eq!(styled("Title: T\nSpecial: shaded\n\n\nAB\nCd\n", is_grey), "░ ░");
}

#[test]
fn a_puzzle_from_the_right_is_drawn_and_walked_that_way() {
    let file = file(include_str!("../../tests/data/faults/rtl.ipuz"));
    let mut player = Player::new(&file, Rules::Solve, SIZES[0]);
    assert!(player.press("^osea").screen().contains("│ A │ E │ S │"));
    assert_eq!(player.press("→x").mask()[0], "SXA");

    let mut player = Player::new(&file, Rules::Classic, SIZES[0]);
    assert!(player.screen().contains("3   2   1"));
    assert_eq!(player.press("→\n").mask(), ["S..", "A..", "D.."]);
}

#[test]
fn each_game_screen_looks_as_it_should() {
    for (name, file, rules, keys) in [
        ("classic_start", file(PETS), Rules::Classic, ""),
        ("classic", file(PETS), Rules::Classic, "11\n86\n24\n3"),
        ("classic_end", file(PETS), Rules::Classic, "86\n24\n45\n"),
        ("classic_largest", largest(), Rules::Classic, "zz\n"),
        ("hunt_start", file(PETS), Rules::Hunt, ""),
        ("hunt", file(PETS), Rules::Hunt, "34\n^tca"),
        ("hunt_keys", file(PETS), Rules::Hunt, "?"),
        ("hunt_end", file(PETS), Rules::Hunt, "34\ncat\nyak\n86\n"),
        ("hunt_largest", largest(), Rules::Hunt, "ig\n"),
        ("deduce", heart(), Rules::Deduce, "22 d hog\n26 d tiger^p↓↓↓↓↓←←←+→-3 star\n^t^thex"),
        ("deduce_keys", heart(), Rules::Deduce, "?"),
        ("deduce_end", heart(), Rules::Deduce, "22 d hen\n36\n63 a star\n63 d sun\n"),
        ("solve_start", features(), Rules::Solve, ""),
        ("solve", features(), Rules::Solve, "sx^kw\t^pa^p#1d\n↑^estar\n^rs^r"),
        ("solve_keys", features(), Rules::Solve, "?"),
        ("solve_notes", features(), Rules::Solve, "^n"),
        ("solve_paused", features(), Rules::Solve, "^t"),
        ("solve_end", features(), Rules::Solve, "^rg"),
        ("solve_largest", largest(), Rules::Solve, "⇤⇤fin"),
    ] {
        for size in SIZES {
            insta::assert_snapshot!(
                format!("{name}_{}", size.0),
                Player::new(&file, rules, size).press(keys).screen()
            );
        }
    }
}

#[test]
fn the_menu_and_the_statistics_look_as_they_should() {
    let storage = Arc::new(MemoryStorage::default());
    for (name, moves) in [("a", 7), ("b", 9), ("c", 9), ("d", 10), ("e", 30)] {
        let result = format!(r#"{{"date": "2027-03-01", "moves": {moves}, "par": 10}}"#);
        let record = format!(
            r#"{{"version": 1, "rules": "hunt", "seconds": 0, "moves": [], "puzzle": 0, "result": {result}}}"#
        );
        storage.write(name, record.as_bytes(), false).unwrap();
    }
    let games = Games::new(clock(), storage);
    for size in SIZES {
        let mut player = Player::of(App::new(&games, None), size);
        insta::assert_snapshot!(format!("menu_{}", size.0), player.press("↓").screen());
        insta::assert_snapshot!(format!("statistics_{}", size.0), player.press("8").screen());
    }
}

#[test]
fn a_window_that_is_too_small_says_what_it_needs_and_takes_no_move() {
    let mut player = Player::new(&file(PETS), Rules::Classic, (40, 10));
    assert!(player.press("22\n").screen().contains("needs 50 columns and 16 lines"));
    assert_eq!(player.mask()[1], "..........");
}

#[test]
fn at_any_size_a_game_has_its_heading_its_cursor_and_its_keys_in_view() {
    for (width, height) in [(50, 16), (51, 17), (50, 90), (300, 16), (79, 23), (250, 90)] {
        for &rules in Rules::all() {
            // Deduce shows letters that are in no word, and refuses a board that has nothing else.
            let smallest = file(if rules == Rules::Deduce { "AB\nC." } else { "A.\n.B" });
            for file in [features(), largest(), smallest] {
                let mut player = Player::new(&file, rules, (width, height));
                for key in "→↓↓→".chars() {
                    let screen = player.press(&key.to_string()).screen();
                    let lines: Vec<_> = screen.lines().collect();
                    assert!(lines[0].contains(&rules.name().to_uppercase()), "{screen}");
                    assert!(lines[lines.len() - 1].contains("? keys"), "{screen}");
                    assert!(player.cursor_is_in_view(), "{screen}");
                }
                assert!(player.press("?").screen().contains(" Keys "));
                player.press("x→↓\n\t^tx^n");
            }
        }
    }
}

#[test]
fn a_window_of_one_character_shows_what_it_can() {
    assert_eq!(Player::new(&features(), Rules::Solve, (1, 1)).screen(), "\"C\"\n");
}

#[test]
fn the_result_of_a_check_stays_until_the_next_move() {
    let mut player = Player::new(&file(RING), Rules::Solve, (80, 24));
    for (keys, shows) in [("cx^kg", true), ("←", true), ("^u", false), ("^y", true), ("a", false)] {
        assert_eq!(player.press(keys).screen().contains("1 right, 1 wrong"), shows, "{keys}");
    }
}

#[test]
fn a_word_that_fails_in_deduce_can_be_slid_elsewhere_or_typed_over() {
    for keys in ["43 d sun\n↓↓\n", "73 d sun\n↑\n", "43 d sun\n63 d sun\n", "63 d sum\n⌫n\n", "sun\t↓←^p↓\n"]
    {
        let mask = Player::new(&heart(), Rules::Deduce, (80, 24)).press(keys).mask();
        assert_eq!(mask[5..], ["..S....", "..U....", "..N...."], "{keys:?}");
    }
}

#[test]
fn a_wasted_name_in_a_hunt_is_caught_before_it_is_a_move() {
    let screen = Player::new(&file(PETS), Rules::Hunt, (80, 24)).press("34\ntoy\n").screen();
    assert!(screen.contains("TOY is already showing.") && screen.contains("Moves 1"), "{screen}");
}

#[test]
fn the_first_deduce_waits_behind_the_guide() {
    let games = Games::new(clock(), Arc::new(MemoryStorage::default()));
    let mut player = Player::of(App::new(&games, None), (80, 24));
    insta::assert_snapshot!("guide_80", player.press("\n").screen());
    player.press("22 d hen\n26 d tiger\n63 a star\n63 d sun\n");
    assert!(player.screen().contains("Enter go on to your game"));
    assert!(player.press("\n").screen().contains("DEDUCE  2027-03-01"));
}

#[test]
fn a_click_digs_the_square_under_it() {
    let mut player = Player::new(&file(PETS), Rules::Classic, (80, 24));
    let kind = MouseEventKind::Down(MouseButton::Left);
    player.app.handle(&Event::Mouse(MouseEvent { kind, column: 7, row: 3, modifiers: KeyModifiers::NONE }));
    assert_eq!(player.mask()[1], ".CAT......");
}

/// The browser's cursor is tested by the same table.
#[test]
fn the_keys_that_solvers_know_do_what_they_expect() {
    type Cases = Vec<(String, Vec<String>)>;
    let puzzles: Vec<(String, Cases)> =
        serde_json::from_str(include_str!("../../tests/data/keys.json")).unwrap();
    for (puzzle, cases) in puzzles {
        for (keys, mask) in cases {
            assert_eq!(
                Player::new(&file(&puzzle), Rules::Solve, (80, 24)).press(&keys).mask(),
                mask,
                "{keys:?}"
            );
        }
    }
}

#[test]
fn a_clue_is_reached_by_its_number() {
    assert_eq!(Player::new(&file(RING), Rules::Solve, (80, 24)).press("#2\nx").mask()[0], "..X");
}

#[test]
fn tab_goes_to_the_next_clue() {
    assert_eq!(Player::new(&file(RING), Rules::Solve, (80, 24)).press("\tx").mask()[2], "X..");
}

#[test]
fn a_crossword_without_clues_shows_its_word_bank_and_a_letter_that_settles_it() {
    let mut player = Player::new(&file("CAT\nO.O\nWET"), Rules::Solve, (80, 24));
    assert_eq!(player.mask(), [".A.", ".#.", "..."]);
    let screen = player.screen();
    assert!(screen.contains("WORD BANK") && screen.contains("3  CAT, COW, TOT, WET"), "{screen}");
}

#[test]
fn a_preference_holds_for_the_next_game() {
    let games = Games::new(clock(), Arc::new(MemoryStorage::default()));
    let open = || {
        let session = games.open(NewGame::new(file(RING), Rules::Solve).saved(false)).unwrap();
        Player::of(App::new(&games, Some(session)), (80, 24))
    };
    assert!(open().press("^o").screen().contains("Moving on after a word is off."));
    assert_eq!(open().press("catw").mask()[2], "...");
}

#[test]
fn a_clue_is_explained_once_its_word_is_right() {
    let file = PuzzleFile::read(include_bytes!("../../tests/data/faults/clue-explanations.ipuz")).unwrap();
    let mut player = Player::new(&file, Rules::Solve, SIZES[0]);
    assert!(!player.press("cheat").screen().contains("Anagram"));
    assert!(player.press("⌫p").screen().contains("= Anagram of PEACH"));
    // With the cursor on the word, the status line has it too.
    let screen = player.press("^g1a\n").screen();
    assert!(screen.matches("Anagram of PEACH").count() == 2 && !screen.contains("CAPES"), "{screen}");
}

#[test]
fn burmese_is_typed_and_shown_with_its_signs_joined_or_apart() {
    for squares in [r#""ကော်", "ဖီ""#, r#""ကေ", "ာ်", "ဖီ""#] {
        let ipuz = format!(
            r#"{{"kind": "ipuz.org/crossword", "puzzle": [[{squares}]], "solution": [[{squares}]]}}"#
        );
        let mut player = Player::new(&PuzzleFile::read(ipuz.as_bytes()).unwrap(), Rules::Solve, SIZES[0]);
        let screen = player.press("ကော်ဖီ").screen();
        assert!(screen.contains("Solved in") && !screen.contains('?'), "{screen}");
    }
}
