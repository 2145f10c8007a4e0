"""Times reading a 15x15 .puz from Python, and puzpy doing the same: parse, verify and number the clues."""

import random
import statistics
import timeit
from collections.abc import Callable

import puz

import crosshunt

# The top half of a usual American grid. The rest is the same, turned round.
TOP = "____.____._____" * 2 + "_______________" + "___.____.______" + "...____.____..." + "______.____.___"
TOP += "_____.____.____" + "____.___"


def sample() -> puz.Puzzle:
    rng = random.Random(1)
    puzzle = puz.Puzzle()
    puzzle.width = puzzle.height = 15
    pattern = TOP + TOP[-2::-1]
    puzzle.solution = "".join(rng.choice("EEETTAAOINSHRDLU") if square == "_" else "." for square in pattern)
    puzzle.fill = pattern.replace("_", "-")
    rows = [pattern[start : start + 15] for start in range(0, 225, 15)]
    lines = rows + [pattern[start::15] for start in range(15)]
    entries = sum(len(run) > 1 for line in lines for run in line.split("."))
    puzzle.clues = [f"A clue of a usual length, {number}" for number in range(entries)]
    return puzzle


def seconds(read: Callable[[], object], times: int) -> float:
    return statistics.median(timeit.repeat(read, number=1, repeat=times))


def main() -> None:
    puzzle = sample()
    plain = puzzle.tobytes()
    ours = seconds(lambda: crosshunt.read(plain).entries, 1000)
    theirs = seconds(lambda: puz.load(plain).clue_numbering(), 1000)
    print(f"crosshunt {ours * 1e6:.0f} us, puzpy {theirs * 1e6:.0f} us: {theirs / ours:.1f} times as fast")
    puzzle.lock_solution(7844)
    locked = puzzle.tobytes()
    print(f"locked: {seconds(lambda: crosshunt.read(locked), 50) * 1e3:.1f} ms")


if __name__ == "__main__":
    main()
