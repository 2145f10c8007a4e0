"""Times writing definitions for 25 words, from starting the program to its exit. It needs WordNet.

Usage: clues.py PROGRAM
"""

import sys
import tempfile
from pathlib import Path
from statistics import median

from making import measure

RUNS = 21
WORDS = """cell nucleus membrane cytoplasm vacuole tissue organ mitochondria ribosome chloroplast enzyme
    protein gene chromosome mitosis osmosis diffusion bacteria virus photosynthesis respiration glucose
    species habitat predator"""


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        words = Path(folder, "words.txt")
        words.write_text("\n".join(WORDS.split()))
        for kind in ["definitions", "pictures"]:
            times = [measure([sys.argv[1], "words", str(words), "--clues", kind])[0] for _ in range(RUNS)]
            print(f"25 {kind}: {1000 * median(times):.0f} ms, at worst {1000 * max(times):.0f} ms")


if __name__ == "__main__":
    main()
