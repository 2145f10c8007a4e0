"""Makes the filler's English dictionary from SCOWL: python3 scripts/dictionary.py [SCOWL_FOLDER]"""

import re
import sys
import unicodedata
from collections.abc import Iterator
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

# Editors prefer base forms. The patterns go by spelling alone, so NEWS pays too.
INFLECTION_COST = 4
INFLECTIONS = [
    (r"(.+[^S])S", r"\1"),
    (r"(.+(?:[SXZO]|[CS]H))ES", r"\1"),
    (r"(.{2,})IE[SD]", r"\1Y"),
    (r"(.{3,})(?:ED|ING)", r"\1"),
    (r"(.+[^E])(?:ED|ING)", r"\1E"),
    (r"(.{2,}(.))\2(?:ED|ING)", r"\1"),
]


def entries(scowl: Path) -> Iterator[tuple[str, int]]:
    for kind, scores in SCORES.items():
        for level, score in scores.items():
            for dialect in ("english", "american"):
                path = scowl / f"{dialect}-{kind}.{level}"
                for spelling in path.read_text(encoding="utf-8").split() if path.exists() else []:
                    word = re.sub("[^A-Z]", "", unicodedata.normalize("NFD", spelling).upper())
                    if len(word) >= 2 and not spelling.endswith("'s"):
                        yield word, score


def is_inflection(word: str, scores: dict[str, int]) -> bool:
    matches = ((re.fullmatch(pattern, word), base) for pattern, base in INFLECTIONS)
    # A rarer base is mostly chance, as with HIS and HI.
    return any(match and scores.get(match.expand(base), 0) >= scores[word] for match, base in matches)


def lines(name: str) -> list[str]:
    text = (FOLDER / name).read_text(encoding="utf-8")
    return [line for line in text.splitlines() if line and not line.startswith("#")]


def main() -> None:
    scowl = Path(sys.argv[1] if len(sys.argv) > 1 else DEBIAN_SCOWL)
    # Sorted, so that a word's best score comes last and wins.
    best = dict(sorted(entries(scowl)))
    if not best:
        sys.exit(f"No SCOWL lists in {scowl}: install Debian's scowl package, or name their folder.")

    scores = {word: score - INFLECTION_COST * is_inflection(word, best) for word, score in best.items()}
    for line in lines("rescored.txt"):
        score, words = line.split(":")
        scores.update(dict.fromkeys(words.split(), int(score)))
    excluded = {word for line in lines("excluded.txt") for word in line.split()}
    if unknown := (scores.keys() | excluded) - best.keys():
        sys.exit(f"Excluded or rescored, but not in SCOWL: {' '.join(sorted(unknown))}")

    text = "".join(f"{word};{score}\n" for word, score in scores.items() if word not in excluded)
    (FOLDER / "english.txt").write_text(text, encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main()
