"""Runs `crosshunt make` and genxword on each case of layouts/cases.tsv, and checks every grid.

Usage: layouts.py PROGRAM. Results are words/crossings/area, each the median of five seeds.
"""

import csv
import importlib
import json
import random
import subprocess
import sys
import time
from pathlib import Path
from statistics import geometric_mean, median
from typing import NamedTuple
from unittest.mock import Mock

CASES = Path(__file__).parent / "layouts/cases.tsv"
SEEDS = range(1, 6)


class Result(NamedTuple):
    words: float
    crossings: float
    area: float

    def __str__(self) -> str:
        return "/".join(f"{value:g}" for value in self)


def measure(rows: list[str], words: list[str]) -> Result | None:
    """None unless each run is a word of the list, used once, and the grid is in one piece."""
    lines = rows + ["".join(column) for column in zip(*rows, strict=True)]
    runs = [run for line in lines for run in line.split(".") if len(run) > 1]
    letters = {(r, c) for r, row in enumerate(rows) for c, letter in enumerate(row) if letter != "."}
    piece, frontier = set[tuple[int, int]](), {min(letters)}
    while frontier:
        piece |= frontier
        steps = ((0, 1), (0, -1), (1, 0), (-1, 0))
        frontier = {(r + down, c + right) for r, c in frontier for down, right in steps} & letters - piece
    if piece != letters or len(set(runs) & set(words)) != len(runs):
        return None
    height, width = (max(axis) - min(axis) + 1 for axis in zip(*letters, strict=True))
    return Result(len(runs), sum(map(len, runs)) - len(letters), height * width)


def crosshunt(program: str, path: Path, rows: int, cols: int, seed: int) -> Result:
    command = [program, "make", str(path), "--size", f"{rows}x{cols}", "--seed", str(seed), "--json"]
    grid = json.loads(subprocess.run(command, capture_output=True, check=True).stdout)["grid"]
    result = measure(["".join(cell or "." for cell in row) for row in grid], path.read_text().split())
    if result is None or len(grid) > rows or len(grid[0]) > cols:
        sys.exit(f"an illegal layout from: {' '.join(command)}")
    return result


def genxword(words: list[str], rows: int, cols: int, seed: int) -> Result | None:
    """Its layout class, for its default second, with the longest words first as its command sorts them."""
    for drawing_module in ("gi", "gi.repository", "cairo"):
        sys.modules.setdefault(drawing_module, Mock())
    random.seed(seed)
    fitting = sorted((word for word in words if len(word) < min(rows, cols)), key=len, reverse=True)
    layout = importlib.import_module("genxword.calculate").Crossword(
        rows, cols, ".", [[w, ""] for w in fitting]
    )
    layout.compute_crossword()
    return measure(["".join(row) for row in layout.best_grid], words)


def middle(results: list[Result]) -> Result:
    return Result(*(median(values) for values in zip(*results, strict=True)))


def main() -> None:
    ratios: dict[tuple[str, str], list[Result]] = {}
    print("| Case | Crosshunt | Seconds | genxword | Best peer | 10 s search |\n|---|---|---|---|---|---|")
    for case in csv.DictReader(CASES.read_text().splitlines(), delimiter="\t"):
        path, size = CASES.parent / case["list"], (int(case["rows"]), int(case["cols"]))
        words = path.read_text().split()
        start = time.perf_counter()
        ours = middle([crosshunt(sys.argv[1], path, *size, seed) for seed in SEEDS])
        seconds = (time.perf_counter() - start) / len(SEEDS)
        legal = [result for seed in SEEDS if (result := genxword(words, *size, seed))]
        peer, target = (Result(*map(int, case[key].split("/"))) for key in ("peer_result", "reached_10s"))
        theirs = middle(legal) if legal else "illegal"
        print(f"| {case['case']} | {ours} | {seconds:.2f} | {theirs} | {peer} | {target} |")

        # A case says something about words only if more can fit, and about area only if all do.
        is_telling = target.words > peer.words if case["kind"] == "tight" else peer.words == len(words)
        for name, other in (("the best peer", peer), ("the 10 s search", target)) if is_telling else ():
            ratio = Result(*(a / b for a, b in zip(ours, other, strict=True)))
            ratios.setdefault((case["kind"], name), []).append(ratio)

    for (kind, name), results in ratios.items():
        placed, crossings, area = (geometric_mean(values) for values in zip(*results, strict=True))
        print(f"{kind}, against {name}: {placed:.3f}x words, {crossings:.3f}x crossings, {area:.3f}x area")


if __name__ == "__main__":
    main()
