//! The rules of solve, and the text form of moves.

use crosshunt_core::{Coord, Game, Grid, Guess, Mark, Move, Puzzle, Rules, Size, Square};

/// 1A is STARÉS, with STAR in one square. 2D is SO, and its O is given.
fn puzzle() -> Puzzle {
    let rows = [["STAR", "É", "S"], [".", ".", "O"]];
    let square = |at: Coord| Square::from_symbol(rows[at.row()][at.col()]).unwrap().with_given(at.row() == 1);
    Puzzle::new(Grid::from_fn(Size::new(2, 3).unwrap(), square))
}

fn after(moves: &[&str]) -> Game {
    let mut game = Game::new(puzzle(), Rules::Solve);
    moves.iter().for_each(|text| game.play(Move::parse(text).unwrap()).unwrap());
    game
}

fn marks(game: &Game) -> Vec<Mark> {
    game.view().solve().unwrap().guesses().row(0).iter().map(Guess::mark).collect()
}

#[test]
fn an_answer_is_right_without_accents_and_with_a_rebus_in_any_form() {
    for answer in ["ses", "SÉS", "[star]es", "stares", "s e s"] {
        assert!(after(&[&format!("answer 1A {answer}")]).view().is_done(), "{answer}");
    }
    for answer in ["tes", "[sta]es", "se."] {
        assert!(!after(&[&format!("answer 1A {answer}")]).view().is_done(), "{answer}");
    }
}

#[test]
fn the_view_tells_nothing_until_a_check() {
    let (right, wrong) = (after(&["write 12 e"]), after(&["write 12 x"]));
    assert_eq!(wrong.view().mask(), [".X.", "##O"]);
    assert_eq!((right.view().score(), marks(&right)), (wrong.view().score(), marks(&wrong)));
    let blank = right.view().solve().unwrap().blank();
    assert_eq!(blank.answer(&blank.entries()[0]), "???");
}

#[test]
fn checks_and_reveals_cover_a_square_a_word_or_the_grid() {
    use Mark::*;
    assert_eq!(marks(&after(&["answer 1A sx.", "check"])), [Right, Wrong, Unchecked]);
    assert_eq!(marks(&after(&["answer 1A sxx", "check 2D"])), [Unchecked, Unchecked, Wrong]);
    assert_eq!(marks(&after(&["answer 1A sxx", "check", "write 12 y"])), [Right, Unchecked, Wrong]);
    assert_eq!(marks(&after(&["reveal square 12"])), [Unchecked, Revealed, Unchecked]);
    let revealed = after(&["answer 1A sx.", "reveal grid"]);
    assert_eq!(marks(&revealed), [Right, Revealed, Revealed]);
    assert!(revealed.view().is_done() && revealed.view().score() == 5);
}

#[test]
fn undo_and_redo_go_back_and_forth() {
    let mask = |moves| after(moves).view().mask().remove(0);
    assert_eq!(mask(&["write 11 a", "pencil 12 b", "undo", "undo"]), "...");
    assert_eq!(mask(&["write 11 a", "pencil 12 b", "undo", "undo", "redo"]), "A..");
    let refusal = after(&["write 11 a", "undo", "write 12 b"]).play(Move::Redo).unwrap_err();
    assert_eq!(refusal.to_string(), "there is nothing to redo");
}

#[test]
fn a_refused_move_changes_nothing() {
    for (text, message) in [
        ("answer 9A cat", "there is no 9A"),
        ("answer 1A cats", "1A has 3 squares"),
        ("answer 1A ab\x1b", "the control character U+001B is not a letter"),
        ("write 21 a", "square 21 cannot be written in"),
        ("write 23 a", "square 23 cannot be written in"),
        ("check square ZZ", "square ZZ cannot be written in"),
        ("dig 11", "the solve rules have no such move"),
    ] {
        let mut game = after(&[]);
        assert_eq!(game.play(Move::parse(text).unwrap()).unwrap_err().to_string(), message);
        assert_eq!(game, after(&[]));
    }
}

#[test]
fn letters_from_a_file_are_carried_on_and_survive_undo() {
    let started = Grid::filled(puzzle().size(), Guess::new("s").with_mark(Mark::Revealed));
    let mut game = Game::with_guesses(puzzle(), Rules::Solve, &started);
    game.play(Move::parse("write 12 x").unwrap()).unwrap();
    game.play(Move::Undo).unwrap();
    assert_eq!(game.view().mask(), ["SSS", "##O"]);
}

#[test]
fn a_move_reads_back_from_its_text() {
    let texts = "dig 2A|dig |dig  x|name ice cream|hint|answer 12D CAT|write 2A  |write 2A |pencil 11 STAR|check grid|\
        check square 2A|reveal 2A|undo|redo";
    for text in texts.split('|') {
        assert_eq!(Move::parse(text).unwrap().to_string(), text);
    }
}

#[test]
fn the_fingerprint_never_changes() {
    assert_eq!(puzzle().fingerprint(), 7_975_835_703_565_303_260);
}

#[test]
fn an_accent_may_be_left_off_but_not_added_or_changed() {
    for (answer, guess, is_right) in [
        ("Ñ", "n", true),
        ("N", "ñ", false),
        ("É", "è", false),
        ("O", "ø", false),
        ("Ế", "ê", true),
        ("Ế", "ề", false),
        ("Ε", "έ", true),
        ("Е", "ё", true),
        ("ÉTÉ", "e", true),
        ("ÉTÉ", "è", false),
        ("AE", "æ", true),
    ] {
        let puzzle = Puzzle::new(Grid::filled(Size::new(1, 1).unwrap(), Square::new(answer).unwrap()));
        let mut game = Game::new(puzzle, Rules::Solve);
        game.play(Move::Write(Coord::new(0, 0), guess.into())).unwrap();
        assert_eq!(game.view().is_done(), is_right, "{guess} for {answer}");
    }
    assert!(after(&[]).play(Move::parse("answer 1A stàres").unwrap()).is_err());
}

#[test]
fn a_reveal_still_counts_when_it_is_undone() {
    let game = after(&["reveal square 11", "undo", "answer 1A ses"]);
    assert_eq!((game.view().is_done(), game.view().solve().unwrap().revealed()), (true, 1));
}
