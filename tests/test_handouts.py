"""Sheets in many scripts, and Word documents and pictures, read back with other people's programs."""

import json
import re
import unicodedata
from pathlib import Path
from xml.etree import ElementTree

import docx
import pytest
from PIL import Image
from support import DATA, PROGRAM, ROOT, need, run

SCRIPTS = ["he", "ar", "hi", "th", "ja", "el"]
LANGUAGES = ROOT / "crates/files/languages"
SPELLING = DATA / "scripts/spelling.txt"


@pytest.fixture(autouse=True)
def in_a_new_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def make(*options, words=""):
    quick = ["--seed", "1", "--effort", "0.05", "--json", "--force"]
    return json.loads(run(PROGRAM, "make", *quick, *options, input=words))


def make_in(language, *options):
    return make(DATA / f"scripts/{language}.txt", "--language", language, "--pieces", *options)


def pages_of(pdf, *options):
    return run(need("pdftotext"), *options, pdf, "-").split("\f")[:-1]


def words_of(pdf):
    """Each word of the first page as its text, its left edge, its top and its right edge."""
    page = ElementTree.fromstring(run(need("pdftotext"), "-l", "1", "-bbox", pdf, "-"))
    return [
        (word.text, *(float(word.get(side)) for side in ["xMin", "yMin", "xMax"]))
        for word in page.iterfind(".//{*}word")
    ]


def as_pdf(name):
    profile = f"-env:UserInstallation={Path('profile').resolve().as_uri()}"
    run(need("soffice"), profile, "--headless", "--convert-to", "pdf", "--outdir", "office", name)
    return Path("office", name).with_suffix(".pdf")


def letters(text):
    return "".join(c for c in unicodedata.normalize("NFKC", text) if unicodedata.category(c)[0] in "LM")


@pytest.mark.parametrize("language", SCRIPTS)
def test_a_pdf_has_every_clue_and_its_own_words_in_the_language(language):
    puzzle = make_in(language, "-o", "out.pdf")
    sheet, key = map(letters, pages_of("out.pdf") + pages_of("out-key.pdf"))
    words = json.loads((LANGUAGES / f"{language}.json").read_text())
    assert puzzle["unplaced"] == [] and letters(words["sheet"]["Answer key"]) in key
    expected = [words["page"][label] for label in ["Across", "Down", "Name", "Date"]]
    # Poppler orders lines of mixed directions in its own way, so each word is looked for alone. It also
    # turns round the two letters of Arabic's one ligature.
    for word in expected + [word for entry in puzzle["entries"] for word in entry["clue"].split()]:
        assert letters(word) in sheet or letters(word).replace("لا", "ال") in sheet


@pytest.mark.parametrize("sheet", ["crossword", "hunt", "deduce"])
def test_no_english_is_left_on_a_sheet(sheet):
    make_in_greek = [DATA / "scripts/el.txt", "--title", "", "--language", "el", "--word-bank"]
    make(*make_in_greek, "--sheet", sheet, "--copies", "2", "-o", "out.pdf")
    assert re.findall("[A-Za-z]{2,}", "".join(pages_of("out.pdf"))) == []


def test_hebrew_starts_on_the_right_in_the_grid_and_in_the_lists():
    make("--language", "he", "--given", "first", "--key", "without", "-o", "out.pdf", words="שלום: ברכה")
    words = words_of("out.pdf")
    (first_letter,) = [left for text, left, _, _ in words if text == "ש"]
    in_grid, in_list = sorted((top, right) for text, _, top, right in words if text == "1")
    assert first_letter > 595 / 2 + 34 and in_grid[1] > first_letter and in_list[1] > 540


def test_thai_and_japanese_lines_break_where_their_readers_expect():
    make("--large-print", "-o", "out.pdf", words=f"cat: {'โรงเรียน' * 30}\ntar: {'これは、本です。' * 30}")
    lines = "\n".join(pages_of("out.pdf", "-raw")).splitlines()
    thai = [letters(line) for line in lines if "โรง" in line]
    assert len(thai) > 3 and all(re.fullmatch("(โรง|เรียน)+", line) for line in thai)
    japanese = [line for line in lines if "本" in line]
    assert len(japanese) > 3 and not any(line.startswith(("、", "。")) for line in japanese)


def test_arabic_letters_join_and_latin_ones_are_kerned():
    def width(clue):
        make("-o", "out.pdf", words=f"cat: {clue}\ntar: Black")
        return sum(
            right - left
            for text, left, _, right in words_of("out.pdf")
            if clue[0] in text and "(" not in text
        )

    assert width("سسسس") < 0.9 * 4 * width("س")
    assert width("AVAVAV") < 0.95 * 3 * (width("A") + width("V"))


def test_a_spelling_sheet_has_its_words_as_written_even_through_ipuz():
    make(SPELLING, "-o", "week4.ipuz")
    options = ["--lower-case", "--instructions", "Use a pencil."]
    run(PROGRAM, "convert", "week4.ipuz", "out.pdf", *options)
    sheet, key = pages_of("out.pdf", "-raw") + pages_of("out-key.pdf", "-raw")
    assert sheet.splitlines()[:2] == ["Week 4 spellings", "Use a pencil."]
    assert sorted(sheet.split("Word bank")[1].split()) == sorted(SPELLING.read_text().split()[3:])
    in_grid = letters(key.replace("Answer key", "").replace("Week 4 spellings", ""))
    assert len(in_grid) > 30 and in_grid.islower()


@pytest.mark.parametrize("language", ["el", "he"])
def test_a_word_document_has_the_grid_as_a_table_and_the_clues_as_text(language):
    puzzle = make_in(language, "-o", "out.docx", "--key", "with", "--title", '<b>&"')
    document = docx.Document("out.docx")
    empty, clues, solved, _ = document.tables
    assert document.paragraphs[0].text.strip("\u200e") == document.core_properties.title == '<b>&"'

    def in_reading_order(table, paragraph):
        rows = [[cell.paragraphs[paragraph].text or None for cell in row.cells] for row in table.rows]
        return [row[::-1] if language == "he" else row for row in rows]

    assert in_reading_order(solved, -1) == puzzle["grid"]
    assert not any(any(row) for row in in_reading_order(empty, -1))
    for entry in puzzle["entries"]:
        assert in_reading_order(empty, 0)[entry["row"]][entry["col"]] == str(entry["number"])
        column = clues.rows[0].cells[entry["direction"] == "down"]
        assert f"{entry['number']}\t{entry['clue']}" in column.text


@pytest.mark.parametrize(
    "options", ["--count 12", "--count 100 --large-print --paper letter", "--sheet hunt"]
)
def test_libreoffice_keeps_each_grid_of_a_word_document_whole_on_one_page(options):
    puzzle = make("--theme", "travel", *options.split(), "--key", "only", "-o", "out.docx")
    first_page = pages_of(as_pdf("out.docx"), "-raw")[0]
    in_grid = [letter for row in puzzle["grid"] for letter in row if letter]
    capitals = "".join(re.findall(r"(?<![a-z])[A-Z](?![a-z])", first_page))
    assert first_page.startswith("Getting about")
    assert all(capitals.count(letter) >= in_grid.count(letter) for letter in in_grid)


def test_a_png_is_the_grid_at_300_dots_to_the_inch():
    def picture(*options):
        puzzle = make("-o", "out.png", *options, words="cat: It purrs\ntar: Black")
        with Image.open("out.png") as image:
            return puzzle, image.info["dpi"], image.convert("L")

    puzzle, dpi, empty = picture()
    _, _, solved = picture("--key", "only")
    side, margin = 32 * 300 / 72, 4 * 300 / 72
    assert [round(dots) for dots in dpi] == [300, 300] and empty.width == int(
        puzzle["cols"] * side + 2 * margin
    )
    for row, letters_in_row in enumerate(puzzle["grid"]):
        for col, letter in enumerate(letters_in_row):
            middle = [margin + (line + share) * side for share in (0.35, 0.8) for line in (col, row)]
            darkest = [image.crop(middle).getextrema()[0] for image in (empty, solved)]
            assert darkest == [255, 0 if letter else 255]
    _, _, with_clues = picture("--with-clues")
    assert with_clues.crop((with_clues.width // 2, 0, *with_clues.size)).getextrema()[0] == 0


def test_an_svg_can_have_the_clues():
    make("-o", "out.svg", "--with-clues", "--word-bank", words="cat: <It> purrs\ntar: Black")
    texts = [text.text for text in ElementTree.parse("out.svg").iterfind("{*}text")]
    assert {"Crossword", "Across", "Down", "<It> purrs (3)", "Word bank", "cat"} <= set(texts)


def test_a_word_document_has_as_many_pages_as_the_pdf():
    make("--theme", "ocean", "--count", "25", "--copies", "3", "--word-bank", "-o", "a.pdf", "-o", "a.docx")
    for name in ["a", "a-key"]:
        assert len(pages_of(as_pdf(f"{name}.docx"))) == len(pages_of(f"{name}.pdf")) == 3


def test_small_letters_are_those_of_the_language():
    for language, word, small in [("el", "σκύλος", "σκυλος"), ("tr", "ILIKİ", "ılıki")]:
        make("--language", language, "--lower-case", "--key", "only", "-o", "a.svg", words=word)
        assert letters("".join(ElementTree.parse("a.svg").getroot().itertext())) == f"Crossword{small}"
