//! Parsers for the values of options.

use std::num::NonZero;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use crosshunt_core::{EntryId, Rules, Size, SizeError};
use crosshunt_maker::{Level, Maker, Theme};

/// A value that is one of a few names, which help and completions then list.
pub(super) fn one_of<T: Clone + Send + Sync + 'static>(
    choices: impl IntoIterator<Item = (&'static str, T)>,
) -> impl TypedValueParser<Value = T> {
    let choices: Vec<_> = choices.into_iter().collect();
    let names: Vec<_> = choices.iter().map(|&(name, _)| name).collect();
    PossibleValuesParser::new(names).map(move |chosen| {
        let choice = choices.iter().find(|(name, _)| name.eq_ignore_ascii_case(&chosen));
        choice.expect("clap lets only the names through").1.clone()
    })
}

pub(super) fn yes_or_no() -> impl TypedValueParser<Value = bool> {
    one_of([("yes", true), ("no", false)])
}

pub(super) fn filter(text: &str) -> Result<(String, String), &'static str> {
    let (column, value) = text.split_once('=').ok_or("give a column and a value, such as Week=4")?;
    Ok((column.trim().to_owned(), value.to_owned()))
}

pub(super) fn rules() -> impl TypedValueParser<Value = Rules> {
    one_of(Rules::all().iter().map(|&rules| (rules.name(), rules)))
}

pub(super) fn daily_rules() -> impl TypedValueParser<Value = Rules> {
    one_of(crosshunt_play::daily_rules().map(|rules| (rules.name(), rules)))
}

pub(super) fn level(text: &str) -> Result<Level, &'static str> {
    text.parse().ok().and_then(Level::new).ok_or("give a number from 1 to 5")
}

pub(super) fn theme() -> impl TypedValueParser<Value = Theme> {
    one_of(Theme::all().iter().map(|&theme| (theme.name(), theme)))
}

/// Rows and columns as they were typed. A size out of range is bad input rather than bad usage.
#[derive(Clone, Copy)]
pub(crate) struct Dimensions {
    rows: i64,
    cols: i64,
}

impl Dimensions {
    pub(crate) fn size(self) -> Result<Size, SizeError> {
        Size::classic(self.rows, self.cols)
    }

    pub(crate) fn at_least(self, side: usize) -> Result<Size, SizeError> {
        Size::at_least(side, self.rows.into(), self.cols.into())
    }
}

pub(super) fn dimensions(text: &str) -> Result<Dimensions, &'static str> {
    const ADVICE: &str = "give rows and columns, such as 15x20";
    let (rows, cols) = text.split_once(['x', 'X', '×']).ok_or(ADVICE)?;
    let number = |side: &str| side.trim().parse().map_err(|_| ADVICE);
    Ok(Dimensions { rows: number(rows)?, cols: number(cols)? })
}

pub(super) fn effort(text: &str) -> Result<f64, &'static str> {
    match text.parse() {
        Ok(effort) if (0.001..=100_000.0).contains(&effort) => Ok(effort),
        _ => Err("give a number from 0.001 to 100000"),
    }
}

pub(super) fn effort_or_none(text: &str) -> Result<f64, &'static str> {
    if text.parse() == Ok(0.0) {
        Ok(0.0)
    } else {
        effort(text).map_err(|_| "give 0, or a number from 0.001 to 100000")
    }
}

pub(super) fn entry(text: &str) -> Result<EntryId, &'static str> {
    EntryId::parse(text).ok_or("give a number and a direction, such as 17A or 3D")
}

pub(super) fn copies(text: &str) -> Result<NonZero<usize>, String> {
    match text.parse::<NonZero<usize>>() {
        Ok(copies) if copies.get() <= Maker::MAX_COPIES => Ok(copies),
        _ => Err(format!("give a number from 1 to {}", Maker::MAX_COPIES)),
    }
}

pub(super) fn message(text: &str) -> Result<String, String> {
    let most = crosshunt_formats::Handout::LONGEST_MESSAGE;
    let fits = crosshunt_core::text::graphemes(text).count() <= most;
    if fits { Ok(text.to_owned()) } else { Err(format!("a message has at most {most} characters")) }
}
