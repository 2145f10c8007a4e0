"""Times `crosshunt make` on small or dull files that could grow without end, with its memory capped.

Usage: lists.py PROGRAM
"""

import os
import resource
import subprocess
import sys
import tempfile
import time
import zipfile
from pathlib import Path

FAR_CELL = Path(__file__).parent.parent / "crates/cli/tests/data/misread/far-cell.ods"
WORKBOOK = FAR_CELL.with_name("workbook.xlsx")
CAP_MEGABYTES = 200


def write_shared_clue(path: Path, length: int) -> Path:
    """A workbook of 20,000 words, whose rows all refer to one clue."""
    rows = "".join(
        f'<row r="{n}"><c r="A{n}" t="inlineStr"><is><t>word{n}</t></is></c>'
        f'<c r="B{n}" t="s"><v>0</v></c></row>'
        for n in range(1, 20_001)
    )
    changed = {
        "xl/worksheets/sheet1.xml": f"<worksheet><sheetData>{rows}</sheetData></worksheet>",
        "xl/sharedStrings.xml": f"<sst><si><t>{'long ' * (length // 5)}</t></si></sst>",
    }
    with zipfile.ZipFile(WORKBOOK) as model, zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as book:
        for name, content in ({name: model.read(name) for name in model.namelist()} | changed).items():
            book.writestr(name, content)
    return path


def write_duplicates(path: Path) -> Path:
    with path.open("w") as file:
        file.writelines(f"cat,Clue {n} {'long ' * 1000}\n" for n in range(2000))
    return path


def cap_memory() -> None:
    resource.setrlimit(resource.RLIMIT_DATA, (CAP_MEGABYTES << 20, CAP_MEGABYTES << 20))


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        cases = {
            "a cell in the far corner": FAR_CELL,
            "a shared clue of 800 letters": write_shared_clue(Path(folder, "a.xlsx"), 800),
            "a shared clue of 32,000 letters": write_shared_clue(Path(folder, "b.xlsx"), 32_000),
            "one word 2,000 times, with long clues": write_duplicates(Path(folder, "c.csv")),
        }
        for name, path in cases.items():
            start = time.perf_counter()
            command = [sys.argv[1], "make", str(path), "--effort", "0.01"]
            quiet = subprocess.DEVNULL
            process = subprocess.Popen(command, stdout=quiet, stderr=quiet, preexec_fn=cap_memory)
            _, status, usage = os.wait4(process.pid, 0)
            outcome = {0: "read", 1: "refused"}.get(os.waitstatus_to_exitcode(status), "CRASHED")
            print(
                f"{name}: {outcome} in {time.perf_counter() - start:.2f} s, {usage.ru_maxrss / 1024:.0f} MB"
            )


if __name__ == "__main__":
    main()
