//! Raised and lowered text, as Unicode's small characters, which every screen and format can hold.

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Level {
    Raised,
    Lowered,
}

/// Characters, and the same ones at another level.
const RAISED: [&str; 2] = [
    "0123456789+-−=()abcdefghijklmnoprstuvwxyzABDEGHIJKLMNOPRTUW",
    "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁼⁽⁾ᵃᵇᶜᵈᵉᶠᵍʰⁱʲᵏˡᵐⁿᵒᵖʳˢᵗᵘᵛʷˣʸᶻᴬᴮᴰᴱᴳᴴᴵᴶᴷᴸᴹᴺᴼᴾᴿᵀᵁᵂ",
];
const LOWERED: [&str; 2] = ["0123456789+-−=()aehijklmnoprstuvx", "₀₁₂₃₄₅₆₇₈₉₊₋₋₌₍₎ₐₑₕᵢⱼₖₗₘₙₒₚᵣₛₜᵤᵥₓ"];
/// These look right at any level.
const UNCHANGED: &str = " ®™©°*†'’";

/// `3` is raised as `³`. Not every character has a small form: one inside the text stays as it is, as in `¹/²`,
/// but at either end it would seem to stand outside, so that text is written as `^(C)` or `_(y)`.
pub(crate) fn at_level(text: &str, level: Level) -> String {
    let ([usual, small], sign) = match level {
        Level::Raised => (RAISED, '^'),
        Level::Lowered => (LOWERED, '_'),
    };
    let small_form = |c: char| {
        let pair = usual.chars().zip(small.chars()).find(|&(usual, _)| usual == c);
        pair.map(|(_, small)| small).or(UNCHANGED.contains(c).then_some(c))
    };
    let ends = [text.chars().next(), text.chars().next_back()];
    if ends.into_iter().flatten().all(|c| small_form(c).is_some()) {
        text.chars().map(|c| small_form(c).unwrap_or(c)).collect()
    } else {
        format!("{sign}({text})")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_character_has_its_own_small_form() {
        for [usual, small] in [RAISED, LOWERED] {
            assert_eq!(usual.chars().count(), small.chars().count());
        }
        assert_eq!(at_level("-3z", Level::Raised), "⁻³ᶻ");
        assert_eq!(at_level("n+1", Level::Lowered), "ₙ₊₁");
        assert_eq!(at_level("1/2", Level::Raised), "¹/²");
        assert_eq!(at_level("2y", Level::Lowered), "_(2y)");
    }
}
