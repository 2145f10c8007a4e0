//! Designs a pattern around theme entries that stay in their places, or around none. It tries one pattern after
//! another until one can be filled.

use crosshunt_core::parallel;
use crosshunt_core::random::Random;

use super::annealing::Walk;
use super::cost::{Aims, Judge};
use super::draft::Drafter;
use super::sketch::Sketch;
use super::theme::Theme;
use super::{Design, WEAK_SCORE};
use crate::SHORTEST_WORD;
use crate::error::Cause;
use crate::search::{Plan, Watch};
use crate::vocabulary::Vocabulary;

const BATCH: usize = 16;
const SMALL_GRID: usize = 8 * 8;
/// Each attempt gives so many placings of the theme a short walk, and the best of them a long one.
const PLACINGS: usize = 8;
/// For the long walk, and again for all the short ones. It is multiplied by the square of the area.
const WALKING_WORK: u64 = 3000;
/// Only grids larger than 21x21 are held back by this.
const MOST_WALKING_WORK: u64 = 800_000_000;
const HOT: f32 = 2.0;
const COLD: f32 = 0.1;
/// A pattern that takes more than this to fill would not be filled well.
const FILLING_WORK_PER_SQUARE: u64 = 500_000;
/// After each so many failures, patterns may have more words and more blocks.
const FAILURES_TO_LOOSEN: usize = 4;
/// After each so many, they may have words that score less.
const FAILURES_TO_LOWER_SCORES: usize = 16;

struct Attempt<'a> {
    design: Design<'a>,
    work: u64,
}

/// The first pattern that was filled, or else the last that was tried.
pub(crate) fn around_theme<'a>(
    theme: &Theme<'a>,
    vocabulary: &Vocabulary<'a>,
    plan: &Plan,
    most_failures: f64,
    watch: Watch,
) -> Result<Design<'a>, Cause> {
    // An editor would take the start or the end of an entry for a repeat: SNOW beside SNOWBLOWER.
    let mut vocabulary = vocabulary.clone();
    for word in theme.entries.iter().map(|entry| &entry.letters) {
        for length in SHORTEST_WORD..word.len() {
            vocabulary.ban(&word[..length]);
            vocabulary.ban(&word[word.len() - length..]);
        }
    }
    let mut random = Random::new(plan.seed);
    let is_filled = |attempt: &Option<Attempt>| attempt.as_ref().is_some_and(|it| it.design.is_filled());
    let (mut work, mut failures, mut done) = (0, 0, 0.0);
    loop {
        let batch: Vec<_> = (failures..failures + BATCH).map(|failures| (failures, random.bits())).collect();
        let attempt = |&(failures, seed): &_| attempt(theme, &vocabulary, failures, &mut Random::new(seed));
        let attempts = parallel::until(&batch, plan.threads, attempt, is_filled, || watch(done));
        let is_cut_short = attempts.len() < BATCH;
        failures += BATCH;
        work += attempts.iter().flatten().map(|attempt| attempt.work).sum::<u64>();
        done = f64::max(work as f64 / plan.work as f64, failures as f64 / most_failures);
        let last = attempts.into_iter().flatten().last().ok_or(Cause::NoRoom(theme.shape.size))?;
        if is_cut_short || done >= 1.0 || last.design.is_filled() {
            return Ok(last.design);
        }
    }
}

fn attempt<'a>(
    theme: &Theme<'a>,
    vocabulary: &Vocabulary<'a>,
    failures: usize,
    random: &mut Random,
) -> Option<Attempt<'a>> {
    let area = theme.shape.size.area();
    // One weak word spoils a small grid, and a small grid can do without it.
    let shares: &[f32] = if area <= SMALL_GRID { &[0.6, 0.45, WEAK_SCORE] } else { &[WEAK_SCORE] };
    let vocabulary = vocabulary.above(*shares.get(failures / FAILURES_TO_LOWER_SCORES).unwrap_or(&0.0));
    let (sketch, walking) = pattern(theme, &vocabulary, aims(theme, failures, random), random)?;
    let drafter = Drafter { vocabulary, wanted: theme.entries };
    if drafter.spells_no_word(&sketch) {
        return None;
    }
    let (draft, filling) = drafter.fill(&sketch, FILLING_WORK_PER_SQUARE * area as u64, random.bits());
    Some(Attempt { design: Design { drafter, draft: draft.ok_or(sketch) }, work: walking + filling })
}

/// With the work that it took.
fn pattern(theme: &Theme, vocabulary: &Vocabulary, aims: Aims, random: &mut Random) -> Option<(Sketch, u64)> {
    let work = (WALKING_WORK * (theme.shape.size.area() as u64).pow(2)).min(MOST_WALKING_WORK);
    let judge = Judge::new(vocabulary, theme.shape, theme.entries, aims);
    let mut walk = Walk::new(theme.place(random)?, judge, &[], random.bits());
    if !theme.entries.is_empty() {
        let tried = (0..PLACINGS).map_while(|_| theme.place(random)).map(|placing| {
            walk.restart(placing, 0.0);
            walk.anneal(HOT, COLD, work / PLACINGS as u64);
            (walk.sketch.clone(), walk.cost)
        });
        let (sketch, _) = tried.min_by(|a, b| a.1.total_cmp(&b.1))?;
        walk.restart(sketch, 0.0);
    }
    walk.anneal(HOT, COLD, work);
    Some((walk.sketch, walk.work))
}

/// A newspaper's at first, and less strict as patterns fail.
fn aims(theme: &Theme, failures: usize, random: &mut Random) -> Aims {
    let allowance = failures / FAILURES_TO_LOOSEN;
    let usual = Aims::of_newspaper(theme.shape, allowance);
    Aims {
        block: usual.block * (0.5 + random.fraction()),
        caution: usual.caution * (1.0 + allowance as f32),
        shortest_theme_entry: theme.shortest(),
        ..usual
    }
}
