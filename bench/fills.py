"""Fills each grid of bench/fills from the built-in words, beside ingrid_core. Then it makes new grids.

ingrid_core makes no patterns, so there it is given ours, with the user's words in their places.

Usage: fills.py PROGRAM INGRID_CORE
"""

import json
import re
import resource
import subprocess
import sys
import tempfile
from pathlib import Path
from statistics import geometric_mean, mean, median
from typing import Any

ROOT = Path(__file__).parent.parent
LISTS = [ROOT / "crates/fill/dictionary" / name for name in ("english.txt", "american.txt")]
LINES = [line.split(";") for path in LISTS for line in path.read_text().splitlines()]
SCORES = dict(sorted((re.sub("[^A-Z]", "", word.upper()), int(score)) for word, score in LINES))
PHRASES = {re.sub("[^A-Z]", "", word.upper()) for word, _ in LINES if not word.isalpha()}
SCRATCH = tempfile.TemporaryDirectory()
# The built-in words, in a form that both programs read.
DICTIONARY = Path(SCRATCH.name) / "words.txt"
SEEDS = range(1, 6)
PATIENCE = 20
PLAIN_GRIDS = 20


def cpu_seconds() -> float:
    used = resource.getrusage(resource.RUSAGE_CHILDREN)
    return used.ru_utime + used.ru_stime


def run(*command: object, timeout: float | None = PATIENCE) -> tuple[float, str]:
    """CPU seconds, and what was printed."""
    before = cpu_seconds()
    try:
        printed = subprocess.run(list(map(str, command)), capture_output=True, text=True, timeout=timeout)
    except subprocess.TimeoutExpired:
        return PATIENCE, ""
    return cpu_seconds() - before, printed.stdout


def runs(rows: list[str]) -> list[str]:
    return re.findall("[^#]{2,}", "#".join(rows + list(map("".join, zip(*rows, strict=True)))))


def mean_score(pattern: list[str], rows: list[str]) -> float:
    """Of the words that were chosen. It fails unless the rows are a fill of the pattern."""
    assert re.fullmatch(" ".join(pattern).replace(".", "[A-Z]"), " ".join(rows)), rows
    assert len(set(runs(rows))) == len(runs(rows)), rows
    return mean(SCORES[word] for slot, word in zip(runs(pattern), runs(rows), strict=True) if "." in slot)


def rows_in(printed: str) -> list[str]:
    return ["".join(letter or "#" for letter in row) for row in json.loads(printed)["grid"]]


def compare(program: str, peer: str) -> None:
    print("| Grid | Seconds | ingrid_core | Ratio | Score | ingrid_core |\n|---|---|---|---|---|---|")
    ratios, gains = [], []
    for path in sorted((ROOT / "bench/fills").iterdir()):
        pattern, ours = (
            path.read_text().split(),
            [program, "fill", path, "--dictionary", DICTIONARY, "--json"],
        )
        seconds = median(run(*ours, "--effort", 0, "--threads", 1, "--seed", seed)[0] for seed in SEEDS)
        peer_seconds, peer_rows = run(peer, path, "--wordlist", DICTIONARY, "--min-score", 1)
        polished = run(*ours)[1]
        outcome = json.loads(polished)["outcome"]
        score = mean_score(pattern, rows_in(polished)) if outcome == "filled" else None
        peer_score = mean_score(pattern, peer_rows.upper().split()) if peer_rows else None
        ratios.append(peer_seconds / seconds)
        gains += [score - peer_score] if score and peer_score else []
        scores = [f"{score:.1f}" if score else outcome, f"{peer_score:.1f}" if peer_score else ""]
        print(
            f"| {path.stem} | {seconds:.3f} | {peer_seconds:.2f} | {ratios[-1]:.0f} | {' | '.join(scores)} |"
        )
    print(f"\n{geometric_mean(ratios):.0f} times as fast, and {mean(gains):+.1f} points")


def has_two_forms(words: list[str]) -> bool:
    """By a few plain endings, which is less than the filler bars."""
    forms = {word.removesuffix("E") + end for word in words if len(word) > 3 for end in ("ED", "ING")}
    return not (forms | {word + "S" for word in words if not word.endswith("S")}).isdisjoint(words)


def pattern_of(made: dict[str, Any], own: set[str]) -> list[str]:
    """With only the user's words."""
    rows = [["." if letter else "#" for letter in row] for row in made["grid"]]
    for entry in (entry for entry in made["entries"] if entry["answer"] in own):
        for step, letter in enumerate(entry["answer"]):
            down = step * (entry["direction"] == "down")
            rows[entry["row"] + down][entry["col"] + step - down] = letter
    return list(map("".join, rows))


def figures(program: str, peer: str, flags: list[object], words: list[str]) -> dict[str, Any]:
    """Of one new grid, and of the peer's fill of its pattern."""
    seconds, printed = run(program, "fill", "--json", *flags, timeout=None)
    made, own = json.loads(printed), {word.replace(" ", "").upper() for word in words}
    rows, pattern = rows_in(printed), pattern_of(made, own)
    (path := DICTIONARY.with_name("pattern.txt")).write_text("\n".join(pattern))
    peer_rows = run(peer, path, "--wordlist", DICTIONARY, "--min-score", 1)[1].upper().split()
    return {
        "seconds": seconds,
        "answers": frozenset(runs(rows)),
        "own": len(own.intersection(runs(rows))),
        "blocks": round("".join(rows).count("#") * 225 / len("".join(rows))),
        "phrases": len(PHRASES.intersection(runs(rows)) - own),
        "score": made["mean_score"],
        "forms": has_two_forms(runs(rows)),
        "peer": (mean_score(pattern, peer_rows), has_two_forms(runs(peer_rows))) if peer_rows else None,
    }


def row_for(name: str, grids: list[dict[str, Any]]) -> str:
    def each(key: str) -> list[Any]:
        return [grid[key] for grid in grids]

    peers = [found for found in each("peer") if found]
    cells = [
        name,
        f"{len(set(each('answers')))} of {len(grids)}",
        f"{median(each('seconds')):.1f}",
        f"{mean(each('own')):.1f}",
        f"{median(each('blocks')):.0f}, {max(each('blocks'))}",
        f"{median(each('phrases')):.0f}",
        f"{mean(each('score')):.1f}",
        f"{sum(each('forms'))}",
        f"{len(peers)}",
        f"{mean(score for score, _ in peers):.1f}" if peers else "",
        f"{sum(forms for _, forms in peers)}",
    ]
    return f"| {' | '.join(cells)} |"


def design(program: str, peer: str) -> None:
    folder, seeds = ROOT / "bench/new-grids", range(1, PLAIN_GRIDS + 1)
    themes = [line.split(",") for line in (folder / "themes.txt").read_text().splitlines()]
    requests: dict[str, list[tuple[list[object], list[str]]]] = {
        "an empty 5x5": [([ROOT / "bench/fills/square5.txt", "--seed", seed], []) for seed in seeds],
        "a 15x15": [(["--size", "15x15", "--seed", seed], []) for seed in seeds],
        "around a theme": [(["--seed", 1, "--keep", *theme], theme) for theme in themes],
    }
    for style in "dense", "lattice":
        requests[f"around 20 words, {style}"] = [
            (["--size", "15x15", "--seed", 1, "--style", style, "--prefer", path], path.read_text().split())
            for path in sorted((folder / "own-words").iterdir())
        ]
    print("\n| New grid | Different | Seconds | Own words | Blocks | Phrases | Score | Two forms", end="")
    print(" | ingrid_core fills | Score | Two forms |\n" + "|---" * 11 + "|")
    for name, cases in requests.items():
        print(row_for(name, [figures(program, peer, *case) for case in cases]), flush=True)


def main() -> None:
    program, peer = sys.argv[1:]
    DICTIONARY.write_text("".join(f"{word};{score}\n" for word, score in SCORES.items()))
    compare(program, peer)
    design(program, peer)


if __name__ == "__main__":
    main()
