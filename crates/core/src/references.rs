//! How entries refer to one another: as the parts of one answer, or by a mention in a clue.

use crate::{Direction, Entry, EntryId, Puzzle, text};

/// For Crosshunt's own crates.
#[doc(hidden)]
impl Puzzle {
    /// The entries that this one's answer runs through, in order. Most answers have only their own.
    pub fn parts_of_answer<'a>(&'a self, entry: &'a Entry) -> Vec<&'a Entry> {
        let later_parts = |first: &Entry| -> Vec<&Entry> {
            let stated = first.clue().continuation().iter().filter_map(|&id| self.entry(id));
            stated.chain(self.unstated_part_after(first)).collect()
        };
        let with_later_parts = |first: &'a Entry| {
            let later = later_parts(first);
            (!later.is_empty()).then(|| [vec![first], later].concat())
        };
        let has_entry = |parts: &Vec<&Entry>| parts.iter().any(|part| part.id() == entry.id());
        let mut leading_here =
            self.entries().iter().filter(|first| first.clue().continuation().contains(&entry.id()));
        with_later_parts(entry)
            .or_else(|| {
                with_later_parts(leading_here.next().or_else(|| self.pointed_at_by(entry))?).filter(has_entry)
            })
            .unwrap_or_else(|| vec![entry])
    }

    /// The entries that this one's clue stands for: all of a linked answer at its first part, and otherwise its own.
    pub fn parts_clued_at<'a>(&'a self, entry: &'a Entry) -> Vec<&'a Entry> {
        let parts = self.parts_of_answer(entry);
        if parts[0].id() == entry.id() { parts } else { vec![entry] }
    }

    /// Most formats cannot link entries. Their setters write `See 4`, and give 4 the lengths of the whole answer.
    fn unstated_part_after(&self, first: &Entry) -> Option<&Entry> {
        let clue = first.clue();
        let lengths = clue.stated_lengths()?;
        let lacking =
            lengths.iter().sum::<usize>().checked_sub(first.length()).filter(|&lacking| lacking > 0)?;
        let is_the_rest = |other: &&Entry| {
            other.length() == lacking
                && self.pointed_at_by(other).is_some_and(|target| target.id() == first.id())
        };
        self.entries().iter().find(is_the_rest).filter(|_| clue.continuation().is_empty())
    }

    /// The entry in a clue such as `See 4 Across`.
    fn pointed_at_by(&self, entry: &Entry) -> Option<&Entry> {
        const LONGEST: usize = "See 123 Across (10)".len();
        let clue = entry.clue().text();
        let is_pointer = clue.starts_with("See ") && clue.len() <= LONGEST;
        is_pointer.then(|| self.mentioned_by(entry).first().copied()).flatten()
    }

    /// The entries that a clue names, as in `17-Across`, `3 and 9 down` or `See 4`.
    pub fn mentioned_by(&self, entry: &Entry) -> Vec<&Entry> {
        let (mut mentioned, mut numbers) = (Vec::new(), Vec::new());
        let mut name = |numbers: &[usize], directions: &[Direction]| {
            for &number in numbers {
                let named =
                    directions.iter().find_map(|&direction| self.entry(EntryId::new(number, direction)));
                let is_new =
                    |named: &&Entry| !mentioned.iter().chain([&entry]).any(|other| other.id() == named.id());
                mentioned.extend(named.filter(is_new));
            }
        };
        let clue = entry.clue().text();
        let clue = text::split_enumeration(clue).map_or(clue, |(text, _)| text).to_ascii_lowercase();
        let mut follows_see = false;
        for word in clue.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).chain([""]) {
            match (word, word.parse()) {
                (_, Ok(number)) => numbers.push(number),
                ("and" | "or", _) => {}
                _ => {
                    let directions: &[Direction] = match word {
                        "across" | "ac" => &[Direction::Across],
                        "down" | "dn" => &[Direction::Down],
                        "" if follows_see => &Direction::BOTH,
                        _ => &[],
                    };
                    name(&std::mem::take(&mut numbers), directions);
                    follows_see = word == "see";
                }
            }
        }
        mentioned
    }
}

#[cfg(test)]
mod tests {
    use crate::{Clue, Entry, Puzzle, Size};

    /// 1A and 3A, and 1D and 2D, all of three letters.
    fn ring(clues: [&str; 4]) -> Puzzle {
        let words = [("11", "CAT", "H"), ("31", "WET", "H"), ("11", "COW", "V"), ("13", "TOT", "V")];
        let mut clues = clues.into_iter().map(Clue::new);
        Puzzle::from_words(Size::new(3, 3).unwrap(), words).unwrap().with_clues(|_| clues.next().unwrap())
    }

    fn names(entries: Vec<&Entry>) -> String {
        entries.iter().map(|entry| entry.id().to_string()).collect::<Vec<_>>().join(" ")
    }

    #[test]
    fn a_clue_mentions_the_entries_that_it_names() {
        for (clue, mentioned) in [
            ("Like 3-Across", "3A"),
            ("With 1- and 2-Down, a pet (3)", "1D 2D"),
            ("2 dn or 3 ac, or 1 across itself", "2D 3A"),
            ("See 2", "2D"),
            ("See 3 ships go down", ""),
            ("It has 2 ears, and 9 down (3)", ""),
        ] {
            let puzzle = ring([clue, "", "", ""]);
            assert_eq!(names(puzzle.mentioned_by(&puzzle.entries()[0])), mentioned, "{clue}");
        }
    }

    #[test]
    fn a_pointer_is_part_of_an_answer_only_if_the_lengths_add_up() {
        for (first, answers) in [("Damp pet (3,3)", ["1A 3A", "1A 3A"]), ("Pet (3)", ["1A", "3A"])] {
            let puzzle = ring([first, "See 1", "It moos", "Child"]);
            assert_eq!([0, 1].map(|index| names(puzzle.parts_of_answer(&puzzle.entries()[index]))), answers);
        }
    }
}
