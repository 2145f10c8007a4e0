"""Writes the inputs of bounds.py: files at the limits, and ordinary ones of any size."""

import itertools
import json
import struct
import zipfile
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from string import ascii_uppercase

TEST_DATA = Path(__file__).resolve().parent.parent / "crates/cli/tests/data/misread"
MIB = 2**20

# In each of these, @ stands for the clue or for whatever is repeated.
PUZZLE = {
    "kind": ["http://ipuz.org/crossword#1"],
    "dimensions": {"width": 3, "height": 1},
    "puzzle": [[1, 0, 0]],
    "solution": [["C", "A", "T"]],
}
IPUZ = json.dumps(PUZZLE | {"clues": {"Across": [[1, "@"]]}})
IPUZ_FIELD = json.dumps(PUZZLE | {"unknown": "@"}).replace('"@"', "[@0]")
JPZ = (
    '<?xml version="1.0"?><crossword-compiler><rectangular-puzzle><crossword><grid width="2" height="1">'
    '<cell x="1" y="1" solution="O" number="1"/><cell x="2" y="1" solution="X"/></grid>'
    '<word id="1" x="1-2" y="1"/><clues><title>Across</title><clue word="1" number="1">@</clue></clues>'
    "</crossword></rectangular-puzzle></crossword-compiler>"
)
XD = "Title: Pets\n\n\nCAT\n\n\nA1. It purrs ~ CAT\n\n\n@"
ACROSS_TEXT = "<ACROSS PUZZLE>\n<SIZE>\n3x1\n<GRID>\nCAT\n<ACROSS>\nIt purrs\n<NOTEPAD>\n@"
EXPORT = '{"crosshunt_export":1,"games":[@{"name":"","save":0}]}'


def written(parts: Iterator[str], name: str = "input") -> Path:
    """It holds little in memory, since a child process starts with its parent's peak."""
    path = Path(name)
    with path.open("w", encoding="latin-1", newline="") as file:
        file.writelines(parts)
    return path


def repeated(template: str, part: str, times: int) -> Path:
    before, after = template.split("@")
    return written(itertools.chain([before], itertools.repeat(part, times), [after]))


def filled(template: str, part: str, mebibytes: int = 16) -> Callable[[], Path]:
    return partial(repeated, template, part, (mebibytes * MIB - len(template)) // len(part))


def words(count: int, length: int = 6) -> Iterator[str]:
    return map("".join, itertools.islice(itertools.product(ascii_uppercase, repeat=length), count))


def word_list(count: int) -> Path:
    return written(f"{word},A clue to number {number}\n" for number, word in enumerate(words(count)))


def long_clues(kilobytes: int) -> Path:
    animals = Path(__file__).resolve().with_name("layouts").joinpath("lists/animals.txt").read_text().split()
    return written(f"{word}\t{'long ' * (kilobytes * 200 // len(animals))}\n" for word in animals)


def dictionary(count: int, length: int = 6) -> Path:
    return written(f"{word};50\r\n" for word in words(count, length))


def across_lite(sentences: int) -> Path:
    header = struct.pack("<2x12s10x4s16xBBHHH", b"ACROSS&DOWN", b"1.3", 3, 1, 1, 1, 0).decode("latin-1")
    return repeated(f"{header}CAT---\0\0\0It purrs\0@\0", "A sentence of the notes. ", sentences)


def workbook(rows: int, strings: str = "<si><t>A clue</t></si>") -> Path:
    """Its rows all refer to the first of its shared strings."""
    cells = "".join(
        f'<row r="{n}"><c r="A{n}" t="inlineStr"><is><t>{word}</t></is></c>'
        f'<c r="B{n}" t="s"><v>0</v></c></row>'
        for n, word in enumerate(words(rows), 1)
    )
    sheet = f"<worksheet><sheetData>{cells}</sheetData></worksheet>"
    return rezipped(
        "workbook.xlsx", {"xl/worksheets/sheet1.xml": sheet, "xl/sharedStrings.xml": f"<sst>{strings}</sst>"}
    )


def open_document(rows: int) -> Path:
    cell = '<table:table-cell office:value-type="string"><text:p>{}</text:p></table:table-cell>'
    cells = "".join(f"<table:table-row>{cell.format(word)}</table:table-row>" for word in words(rows))
    table = f'<office:spreadsheet><table:table table:name="Words">{cells}</table:table></office:spreadsheet>'
    return rezipped("far-cell.ods", {"content.xml": table})


def rezipped(model_name: str, changed: dict[str, str]) -> Path:
    path = Path(model_name)
    with zipfile.ZipFile(TEST_DATA / path) as model, zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as book:
        for name, content in ({name: model.read(name) for name in model.namelist()} | changed).items():
            book.writestr(name, content)
    return path


def export(count: int, clue: str = "It purrs") -> Path:
    puzzle = json.loads(IPUZ.replace("@", clue))
    save = json.dumps(
        {"version": 2, "rules": "solve", "seconds": 5, "moves": ["write 11 C"], "puzzle": puzzle}
    )
    games = (f'{"," if n else ""}{{"name":"solve-{n:x}","save":{save}}}\r\n' for n in range(count))
    return written(itertools.chain(['{"crosshunt_export":1,"games":['], games, ["]}"]))


SHOW, WORDS, IMPORT = ["show"], ["make", "--effort", "0.01"], ["import"]
FILL = ["fill", "--size", "5x5", "--effort", "0", "--dictionary", "built-in", "--dictionary"]

EXTREMES: list[tuple[str, list[str], Callable[[], Path]]] = [
    ("an .ipuz of two million objects", SHOW, filled(IPUZ_FIELD, '{"a":0},')),
    (
        "an .ipuz of as many as are read",
        SHOW,
        partial(repeated, IPUZ_FIELD, '{"a":' * 99 + "0" + "}" * 99 + ",", 1990),
    ),
    ("a clue of 16 MiB of tags", SHOW, filled(IPUZ, "<i>a</i> ")),
    ("a clue of 16 MiB that is not UTF-8", SHOW, filled(IPUZ, "\x80")),
    ("a .jpz of three million attributes", SHOW, filled(JPZ, "<a " + 'b="c" ' * 64 + "/>")),
    ("an .xd of eight million lines", SHOW, filled(XD, "a\n")),
    ("a .puz with 15 MB of notes", SHOW, partial(across_lite, 600_000)),
    ("a spreadsheet with a cell in its far corner", WORDS, partial(rezipped, "far-cell.ods", {})),
    (
        "20,000 rows that share a clue of 800 letters",
        WORDS,
        partial(workbook, 20_000, f"<si><t>{'long ' * 160}</t></si>"),
    ),
    ("the same with 32,000 letters", WORDS, partial(workbook, 20_000, f"<si><t>{'long ' * 6400}</t></si>")),
    (
        "one word 2,000 times, with 10 MB of clues",
        WORDS,
        partial(repeated, "@", f"cat,{'long ' * 1000}\n", 2000),
    ),
    ("a dictionary of 64 MiB", FILL, partial(dictionary, 1_850_000, 31)),
    ("an export of 128 MiB", IMPORT, partial(export, 12_800, "long " * 2000)),
    ("an export of six million games", IMPORT, filled(EXPORT, '{"name":"","save":0},', 128)),
]

# Each has what it counts, and how many of those a large but usual file has.
READERS: list[tuple[str, list[str], Callable[[int], Path], int]] = [
    (".ipuz, sentences", SHOW, partial(repeated, IPUZ, "A <i>long</i> clue. "), 10_000),
    (".jpz, sentences", SHOW, partial(repeated, JPZ, "A <i>long</i> clue. "), 10_000),
    (".xd, lines", SHOW, partial(repeated, XD, "A line of the notes.\n"), 10_000),
    ("Across Lite text, lines", SHOW, partial(repeated, ACROSS_TEXT, "A line of the notes.\n"), 10_000),
    (".puz, sentences", SHOW, across_lite, 10_000),
    ("a board, empty lines", SHOW, partial(repeated, "CAT@", "\n"), 10_000),
    (".csv, words", ["words"], word_list, 2_000),
    (".xlsx, words", ["words"], workbook, 2_000),
    (".ods, words", ["words"], open_document, 2_000),
    ("a dictionary, words", FILL, dictionary, 180_000),
    ("an export, unfinished games", IMPORT, export, 375),
]
