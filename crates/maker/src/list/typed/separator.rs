//! What stands between a word and its clue.

/// Lines that are looked at to choose the separator.
const SAMPLE_LINES: usize = 200;
/// What people type between a word and its clue. One list may mix them.
const MARKS: [&str; 12] = [" - ", " -- ", "–", "—", ":", "：", " => ", " -> ", "→", "=", "- ", " -"];

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Separator {
    /// As in CSV, with its quoting.
    Delimiter(char),
    /// The first of the [`MARKS`].
    Mark,
    /// Columns lined up with spaces.
    Gap,
    /// `TIGER Big striped cat`
    AfterCapitals,
}

/// In order of preference, when they serve as many lines.
const SEPARATORS: [Separator; 7] = [
    Separator::Delimiter('\t'),
    Separator::Delimiter('|'),
    Separator::Delimiter(';'),
    Separator::Mark,
    Separator::Delimiter(','),
    Separator::Gap,
    Separator::AfterCapitals,
];

impl Separator {
    /// Where the first separator of a line starts and ends.
    pub(super) fn find(self, line: &str) -> Option<(usize, usize)> {
        let range = |mark: &str| line.find(mark).map(|start| (start, start + mark.len()));
        match self {
            Self::Delimiter(delimiter) => {
                let quoted = line.strip_prefix('"').and_then(|rest| rest.find('"')).unwrap_or(0);
                line[line.floor_char_boundary(quoted)..]
                    .find(delimiter)
                    .map(|at| (quoted + at, quoted + at + 1))
            }
            Self::Mark => MARKS.into_iter().filter_map(range).min(),
            Self::Gap => range("  "),
            Self::AfterCapitals => range(" ").filter(|&(start, end)| {
                let has_small_letters = |text: &str| text.contains(char::is_lowercase);
                start > 1 && !has_small_letters(&line[..start]) && has_small_letters(&line[end..])
            }),
        }
    }

    /// The separator in most lines, and among those the one that most often comes first.
    pub(super) fn of(lines: &[&str]) -> Option<Self> {
        let sample: Vec<_> = lines.iter().filter(|line| !line.is_empty()).take(SAMPLE_LINES).collect();
        let merit = |&separator: &Self| {
            let starts = sample.iter().filter_map(|line| separator.find(line.trim_matches(' ')));
            let (count, sum) = starts.fold((0, 0), |(count, sum), (start, _)| (count + 1, sum + start));
            match separator {
                // Nobody types a tab in a clue.
                Self::Delimiter('\t') => (2 * count, 0),
                // These also occur by chance, so they must be the rule.
                Self::Gap | Self::AfterCapitals if 2 * count <= sample.len() => (0, 0),
                Self::AfterCapitals => (count, usize::MAX),
                _ => (count, sum),
            }
        };
        let merits = SEPARATORS.iter().map(|separator| (merit(separator), *separator));
        let best = merits.min_by_key(|&((count, sum), _)| (usize::MAX - count, sum));
        best.filter(|&((count, _), _)| count > 0).map(|(_, separator)| separator)
    }
}
