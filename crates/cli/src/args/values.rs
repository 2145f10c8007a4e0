//! Parsers for the values of options.

use std::num::NonZero;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use crosshunt_core::{Rules, Size, SizeError};
use crosshunt_maker::Theme;

/// A value that is one of a few names, which help and completions then list.
pub(super) fn one_of<T: Clone + Send + Sync + 'static>(
    choices: impl IntoIterator<Item = (&'static str, T)>,
) -> impl TypedValueParser<Value = T> {
    let (names, values): (Vec<_>, Vec<_>) = choices.into_iter().unzip();
    PossibleValuesParser::new(names.clone()).try_map(move |chosen| {
        names
            .iter()
            .position(|name| name.eq_ignore_ascii_case(&chosen))
            .map(|index| values[index].clone())
            .ok_or("unknown")
    })
}

pub(super) fn rules() -> impl TypedValueParser<Value = Rules> {
    one_of(Rules::all().iter().map(|&rules| (rules.name(), rules)))
}

pub(super) fn theme() -> impl TypedValueParser<Value = Theme> {
    one_of(Theme::all().iter().map(|&theme| (theme.name(), theme)))
}

/// Rows and columns as they were typed. A size out of range is bad input rather than bad usage.
#[derive(Clone, Copy)]
pub(crate) struct Dimensions(i64, i64);

impl Dimensions {
    pub(crate) fn size(self) -> Result<Size, SizeError> {
        Size::classic(self.0, self.1)
    }
}

pub(super) fn dimensions(text: &str) -> Result<Dimensions, &'static str> {
    let numbers =
        |(rows, cols): (&str, &str)| Some(Dimensions(rows.trim().parse().ok()?, cols.trim().parse().ok()?));
    text.split_once(['x', 'X', '×']).and_then(numbers).ok_or("give rows and columns, such as 15x20")
}

pub(super) fn effort(text: &str) -> Result<f64, &'static str> {
    text.parse()
        .ok()
        .filter(|effort| (0.001..=100_000.0).contains(effort))
        .ok_or("give a number from 0.001 to 100000")
}

pub(super) fn copies(text: &str) -> Result<NonZero<usize>, &'static str> {
    text.parse()
        .ok()
        .filter(|copies: &NonZero<usize>| copies.get() <= 200)
        .ok_or("give a number from 1 to 200")
}
