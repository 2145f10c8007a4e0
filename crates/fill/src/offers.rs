//! The words for one entry of a grid that is being edited: a list at once, and then a proof for each, in slices of
//! work that are short enough to break off between.

use std::collections::HashSet;
use std::ops::ControlFlow;

use crosshunt_core::{EntryId, Puzzle};

use crate::dictionary::{Alphabet, Letter, WordId};
use crate::search::{self, Finding};
use crate::{Filler, Outcome};

/// At an effort of 1, the work for each word that is tried, and after which no other is begun.
const SLICE: f64 = 30e6;

/// Some of the words that have an entry's letters.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Offers {
    /// By score, with the dead ends last.
    pub words: Vec<Offer>,
    /// How many there are in all.
    pub count: usize,
    /// How many of those are not known to be dead ends.
    pub fitting: usize,
}

/// A word for an entry.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Offer {
    /// Its letters.
    pub answer: String,
    /// How it is written, if it is several words.
    pub phrase: Option<String>,
    /// Its score in the dictionary.
    pub score: u16,
    /// Whether it is plain with no search that it leaves no fill.
    pub is_dead_end: bool,
}

/// For Crosshunt's own crates.
#[doc(hidden)]
impl Filler<'_> {
    /// The first words for an entry that pass a filter. In that, `?` or `.` is any letter and `*` is any run of them.
    /// Without those, its letters may be anywhere in a word.
    pub fn offers(&self, grid: &Puzzle, entry: EntryId, filter: &str, most: usize) -> Offers {
        let (grid, dictionary) = (self.open(grid), self.vocabulary.dictionary);
        let (Some(slot), Some(filter)) = (grid.slot_of(entry), Filter::new(filter, dictionary.alphabet()))
        else {
            return Offers::default();
        };
        let (problem, table) = (&grid.problem, grid.problem.slots[slot].table);
        // If the grid has no fill whatever goes here, that is no fault of these words.
        let live: Option<HashSet<WordId>> = search::candidates(problem, slot).ok().map(HashSet::from_iter);
        let is_live =
            |word: &WordId| live.as_ref().map_or(!problem.bars(slot, *word), |it| it.contains(word));
        let (fitting, dead): (Vec<_>, Vec<_>) =
            problem.matching(slot).filter(|&word| filter.passes(table.word(word))).partition(is_live);
        let offer = |(index, &word): (usize, &WordId)| Offer {
            answer: dictionary.alphabet().text(table.word(word)),
            phrase: dictionary.phrase(table.word(word)).map(str::to_owned),
            score: table.score(word),
            is_dead_end: index >= fitting.len(),
        };
        let words = fitting.iter().chain(&dead).take(most).enumerate().map(offer).collect();
        Offers { words, count: fitting.len() + dead.len(), fitting: fitting.len() }
    }

    /// Looks for a whole fill with each of these offers in the entry, for as many of them as one slice of work allows.
    /// That is at least one. The effort multiplies the slice.
    pub fn try_offers(&self, grid: &Puzzle, entry: EntryId, answers: &[String]) -> Vec<Outcome> {
        let (grid, plan) = (self.open(grid), self.plan(self.at_least(SLICE)));
        let slot = grid.slot_of(entry).filter(|_| grid.entries_without_words().is_empty());
        let with_answer = |answer: &str| {
            let letters = self.vocabulary.dictionary.alphabet().spell(answer)?;
            let table = Some(grid.problem.slots[slot?].table).filter(|it| it.length() == letters.len())?;
            Some(grid.problem.with_word(slot?, table.find(&letters)?))
        };
        let (mut outcomes, mut work) = (Vec::new(), 0);
        for answer in answers {
            let found =
                with_answer(answer).map(|it| search::find(&it, &plan, &mut |_| ControlFlow::Continue(())));
            outcomes.push(match found {
                Some((Finding::Filled(_), _)) => Outcome::Filled,
                Some((Finding::GaveUp(_), _)) => Outcome::GaveUp,
                Some((Finding::Impossible(_), _)) | None => Outcome::Impossible,
            });
            work += found.map_or(0, |(_, spent)| spent);
            if work >= plan.work {
                break;
            }
        }
        outcomes
    }
}

/// The stretches between its stars, in which `None` is any letter. The first starts a word, and the last ends it.
struct Filter(Vec<Vec<Option<Letter>>>);

impl Filter {
    const ANY_LETTER: [char; 2] = ['?', '.'];

    /// Nothing if it has a letter that no word has.
    fn new(typed: &str, alphabet: &Alphabet) -> Option<Self> {
        let whole = match (typed.contains('*'), typed.contains(Self::ANY_LETTER)) {
            (true, _) => typed.to_owned(),
            (false, true) => format!("{typed}*"),
            (false, false) => format!("*{typed}*"),
        };
        let stretch = |text: &str| {
            let runs = text
                .split(Self::ANY_LETTER)
                .map(|run| Some(alphabet.spell(run)?.into_iter().map(Some).collect()));
            Some(runs.collect::<Option<Vec<Vec<_>>>>()?.join(&None))
        };
        whole.split('*').map(stretch).collect::<Option<_>>().map(Self)
    }

    fn passes(&self, word: &[Letter]) -> bool {
        let is_at = |stretch: &[Option<Letter>], start: usize| {
            let letters = word.get(start..start + stretch.len());
            letters.is_some_and(|it| {
                it.iter().zip(stretch).all(|(&has, wanted)| wanted.is_none_or(|it| it == has))
            })
        };
        let [first, middle @ .., last] = &self.0[..] else { return false };
        let after = |from: usize, stretch: &Vec<_>| {
            (from..=word.len()).find(|&start| is_at(stretch, start)).map(|start| start + stretch.len())
        };
        let end = is_at(first, 0).then(|| middle.iter().try_fold(first.len(), after)).flatten();
        end.is_some_and(|end| end + last.len() <= word.len() && is_at(last, word.len() - last.len()))
    }
}
