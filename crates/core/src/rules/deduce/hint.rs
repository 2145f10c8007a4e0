//! Hints: the few steps that lead to the next word, each said as where to look and then why.
//!
//! A hint calls a word by the number of its clue, and names no letter, so it gives no answer away.

use super::SquareMark;
use super::known::{Line, Spot};
use super::solver::{Candidate, Contradiction, Need, Placing, Refutation, Solver, Step, Technique};
use crate::text::{counted, in_series};
use crate::{Coord, Direction, label};

/// With more facts than this, finding those that matter would take too long, so all are told.
const MOST_FACTS_TO_SIFT: usize = 200;

/// What the last hint of a game of deduce has told.
#[doc(hidden)]
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct DeduceHint {
    /// Where to look, such as `column 8`.
    pub(crate) look: String,
    /// The reason, in a sentence, from the second hint on a step.
    pub why: Option<String>,
    /// The squares that it is about.
    pub squares: Vec<Coord>,
    /// What it has shown those squares to be, if it is about squares and not a word.
    pub(super) mark: Option<SquareMark>,
    /// The clue's number, the first square and the direction, once it has told where a word goes.
    pub place: Option<(usize, Coord, Direction)>,
    /// Whether another hint would only say the same, until the board changes.
    pub is_last: bool,
}

impl DeduceHint {
    /// All of it, for the player.
    pub fn text(&self) -> String {
        self.why.clone().unwrap_or_else(|| format!("Look at {}.", self.look))
    }
}

/// The hint after so many `earlier` ones on the same board. `numbers` are those of the hidden words' clues.
pub(super) fn hint(solver: &Solver, numbers: &[usize], earlier: usize) -> DeduceHint {
    let Some(steps) = steps_that_matter(solver) else {
        let why = "No short chain of reasoning finds a word here, so dig a square.".to_owned();
        return DeduceHint {
            look: "the board".to_owned(),
            why: Some(why),
            is_last: true,
            ..DeduceHint::default()
        };
    };
    // Each step has two hints: where, and why.
    let last = 2 * steps.len() - 1;
    let index = earlier.min(last);
    let step = &steps[index / 2];
    let line = line_to_look_at(step);
    let look = line.to_string();
    if index.is_multiple_of(2) {
        let whole_line =
            (0..).map(|position| line.square(position)).take_while(|&at| solver.known().size().contains(at));
        return DeduceHint { look, squares: whole_line.collect(), ..DeduceHint::default() };
    }
    let (squares, mark, place) = match step {
        Step::FullLine(_, squares) => (squares.clone(), Some(SquareMark::Full), None),
        Step::OutOfReach(squares) => (squares.clone(), Some(SquareMark::Empty), None),
        Step::Place(Placing { found: Candidate { word, spot }, .. }) => {
            (spot.squares().collect(), None, Some((numbers[*word], spot.start, spot.direction)))
        }
    };
    DeduceHint {
        look,
        why: Some(Wording { numbers }.why(step)),
        squares,
        mark,
        place,
        is_last: index == last,
    }
}

/// The steps up to the next word, without those that it does not rest on.
fn steps_that_matter(start: &Solver) -> Option<Vec<Step>> {
    let (steps, placing) = start.steps_to_next_word(Technique::Trial)?;
    let mut facts = Vec::new();
    for step in steps {
        match step {
            Step::OutOfReach(squares) => facts.extend(squares.into_iter().map(Fact::OutOfReach)),
            Step::FullLine(line, _) => facts.push(Fact::FullLine(line)),
            Step::Place(_) => {}
        }
    }
    if facts.len() <= MOST_FACTS_TO_SIFT {
        for index in (0..facts.len()).rev() {
            let fact = facts.remove(index);
            if retrace(start, &facts, &placing).is_none() {
                facts.insert(index, fact);
            }
        }
    }
    retrace(start, &facts, &placing)
}

/// The least that a step about squares can say.
#[derive(Clone, Copy)]
enum Fact {
    FullLine(Line),
    OutOfReach(Coord),
}

/// The steps that find a word from these facts alone, if they still do.
fn retrace(start: &Solver, facts: &[Fact], placing: &Placing) -> Option<Vec<Step>> {
    let mut solver = start.clone();
    let mut steps = Vec::new();
    let are_told_together = |a: &Fact, b: &Fact| matches!((a, b), (Fact::OutOfReach(_), Fact::OutOfReach(_)));
    for group in facts.chunk_by(are_told_together) {
        let step = match group[0] {
            Fact::FullLine(line) => solver.full_line(line)?,
            Fact::OutOfReach(_) => {
                let mut squares = solver.unreached_squares();
                squares.retain(|&at| {
                    group.iter().any(|fact| matches!(fact, Fact::OutOfReach(told) if *told == at))
                });
                (!squares.is_empty()).then_some(Step::OutOfReach(squares))?
            }
        };
        solver.take(&step).ok()?;
        steps.push(step);
    }
    if let Need::Square(at) = placing.need
        && !solver.known().is_full(at)
    {
        return None;
    }
    let again = solver.placing_for(placing.need, !placing.refuted.is_empty())?;
    let is_no_harder = again.found == placing.found && again.steps_to_imagine() <= placing.steps_to_imagine();
    steps.push(Step::Place(again));
    is_no_harder.then_some(steps)
}

fn line_to_look_at(step: &Step) -> Line {
    match step {
        Step::FullLine(line, _) => *line,
        Step::Place(placing) => placing.found.spot.line(),
        Step::OutOfReach(squares) => {
            let lines =
                squares.iter().flat_map(|&at| Direction::BOTH.map(|direction| Line::through(at, direction)));
            let squares_on = |&line: &Line| {
                squares.iter().filter(|&&at| Line::through(at, line.direction) == line).count()
            };
            lines.max_by_key(squares_on).expect("a step has squares")
        }
    }
}

struct Wording<'a> {
    numbers: &'a [usize],
}

impl Wording<'_> {
    fn why(&self, step: &Step) -> String {
        match step {
            Step::FullLine(line, squares) => {
                let letters = counted(squares.len(), "letter");
                format!("In {line} there is just room for the {letters} still to find, in {}.", list(squares))
            }
            Step::OutOfReach(squares) => {
                let are = if squares.len() == 1 { "it is" } else { "those squares are" };
                format!(
                    "No hidden word can cover {} and fit the counts and the letters, so {are} empty.",
                    list(squares)
                )
            }
            Step::Place(placing) if placing.refuted.is_empty() => self.why_only(placing),
            Step::Place(placing) => self.why_by_trial(placing),
        }
    }

    fn why_only(&self, placing: &Placing) -> String {
        let found = self.word_at(placing.found);
        match placing.need {
            Need::Word(word) => format!(
                "The counts and the letters leave {} only one place: {}.",
                self.word(word),
                place(placing.found.spot)
            ),
            Need::Square(at) => {
                format!("There is a letter in {}, and only {found} can cover it.", square(at))
            }
            Need::Line(line) => format!("{}, and only {found} lets the count add up.", needs_a_word(line)),
        }
    }

    fn why_by_trial(&self, placing: &Placing) -> String {
        let ways = placing.refuted.len() + 1;
        let choice = match placing.need {
            Need::Word(word) => format!("There are {ways} places for {}", self.word(word)),
            Need::Square(at) => format!("There are {ways} ways to cover the letter in {}", square(at)),
            Need::Line(line) => format!("{}, in one of {ways} ways", needs_a_word(line)),
        };
        let failures: Vec<_> = placing.refuted.iter().map(|refuted| self.failure(refuted)).collect();
        format!("{choice}. But {}. So it is {}.", failures.join("; and "), self.word_at(placing.found))
    }

    fn failure(&self, refuted: &Refutation) -> String {
        let contradiction = refuted.contradiction;
        let mut results: Vec<_> =
            refuted.consequences.iter().map(|step| self.consequence(step, contradiction)).collect();
        results.push(match contradiction {
            Contradiction::NoPlaceFor(word) => format!("leave no place for {}", self.word(word)),
            Contradiction::NoWordOver(at) => {
                format!("leave a letter in {} that no word can cover", square(at))
            }
            Contradiction::TooLittleRoom(line) => format!("leave too little room for the letters of {line}"),
            Contradiction::TooManyLetters(line) => format!("put a letter in {line} where none can be"),
        });
        format!("{} would {}", self.word_at(refuted.tried), results.join(", and so "))
    }

    fn consequence(&self, step: &Step, contradiction: Contradiction) -> String {
        match step {
            Step::Place(placing) => format!("force {}", self.word_at(placing.found)),
            Step::FullLine(line, squares) => format!("need letters in {} to fill {line}", list(squares)),
            Step::OutOfReach(squares) => {
                let mut that_matter = squares.clone();
                if let Contradiction::TooLittleRoom(line) = contradiction {
                    that_matter.retain(|&at| Line::through(at, line.direction) == line);
                }
                let named = if that_matter.is_empty() { squares } else { &that_matter };
                format!("leave no word that fits the counts over {}", list(named))
            }
        }
    }

    fn word(&self, word: usize) -> String {
        format!("word {}", self.numbers[word])
    }

    fn word_at(&self, Candidate { word, spot }: Candidate) -> String {
        format!("{} {}", self.word(word), place(spot))
    }
}

fn needs_a_word(line: Line) -> String {
    format!("Crossing words cannot supply all the letters of {line}, so a word lies along it")
}

/// `down from row 1, column 7`
fn place(spot: Spot) -> String {
    format!("{} from {}", spot.direction.in_lower_case(), square(spot.start))
}

fn square(at: Coord) -> String {
    list(&[at])
}

/// By rows or by columns, whichever are fewer: `row 3, columns 5 and 6, and row 4, column 5`.
fn list(squares: &[Coord]) -> String {
    let by_lines = |direction: Direction| {
        let mut lines: Vec<Line> = Vec::new();
        for line in squares.iter().map(|&at| Line::through(at, direction)) {
            lines.extend((!lines.contains(&line)).then_some(line));
        }
        let on_line = |line: Line| {
            let on_it = squares.iter().filter(|&&at| Line::through(at, direction) == line);
            let places: Vec<_> =
                on_it.map(|&at| label(Line::through(at, direction.other()).index).to_string()).collect();
            let kind = if direction == Direction::Across { "column" } else { "row" };
            format!("{line}, {kind}{} {}", if places.len() > 1 { "s" } else { "" }, in_series(&places, "and"))
        };
        lines.into_iter().map(on_line).collect::<Vec<_>>()
    };
    Direction::BOTH.map(by_lines).into_iter().min_by_key(Vec::len).unwrap_or_default().join(", and ")
}
