//! A library's advice in the user's own terms: flags for the program, and keywords for Python.

use clap::CommandFactory;
use crosshunt_core::{Advice, Setting, Warning};
use crosshunt_fill::FillError;
use crosshunt_formats::{ReadError, WriteError};
use crosshunt_maker::MakeError;
use regex_lite::{Captures, Regex};

use crate::{args, report};

/// A warning, with any advice in brackets.
pub(crate) fn advised(warning: &Warning) -> String {
    with_advice(warning.to_string(), warning.advice.clone())
}

/// An error with its causes, and any advice in brackets.
pub(crate) fn described(error: &anyhow::Error) -> String {
    let of_file = error
        .downcast_ref()
        .and_then(ReadError::advice)
        .or(error.downcast_ref().and_then(WriteError::advice));
    let of_search =
        error.downcast_ref().and_then(MakeError::advice).or(error.downcast_ref().and_then(FillError::advice));
    with_advice(format!("{error:#}"), of_file.cloned().or(of_search))
}

pub(crate) fn with_advice(text: String, advice: Option<Advice>) -> String {
    let Some(Advice { setting, effect, .. }) = advice else { return text };
    format!("{text} ({} {effect})", option_for(&setting))
}

#[deny(clippy::wildcard_enum_match_arm, reason = "a new setting needs its flag")]
fn option_for(setting: &Setting) -> String {
    let yes_or_no = |is_so: &bool| Some(if *is_so { "yes" } else { "no" });
    match setting {
        Setting::Encoding => option("encoding", None),
        Setting::Sheet => option("from-sheet", None),
        Setting::Separator(name) => option("separator", name.as_deref()),
        Setting::TitleRow(is_so) => option("title-row", yes_or_no(is_so)),
        Setting::Header(is_so) => option("header", yes_or_no(is_so)),
        Setting::WordColumn(name) => option("word-column", name.as_deref()),
        Setting::Columns => format!("{} and {}", option("word-column", None), option("clue-column", None)),
        Setting::Filter => option("where", None),
        Setting::UseLines(lines) => {
            let numbers: Vec<_> = lines.iter().map(usize::to_string).collect();
            option("use-lines", Some(numbers.join(",").as_str()).filter(|_| !lines.is_empty()))
        }
        Setting::KeepTrimmings => option("keep-trimmings", None),
        Setting::Clues => option("clues", None),
        Setting::FoldAccents => option("fold-accents", None),
        Setting::Language(tag) => option("language", Some(tag)),
        Setting::Copies(count) => option("copies", Some(&count.to_string())),
        Setting::Font => option("font", None),
        Setting::AllowForms => option("allow-forms", None),
        Setting::Symmetry(name) => option("symmetry", Some(name)),
        _ => "another option".to_owned(),
    }
}

fn option(flag: &str, value: Option<&str>) -> String {
    match value {
        _ if report::is_for_python() => keyword(flag, value),
        Some(word) if word.starts_with(char::is_alphanumeric) => format!("--{flag} {word}"),
        Some(marks) => format!("--{flag} \"{marks}\""),
        None => format!("--{flag}"),
    }
}

/// One of the program's own messages, or one of clap's, for Python.
pub(crate) fn with_keywords(message: &str) -> String {
    let pattern = Regex::new(r"(?:^|\B)(?:--([a-z-]+)|-o\b)( <[^>]+>| [\w.%]*\w)?").expect("it is valid");
    let replace = |found: &Captures| {
        let flag = found.get(1).map_or("output", |name| name.as_str());
        let next = found.get(2).map_or("", |word| word.as_str());
        let Some(argument) = argument(flag) else { return found[0].to_owned() };
        let word = next.trim_start();
        let is_value = word.starts_with(|c: char| c.is_ascii_digit())
            || word.contains('.')
            || argument.get_possible_values().iter().any(|value| value.matches(word, false));
        match word {
            _ if is_value => keyword(flag, Some(word)),
            _ if word.starts_with(|c: char| c == '<' || c.is_uppercase()) => keyword(flag, None),
            _ => keyword(flag, None) + next,
        }
    };
    pattern.replace_all(message, replace).into_owned()
}

fn keyword(flag: &str, value: Option<&str>) -> String {
    let value = match value {
        Some("yes") => "True".to_owned(),
        Some("no") => "False".to_owned(),
        Some(number) if number.parse::<u64>().is_ok() => number.to_owned(),
        Some(text) => format!("{text:?}"),
        None if argument(flag).is_some_and(|argument| argument.get_action().takes_values()) => String::new(),
        None => "True".to_owned(),
    };
    format!("{}={value}", flag.replace('-', "_"))
}

fn argument(flag: &str) -> Option<clap::Arg> {
    let program = args::Args::command();
    program
        .get_subcommands()
        .flat_map(clap::Command::get_arguments)
        .find(|each| each.get_long() == Some(flag))
        .cloned()
}

#[cfg(test)]
mod tests {
    #[test]
    fn flags_become_keywords() {
        for (of_program, of_python) in [
            ("--size 15x15 has more room.", r#"size="15x15" has more room."#),
            (
                "--level is for deduce, so it needs --rules deduce",
                r#"level= is for deduce, so it needs rules="deduce""#,
            ),
            ("a.pdf exists: give --force to replace it", "a.pdf exists: give force=True to replace it"),
            ("with --count N, such as -o class.pdf", r#"with count=, such as output="class.pdf""#),
            ("invalid value '9' for '--level <N>'", "invalid value '9' for 'level='"),
            ("invalid value '9' for '--given <first|N%>'", "invalid value '9' for 'given='"),
            ("well--size and co-o are --no-flags here", "well--size and co-o are --no-flags here"),
        ] {
            assert_eq!(super::with_keywords(of_program), of_python);
        }
    }
}
