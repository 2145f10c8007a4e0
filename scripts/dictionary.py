"""Makes the filler's English dictionary from SCOWL: python3 scripts/dictionary.py [SCOWL_FOLDER]"""

import re
import sys
import unicodedata
from collections.abc import Iterable, Iterator
from pathlib import Path

FOLDER = Path(__file__).resolve().parent.parent / "crates/fill/dictionary"
DEBIAN_SCOWL = "/usr/share/dict/scowl"

# Scores by SCOWL's level, which rises as words get rarer.
WORDS = {10: 90, 20: 80, 35: 65, 40: 60, 50: 50, 55: 42, 60: 38}
NAMES = {level: 55 if level <= 40 else 30 for level in WORDS}
ABBREVIATIONS = {level: 35 if level <= 40 else 20 for level in WORDS}
SCORES = {
    "words": WORDS,
    "contractions": WORDS,
    "upper": NAMES,
    "proper-names": NAMES,
    "abbreviations": ABBREVIATIONS,
}

# Enough that a 15x15 usually has a few phrases. Only the long ones are level with the commonest words, or a
# lattice would have little else.
PHRASE_SCORE, LONG_PHRASE_SCORE = 85, 90
LONG_PHRASE = 10
DIALECTS = ("american", "british")

# Editors prefer base forms. The patterns go by spelling alone, so HERS pays too.
INFLECTION_COST = 4
INFLECTIONS = [
    (r"(.+[^S])S", r"\1"),
    (r"(.+(?:[SXZO]|[CS]H))ES", r"\1"),
    (r"(.{2,})IE[SD]", r"\1Y"),
    (r"(.{3,})(?:ED|ING)", r"\1"),
    (r"(.+[^E])(?:ED|ING)", r"\1E"),
    (r"(.{2,}(.))\2(?:ED|ING)", r"\1"),
]
# Most words in -ER are no comparatives, so these count only where the word has both endings.
COMPARISONS = [
    (r"(.{2,})IE(?:R|ST)", r"\1Y"),
    (r"(.{3,})E(?:R|ST)", r"\1"),
    (r"(.{2,})E(?:R|ST)", r"\1E"),
    (r"(.{2,}(.))\2E(?:R|ST)", r"\1"),
]


def letters_of(spelling: str) -> str:
    return re.sub("[^A-Z]", "", unicodedata.normalize("NFD", spelling).upper())


def entries(scowl: Path, dialect: str) -> Iterator[tuple[str, int]]:
    for kind, scores in SCORES.items():
        for level, score in scores.items():
            for path in (scowl / f"{name}-{kind}.{level}" for name in ("english", dialect)):
                for spelling in path.read_text(encoding="utf-8").split() if path.exists() else []:
                    if len(word := letters_of(spelling)) >= 2 and not spelling.endswith("'s"):
                        yield word, score


def bases(word: str, words: dict[str, int]) -> list[str]:
    stem = re.sub("E(R|ST)$", "E", word)
    patterns = INFLECTIONS + (COMPARISONS if stem + "R" in words and stem + "ST" in words else [])
    matches = ((re.fullmatch(pattern, word), base) for pattern, base in patterns)
    return [found for match, base in matches if match and (found := match.expand(base)) in words]


def lines(name: str) -> list[str]:
    text = (FOLDER / name).read_text(encoding="utf-8")
    return [line for line in text.splitlines() if line and not line.startswith("#")]


def words_in(name: str) -> set[str]:
    return {word for line in lines(name) for word in line.split()}


def scored(commonness: dict[str, int], rescored: dict[str, int], excluded: set[str]) -> dict[str, int]:
    """The words of one dialect. No inflection outscores its base."""
    allowed = {word: score for word, score in commonness.items() if word not in excluded}
    uninflected = words_in("uninflected.txt")
    scores: dict[str, int] = {}
    # A base is shorter, so it has its score first.
    for word in sorted(allowed, key=len):
        its_bases = [] if word in uninflected else bases(word, allowed)
        pays = any(allowed[base] >= allowed[word] for base in its_bases)
        score = rescored.get(word, allowed[word] - INFLECTION_COST * pays)
        scores[word] = min(score, max((scores[base] for base in its_bases), default=score))
    return scores


def with_phrases(scores: dict[str, int], foreign: set[str]) -> dict[str, str]:
    """The line for each answer. A phrase is left out if it is a word too, or has a `foreign` one."""
    found = {word: f"{word};{score}\n" for word, score in scores.items()}
    for phrase in (line.split(": ")[0] for line in lines("phrases.txt")):
        answer = letters_of(phrase)
        score = LONG_PHRASE_SCORE if len(answer) >= LONG_PHRASE else PHRASE_SCORE
        if foreign.isdisjoint([answer, *map(letters_of, re.split("[ -]", phrase))]):
            found.setdefault(answer, f"{phrase};{score}\n")
    return found


def write(name: str, by_answer: Iterable[tuple[str, str]]) -> None:
    # The filler loads a list sooner if it is in order.
    text = "".join(line for _, line in sorted(by_answer))
    (FOLDER / name).write_text(text, encoding="utf-8", newline="\n")


def main() -> None:
    scowl = Path(sys.argv[1] if len(sys.argv) > 1 else DEBIAN_SCOWL)
    # Sorted, so that a word's best score comes last and wins.
    commonness = [dict(sorted(entries(scowl, dialect))) for dialect in DIALECTS]
    known = {word for words in commonness for word in words}
    if not known:
        sys.exit(f"No SCOWL lists in {scowl}: install Debian's scowl package, or name their folder.")

    groups = (line.split(":") for line in lines("rescored.txt"))
    rescored = {word: int(score) for score, words in groups for word in words.split()}
    excluded = words_in("excluded.txt")
    if unknown := (rescored.keys() | excluded | words_in("uninflected.txt")) - known:
        sys.exit(f"Listed, but not in SCOWL: {' '.join(sorted(unknown))}")

    american, british = (
        with_phrases(scored(words, rescored, excluded), excluded | (known - words.keys())).items()
        for words in commonness
    )
    write("english.txt", american & british)
    write("american.txt", american - british)
    write("british.txt", british - american)


if __name__ == "__main__":
    main()
