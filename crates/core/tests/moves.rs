//! What holds under every rule set: outcomes, capabilities, and moves as they are typed.

use crosshunt_core::{Clue, Coord, Effect, Game, Move, Puzzle, Rules, Size};

fn game(rules: Rules) -> Game {
    let words = [("11", "CAT", "H"), ("13", "TOY", "V"), ("51", "OX", "H")];
    Game::new(Puzzle::from_words(Size::new(5, 5).unwrap(), words).unwrap(), rules)
}

#[track_caller]
fn assert_outcomes(rules: Rules, steps: &[(&str, Effect, &str)]) {
    let mut game = game(rules);
    for &(text, effect, square) in steps {
        let outcome = game.make_move(Move::parse(text).unwrap()).unwrap();
        assert_eq!((outcome.effect(), outcome.square()), (effect, Coord::parse(square)), "{text}");
        assert_eq!(game.outcomes().len(), game.moves().len());
    }
}

#[test]
fn a_classic_move_returns_its_outcome() {
    let steps = [
        ("dig 12", Effect::Found, "12"),
        ("dig 12", Effect::Missed, "12"),
        ("dig ZZ", Effect::Missed, ""),
        ("dig 44", Effect::Missed, "44"),
        ("undo", Effect::Undone, "44"),
        ("redo", Effect::Missed, "44"),
    ];
    assert_outcomes(Rules::Classic, &steps);
}

#[test]
fn a_move_in_a_hunt_returns_its_outcome() {
    let steps = [
        ("dig 11", Effect::Found, "11"),
        ("dig 11", Effect::Ignored, "11"),
        ("dig ZZ", Effect::Ignored, ""),
        ("dig 12", Effect::Missed, "12"),
        ("name top", Effect::Missed, ""),
        ("name toy", Effect::Named, "23"),
        ("hint", Effect::Hinted, "51"),
    ];
    assert_outcomes(Rules::Hunt, &steps);
}

#[test]
fn a_move_in_a_solve_returns_its_outcome() {
    let steps = [
        ("answer 1A cut", Effect::Wrote, ""),
        ("pencil 23 o", Effect::Wrote, "23"),
        ("undo", Effect::Undone, "23"),
        ("check", Effect::Checked, ""),
        ("reveal 1A", Effect::Revealed, ""),
    ];
    assert_outcomes(Rules::Solve, &steps);
}

#[test]
fn each_rule_set_does_what_its_capabilities_say() {
    for &rules in Rules::all() {
        assert_eq!(Rules::named(rules.name()), Some(rules));
        assert_eq!(game(rules).view().par().is_some(), rules.has_par(), "{rules}");
        let refusal = game(rules).play(Move::Undo).unwrap_err().to_string();
        assert_eq!(refusal == "there is nothing to undo", rules.may_undo(), "{rules}");
    }
}

#[test]
fn a_line_without_a_verb_is_the_rule_sets_shorthand() {
    for (rules, typed, read) in [
        (Rules::Classic, "[2, a]", Some("dig 2A")),
        (Rules::Hunt, "DIG  2 a", Some("dig 2A")),
        (Rules::Hunt, "what", Some("dig what")),
        (Rules::Solve, "1 across ice  cream", Some("answer 1A ice cream")),
        (Rules::Solve, "what", None),
    ] {
        assert_eq!(rules.read_typed_move(typed).map(|chosen| chosen.to_string()).as_deref(), read);
    }
}

#[test]
fn an_enumeration_is_known_apart_from_the_clue_or_at_its_end() {
    for (clue, states_lengths, is_phrase) in [
        (Clue::new("Cold treat").with_enumeration("3,5"), true, true),
        (Clue::new("Bone photo (1-3)"), true, true),
        (Clue::new("Pet (3)"), true, false),
        (Clue::new("Battle site (1066)"), false, false),
        (Clue::new("Pet ()"), false, false),
    ] {
        assert_eq!((clue.states_lengths(), clue.is_phrase()), (states_lengths, is_phrase), "{clue:?}");
    }
}
