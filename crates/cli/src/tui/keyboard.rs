//! Evens out how keyboards and systems report the same key.

use ratatui::crossterm::event::{KeyCode, KeyEvent, KeyEventKind, KeyModifiers};

/// The letter keys of a US keyboard, and what they have in Russian, Greek and Hebrew. A space is no letter.
const LATIN: &str = "qwertyuiopasdfghjklzxcvbnm";
const OTHER_LAYOUTS: [&str; 3] =
    ["йцукенгшщзфывапролдячсмить", " ςερτυθιοπασδφγηξκλζχψωβνμ", "  קראטוןםפשדגכעיחלךזסבהנמצ"];

#[derive(Default)]
pub(super) struct Keyboard {
    /// The characters whose keys are down. Only Windows tells when they come up.
    held: Vec<char>,
}

impl Keyboard {
    /// The key as a Unix terminal would send it.
    pub(super) fn read(&mut self, mut key: KeyEvent) -> KeyEvent {
        let KeyCode::Char(character) = key.code else { return key };
        if !key.is_release() {
            self.held.retain(|&other| other != character);
            self.held.push(character);
        } else if self.held.pop().is_none() && character.is_alphabetic() && !character.is_ascii() {
            // A letter that is typed by its Alt code comes only as a release.
            return KeyEvent::new_with_kind(key.code, KeyModifiers::NONE, KeyEventKind::Press);
        }
        if key.modifiers - KeyModifiers::SHIFT == KeyModifiers::CONTROL {
            key = KeyEvent::new_with_kind(
                KeyCode::Char(latin_on_key_of(character)),
                KeyModifiers::CONTROL,
                key.kind,
            );
        }
        key
    }
}

/// In lower case, whatever Caps Lock says.
fn latin_on_key_of(character: char) -> char {
    let small = character.to_lowercase().next().unwrap_or(character);
    let mut keys = OTHER_LAYOUTS.iter().flat_map(|layout| layout.chars().zip(LATIN.chars()));
    keys.find(|&(theirs, _)| theirs == small && small != ' ').map_or(small, |(_, latin)| latin)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ctrl_and_a_letter_is_the_same_under_caps_lock_and_in_other_layouts() {
        for (sent, meant) in [('C', 'c'), ('с', 'c'), ('Я', 'z'), ('ψ', 'c'), ('ב', 'c'), (' ', ' ')] {
            let key = Keyboard::default().read(KeyEvent::new(KeyCode::Char(sent), KeyModifiers::CONTROL));
            assert_eq!((key.code, key.modifiers), (KeyCode::Char(meant), KeyModifiers::CONTROL), "{sent}");
        }
    }

    #[test]
    fn an_alt_code_is_typed_once_and_so_is_any_other_letter() {
        use KeyEventKind::{Press, Release};
        let sent = [('ñ', Release), ('é', Press), ('é', Press), ('à', Press), ('é', Release), ('à', Release)];
        let mut keyboard = Keyboard::default();
        let read = |(sent, kind)| {
            keyboard.read(KeyEvent::new_with_kind(KeyCode::Char(sent), KeyModifiers::NONE, kind))
        };
        let keys = sent.into_iter().chain([('ü', Release)]).map(read);
        let typed: String = keys.filter(KeyEvent::is_press).filter_map(|key| key.code.as_char()).collect();
        assert_eq!(typed, "ñééàü");
    }
}
