"""Times reading a 15x15 .puz, against puzpy doing the same: parse, verify and number the clues."""

import os
import random
import statistics
import subprocess
import tempfile
import timeit
from pathlib import Path

import puz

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


def main() -> None:
    puzzle = sample()
    plain = puzzle.tobytes()
    puzzle.lock_solution(7844)
    with tempfile.TemporaryDirectory() as folder:
        paths = [Path(folder, "plain.puz"), Path(folder, "locked.puz")]
        paths[0].write_bytes(plain)
        paths[1].write_bytes(puzzle.tobytes())
        environment = {**os.environ, "PUZ_FILES": os.pathsep.join(map(str, paths))}
        command = ["cargo", "bench", "--quiet", "-p", "crosshunt-formats", "--bench", "puz"]
        ours, locked = map(float, subprocess.check_output(command, env=environment).split())
    theirs = statistics.median(timeit.repeat(lambda: puz.load(plain).clue_numbering(), number=1, repeat=1000))
    print(f"crosshunt {ours * 1e6:.0f} us, puzpy {theirs * 1e6:.0f} us: {theirs / ours:.1f} times as fast")
    print(f"locked: {locked * 1e3:.1f} ms")


if __name__ == "__main__":
    main()
