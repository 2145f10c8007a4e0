"""Picture clues, secret messages and booklets, read back with other programs."""

import re
import zipfile
from pathlib import Path
from xml.etree import ElementTree

import pytest
from support import PROGRAM, need, run

import crosshunt


@pytest.fixture(autouse=True)
def in_a_new_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def pages_of(name):
    return [" ".join(page.split()) for page in run(need("pdftotext"), "-layout", name, "-").split("\f")[:-1]]


def test_a_picture_is_art_on_paper_and_text_in_a_file():
    puzzle = crosshunt.make(["cat", "tree", "egg", "apple"], clues="pictures").puzzle
    for name in ["out.pdf", "out.docx", "out.svg", "out.ipuz"]:
        puzzle.save(name, **({"with_clues": True} if name.endswith("svg") else {}))
    assert "🐈" in Path("out.ipuz").read_text(encoding="utf-8")
    assert "🐈" not in Path("out.svg").read_text(encoding="utf-8") + pages_of("out.pdf")[0]
    assert len(ElementTree.parse("out.svg").findall(".//{*}g/{*}path")) > 20

    with zipfile.ZipFile("out.docx") as document:
        assert len([name for name in document.namelist() if name.endswith(".png")]) == 4
        extents = ElementTree.fromstring(document.read("word/document.xml")).findall(".//{*}extent")
    units_in_a_millimetre = 36_000
    assert [int(extent.get("cy")) >= 20 * units_in_a_millimetre for extent in extents] == [True] * 4


def test_the_key_spells_the_message_and_the_sheet_does_not():
    words = {"tiger": "A cat", "horse": "A mount", "weasel": "A hunter", "lion": "A king"}
    crosshunt.make(words, message="Hello, Zoe", output="out.pdf")
    boxes = [
        "".join(re.findall("[A-Z]", pages_of(name)[0].split("Secret message")[1].split("Across")[0]))
        for name in ["out.pdf", "out-key.pdf"]
    ]
    assert boxes == ["Z", "HELLOZOE"]


def test_a_booklet_numbers_its_pages_and_keeps_the_keys_apart():
    Path("pets.txt").write_text("Pets\n\ncat: It purrs\ngoat: It bleats\n")
    run(PROGRAM, "make", "--theme", "ocean", "--seed", "1", "--effort", "0.05", "-o", "ocean.ipuz")
    run(PROGRAM, "booklet", "ocean.ipuz", "pets.txt", "-o", "book.pdf")
    sheets, keys = pages_of("book.pdf"), pages_of("book-key.pdf")
    for pages in [sheets, keys]:
        assert [page.split()[-1] for page in pages] == ["1", "2"]
        assert pages[1].startswith("Pets") and "No. 2" in pages[1]
    assert "It bleats" in sheets[1] and "goat" not in sheets[1] and "goat" in keys[1]
