"""Worksheets, read back with Poppler's tools."""

import json
import re
import subprocess
from pathlib import Path
from xml.etree import ElementTree

import pytest
from support import DATA, PROGRAM, need, run

QUICK = ["--seed", "1", "--effort", "0.05"]


@pytest.fixture(autouse=True)
def in_a_new_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def make(*options, words=""):
    """The puzzle, and the text of each page of its PDF and then of its key, with the lines joined."""
    Path("out-key.pdf").unlink(missing_ok=True)
    puzzle = json.loads(
        run(PROGRAM, "make", *QUICK, "--json", "--force", "-o", "out.pdf", *options, input=words)
    )
    files = filter(Path.exists, [Path("out.pdf"), Path("out-key.pdf")])
    pages = "".join(run(need("pdftotext"), "-raw", file, "-") for file in files).split("\f")[:-1]
    return puzzle, [" ".join(page.split()) for page in pages]


def capitals(text):
    return re.sub(r"[-'’]", "", text.upper())


def answers_in(text, puzzle):
    """Those that stand in the text outside its clues, however they are spelt."""
    for clue in sorted((entry["clue"] for entry in puzzle["entries"]), key=len, reverse=True):
        text = text.replace(clue, " ")
    words = re.findall(r"\w+", capitals(text))
    phrases = {"".join(words[start : start + count]) for start in range(len(words)) for count in (1, 2, 3)}
    return [entry["answer"] for entry in puzzle["entries"] if entry["answer"] in phrases]


def failure(*options, words):
    result = subprocess.run([PROGRAM, "make", *options], input=words, capture_output=True, text=True)
    assert result.returncode == 1 and not Path("out.pdf").exists()
    return result.stderr


@pytest.mark.parametrize(
    ("options", "sheet_pages"),
    [("--count 8", 1), ("--count 20 --paper letter", 1), ("--count 100", 2), ("--count 20 --large-print", 2)],
)
def test_the_sheet_has_every_clue_and_only_the_key_has_answers(options, sheet_pages):
    puzzle, pages = make("--theme", "travel", *options.split())
    sheet, key = " ".join(pages[:sheet_pages]), " ".join(pages[sheet_pages:])
    assert "Getting about Name" in sheet and key.startswith("Answer key")
    for entry in puzzle["entries"]:
        assert f"{entry['number']} {entry['clue']} ({len(entry['answer'])})" in sheet
        assert f"{entry['number']} {entry['answer']}" in key.upper()
    assert answers_in(sheet, puzzle) == []


def test_the_key_and_the_word_bank_are_options():
    puzzle, (sheet,) = make(DATA / "wordlists/clean.csv", "--key", "without", "--word-bank")
    clues, bank = sheet.split("Word bank")
    assert "Cold, sweet and scooped (3,5)" in clues
    assert (len(answers_in(clues, puzzle)), len(answers_in(bank, puzzle))) == (0, 6)
    assert [page[:10] for page in make(DATA / "wordlists/clean.csv", "--key", "only")[1]] == ["Answer key"]


def test_a_list_without_clues_gets_the_word_bank_and_a_warning():
    result = subprocess.run(
        [PROGRAM, "make", "-o", "out.pdf"], input="cat\ntar", capture_output=True, text=True
    )
    assert "word bank" in result.stderr
    assert "Word bank cat tar" in make(words="cat\ntar")[1][0]


def test_a_hunt_has_a_sheet_for_the_player_and_one_for_the_caller():
    puzzle, (player, caller) = make("--theme", "ocean", "--sheet", "hunt")
    assert (puzzle["rows"], len(puzzle["entries"])) == (15, 12)
    lengths = " ".join(map(str, sorted(len(entry["answer"]) for entry in puzzle["entries"])))
    assert f"Word lengths: {lengths} Par: " in player and answers_in(player, puzzle) == []
    for entry in puzzle["entries"]:
        assert (
            entry["clue"] not in player
            and f"{entry['answer']}, {entry['direction']}: {entry['clue']}".upper() in caller.upper()
        )


def test_a_deduce_sheet_has_the_clues_and_only_its_key_has_the_places():
    puzzle, (sheet, key) = make("--theme", "film", "--sheet", "deduce", "--level", "4")
    (showing,) = [entry for entry in puzzle["entries"] if entry["clue"] not in sheet]
    assert set(answers_in(sheet, puzzle)) <= {showing["answer"]} and "Hidden words" in sheet
    assert key.startswith("Answer key") and len(puzzle["entries"]) == 9
    for entry in puzzle["entries"]:
        assert capitals(f"{entry['answer']}, {entry['direction']}: {entry['clue']}") in capitals(key)


def test_copies_are_different_layouts_of_the_same_words_with_the_keys_at_the_end():
    puzzle, pages = make("--theme", "food", "--count", "8", "--copies", "12", "--key", "with")
    sheets, keys = pages[:12], pages[12:]
    for number, (sheet, key) in enumerate(zip(sheets, keys, strict=True), 1):
        assert sheet.startswith(f"No. {number} ") and key.startswith(f"Answer key No. {number} ")
        assert len(answers_in(key, puzzle)) == 8
    assert len({key.split("drink")[1] for key in keys}) == 12
    Path("out.pdf").unlink()
    assert "too few different layouts (only 2)" in failure(
        "--copies", "5", "--size", "10x10", "-o", "out.pdf", words="cat\ntin"
    )


def test_text_is_real_in_three_scripts_in_a_subsetted_font_and_the_bytes_repeat():
    words = "кошка: Мурлычет\nкот: Γάτα, gato y piñata\n"
    assert "Γάτα, gato y piñata (3)" in make(words=words)[1][0]
    fonts = run(need("pdffonts"), "out.pdf").splitlines()[2:]
    assert fonts and all(re.search(r"yes +yes +yes", font) for font in fonts)
    first = Path("out.pdf").read_bytes()
    make(words=words)
    assert Path("out.pdf").read_bytes() == first


def test_a_character_that_cannot_be_printed_is_named():
    for name in ["out.pdf", "out.png"]:
        message = failure("-o", name, "--with-clues", words="cat: It \U000f1234 purrs\ntar: Black")
        assert "(U+F1234)" in message and "(--font gives another)" in message
    assert "not a TrueType" in failure("-o", "out.pdf", "--font", DATA / "features.ipuz", words="cat\ntar")


def test_another_font_is_used_when_given():
    font = run(need("fc-match"), "--format", "%{file}", "DejaVu Serif")
    make("--font", font, words="cat: Purrs\ntar: Black")
    assert "Serif" in run("pdffonts", "out.pdf")


def test_an_svg_is_the_grid_with_its_marks_and_its_text_stays_text():
    def shapes(*options):
        run(PROGRAM, "convert", DATA / "features.ipuz", "out.svg", "--force", *options)
        return [(shape.tag.split("}")[1], shape.text) for shape in ElementTree.parse("out.svg").getroot()]

    empty, solved = shapes(), shapes("--key", "only")
    assert [empty.count((tag, None)) for tag in ("circle", "line")] == [1, 2]
    assert [text for tag, text in empty if tag == "text" and not text.isdigit()] == ["N"]
    assert ("text", "STAR") in solved

    run(
        PROGRAM,
        "make",
        "--keep-punctuation",
        "--key",
        "only",
        "--title",
        "</svg>&",
        "-o",
        "t.svg",
        input="a<b&c",
    )
    assert "".join(ElementTree.parse("t.svg").getroot().itertext()).replace("\n", "") == "</svg>&1A<B&C"
