//! Reads what is asked of a new grid: which words can go in it, and the size and the symmetry that suit them.

use std::cmp::Reverse;
use std::collections::HashSet;

use crosshunt_core::text::{in_series, printable};
use crosshunt_core::{Size, Warning};

use crate::dictionary::Alphabet;
use crate::error::{Cause, advice_to_fold};
use crate::pattern::{Shape, Theme, Wanted};
use crate::vocabulary::Vocabulary;
use crate::{SHORTEST_WORD, Style, Symmetry};

/// Constructors add a column for an entry in the middle with an even length.
const WIDER: usize = Size::STANDARD.cols() + 1;

/// Each theme entry that faces an ordinary word adds a long entry to the grid.
const MOST_ALONE: usize = 2;
/// From the most usual to the least, each with the number of entries that may do so.
const WAYS_TO_PLACE: [(Symmetry, usize); 4] = [
    (Symmetry::Rotational, 0),
    (Symmetry::Mirror, 0),
    (Symmetry::Rotational, MOST_ALONE),
    (Symmetry::None, 0),
];

/// The user's words.
pub(crate) struct Request {
    /// The required ones come first. Unless they are a theme, the longest of those do.
    pub(crate) wanted: Vec<Wanted>,
    /// The answers of all the words in order, with those that no grid of the size could hold.
    pub(crate) answers: Vec<String>,
    pub(crate) warnings: Vec<Warning>,
    size: Option<Size>,
    has_list: bool,
    /// Whether the words go across in symmetric places, as they do if there are none.
    pub(crate) is_theme: bool,
}

impl Request {
    pub(crate) fn new(
        keep: &[&str],
        prefer: &[&str],
        size: Option<Size>,
        style: Style,
        vocabulary: &Vocabulary,
    ) -> Result<Self, Cause> {
        match size {
            Some(size) if size.rows().min(size.cols()) < SHORTEST_WORD => return Err(Cause::TooSmall(size)),
            Some(size) if style == Style::Lattice && size.area() % 2 == 0 => {
                return Err(Cause::EvenLattice(size));
            }
            _ => {}
        }
        let largest = size.unwrap_or(Size::square(Size::MAX_SIDE));
        let is_theme = prefer.is_empty() && style == Style::Dense;
        let room = (largest, if is_theme { largest.cols() } else { largest.rows().max(largest.cols()) });
        let answer_of = |written: &str| vocabulary.dictionary.alphabet().symbols_of(written).concat();
        let mut request = Self {
            wanted: Vec::new(),
            answers: Vec::new(),
            warnings: Vec::new(),
            size,
            has_list: !prefer.is_empty(),
            is_theme,
        };
        for written in keep {
            let answer = answer_of(written);
            if request.answers.contains(&answer) {
                return Err(Cause::Repeated(answer));
            }
            // The list knows where the spaces go.
            let written = prefer.iter().find(|listed| answer_of(listed) == answer).unwrap_or(written);
            request.wanted.push(Wanted::new(written, true, room, vocabulary)?);
            request.answers.push(answer);
        }
        if !is_theme {
            request.wanted.sort_by_key(|word| Reverse(word.letters.len()));
        }
        let (mut seen, mut misfits, mut foreign) = (HashSet::new(), Vec::new(), Vec::new());
        seen.extend(request.answers.iter().cloned());
        for (written, answer) in prefer.iter().map(|written| (written, answer_of(written))) {
            if answer.is_empty() || !seen.insert(answer.clone()) {
                continue;
            }
            match Wanted::new(written, false, room, vocabulary) {
                Ok(wanted) => request.wanted.push(wanted),
                Err(Cause::UnknownLetter { .. }) => foreign.push(answer.clone()),
                Err(_) => misfits.push(answer.clone()),
            }
            request.answers.push(answer);
        }
        if !misfits.is_empty() {
            let text = format!(
                "a word must have from {SHORTEST_WORD} to {} letters, unlike {}",
                room.1,
                some_of(&misfits)
            );
            request.warnings.push(Warning::new(text));
        }
        if !foreign.is_empty() {
            let warning = Warning::new(format!("the dictionary lacks a letter of {}", some_of(&foreign)));
            let advice = foreign.iter().find_map(|answer| advice_to_fold(answer));
            request.warnings.push(advice.into_iter().fold(warning, Warning::advising));
        }
        request.is_theme |= request.wanted.is_empty();
        Ok(request)
    }

    pub(crate) fn size_for(&self, style: Style) -> Size {
        if self.has_list { self.size_for_list(style) } else { self.size_for_theme() }
    }

    /// The size that was given, or else the smallest with room for the words, which is 15x15 for most lists.
    fn size_for_list(&self, style: Style) -> Size {
        const SMALLEST: usize = 7;
        // For all of a list to go in, a grid needs so many squares for each word, and so many for ten letters.
        let (for_word, for_ten_letters) = if style == Style::Lattice { (10, 21) } else { (15, 31) };
        let lengths = || self.wanted.iter().map(|word| word.letters.len());
        let (letters, longest): (usize, _) = (lengths().sum(), lengths().max().unwrap_or(0));
        let area = (for_word * self.wanted.len()).max(for_ten_letters * letters / 10);
        let has_room = |&side: &usize| side >= longest && side * side >= area;
        let usual =
            (SMALLEST..Size::STANDARD.cols()).step_by(2).find(has_room).unwrap_or(Size::STANDARD.cols());
        self.size.unwrap_or(Size::square(usual.max(self.longest_required() | 1)))
    }

    /// The next larger size for a list, up to 15x15, unless one was given.
    pub(crate) fn size_after(&self, size: Size) -> Option<Size> {
        (self.size.is_none() && size.cols() < Size::STANDARD.cols()).then(|| Size::square(size.cols() + 2))
    }

    /// The size that was given, or else 15x15 unless an entry is too long for that.
    fn size_for_theme(&self) -> Size {
        self.size.unwrap_or(Size::square(Size::STANDARD.cols().max(self.longest_required() | 1)))
    }

    fn longest_required(&self) -> usize {
        self.wanted.iter().filter(|word| word.is_required).map(|word| word.letters.len()).max().unwrap_or(0)
    }

    /// The words as a theme, in the first shape that suits their lengths, with a warning if that is not the usual one.
    pub(crate) fn theme(
        &self,
        symmetry: Option<Symmetry>,
        style: Style,
        alphabet: &Alphabet,
    ) -> Result<(Theme<'_>, Option<Warning>), Cause> {
        let usual = Shape { size: self.size_for_theme(), style, symmetry: symmetry.unwrap_or_default() };
        let as_usual = Theme::new(&self.wanted, usual, 0, alphabet).map(|theme| (theme, None));
        if self.size.is_some() || self.wanted.is_empty() {
            return as_usual;
        }
        let wider = Size::new(Size::STANDARD.rows(), WIDER).unwrap_or(Size::STANDARD);
        let sizes =
            if self.longest_required() <= WIDER { &[Size::STANDARD, wider][..] } else { &[usual.size] };
        let ways = WAYS_TO_PLACE.into_iter().filter(|(way, _)| symmetry.is_none_or(|given| given == *way));
        for ((symmetry, most_alone), &size) in ways.flat_map(|way| sizes.iter().map(move |size| (way, size)))
        {
            let theme = Theme::new(&self.wanted, Shape { size, style, symmetry }, most_alone, alphabet);
            let Some(theme) = theme.ok().filter(Theme::has_room) else { continue };
            let changes = [
                (size != Size::STANDARD).then(|| format!("{} rows of {}", size.rows(), size.cols())),
                (symmetry != usual.symmetry).then(|| {
                    if symmetry == Symmetry::Mirror { "mirror symmetry" } else { "no symmetry" }.to_owned()
                }),
                (most_alone > 0).then(|| "ordinary words in place of partners".to_owned()),
            ];
            let changes: Vec<_> = changes.into_iter().flatten().collect();
            let text =
                format!("to suit the lengths of the theme entries, the grid has {}", changes.join(" and "));
            return Ok((theme, (!changes.is_empty()).then(|| Warning::new(text))));
        }
        as_usual
    }

    /// The first few of the required words that are long, as a theme to start from. Such a word is hard to fit into a
    /// pattern that was made without it.
    pub(crate) fn long_words(&self, shape: Shape, alphabet: &Alphabet) -> Option<Theme<'_>> {
        const MOST: usize = 4;
        let is_long = |word: &&Wanted| word.is_required && 5 * word.letters.len() >= 3 * shape.size.cols();
        let count = self.wanted.iter().take(MOST).take_while(is_long).count();
        let mut themes = (1..=count)
            .rev()
            .filter_map(|count| Theme::new(&self.wanted[..count], shape, MOST_ALONE, alphabet).ok());
        themes.find(Theme::has_room)
    }
}

/// The first few, and the number of the rest.
fn some_of(answers: &[String]) -> String {
    const MOST: usize = 5;
    let mut names: Vec<_> = answers.iter().take(MOST).map(|answer| printable(answer).into_owned()).collect();
    names.extend((answers.len() > MOST).then(|| format!("{} more", answers.len() - MOST)));
    in_series(&names, "and")
}
