"""Other people's libraries read what we write, and agree with us."""

import html
import json
import random
import string

import ipuz
import puz
import pytest
import xdformat
from support import PROGRAM, run

TEXTS = ["Plain", "Café", "“Curly” — dash", "B&O, a<b", "Emoji 🐃", "Кот"]


@pytest.fixture(params=range(12))
def source(request, tmp_path):
    """A random puzzle, as a file and as we read it."""
    rng = random.Random(request.param)
    symbols = string.ascii_uppercase + "#####" + ("123abc" if request.param % 2 else "")
    width, texts = rng.randint(4, 15), TEXTS[: 1 + request.param % len(TEXTS)]
    grid = "\n".join("".join(rng.choices(symbols, k=width)) for _ in range(rng.randint(4, 15)))
    path = tmp_path / "source.xd"
    head = f"Title: {texts[-1]}\nAuthor: Crosshunt\nRebus: 1=STAR 2=Ñ 3=Ж\n\n\n{grid}\n\n\n"
    path.write_text(head)
    names = [f"{e['direction'][0].upper()}{e['number']}" for e in show(path)["entries"]]
    path.write_text(head + "".join(f"{name}. {rng.choice(texts)} {name}\n" for name in names) + "\n\nNotes\n")
    return path, show(path)


def show(path):
    return json.loads(run(PROGRAM, "show", path, "--json"))


def convert(path, suffix):
    run(PROGRAM, "convert", path, path.with_name("out" + suffix))
    return path.with_name("out" + suffix)


def clues(ours):
    return {(entry["direction"], entry["number"]): entry["clue"] for entry in ours["entries"]}


def test_puzpy_agrees(source):
    path, ours = source
    theirs = puz.read(convert(path, ".puz"))
    rebus = theirs.rebus()
    squares = [
        None if byte == "." else rebus.get_rebus_solution(index) or byte
        for index, byte in enumerate(theirs.solution)
    ]
    assert squares == [square for row in ours["grid"] for square in row]
    numbering = theirs.clue_numbering()
    found = {
        (way, clue["num"]): clue["clue"] for way in ("across", "down") for clue in getattr(numbering, way)
    }
    # Punctuation is made plain where that is all that keeps the file from the older version.
    plain = str.maketrans({"“": '"', "”": '"', "—": "--"} if theirs.version == b"1.3" else {})
    expected = {name: clue.translate(plain) for name, clue in clues(ours).items()}
    assert (found, theirs.title, theirs.notes) == (expected, ours["title"].translate(plain), "Notes")


def test_ipuz_agrees(source):
    path, ours = source
    theirs = ipuz.read(convert(path, ".ipuz").read_text())
    assert [[None if square == "#" else square for square in row] for row in theirs["solution"]] == ours[
        "grid"
    ]
    found = {
        (way.lower(), n): html.unescape(text) for way, items in theirs["clues"].items() for n, text in items
    }
    assert (found, html.unescape(theirs["title"])) == (clues(ours), ours["title"])


def test_ipuz_accepts_enumerations_and_progress(tmp_path):
    run(PROGRAM, "make", "-o", tmp_path / "made.ipuz", input="ice cream: Cold\ncat: Warm")
    assert '"enumeration":"3 5"' in (tmp_path / "made.ipuz").read_text()
    ipuz.read((tmp_path / "made.ipuz").read_text())

    started = puz.read(convert(tmp_path / "made.ipuz", ".puz"))
    started.fill = started.fill.replace("-", "Q", 1)
    started.save(tmp_path / "started.puz")
    assert any(
        "Q" in row for row in ipuz.read(convert(tmp_path / "started.puz", ".ipuz").read_text())["saved"]
    )


def test_xdformat_agrees(source):
    path, ours = source
    theirs = xdformat.parse(str(convert(path, ".xd")))
    ways = {"A": "across", "D": "down"}
    answers = {(entry["direction"], entry["number"]): entry["answer"] for entry in ours["entries"]}
    assert {(ways[way], n): answer.upper() for way, n, answer in theirs.iteranswers()} == answers
    assert {(ways[way], int(n)): text for (way, n), text, _ in theirs.clues if way} == clues(ours)
    assert theirs.get_header("Title") == ours["title"]


@pytest.mark.parametrize("key", [1000, 7844, 9999])
def test_we_open_what_puzpy_locks(key, tmp_path):
    run(PROGRAM, "make", "-o", tmp_path / "open.puz", input="station\nnorth\neastern\ntrain\nroute")
    locked = puz.read(tmp_path / "open.puz")
    locked.lock_solution(key)
    locked.save(tmp_path / "locked.puz")
    assert show(tmp_path / "locked.puz") == show(tmp_path / "open.puz")
