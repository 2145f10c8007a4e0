"""Times whole runs of `crosshunt make` on the themes' words, which the search was not tuned on.

Usage: making.py PROGRAM
"""

import os
import random
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

THEMES = Path(__file__).parent.parent / "crates/maker/themes"
RUNS = 5


def word_list(count: int) -> str:
    """Past the themes' own words, the rest are halves of two joined."""
    lines = sorted(line for path in THEMES.iterdir() for line in path.read_text().splitlines()[2:])
    rng = random.Random(count)
    words = dict(line.split(": ", 1) for line in rng.sample(lines, min(count, len(lines))))
    real = list(words)
    while len(words) < count:
        words.setdefault(rng.choice(real)[:4] + rng.choice(real)[-3:], "Made up")
    return "".join(f"{word}\t{clue}\n" for word, clue in words.items())


def measure(command: list[str]) -> tuple[float, float]:
    """Seconds of wall time, and megabytes at the peak."""
    start = time.perf_counter()
    process = subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit(f"failed: {' '.join(command)}")
    return time.perf_counter() - start, usage.ru_maxrss / 1024


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        words, pdf = Path(folder, "words.tsv"), ["--force", "-o", f"{folder}/out.pdf"]
        cases = [(count, "", list[str]()) for count in (8, 60, 200, 2000, 20000)]
        cases += [(20, " to a PDF", pdf), (20, " to a PDF of 30 copies", [*pdf, "--copies", "30"])]
        for count, name, options in cases:
            words.write_text(word_list(count))
            runs = [
                measure([sys.argv[1], "make", str(words), "--seed", str(n), *options]) for n in range(RUNS)
            ]
            seconds, megabytes = map(median, zip(*runs, strict=True))
            print(f"{count} words{name}: {seconds:.2f} s, at most {megabytes:.0f} MB")


if __name__ == "__main__":
    main()
