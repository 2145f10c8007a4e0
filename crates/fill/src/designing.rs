//! Makes a new grid: chooses the search that suits the request, and turns its design into a [`Fill`].

use std::ops::ControlFlow;

use crosshunt_core::{Puzzle, Size, Warning};

use crate::filler::PATIENCE;
use crate::pattern::{self, Design, Shape, Theme, Wanted};
use crate::request::Request;
use crate::search::{self, Words};
use crate::{Fill, FillError, Filler, Outcome, Progress, ScoredWord, Style, Trouble, spelling};

/// So many patterns are tried before giving up, if that comes before the end of its patience.
const PATTERNS: f64 = 160.0;
/// The work of fitting a list into each square of a grid.
const FITTING_PER_SQUARE: f64 = 25e6;
/// The steps in a lattice are quicker than they are counted.
const FITTING_PER_LATTICE_SQUARE: f64 = 32e6;
/// A larger grid gets no more.
const MOST_SQUARES: usize = 21 * 21;
/// With no effort at all, a list would get no word in.
const LEAST_EFFORT: f64 = 0.05;
/// The share of the progress of a design around a list that goes to raising the score at the end.
const POLISHING_SHARE: f64 = 0.15;
/// For a grid that is only shown while the search goes on.
const BRIEF_POLISH: f64 = 0.1e9;

impl Filler<'_> {
    /// Makes a pattern of blocks of this size and fills it, as [`design`](Self::design) does with no list.
    ///
    /// # Errors
    /// The size is under 3x3, or the theme entries cannot be placed in it.
    pub fn build(&self, size: Size, theme: &[impl AsRef<str>]) -> Result<Fill, FillError> {
        self.design(Some(size), theme, &[""; 0])
    }

    /// Makes a pattern of blocks and fills it. The pattern is connected and has no word under three letters.
    ///
    /// The grid holds all the words to `keep`, and as many of those to `prefer` as are found room for, across or
    /// down. With none to prefer, those of a dense grid are its theme entries, and go across in symmetric places.
    /// With no size it takes one that suits the words.
    ///
    /// ```
    /// use crosshunt_fill::{Dictionary, Filler, Style};
    ///
    /// let dictionary = Dictionary::built_in();
    /// let filler = Filler::new(&dictionary, 1).style(Style::Lattice).effort(0.1);
    /// let fill = filler.design(None, &["Margaret"], &["sixty", "tango", "Dublin", "ox"])?;
    ///
    /// assert_eq!(fill.unplaced(), ["OX"]);
    /// # Ok::<(), crosshunt_fill::FillError>(())
    /// ```
    ///
    /// # Errors
    /// The size is under 3x3 or does not suit the style, or the words to keep cannot be placed in it.
    pub fn design(
        &self,
        size: Option<Size>,
        keep: &[impl AsRef<str>],
        prefer: &[impl AsRef<str>],
    ) -> Result<Fill, FillError> {
        let keep: Vec<_> = keep.iter().map(AsRef::as_ref).collect();
        let prefer: Vec<_> = prefer.iter().map(AsRef::as_ref).collect();
        let request = Request::new(&keep, &prefer, size, self.style, &self.vocabulary)?;
        if !request.is_theme {
            return self.around_list(&request);
        }
        let (theme, warning) =
            request.theme(self.symmetry, self.style, self.vocabulary.dictionary.alphabet())?;
        let design = self.around_theme(&theme, self.at_least(PATTERNS))?;
        self.show(&design, &request);
        let mut fill = self.polished_design(&design, &request, 0.0);
        fill.warnings.splice(..0, warning);
        Ok(fill)
    }

    fn around_theme<'d>(&'d self, theme: &Theme<'d>, patterns: f64) -> Result<Design<'d>, FillError> {
        let (plan, watch) =
            (self.plan(self.at_least(PATIENCE)), &mut |done| self.report(Progress::Searching(done)));
        Ok(pattern::around_theme(theme, &self.vocabulary, &plan, patterns, watch)?)
    }

    /// A grid whose size was left open grows for as long as that gets more of the words in.
    fn around_list(&self, request: &Request) -> Result<Fill, FillError> {
        let (mut design, mut search) = self.holding_list(request, request.size_for(self.style), 0)?;
        while search.is_continue()
            && design.words_in() < request.wanted.len()
            && let Some(size) = request.size_after(design.size())
        {
            let larger;
            (larger, search) = self.holding_list(request, size, design.words_in())?;
            if larger.words_in() <= design.words_in() {
                break;
            }
            design = larger;
        }
        Ok(self.polished_design(&design, request, 1.0 - POLISHING_SHARE))
    }

    /// Also says whether the search was stopped. It shows only grids with more words than `shown`.
    fn holding_list<'d>(
        &'d self,
        request: &'d Request,
        size: Size,
        shown: usize,
    ) -> Result<(Design<'d>, ControlFlow<()>), FillError> {
        let alphabet = self.vocabulary.dictionary.alphabet();
        let shape = Shape { size, style: self.style, symmetry: self.symmetry.unwrap_or_default() };
        let started =
            request.long_words(shape, alphabet).and_then(|theme| self.around_theme(&theme, 1.0).ok());
        let start = match started.filter(Design::is_filled) {
            Some(start) => start,
            None => self.around_theme(&Theme::new(&[], shape, 0, alphabet)?, self.at_least(PATTERNS))?,
        };
        let design = start.wanting(&request.wanted, &self.vocabulary);
        let per_square =
            if self.style == Style::Lattice { FITTING_PER_LATTICE_SQUARE } else { FITTING_PER_SQUARE };
        let usual = per_square * shape.size.area().min(MOST_SQUARES) as f64;
        let (plan, patience) =
            (self.plan(self.effort.max(LEAST_EFFORT) * usual), self.at_least(2.0 * usual) as u64);
        let mut search = ControlFlow::Continue(());
        let design = design.with_more_words(&plan, patience, &mut |done, better| {
            better.filter(|better| better.words_in() > shown).inspect(|better| self.show(better, request));
            search = self.report(Progress::Improving(done * (1.0 - POLISHING_SHARE)));
            search
        });
        Ok((design, search))
    }

    fn show(&self, design: &Design, request: &Request) {
        let Some((preview, (problem, words))) = self.preview.and_then(|it| Some((it, design.problem()?)))
        else {
            return;
        };
        let words =
            search::polish(&problem, words, &self.plan(BRIEF_POLISH), &mut |_| ControlFlow::Continue(()));
        let fill = self.fill_of(design, Some(&words), request);
        if fill.outcome == Outcome::Filled {
            preview(&fill);
        }
    }

    /// The progress that it reports starts from `done`.
    fn polished_design(&self, design: &Design, request: &Request, done: f64) -> Fill {
        let words =
            design.problem().map(|(problem, words)| self.polished(&problem, words, design.size(), done));
        self.fill_of(design, words.as_ref(), request)
    }

    fn fill_of(&self, design: &Design, words: Option<&Words>, request: &Request) -> Fill {
        let dictionary = self.vocabulary.dictionary;
        let text = |word: &Wanted| dictionary.alphabet().text(&word.letters);
        let (grid, puzzle) = (design.puzzle(&[]), design.puzzle(words.map_or(&[], Vec::as_slice)));
        let answers: Vec<_> = puzzle.entries().iter().map(|entry| puzzle.answer(entry)).collect();
        let required = request.wanted.iter().filter(|word| word.is_required).map(text);
        let missing: Vec<_> = required.filter(|answer| !answers.contains(answer)).collect();
        // Another pattern might have done, so nothing is proved.
        if words.is_none() || !missing.is_empty() {
            let trouble = if words.is_none() { Trouble::of_design() } else { Trouble::of_missing(&missing) };
            return Fill {
                warnings: request.warnings.clone(),
                ..Fill::failed(grid, Outcome::GaveUp, trouble)
            };
        }

        let chosen =
            puzzle.entries().iter().zip(&answers).filter(|(_, answer)| !request.answers.contains(answer));
        let scored = chosen.filter_map(|(entry, answer)| {
            Some(ScoredWord { entry: entry.id(), answer: answer.clone(), score: dictionary.score(answer)? })
        });
        let scored = scored.collect();
        let written =
            |answer: &str| request.wanted.iter().find(|word| text(word) == answer).map(|it| &it.written[..]);
        let puzzle = spelling::spelt(puzzle, dictionary, written, self.style == Style::Lattice);
        let unplaced = request.answers.iter().filter(|answer| !answers.contains(answer)).cloned().collect();
        let warnings = request.warnings.iter().cloned().chain(self.on_blocks(&grid)).collect();
        Fill { unplaced, warnings, ..Fill::filled(grid, puzzle, scored) }
    }

    fn on_blocks(&self, grid: &Puzzle) -> Option<Warning> {
        /// Newspapers have no rule for a smaller grid.
        const LEAST_AREA: usize = 13 * 13;
        let size = grid.size();
        let (blocks, most) = (grid.block_count(), self.style.most_blocks(size));
        (blocks > most && size.area() >= LEAST_AREA).then(|| {
            Warning::new(format!(
                "the grid has {blocks} blocks, where a newspaper's {size} has at most {most}: another seed or fewer words of your own may need fewer"
            ))
        })
    }
}
