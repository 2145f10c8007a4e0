use crosshunt_core::{Direction, Puzzle, Square};

use super::{BLOCK, VOID};

pub(crate) fn write(puzzle: &Puzzle) -> String {
    let mut rebuses = Rebuses { puzzle, keys: Vec::new() };
    let rows: Vec<String> = puzzle
        .squares()
        .rows()
        .map(|row| row.iter().map(|square| rebuses.symbol(square)).collect())
        .collect();
    let rebus: Vec<_> = rebuses.keys.iter().map(|(key, text)| format!("{key}={text}")).collect();
    let has_circles = puzzle.squares().iter().any(|(_, square)| square.is_circled());

    // The title is written even when empty, since a section cannot be.
    let mut metadata = format!("Title: {}", puzzle.title()).trim_end().to_owned();
    let special = if has_circles { "circle" } else { "" };
    for (key, value) in [
        ("Author", puzzle.author()),
        ("Copyright", puzzle.copyright()),
        ("Rebus", &rebus.join(" ")),
        ("Special", special),
    ] {
        if !value.is_empty() {
            metadata += &format!("\n{key}: {value}");
        }
    }

    let list = |(direction, initial): (Direction, char)| {
        let entries = puzzle.entries_in(direction).iter();
        let lines = entries.map(|entry| {
            let answer = puzzle.answer(entry).to_uppercase();
            format!("{initial}{}. {} ~ {answer}", entry.id().number(), entry.clue().text())
        });
        lines.collect::<Vec<_>>().join("\n")
    };
    let clues = [(Direction::Across, 'A'), (Direction::Down, 'D')].map(list).join("\n\n");
    [&metadata, &rows.join("\n"), clues.trim(), puzzle.notes()].join("\n\n\n").trim_end().to_owned() + "\n"
}

/// Gives a key to each letter that cannot stand for itself in the grid.
struct Rebuses<'a> {
    puzzle: &'a Puzzle,
    keys: Vec<(char, String)>,
}

impl Rebuses<'_> {
    fn symbol(&mut self, square: &Square) -> String {
        let Some(letter) = square.letter().map(str::to_uppercase) else {
            return if square.is_void() { VOID } else { BLOCK }.to_owned();
        };
        let stands_for_itself =
            letter.chars().count() == 1 && ![BLOCK, VOID, "?", "■", ":"].contains(&letter.as_str());
        if stands_for_itself {
            let small = letter.to_lowercase();
            return if square.is_circled() && small.to_uppercase() == letter { small } else { letter };
        }
        if let Some((key, _)) = self.keys.iter().find(|(_, known)| *known == letter) {
            return key.to_string();
        }
        let is_letter = |key: char| {
            self.puzzle.squares().iter().any(|(_, square)| square.letter() == Some(&key.to_string()))
        };
        let is_free = |&key: &char| self.keys.iter().all(|&(used, _)| used != key) && !is_letter(key);
        let key = "1234567890@$%&*+".chars().chain('❶'..='➓').chain('一'..).find(is_free).unwrap_or('?');
        self.keys.push((key, letter));
        key.to_string()
    }
}
