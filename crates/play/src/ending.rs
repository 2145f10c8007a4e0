//! What is said about a finished game, and the lines that share a daily.

use std::cmp::Ordering;
use std::fmt;

use crosshunt_core::text::{self, counted};
use crosshunt_core::{Effect, Par, Verdict};

use crate::Session;
use crate::boards::Series;

/// A longer game would fill a message with symbols.
const MOST_SYMBOLS: usize = 24;

/// What is said about a finished game, in parts for a screen to arrange. It prints as all of them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ending {
    headline: String,
    figures: Vec<String>,
    remarks: Vec<String>,
    explanations: Vec<(String, String)>,
    share: Vec<String>,
}

impl Ending {
    pub(crate) fn of(session: &Session) -> Self {
        let view = session.view();
        let verdict = view.verdict();
        let manner = verdict.manner.as_ref().map(|manner| format!(", {manner}")).unwrap_or_default();
        let headline = if view.rules().is_timed() {
            format!("Solved in {}{manner}.", session.time_shown())
        } else {
            format!("Finished{manner}!")
        };
        let mut judgement = match (view.par(), verdict.faults) {
            (Some(par), _) => Judgement::by_par(view.moves(), par),
            (None, Some(faults)) => Judgement::by_faults(faults, &verdict, &session.time_shown()),
            (None, None) => Judgement::default(),
        };
        if !session.earlier.is_none() {
            judgement.remarks.retain(|remark| remark != Judgement::PERFECT);
            judgement.remarks.extend(session.earlier.remarks(view));
        }
        Self {
            headline,
            figures: verdict.figures.iter().map(|(label, value)| format!("{label}: {value}")).collect(),
            remarks: judgement.remarks,
            explanations: session.assignment().file().explanations(),
            share: share(session, judgement.in_brief).unwrap_or_default(),
        }
    }

    /// `Finished!`, or `Solved in 4:07, with nothing revealed.`
    pub fn headline(&self) -> &str {
        &self.headline
    }

    /// Each with its label, such as `Score: 25`.
    pub fn figures(&self) -> &[String] {
        &self.figures
    }

    /// Sentences on how good the game was.
    pub fn remarks(&self) -> &[String] {
        &self.remarks
    }

    /// What the puzzle's file keeps for the end, such as a final answer or how a clue works, each after its label.
    pub fn explanations(&self) -> &[(String, String)] {
        &self.explanations
    }

    /// Lines to share about a daily, which hold no word and no place. Other games have none.
    pub fn share(&self) -> &[String] {
        &self.share
    }
}

/// For Crosshunt's own crates.
#[doc(hidden)]
impl Ending {
    /// The headline and the figures, for a screen with room for them on one line.
    pub fn first_line(&self) -> String {
        if self.figures.is_empty() {
            self.headline.clone()
        } else {
            format!("{} {}", self.headline, self.figures.join("  "))
        }
    }

    /// The [explanations](Self::explanations), as a line for each.
    pub fn explanation_lines(&self) -> Vec<String> {
        self.explanations.iter().map(|(label, text)| format!("{label}: {}", text::one_line(text))).collect()
    }
}

impl fmt::Display for Ending {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.first_line())?;
        for remark in &self.remarks {
            write!(f, "\n{remark}")?;
        }
        for line in self.explanation_lines() {
            write!(f, "\n{line}")?;
        }
        if !self.share.is_empty() {
            write!(f, "\n\n{}", self.share.join("\n"))?;
        }
        Ok(())
    }
}

/// How good a game was.
#[derive(Default)]
struct Judgement {
    remarks: Vec<String>,
    /// For the lines to share.
    in_brief: String,
}

impl Judgement {
    const PERFECT: &str = "A perfect game!";

    fn by_par(moves: usize, par: Par) -> Self {
        let result = against_par(moves as i64 - par.moves as i64, "");
        let perfection = if moves <= par.perfect {
            Self::PERFECT.to_owned()
        } else {
            format!("A perfect game takes {}.", counted(par.perfect, "move"))
        };
        Self {
            remarks: vec![format!("Par is {}, so that is {result}.", par.moves), perfection],
            in_brief: format!("{}, par {}, perfect {}", counted(moves, "move"), par.moves, par.perfect),
        }
    }

    fn by_faults(faults: usize, verdict: &Verdict, time: &str) -> Self {
        if faults == 0 {
            return Self { remarks: vec![Self::PERFECT.to_owned()], in_brief: format!("{time}, perfect") };
        }
        let figures =
            verdict.figures.iter().map(|(label, value)| format!(", {} {value}", label.to_lowercase()));
        Self { remarks: Vec::new(), in_brief: format!("{time}{}", figures.collect::<String>()) }
    }
}

/// `2 under par`, or with a `suffix` to its number, `6+ over par`.
pub(crate) fn against_par(difference: i64, suffix: &str) -> String {
    let moves = difference.unsigned_abs();
    match difference.cmp(&0) {
        Ordering::Less => format!("{moves}{suffix} under par"),
        Ordering::Equal => "on par".to_owned(),
        Ordering::Greater => format!("{moves}{suffix} over par"),
    }
}

fn share(session: &Session, result: String) -> Option<Vec<String>> {
    let (daily, series) = session.daily.zip(Series::of(session.view().rules()))?;
    let practice = if daily.practice { ", practice" } else { "" };
    let mut symbols = session.game.outcomes().iter().filter_map(|outcome| symbol(outcome.effect()));
    let mut shown: String = symbols.by_ref().take(MOST_SYMBOLS).collect();
    if symbols.next().is_some() {
        shown.push('…');
    }
    Some(vec![
        format!("{} {} (edition {}{practice})", series.title, daily.date, daily.edition),
        result,
        shown,
    ])
}

fn symbol(effect: Effect) -> Option<char> {
    match effect {
        Effect::Found => Some('🟩'),
        Effect::Named => Some('⭐'),
        Effect::Missed => Some('❌'),
        Effect::Hinted => Some('💡'),
        _ => None,
    }
}
