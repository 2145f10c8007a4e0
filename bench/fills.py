"""Fills each grid of bench/fills from the built-in words, beside ingrid_core. Then it builds new grids.

Usage: fills.py PROGRAM INGRID_CORE
"""

import json
import random
import re
import resource
import subprocess
import sys
import time
from pathlib import Path
from statistics import geometric_mean, mean, median, quantiles

ROOT = Path(__file__).parent.parent
DICTIONARY = ROOT / "crates/fill/dictionary/english.txt"
SCORES = {word: int(score) for word, score in (line.split(";") for line in DICTIONARY.read_text().split())}
SEEDS = range(1, 6)
PATIENCE = 20
THEMES = 40


def cpu_seconds() -> float:
    used = resource.getrusage(resource.RUSAGE_CHILDREN)
    return used.ru_utime + used.ru_stime


def run(*command: object) -> tuple[float, str]:
    """CPU seconds, and what was printed."""
    before = cpu_seconds()
    try:
        printed = subprocess.run(list(map(str, command)), capture_output=True, text=True, timeout=PATIENCE)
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


def theme(rng: random.Random) -> list[str]:
    """A pair of entries, and one for the middle row. Each is two common words."""
    common = [word for word, score in SCORES.items() if score >= 65]
    phrases = [rng.choice(common) + rng.choice(common) for _ in range(1000)]
    outer, middle = rng.randint(9, 15), rng.choice([9, 11, 13, 15])
    first, last = [phrase for phrase in phrases if len(phrase) == outer][:2]
    return [first, [phrase for phrase in phrases if len(phrase) == middle][-1], last]


def build(program: str, name: str, requests: list[list[str]]) -> None:
    seconds, scores = [], []
    for seed, flags in enumerate(requests):
        start = time.perf_counter()
        built = json.loads(run(program, "fill", "--json", "--seed", seed, *flags)[1] or "{}")
        seconds.append(time.perf_counter() - start)
        scores += [built["mean_score"]] if built.get("outcome") == "filled" else []
    times = f"median {median(seconds):.2f} s, 9 in 10 within {quantiles(seconds, n=10)[-1]:.2f} s"
    print(f"{name}: {len(scores)} of {len(requests)} filled, {times}, mean score {mean(scores):.1f}")


def main() -> None:
    program, peer = sys.argv[1:]
    compare(program, peer)
    build(program, "a mini", [["--size", "5x5"]] * THEMES)
    build(program, "a themed 15x15", [["--keep", *theme(random.Random(seed))] for seed in range(THEMES)])


if __name__ == "__main__":
    main()
