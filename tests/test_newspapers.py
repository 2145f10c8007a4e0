"""A newspaper's page and an editor's manuscript, read back with other people's programs."""

import json
import re
import subprocess
from pathlib import Path

import docx
import pytest
from support import DATA, PROGRAM, need, run

CONTACT = "12 Quince Row\nsetter@example.org"
CLUE = "Clue {} for a solver"


@pytest.fixture(autouse=True)
def in_a_new_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def write_puzzle(rows, clue_of=lambda name: {"clue": CLUE.format(name)}):
    """Writes in.ipuz, with no clue where `clue_of` gives none, and gives each answer by its entry's name."""
    Path("board.txt").write_text("\n".join(rows))
    run(PROGRAM, "convert", "board.txt", "in.ipuz")
    ipuz, answers = json.loads(Path("in.ipuz").read_text()), {}
    ipuz.update(title="Tea time", author="A. Setter", copyright="© 2027 Setter", notes="Mind the gap.")
    ipuz["clues"] = {"Across": [], "Down": []}
    for entry in json.loads(run(PROGRAM, "show", "board.txt", "--json"))["entries"]:
        name = f"{entry['number']}{entry['direction'][0]}"
        answers[name] = entry["answer"]
        if clue := clue_of(name):
            ipuz["clues"][entry["direction"].title()].append({"number": entry["number"], **clue})
    Path("in.ipuz").write_text(json.dumps(ipuz))
    return answers


def dense_rows(side):
    """As many words as a newspaper's grid has, and a first that spans it. The letters are wide ones."""
    return [
        "".join("." if row and (2 * row + col) % 7 == 3 else "MWOGQ"[row * col % 5] for col in range(side))
        for row in range(side)
    ]


def convert(name, sheet, *options):
    run(PROGRAM, "convert", "in.ipuz", name, "--force", "--sheet", sheet, *options)
    return Path(name)


def pages_of(file, mode="-raw"):
    if Path(file).suffix == ".docx":
        profile = f"-env:UserInstallation={Path('profile').resolve().as_uri()}"
        run(need("soffice"), profile, "--headless", "--convert-to", "pdf", "--outdir", "office", file)
        file = Path("office", file).with_suffix(".pdf")
    return [" ".join(page.split()) for page in run(need("pdftotext"), mode, file, "-").split("\f")[:-1]]


@pytest.mark.parametrize(
    ("side", "name", "paper"),
    [(5, "n.pdf", "a4"), (15, "n.pdf", "a4"), (21, "n.pdf", "letter"), (15, "n.docx", "letter")],
)
def test_a_newspaper_has_every_clue_on_one_page_and_nothing_of_school(side, name, paper):
    answers = write_puzzle(dense_rows(side))
    (page,) = pages_of(convert(name, "newspaper", "--paper", paper, "--instructions", "Homework"))
    assert page.startswith("Tea time A. Setter © 2027 Setter Mind the gap.")
    assert [name for name in answers if CLUE.format(name) not in page] == []
    assert not re.search(r"Name|Date|Homework|\(", page) and answers["1a"] not in page


def test_a_newspaper_adds_no_lengths_and_lists_no_word_unless_asked():
    words = "tiger: Big cat\nice cream: Cold treat\nwalrus\n"
    run(PROGRAM, "make", "--effort", "0.05", "-o", "in.ipuz", input=words)
    assert re.search(r"Big cat \(5\).*walrus", pages_of(convert("w.pdf", "crossword"))[0])
    (page,) = pages_of(convert("n.pdf", "newspaper"))
    assert re.findall(r"\(.*?\)", page) == ["(3,5)"] and "walrus" not in page
    assert re.search("Solution.*walrus", pages_of("n-key.pdf")[0])
    assert "walrus" in pages_of(convert("n.pdf", "newspaper", "--word-bank"))[0]


@pytest.mark.parametrize("name", ["m.pdf", "m.docx"])
def test_a_manuscript_has_the_details_and_the_grid_and_then_each_clue_with_its_answer(name):
    rows = dense_rows(21)
    answers = write_puzzle(rows)
    first, *later = pages_of(convert(name, "manuscript", "--contact", CONTACT), "-layout")
    details = "Tea time A. Setter 12 Quince Row setter@example.org © 2027 Setter Mind the gap."
    assert first.startswith(f"{details} Words: {len(answers)} Blocks: {''.join(rows).count('.')}")
    assert re.sub("[^A-Z]", "", first.split("Blocks")[1]) == "".join(rows).replace(".", "")
    for number, page in enumerate(later, 2):
        assert page.startswith(f"Tea time · A. Setter {number} ")
    text = " ".join(later) + " "
    assert [
        it for it, answer in answers.items() if f"{it[:-1]} {CLUE.format(it)} {answer} " not in text
    ] == []
    assert list(Path().glob("m-key.*")) == []


def test_a_manuscript_has_links_italics_and_explanations():
    linked = {
        "clue": "<i>Emma</i> pet",
        "enumeration": "3,3",
        "explanation": "Two meanings",
        "continued": [{"direction": "Down", "number": 2}],
    }
    write_puzzle(["cat", "..o", "..y"], {"1a": linked}.get)
    page = pages_of(convert("m.pdf", "manuscript"), "-layout")[1]
    assert page.endswith("Across 1 (With 2 Down) Emma pet (3,3) CAT TOY Two meanings Down 2 See 1 Across TOY")
    clue, answer = docx.Document(convert("m.docx", "manuscript")).tables[1].rows[0].cells
    assert [run.text for run in clue.paragraphs[0].runs if run.italic] == ["Emma"]
    assert (clue.paragraphs[1].text.strip(), answer.text) == ("Two meanings", "CAT TOY")


@pytest.mark.parametrize("name", ["m.pdf", "m.docx", "m.svg"])
def test_a_manuscript_is_the_same_whatever_the_key_or_the_help_and_needs_answers(name):
    write_puzzle(dense_rows(5))
    plain = convert(name, "manuscript").read_bytes()
    for options in ["--key with", "--key only", "--word-bank --lower-case --message MOW"]:
        assert convert(name, "manuscript", *options.split()).read_bytes() == plain, options
    command = [PROGRAM, "convert", DATA / "faults/nosol.puz", f"no-{name}", "--sheet", "manuscript"]
    result = subprocess.run(command, capture_output=True, text=True)
    assert result.returncode == 1 and "has no answers" in result.stderr
    command = [PROGRAM, "convert", "in.ipuz", f"no-{name}", "--sheet", "manuscript", "--key", "without"]
    result = subprocess.run(command, capture_output=True, text=True)
    assert result.returncode == 1 and "always has the answers" in result.stderr


@pytest.mark.parametrize("side", [15, 21, 35])
@pytest.mark.parametrize("sheet", ["crossword", "newspaper", "manuscript"])
def test_no_answer_is_broken_across_lines(side, sheet):
    answers = write_puzzle(dense_rows(side))
    assert answers["1a"] in " ".join(pages_of(convert("k.pdf", sheet, "--key", "only"))).split("Across")[1]
