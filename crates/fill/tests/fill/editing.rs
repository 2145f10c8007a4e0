//! What an editor asks of the filler: words for an entry, a region in several ways, and the least change.

use crosshunt_core::{Coord, EntryId, Puzzle};
use crosshunt_fill::{Damage, Fill, Filler, Outcome};

use crate::support::{ENGLISH, dictionary, grid, runs, text};

const SQUARE: &str = "cab ore wed cow are bed";
/// Two corners that one entry joins.
const CORNERS: &str = "....### ....### ....### ###.### ###.... ###.... ###....";

fn named(name: &str) -> EntryId {
    EntryId::parse(name).unwrap()
}

fn corner(rows: usize, cols: usize) -> Vec<Coord> {
    (0..rows).flat_map(|row| (0..cols).map(move |col| Coord::new(row, col))).collect()
}

#[test]
fn offers_pass_their_filter_and_plain_dead_ends_come_last() {
    let words = dictionary(&format!("{SQUARE} cub;90"));
    let offered = |filter| {
        let offers = Filler::new(&words, 1).offers(&grid("C.. ... ..."), named("1A"), filter, 9);
        let mut words: Vec<_> = offers.words.into_iter().map(|it| (it.is_dead_end, it.answer)).collect();
        assert!(words.is_sorted_by_key(|word| word.0));
        words.sort();
        words
            .into_iter()
            .map(|(is_dead, word)| if is_dead { word.to_lowercase() } else { word })
            .collect::<Vec<_>>()
    };
    assert_eq!(offered(""), ["CAB", "COW", "cub"]);
    for (filter, expected) in [
        ("b", "CAB cub"),
        ("?o", "COW"),
        ("c.b", "CAB cub"),
        ("*w", "COW"),
        ("*o", ""),
        ("c*a*b", "CAB"),
        ("é", ""),
    ] {
        assert_eq!(offered(filter).join(" "), expected, "{filter}");
    }
}

#[test]
fn an_offer_is_proved_or_ruled_out_as_a_whole_fill_would_be() {
    let (filler, open) =
        (Filler::new(&ENGLISH, 1).min_score(Some(60)).effort(0.0), grid("#.... ..... ..... ..... ....#"));
    let answers: Vec<_> =
        filler.offers(&open, named("1A"), "", 30).words.into_iter().map(|it| it.answer).collect();
    let mut seen = Vec::new();
    for answer in &answers {
        let tried =
            filler.clone().effort(1000.0).try_offers(&open, named("1A"), std::slice::from_ref(answer));
        let whole = filler.fill(&grid(&format!("#{answer} ..... ..... ..... ....#"))).unwrap();
        assert_eq!(tried, [whole.outcome()], "{answer}");
        seen.extend(tried);
    }
    assert!(seen.contains(&Outcome::Filled) && seen.contains(&Outcome::Impossible), "{seen:?}");
}

#[test]
fn the_survey_counts_the_letters_that_each_square_has_left() {
    let survey = Filler::new(&dictionary(SQUARE), 1).survey(&grid("C.. .R. ..D"));
    assert_eq!(survey.letters_left.iter().map(|(_, count)| *count).collect::<Vec<_>>(), [2, 2, 2, 1, 2, 1]);
}

#[test]
fn a_region_is_filled_alone_in_a_new_way_each_time_and_the_rest_can_follow() {
    let (filler, open) = (Filler::new(&ENGLISH, 1).effort(0.01), grid(CORNERS));
    let mut earlier: Vec<Puzzle> = Vec::new();
    for _ in 0..5 {
        let fill = filler.fill_region(&open, &corner(3, 4), &earlier);
        let rows = text(fill.puzzle());
        assert_eq!((rows[..24].contains('.'), &rows[24..]), (false, &CORNERS[24..]));
        assert!(!earlier.contains(fill.puzzle()) && fill.warnings().is_empty());
        assert_eq!(filler.fill(fill.puzzle()).unwrap().outcome(), Outcome::Filled);
        earlier.push(fill.puzzle().clone());
    }
}

#[test]
fn a_region_is_filled_with_a_warning_if_the_rest_cannot_be_and_its_fills_run_out() {
    let (words, open) = (dictionary(SQUARE), grid("...#.. ...### ...###"));
    let filler = Filler::new(&words, 1);
    let first = filler.fill_region(&open, &corner(3, 3), &[]);
    assert_eq!(first.warnings()[0].text, "no fill was found for the rest of the grid");
    assert_eq!(first.outcome(), Outcome::Filled);
    let both = [grid("CAB#.. ORE### WED###"), grid("COW#.. ARE### BED###")];
    assert_eq!(filler.fill_region(&open, &corner(3, 3), &both).outcome(), Outcome::GaveUp);
}

fn mended(filler: &Filler, before: &str, fixed: &str, precious: &[&str]) -> Fill {
    let precious: Vec<_> = precious.iter().map(|name| named(name)).collect();
    filler.mend(Damage {
        before: &grid(before),
        fixed: &grid(fixed),
        entry: named("1A"),
        precious: &precious,
    })
}

#[test]
fn a_ban_changes_one_square_if_that_will_do_and_spares_what_is_precious() {
    let words = dictionary(&format!("{SQUARE} tab tow car red"));
    let filler = Filler::new(&words, 1).ban("cab");
    let after = |precious| text(mended(&filler, "CAB ORE WED", "... ... ...", precious).puzzle());
    assert_eq!(after(&["3D"]), "TAB ORE WED");
    assert_eq!(after(&["1D"]), "CAR ORE WED");
    let hopeless = mended(&filler.clone().ban("tab").ban("car"), "CAB ORE WED", "... ... ...", &[]);
    assert_eq!(hopeless.outcome(), Outcome::GaveUp);
}

#[test]
fn a_new_word_changes_only_its_own_corner_and_old_words_need_not_be_in_the_dictionary() {
    let filler = Filler::new(&ENGLISH, 1).effort(0.01);
    let before = "SCAB### TORE### AWED### ###R### ###OXQZ ###CJJJ ###KZZZ";
    let rows = text(mended(&filler, before, &CORNERS.replacen("....", "STAB", 1), &[]).puzzle());
    assert!(rows.starts_with("STAB") && rows.ends_with(&before[23..]), "{rows}");
    let old = runs(before);
    assert!(runs(&rows).iter().all(|word| old.contains(word) || ENGLISH.score(word).is_some()), "{rows}");
}
