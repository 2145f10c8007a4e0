//! Finds where a clue holds its own answer.

use std::ops::Range;

use unicode_segmentation::UnicodeSegmentation;

use crate::text::comparable;

/// English endings, after which an answer is still plain to see.
const ENDINGS: [&str; 5] = ["S", "ES", "D", "ED", "ING"];
/// `BAD` and `BING` are no forms of `BA` and `B`, nor is `CARD` of `CAR`.
const SHORTEST_WITH_ANY_ENDING: usize = 4;
const BLANK: &str = "____";

/// Whether a clue has its answer in it as whole words, perhaps with an ending.
pub fn holds_answer(clue: &str, answer: &str) -> bool {
    !places(clue, answer).is_empty()
}

/// The clue with a blank for each time that it holds its answer: `The storm ____d`.
pub fn with_answer_blanked(clue: &str, answer: &str) -> String {
    let mut blanked = clue.to_owned();
    for place in places(clue, answer).into_iter().rev() {
        blanked.replace_range(place, BLANK);
    }
    blanked
}

fn places(clue: &str, answer: &str) -> Vec<Range<usize>> {
    let answer = comparable(answer);
    // In Chinese and Japanese each character counts as a word, so an answer is found anywhere.
    let words: Vec<_> = clue.unicode_word_indices().map(|(at, word)| (at, word, comparable(word))).collect();
    let mut places: Vec<Range<usize>> = Vec::new();
    for (first, &(start, ..)) in words.iter().enumerate() {
        if places.last().is_some_and(|last| start < last.end) {
            continue;
        }
        let mut wanted = answer.as_str();
        for (at, word, letters) in &words[first..] {
            let ending = letters.strip_prefix(wanted).filter(|ending| is_ending(ending, &answer));
            if let Some(ending) = ending {
                let kept = word.floor_char_boundary(word.len().saturating_sub(ending.len()));
                places.push(start..at + word[..kept].trim_end_matches(['\'', '’']).len());
                break;
            }
            let Some(rest) = wanted.strip_prefix(letters.as_str()) else { break };
            wanted = rest;
        }
    }
    places
}

fn is_ending(ending: &str, answer: &str) -> bool {
    match ending {
        _ if answer.is_empty() => false,
        "" => true,
        "S" => answer.len() > 2,
        "D" => answer.len() >= SHORTEST_WITH_ANY_ENDING && answer.ends_with('E'),
        _ => answer.len() >= SHORTEST_WITH_ANY_ENDING && ENDINGS.contains(&ending),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_answer_is_found_as_whole_words_in_any_spelling() {
        for (clue, answer, blanked) in [
            ("The storm abated. It will abate", "ABATE", "The storm ____d. It will ____"),
            ("An ice-cream van sells it", "ICECREAM", "An ____ van sells it"),
            ("A cafe's drinks", "CAFÉ", "A ____'s drinks"),
            ("我喜欢老虎。", "老虎", "我喜欢____。"),
            ("A card for a carpet", "CAR", "A card for a carpet"),
            ("It is", "I", "It is"),
            ("Anything", "", "Anything"),
        ] {
            assert_eq!(with_answer_blanked(clue, answer), blanked);
            assert_eq!(holds_answer(clue, answer), clue != blanked);
        }
    }
}
