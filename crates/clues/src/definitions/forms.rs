//! English inflections, both ways.

use std::sync::LazyLock;

use super::Part;

/// How a word stands to its base.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Form {
    Base,
    Plural,
    /// `walks`
    Present,
    Past,
    /// `eaten`, where that differs from the past tense.
    Participle,
    /// `walking`
    Gerund,
    Comparative,
    Superlative,
}

impl Form {
    pub(super) fn suits(self, part: Part) -> bool {
        match self {
            Self::Base => true,
            Self::Plural => part == Part::Noun,
            Self::Comparative | Self::Superlative => part == Part::Adjective,
            _ => part == Part::Verb,
        }
    }
}

/// Each is a base, a form, and the word in that form.
static IRREGULAR: LazyLock<Vec<(&str, Form, &str)>> = LazyLock::new(|| {
    let mut irregular =
        vec![("be", Form::Present, "is"), ("have", Form::Present, "has"), ("be", Form::Gerund, "being")];
    for (kind, groups) in crate::data_lines(crosshunt_fill::Dictionary::IRREGULAR_FORMS)
        .filter_map(|line| line.split_once(": "))
    {
        let forms: &[Form] = if kind == "nouns" { &[Form::Plural] } else { &[Form::Past, Form::Participle] };
        for (base, words) in groups.split(", ").filter_map(|group| group.split_once(' ')) {
            irregular.extend(forms.iter().zip(words.split(' ')).map(|(&form, word)| (base, form, word)));
        }
    }
    irregular
});

const ENDINGS: [(&str, Form); 6] = [
    ("s", Form::Plural),
    ("s", Form::Present),
    ("ed", Form::Past),
    ("ing", Form::Gerund),
    ("er", Form::Comparative),
    ("est", Form::Superlative),
];

/// The word itself, as WordNet spells it, and each base that it could be a form of, whether or not that is a word.
pub(super) fn bases_of(written: &str) -> Vec<(String, Form)> {
    let word = written.trim().to_lowercase().replace(' ', "_").replace('’', "'");
    let mut bases = vec![(word.clone(), Form::Base)];
    let irregular = IRREGULAR.iter().filter(|&&(base, _, inflected)| inflected == word && base != word);
    bases.extend(irregular.map(|&(base, form, _)| (base.to_owned(), form)));
    for (ending, form) in ENDINGS {
        let Some(stem) = word.strip_suffix(ending).filter(|stem| stem.len() > 1 && stem.is_ascii()) else {
            continue;
        };
        let shorter = &stem[..stem.len() - 1];
        let with_y =
            stem.strip_suffix("ie").or_else(|| stem.strip_suffix('i')).map(|stem| format!("{stem}y"));
        // Britain has `travelled` where America has `traveled`.
        let is_base = |base: &String| {
            inflected(base, form) == word || base == shorter && stem.ends_with("ll") && ending != "s"
        };
        let guesses = [stem.to_owned(), format!("{stem}e"), shorter.to_owned()].into_iter().chain(with_y);
        bases.extend(guesses.filter(|base| base.len() > 1).filter(is_base).map(|base| (base, form)));
    }
    bases
}

pub(crate) fn singulars(word: &str) -> Vec<String> {
    let plurals = bases_of(word).into_iter().filter(|(_, form)| *form == Form::Plural);
    plurals.map(|(base, _)| base.replace('_', " ")).collect()
}

pub(super) fn inflected(base: &str, form: Form) -> String {
    let listed = |form| IRREGULAR.iter().find(|it| it.0 == base && it.1 == form).map(|it| it.2.to_owned());
    let irregular = listed(form).or_else(|| listed(Form::Past).filter(|_| form == Form::Participle));
    irregular.unwrap_or_else(|| match form {
        Form::Base => base.to_owned(),
        Form::Plural | Form::Present => {
            let hisses = base.ends_with(['s', 'x', 'z'])
                || base.ends_with("sh")
                || base.ends_with("ch") && base != "stomach";
            match stem_before_y(base) {
                Some(stem) => format!("{stem}ies"),
                None if hisses || form == Form::Present && base.ends_with('o') => format!("{base}es"),
                None => format!("{base}s"),
            }
        }
        Form::Gerund if base.ends_with("ie") => format!("{}ying", base.trim_end_matches("ie")),
        Form::Gerund if base.ends_with("ee") || base.ends_with('y') => format!("{base}ing"),
        Form::Gerund => before_vowel(base) + "ing",
        Form::Past | Form::Participle => before_vowel(base) + "ed",
        Form::Comparative => before_vowel(base) + "er",
        Form::Superlative => before_vowel(base) + "est",
    })
}

/// `hop` becomes `hopp`, `hope` becomes `hop`, and `cry` becomes `cri`.
fn before_vowel(base: &str) -> String {
    const STRESSED_AT_THE_END: [&str; 14] = [
        "admit", "begin", "commit", "control", "emit", "forbid", "forget", "occur", "omit", "permit",
        "prefer", "refer", "regret", "transmit",
    ];
    let shape: String =
        base.replace("qu", "q").chars().map(|c| if is_vowel(c) { 'a' } else { 'b' }).collect();
    let is_short = shape.trim_start_matches('b') == "ab" && !base.ends_with(['w', 'x', 'y']);
    match (stem_before_y(base), base.chars().last()) {
        (Some(stem), _) => format!("{stem}i"),
        (_, Some(last)) if is_short || STRESSED_AT_THE_END.contains(&base) => format!("{base}{last}"),
        _ => base.strip_suffix('e').unwrap_or(base).to_owned(),
    }
}

fn stem_before_y(base: &str) -> Option<&str> {
    base.strip_suffix('y').filter(|stem| !stem.ends_with(is_vowel))
}

fn is_vowel(c: char) -> bool {
    "aeiou".contains(c)
}
