"""Times printing, and starting a game.

Usage: printing.py PROGRAM
"""

import subprocess
import sys
import tempfile
from pathlib import Path
from statistics import median

from making import measure, word_list

RUNS = 21


def main() -> None:
    program = sys.argv[1]
    with tempfile.TemporaryDirectory() as folder:
        words, puzzle, pdf = (f"{folder}/{name}" for name in ["words.tsv", "puzzle.ipuz", "out.pdf"])
        Path(words).write_text(word_list(20))
        subprocess.run([program, "make", words, "-o", puzzle], check=True, capture_output=True)
        cases = {
            "the printing alone": ["convert", puzzle, pdf, "--force"],
            "starting a game": ["play", puzzle, "--moves", "check"],
        }
        for name, arguments in cases.items():
            seconds = median(measure([program, *arguments])[0] for _ in range(RUNS))
            print(f"{name}: {1000 * seconds:.1f} ms")


if __name__ == "__main__":
    main()
