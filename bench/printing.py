"""Times printing, and starting a game, beside another build of the program. The two take turns.

Usage: printing.py PROGRAM OTHER_PROGRAM
"""

import subprocess
import sys
import tempfile
from pathlib import Path
from statistics import median

from making import measure, word_list

RUNS = 21


def main() -> None:
    programs = sys.argv[1:3]
    with tempfile.TemporaryDirectory() as folder:
        words, puzzle, pdf = (f"{folder}/{name}" for name in ["words.tsv", "puzzle.ipuz", "out.pdf"])
        Path(words).write_text(word_list(20))
        subprocess.run([programs[1], "make", words, "-o", puzzle], check=True, capture_output=True)
        cases = {
            "20 words to a PDF": ["make", words, "--force", "-o", pdf],
            "the printing alone": ["convert", puzzle, pdf, "--force"],
            "starting a game": ["play", puzzle, "--moves", "check"],
        }
        for name, arguments in cases.items():
            runs = [[measure([program, *arguments])[0] for program in programs] for _ in range(RUNS)]
            ours, theirs = (1000 * median(seconds) for seconds in zip(*runs, strict=True))
            print(f"{name}: {ours:.1f} ms against {theirs:.1f} ms, a ratio of {ours / theirs:.2f}")


if __name__ == "__main__":
    main()
