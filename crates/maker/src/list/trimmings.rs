//! Takes off what vocabulary books and web pages put round a word: `der Tisch, -e`, `delay /dɪˈleɪ/ (n)`.
//!
//! `la` is also the start of `la-di-da`, so a kind of trimming comes off only if the list has the habit of it.

use crosshunt_core::text::{comparable, in_series, quoted};
use crosshunt_core::{Setting, Warning};

use super::cells::Source;
use super::likeness::without_brackets;
use super::{ColumnPair, RowRole};

/// Short for parts of speech, genders and numbers, in lower case and without their full stops.
const GRAMMAR_ABBREVIATIONS: &str = "\
    n v a s m f c u adj adv prep conj pron interj int det art num aux vb vt vi vr phr expr exp pl sg sing \
    nm nf nmf mf nt mpl fpl npl masc fem neut subst sust irr inf sb sth сущ гл прил нар м ж ср";
const GRAMMAR_NAMES: &str = "\
    noun verb adjective adverb preposition conjunction pronoun interjection determiner phrase phrasal idiom plural";

const GERMAN_ARTICLES: &str = "der die das";
const ENGLISH_ARTICLES: &str = "the a an to";
/// German's others, and those of Dutch, French, Spanish, Italian, Portuguese, the Nordic languages and Greek.
const ARTICLES: &str = "\
    ein eine de het le la les un une des el los las una il lo i gli uno o os as um uma \
    en ett et ο η το οι τα";
const ELIDED_ARTICLES: [&str; 4] = ["l'", "l’", "un'", "un’"];

const FOOTNOTE_SIGNS: &str = "*†‡⁰¹²³⁴⁵⁶⁷⁸⁹";
const PHONETIC_LETTERS: &str = "ˈˌːəɪʊɛæɑɒɔʌɜθðʃʒŋɡɹɐʁɲɥ";

/// One kind of trimming.
struct Trimming {
    name: &'static str,
    /// The text without it, if it has one.
    without: fn(&str) -> Option<String>,
    habit: Habit,
}

/// How many cells of a column must have a trimming for it to come off.
#[derive(Clone, Copy)]
enum Habit {
    /// It is never part of an answer.
    One,
    Two,
    /// And two at least. A vocabulary's verbs and adjectives have no articles.
    AThird,
}

/// In the order in which they come off, from the outside in.
const OF_WORDS: [Trimming; 7] = [
    Trimming { name: "footnote marks", without: without_footnote, habit: Habit::One },
    Trimming { name: "pronunciations", without: without_pronunciation, habit: Habit::One },
    Trimming { name: "notes in brackets", without: without_notes, habit: Habit::Two },
    Trimming { name: "footnote marks", without: without_footnote_sign, habit: Habit::Two },
    Trimming { name: "parts of speech", without: without_grammar, habit: Habit::AThird },
    Trimming { name: "endings", without: without_endings, habit: Habit::Two },
    Trimming { name: "articles", without: without_article, habit: Habit::AThird },
];

/// A pronunciation would give its answer away. A part of speech helps, and stays.
const OF_CLUES: [Trimming; 3] = [
    Trimming { name: "semicolons", without: |clue| kept(clue.strip_suffix(';')?), habit: Habit::AThird },
    Trimming { name: "footnote marks", without: without_numbered_footnotes, habit: Habit::Two },
    Trimming { name: "pronunciations", without: without_first_pronunciation, habit: Habit::AThird },
];

impl Source {
    /// Takes the trimmings off the words and the clues, and says so once for each.
    pub(super) fn trim(&mut self) {
        self.trim_cells("words", &OF_WORDS, |pair| Some(pair.word));
        self.trim_cells("clues", &OF_CLUES, |pair| pair.clue);
    }

    fn trim_cells(&mut self, what: &str, trimmings: &[Trimming], pick: fn(&ColumnPair) -> Option<usize>) {
        let mut is_picked = Vec::new();
        for column in self.reading.columns.iter().filter_map(pick) {
            is_picked.resize(is_picked.len().max(column + 1), false);
            is_picked[column] = true;
        }
        let rows = self.rows.iter_mut().filter(|row| matches!(row.role, RowRole::Words | RowRole::Filtered));
        let mut cells: Vec<&mut String> = rows
            .flat_map(|row| row.cells.iter_mut().zip(&is_picked))
            .filter_map(|(cell, &is_picked)| (is_picked && !cell.is_empty()).then_some(cell))
            .collect();

        let mut names: Vec<String> = Vec::new();
        let mut example = None;
        for Trimming { name, without, habit } in trimmings {
            let trimmed: Vec<_> =
                cells.iter().enumerate().filter_map(|(index, cell)| Some((index, without(cell)?))).collect();
            if !habit.is_met(trimmed.len(), cells.len()) {
                continue;
            }
            for (index, text) in trimmed {
                let before = std::mem::replace(cells[index], text);
                example.get_or_insert((index, before));
            }
            if !names.iter().any(|named| named == name) {
                names.push((*name).to_owned());
            }
        }
        if let Some((index, before)) = example {
            let (names, before, after) = (in_series(&names, "and"), quoted(&before), quoted(cells[index]));
            let note =
                Warning::new(format_args!("{names} were taken off the {what}, so {before} is {after}"));
            self.notes.push(note.advising(Setting::KeepTrimmings.which("keeps them")));
        }
    }
}

impl Habit {
    fn is_met(self, count: usize, cells: usize) -> bool {
        match self {
            Self::One => count > 0,
            Self::Two => count > 1,
            Self::AThird => count > 1 && 3 * count >= cells,
        }
    }
}

/// A word with every trimming off, to judge it by. An English article stays, since `a pet` is more often a clue.
pub(super) fn bare(cell: &str) -> String {
    let is_english =
        cell.split_once(' ').is_some_and(|(first, _)| is_in(ENGLISH_ARTICLES, &first.to_lowercase()));
    let trimmings = OF_WORDS.iter().filter(|trimming| !(is_english && trimming.name == "articles"));
    trimmings.fold(cell.to_owned(), |cell, trimming| (trimming.without)(&cell).unwrap_or(cell))
}

/// Whether a text is nothing but a pronunciation or a part of speech.
pub(super) fn is_all_trimmings(text: &str) -> bool {
    length_of_trimmings(text) == text.len()
}

/// Where the pronunciation and the part of speech end in `abate /əˈbeɪt/ (v.) to lessen`.
pub(super) fn end_after_word(line: &str) -> Option<usize> {
    const MOST_WORDS: usize = 4;
    let starts = line.match_indices([' ', '(', '（']).take(MOST_WORDS);
    starts.filter(|&(at, _)| at > 0).find_map(|(at, _)| {
        let length = length_of_trimmings(&line[at..]);
        (length > 0).then_some(at + length)
    })
}

/// How much of the start of a text is pronunciations and parts of speech.
fn length_of_trimmings(text: &str) -> usize {
    let mut rest = text;
    loop {
        let next = rest.trim_start_matches([' ', '/', '&']);
        let abbreviation = || next.split_once('.').filter(|(name, _)| is_grammar(name)).map(|(_, rest)| rest);
        let bracketed = || {
            let (inside, rest) = next.strip_prefix(['(', '（'])?.split_once([')', '）'])?;
            is_grammar(inside).then_some(rest)
        };
        let after = after_pronunciation(rest.trim_start()).or_else(bracketed).or_else(abbreviation);
        match after {
            Some(after) => rest = after,
            None if is_grammar(next) && next.len() > 1 => return text.len(),
            None => return text.len() - rest.len(),
        }
    }
}

/// `adj.`, `n, m` or `phrasal verb`.
pub(super) fn is_grammar(text: &str) -> bool {
    const MAX_BYTES: usize = 30;
    let mut parts = text.split([' ', '.', ',', '/', '&']).filter(|part| !part.is_empty()).peekable();
    text.len() <= MAX_BYTES
        && parts.peek().is_some()
        && parts.all(|part| is_in(GRAMMAR_ABBREVIATIONS, part) || is_in(GRAMMAR_NAMES, &part.to_lowercase()))
}

fn is_in(words: &str, word: &str) -> bool {
    words.split(' ').any(|known| known == word)
}

/// What follows `/dɪˈleɪ/` or `[dɪˈleɪ]` at the start of a text.
fn after_pronunciation(text: &str) -> Option<&str> {
    let close = match text.chars().next()? {
        '[' => ']',
        mark @ ('/' | '\\') => mark,
        _ => return None,
    };
    let (inside, rest) = text[1..].split_once(close)?;
    let is_sounds = inside.contains(char::is_alphabetic) && inside.trim() == inside;
    (is_sounds && !rest.starts_with(|c: char| c.is_ascii_alphanumeric())).then_some(rest)
}

/// The rest of a word, unless nothing would be left.
fn kept(text: &str) -> Option<String> {
    let words: Vec<_> = text.trim_end_matches([' ', ',']).split_whitespace().collect();
    text.contains(char::is_alphanumeric).then(|| words.join(" "))
}

/// `Magma[1]`, `Magma[a]` or `Magma[citation needed]`.
fn without_footnote(word: &str) -> Option<String> {
    let (before, note) = word.split_once('[')?;
    let is_note = !before.ends_with(' ') || note.starts_with(|c: char| c.is_ascii_digit());
    let is_last = note.ends_with(']') && !note.contains(|c| PHONETIC_LETTERS.contains(c));
    kept(before).filter(|_| is_note && is_last)
}

fn without_footnote_sign(word: &str) -> Option<String> {
    let before = word.trim_end_matches(|c| FOOTNOTE_SIGNS.contains(c));
    // The raised figures of `m²` and `10³` are powers.
    kept(before).filter(|_| before.len() < word.len() && before.chars().count() > 2)
}

/// `Molten rock.[11][12]`, but not `Written a[0]`.
fn without_numbered_footnotes(clue: &str) -> Option<String> {
    let mut parts = clue.split('[');
    let mut text = parts.next()?.to_owned();
    for part in parts {
        let is_note =
            |note: &str| note.parse::<u16>().is_ok_and(|number| number > 0) || note == "citation needed";
        let follows_name = (1..3).contains(&text.chars().rev().take(3).take_while(|&c| c != ' ').count());
        match part.split_once(']').filter(|(note, _)| is_note(note) && !follows_name) {
            Some((_, after)) => text += after,
            None => text.extend(["[", part]),
        }
    }
    kept(&text).filter(|_| text.len() < clue.len())
}

fn without_pronunciation(word: &str) -> Option<String> {
    word.match_indices(['/', '[', '\\']).take(2).find_map(|(at, mark)| {
        let (before, after) = (&word[..at], after_pronunciation(&word[at..])?);
        let stands_apart = before.ends_with(' ') || mark == "[" && !word.is_ascii();
        kept(&[before, after].concat()).filter(|_| stands_apart && kept(before).is_some())
    })
}

fn without_first_pronunciation(clue: &str) -> Option<String> {
    let rest = after_pronunciation(clue)?;
    // `[verb]` and `[informal]` are no sounds.
    let is_sounds =
        !clue.starts_with('[') || clue[..clue.len() - rest.len()].contains(|c| PHONETIC_LETTERS.contains(c));
    kept(rest.trim_start_matches([' ', '-', '–', '—', ':', ','])).filter(|_| is_sounds)
}

fn without_notes(word: &str) -> Option<String> {
    const MOST_NOTES: usize = 3;
    let fewer_notes = std::iter::successors(without_brackets(word), |rest| without_brackets(rest));
    kept(&fewer_notes.take(MOST_NOTES).last()?)
}

/// `abate v.` or `puella, -ae, f.`
fn without_grammar(word: &str) -> Option<String> {
    let mut spaces = word.rmatch_indices(' ').take(3).map(|(at, _)| at).collect::<Vec<_>>().into_iter().rev();
    // `vitamin C` and `proper noun` are words as they stand.
    let is_label = |label: &str| is_grammar(label) && (label.len() > 1 || "nvmf".contains(label));
    let at = spaces.find(|&at| is_label(&word[at + 1..]))?;
    let names_a_kind = is_in(GRAMMAR_NAMES, &word[at + 1..].to_lowercase()) && !word[..at].ends_with(',');
    kept(&word[..at]).filter(|rest| !(names_a_kind && is_in(KINDS_OF_WORD, &rest.to_lowercase())))
}

/// These stand before the name of a part of speech in a lesson on grammar.
const KINDS_OF_WORD: &str = "\
    proper common abstract concrete collective compound plural singular modal auxiliary irregular regular main \
    helping linking action relative possessive personal noun verb adverbial prepositional phrasal coordinating \
    subordinating comparative superlative";

/// `Tisch, -e`, `das Buch, die Bücher`, `amo, amare` or `alto/a`.
fn without_endings(word: &str) -> Option<String> {
    const SHARED_LETTERS: usize = 2;
    let (stem, others) = word.split_once([',', '/'])?;
    let start = |text: &str| -> String {
        comparable(text.trim().rsplit(' ').next().unwrap_or_default()).chars().take(SHARED_LETTERS).collect()
    };
    let is_after_slash = word[stem.len()..].starts_with('/');
    let is_ending = |other: &str| {
        other.starts_with(['-', '–', '¨', '"', '⸚', '~']) && other.chars().count() < 9 && !other.contains(' ')
            || is_after_slash && other.chars().count() < 3
            || is_grammar(other)
            || is_article(other)
    };
    let is_other_form = |other: &str| {
        let plain = without_article(other).unwrap_or_else(|| other.to_owned());
        !plain.contains(' ') && start(&plain) == start(stem)
    };
    // Later forms may be irregular, as in `fero, ferre, tuli`.
    let mut others = others.split([',', '/']).map(str::trim);
    let is_form = others.next().is_some_and(|first| is_ending(first) || is_other_form(first));
    // In `el/la estudiante` it is the article that has two forms.
    kept(stem).filter(|_| is_form && !is_article(stem) && others.all(|other| other.split(' ').count() < 3))
}

pub(super) fn is_article(word: &str) -> bool {
    word.split('/').all(|article| {
        [ARTICLES, GERMAN_ARTICLES, ENGLISH_ARTICLES].iter().any(|known| is_in(known, article))
    })
}

/// A capital on both words makes a name, such as `La Paz` or `The Hobbit`, except in German. An idiom,
/// such as `a piece of cake`, needs its article too.
fn without_article(word: &str) -> Option<String> {
    let is_elided =
        |article: &&&str| word.get(..article.len()).is_some_and(|it| it.eq_ignore_ascii_case(article));
    let elided = ELIDED_ARTICLES.iter().find(is_elided).map(|article| word.split_at(article.len()));
    let (article, rest) = elided.or_else(|| word.split_once(' '))?;
    let lower_case = article.to_lowercase();
    let is_name = article != lower_case && rest.starts_with(char::is_uppercase);
    let is_idiom = is_in(ENGLISH_ARTICLES, &lower_case) && rest.split(' ').count() > 2;
    let is_known = elided.is_some() || is_article(&lower_case) && !is_idiom;
    kept(rest).filter(|_| is_known && (!is_name || is_in(GERMAN_ARTICLES, &lower_case)))
}
