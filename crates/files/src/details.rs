//! What a file says about its puzzle that a solver does not need, such as its editor. It is carried from
//! file to file, under each format's name for it.

use crosshunt_core::text;

use crate::findings::Findings;

/// A kind of detail. A name is empty where the format has none.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Kind {
    /// As a listing heads it, and as xd does if `is_in_xd`.
    pub(crate) label: &'static str,
    pub(crate) ipuz: &'static str,
    pub(crate) jpz: &'static str,
    pub(crate) is_in_xd: bool,
}

const fn kind(label: &'static str, ipuz: &'static str, jpz: &'static str, is_in_xd: bool) -> Kind {
    Kind { label, ipuz, jpz, is_in_xd }
}

const DATE: Kind = kind("Date", "date", "created", true);
const ANNOTATION: Kind = kind("Annotation", "annotation", "", false);
const FINAL_ANSWER: Kind = kind("Final answer", "answer", "", false);
const EXPLANATION: Kind = kind("Explanation", "explanation", "completion", false);

pub(crate) const KINDS: [Kind; 10] = [
    kind("Editor", "editor", "editor", true),
    kind("Publisher", "publisher", "publisher", true),
    kind("Publication", "publication", "", true),
    DATE,
    kind("Difficulty", "difficulty", "", true),
    kind("URL", "url", "", true),
    kind("Identifier", "uniqueid", "identifier", true),
    ANNOTATION,
    FINAL_ANSWER,
    EXPLANATION,
];

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Detail {
    pub(crate) kind: &'static Kind,
    /// One printable line. A date is `YYYY-MM-DD`.
    pub(crate) text: String,
}

impl Detail {
    pub(crate) fn labelled(label: &str, text: &str) -> Option<Self> {
        Some(Self { kind: KINDS.iter().find(|kind| kind.label == label)?, text: text::one_line(text) })
    }

    /// Whether it is the author's own note, which is never meant for a solver.
    pub(crate) fn is_private(&self) -> bool {
        *self.kind == ANNOTATION
    }

    /// Whether it is for a solver who has finished.
    pub(crate) fn is_for_the_end(&self) -> bool {
        [FINAL_ANSWER, EXPLANATION].contains(self.kind)
    }

    /// As ipuz wants it, where a date is `MM/DD/YYYY`.
    pub(crate) fn text_for_ipuz(&self) -> String {
        match numbers(&self.text, '-') {
            Some([year, month, day]) if *self.kind == DATE => format!("{month:02}/{day:02}/{year:04}"),
            _ => self.text.clone(),
        }
    }
}

/// The details for which `text_of` has some text.
pub(crate) fn gather(
    findings: &mut Findings,
    mut text_of: impl FnMut(&Kind, &mut Findings) -> String,
) -> Vec<Detail> {
    let mut details = Vec::new();
    for kind in &KINDS {
        let text = text::one_line(&text_of(kind, findings));
        if text.is_empty() {
            continue;
        }
        match if *kind == DATE { standard_date(&text).ok_or(text) } else { Ok(text) } {
            Ok(text) => details.push(Detail { kind, text }),
            // Other programs would refuse a file with it.
            Err(text) => findings.drop_named("date", &text),
        }
    }
    details
}

/// Reads a date as ipuz or xd writes it.
fn standard_date(text: &str) -> Option<String> {
    let month_first = numbers(text, '/').map(|[month, day, year]| [year, month, day]);
    let [year @ 1000..=9999, month @ 1..=12, day @ 1..=31] = month_first.or(numbers(text, '-'))? else {
        return None;
    };
    Some(format!("{year}-{month:02}-{day:02}"))
}

fn numbers(text: &str, separator: char) -> Option<[u16; 3]> {
    let numbers: Option<Vec<u16>> = text.split(separator).map(|number| number.parse().ok()).collect();
    numbers?.try_into().ok()
}
