"""The Python package beyond the classic four functions, held against the program."""

import datetime
import gzip
import json
import os
import pickle
import re
import signal
import subprocess
import sys
import threading
import warnings
import zipfile
from pathlib import Path
from xml.etree import ElementTree

import pytest
from support import DATA, PROGRAM, ROOT, run

import crosshunt
from crosshunt import _options

WORDS = {"tiger": "Big <striped> cat", "otter": "It floats", "sea lion": "It claps", "horse": "It gallops"}
LIST = ROOT / "examples/words.csv"
MINI = ["#....", ".....", "PIANO", ".....", "....#"]

pytestmark = pytest.mark.filterwarnings("error")


def printed(*arguments, **options):
    return json.loads(run(PROGRAM, *arguments, "--json", **options).splitlines()[-1])


def assert_same(puzzle, expected):
    keys = (*crosshunt.Entry._fields, "enumeration")
    assert [[getattr(entry, key) for key in keys] for entry in puzzle.entries] == [
        [entry.get(key) for key in keys] for entry in expected["entries"]
    ]
    assert [puzzle.grid, puzzle.title, puzzle.author] == [
        expected[key] for key in ("grid", "title", "author")
    ]


def test_a_star_import_gives_just_the_four_functions():
    names = {}
    exec("from crosshunt import *", names)
    assert set(names) - {"__builtins__"} == {"checkCoord", "generateGameBoard", "loadWord", "updateGameBoard"}


def test_the_four_functions_import_nothing_more():
    modules = (
        "import sys; before = set(sys.modules); from crosshunt import *; print(*set(sys.modules) - before)"
    )
    assert set(run(sys.executable, "-c", modules).split()) == {"crosshunt", "crosshunt._engine"}


def test_everything_public_has_a_docstring():
    public = [getattr(crosshunt, name) for name in dir(crosshunt) if not name.startswith("_")]
    members = [
        getattr(kind, name)
        for kind in (crosshunt.Puzzle, crosshunt.Game)
        for name in vars(kind)
        if name[0] != "_"
    ]
    assert len(public) > 20 and [value for value in public + members if not value.__doc__] == []


@pytest.mark.parametrize(
    ("command", "keywords", "others"),
    [
        ("make", _options.MakeOptions, "json"),
        ("fill", _options.FillOptions, "json suggest"),
        ("convert", _options.SaveOptions, "encoding"),
        ("daily", _options.DailyOptions, "json plain moves"),
    ],
)
def test_each_flag_is_a_keyword(command, keywords, others):
    flags = re.findall(r"^ +(?:-\w, )?--([\w-]+)", run(PROGRAM, command, "--help"), re.MULTILINE)
    assert {flag.replace("-", "_") for flag in flags} == {*keywords.__annotations__, *others.split(), "help"}


def test_each_form_of_a_list_gives_the_programs_layout(tmp_path):
    (path := tmp_path / "-words.txt").write_text("".join(f"{word}: {clue}\n" for word, clue in WORDS.items()))
    expected = printed("make", path, "--seed", "3", "--size", "10x12", "--title=-Ours")
    for words in WORDS, WORDS.items(), map(list, WORDS.items()), path, str(path):
        assert_same(crosshunt.make(words, seed=3, size=(10, 12), title="-Ours").puzzle, expected)
    bare = crosshunt.make([*list(WORDS)[:3], ("horse", None)], seed=3, size="10x12", title=None, strict=False)
    assert (bare.puzzle.grid, bare.unplaced, bare.seed) == (expected["grid"], [], 3)
    assert_same(
        crosshunt.make(theme="space", seed=2).puzzle, printed("make", "--theme", "space", "--seed", "2")
    )


def test_a_list_is_read_as_the_keywords_say(tmp_path):
    (path := tmp_path / "list.csv").write_text("Week,English,French\n1,cat,chat\n1,tea,thé\n2,dog,chien\n")
    made = crosshunt.make(
        path, header=True, word_column="French", clue_column=2, where={"Week": 1}, fold_accents=True
    )
    assert {entry.answer: entry.clue for entry in made.puzzle.entries} == {"CHAT": "cat", "THE": "tea"}


def test_warnings_are_pythons_and_point_at_the_caller(capfd):
    with pytest.warns(crosshunt.CrosshuntWarning, match=r"not placed \(shares no letter\): FUZZ") as caught:
        assert crosshunt.make(["cat", "tar", "fuzz"]).unplaced == ["FUZZ"]
    assert [warning.filename for warning in caught] == [__file__]
    assert capfd.readouterr() == ("", "")


@pytest.mark.parametrize("extension", ["pdf", "docx", "html", "png", "svg", "ipuz", "puz", "xd", "txt"])
def test_each_format_is_saved_as_the_program_writes_it(extension, tmp_path):
    run(PROGRAM, "make", LIST, "--effort", "0.01", "-o", source := tmp_path / "source.ipuz")
    ours, theirs = tmp_path / f"ours.{extension}", tmp_path / f"theirs.{extension}"
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always")
        crosshunt.read(source).save(ours, paper="letter", word_bank=True, given="25%")
    flags = ["--paper", "letter", "--word-bank", "--given", "25%"]
    done = subprocess.run([PROGRAM, "convert", source, theirs, *flags], capture_output=True, text=True)
    assert ours.read_bytes() == theirs.read_bytes()
    told = done.stderr.replace("theirs", "ours")
    for flag, keyword in [
        ("--paper", "paper="),
        ("--given", "given="),
        ("--word-bank", "word_bank=True"),
        ("--with-clues", "with_clues=True"),
    ]:
        told = told.replace(flag, keyword)
    assert [f"warning: {warning.message}" for warning in caught] == [
        line for line in told.splitlines() if not line.startswith("Wrote ")
    ]


def test_make_writes_class_copies_and_a_file_is_replaced_only_by_force(tmp_path):
    run(PROGRAM, "make", LIST, "--copies", "2", "--effort", "0.05", "-o", tmp_path / "theirs.pdf")
    made = crosshunt.make(LIST, copies=2, effort=0.05, output=(ours := tmp_path / "ours.pdf"))
    with pytest.raises(FileExistsError):
        made.puzzle.save(ours)
    assert ours.read_bytes() == (tmp_path / "theirs.pdf").read_bytes()
    made.puzzle.save(ours, force=True)
    assert ours.read_bytes() != (tmp_path / "theirs.pdf").read_bytes()


def test_a_puzzle_is_read_from_a_path_or_bytes_and_shows_itself():
    puzzle = crosshunt.read(path := DATA / "features.ipuz")
    assert_same(puzzle, printed("show", path))
    assert puzzle.entries[0] == (1, "across", 0, 0, "STARTLE", "Make someone jump")
    assert {puzzle} == {crosshunt.read(path.read_bytes()), crosshunt.read(str(path))}
    assert str(puzzle) == run(PROGRAM, "show", path)
    assert crosshunt.read(b"Title: Caf\x8e\n\n\nTEA\n", encoding="macintosh").title == "Café"
    assert "Big <striped> cat" in "".join(
        ElementTree.fromstring(crosshunt.make(WORDS)._repr_svg_()).itertext()
    )


def test_results_and_errors_survive_pickling():
    for value in crosshunt.read(DATA / "features.ipuz"), crosshunt.make(WORDS), crosshunt.fill(MINI):
        assert pickle.loads(pickle.dumps(value)) == value
    error = pickle.loads(pickle.dumps(crosshunt.FillError("no", "gave up", ["1A"])))
    assert (str(error), error.outcome, error.entries) == ("no", "gave up", ["1A"])


def test_the_first_form_of_a_pickle_opens():
    """The file is never edited."""
    assert pickle.loads((DATA / "saves/v1-puzzle.pickle").read_bytes()) == crosshunt.read(
        DATA / "features.ipuz"
    )


def test_each_form_of_a_grid_gives_the_programs_fill(tmp_path):
    (path := tmp_path / "grid.txt").write_text("\n".join(MINI))
    expected = printed("fill", path, "--ban", "troy", "--ban", "part")
    for grid in MINI, "\n  " + "\n  ".join(MINI) + "\n", path, path.read_bytes():
        filled = crosshunt.fill(grid, ban={"troy", "part"})
        assert_same(filled.puzzle, expected)
        assert filled.mean_score == expected["mean_score"]
        assert [word._asdict() for word in filled.weakest] == expected["weakest"]
    built = crosshunt.fill(size=(5, 5), keep="piano", seed=4)
    assert_same(built.puzzle, printed("fill", "--size", "5x5", "--keep", "piano", "--seed", "4"))
    suggested = printed("fill", path, "--suggest", "1A")["suggestions"]
    assert [word._asdict() for word in crosshunt.suggest(MINI, "1A")] == suggested


def test_each_form_of_a_preferred_list_gives_the_programs_grid(tmp_path):
    words = {
        "tiger": "Striped cat",
        "sea lion": "It barks",
        "otter": "River swimmer",
        "ox": "It pulls a cart",
    }
    (path := tmp_path / "words.txt").write_text("".join(f"{word}: {clue}\n" for word, clue in words.items()))
    expected = printed("fill", "--prefer", path, "--style", "lattice", "--seed", "1", "--effort", "0.1")
    for prefer in words, words.items(), path:
        with pytest.warns(UserWarning):
            filled = crosshunt.fill(prefer=prefer, style="lattice", seed=1, effort=0.1)
        assert_same(filled.puzzle, expected)
        assert filled.unplaced == ["OX"]


def test_a_grid_with_no_fill_says_where():
    with pytest.raises(crosshunt.FillError, match="no word fits 1A") as caught:
        crosshunt.fill(["QX.", "...", "..."])
    assert (caught.value.outcome, caught.value.entries) == ("impossible", ["1A"])


@pytest.mark.parametrize(
    ("call", "error", "message"),
    [
        (lambda: crosshunt.make(WORDS, size=(2, 2)), crosshunt.OptionError, "not 2x2"),
        (lambda: crosshunt.make(WORDS, seed=-1), crosshunt.OptionError, "^invalid value '-1' for 'seed='"),
        (lambda: crosshunt.make(WORDS, theme="food"), crosshunt.OptionError, "cannot be used with"),
        (lambda: crosshunt.make(WORDS, header=False), crosshunt.OptionError, "need a file"),
        (lambda: crosshunt.make(WORDS, json=True), TypeError, "'json'"),
        (lambda: crosshunt.make([("cat", 3)]), TypeError, r"\('cat', 3\)"),
        (lambda: crosshunt.make(), TypeError, "needs words"),
        (lambda: crosshunt.make([]), crosshunt.ReadError, "no words"),
        (lambda: crosshunt.make(WORDS, keep="emu"), crosshunt.MakeError, "(?i)emu"),
        (lambda: crosshunt.read("missing.puz"), FileNotFoundError, "missing.puz"),
        (lambda: crosshunt.read(b"\0"), crosshunt.ReadError, "NUL"),
        (lambda: crosshunt.read(b"CAT", encoding="klingon"), crosshunt.OptionError, "give an encoding"),
        (lambda: crosshunt.read(b"CAT").save("cat.doc"), crosshunt.WriteError, "extension"),
        (lambda: crosshunt.fill(), TypeError, "needs a grid"),
        (lambda: crosshunt.fill(MINI, dictionary=LIST), crosshunt.ReadError, "words.csv: line 2"),
        (lambda: crosshunt.fill(size="9x9", keep=["cat", "mice"]), crosshunt.MakeError, 'symmetry="none"'),
        (
            lambda: crosshunt.fill(["AREA.", "#####", "AREA#"], min_score=50),
            crosshunt.FillError,
            "allow_forms=True",
        ),
        (lambda: crosshunt.daily(rules="solve"), crosshunt.OptionError, "possible values"),
        (lambda: crosshunt.Game(rules="solve").play("what?"), crosshunt.MoveError, "is not a move of solve"),
        (lambda: crosshunt.daily().play("undo"), crosshunt.MoveError, "no such move"),
    ],
)
def test_errors_have_their_kind_and_cause(call, error, message):
    with pytest.raises(error, match=message):
        call()


@pytest.mark.parametrize("rules", ["classic", "hunt", "solve", "deduce"])
def test_a_game_is_the_programs_and_can_be_finished(rules, tmp_path, monkeypatch):
    monkeypatch.setenv("CROSSHUNT_HOME", str(tmp_path))
    game, labels = crosshunt.Game(rules=rules, theme="food", seed=5), "123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ"
    flags = ["play", "--rules", rules, "--theme", "food", "--seed", "5"]
    assert (game.rules, game.state) == (rules, printed(*flags, "--moves", ""))
    assert run(PROGRAM, *flags, "--moves", "").startswith(str(game))

    for number, direction, row, col, answer, _ in game.puzzle.entries:
        square, way = labels[row] + labels[col], direction[0]
        steps = [(row, col + step) if way == "a" else (row + step, col) for step in range(len(answer))]
        for row, col in steps:
            if game.state["mask"][row][col] == "." and not game.done:
                moves = {"solve": f"{number}{way} {answer}", "deduce": f"{square} {way} {answer}"}
                game.play(moves.get(rules, labels[row] + labels[col]))
    assert game.done and game.state["score"] > 0
    assert list(tmp_path.iterdir()) == []


def test_a_daily_is_the_programs_and_a_puzzle_can_be_played(tmp_path, monkeypatch):
    monkeypatch.setenv("CROSSHUNT_HOME", str(tmp_path / "home"))
    game = crosshunt.daily(rules="deduce", date=datetime.date(2026, 3, 2))
    assert game.play("hint") == printed(
        "daily", "--rules", "deduce", "--date", "2026-03-02", "--moves", "hint"
    )
    for puzzle in crosshunt.read(DATA / "features.ipuz"), DATA / "features.ipuz":
        assert crosshunt.Game(puzzle).play("3D TEA")["mask"][1].endswith("T")


@pytest.fixture
def ctrl_c_is_heard():
    """A background job inherits an ignored Ctrl-C, and Python then leaves it ignored."""
    inherited = signal.signal(signal.SIGINT, signal.default_int_handler)
    yield
    signal.signal(signal.SIGINT, inherited)


@pytest.mark.usefixtures("ctrl_c_is_heard")
@pytest.mark.parametrize(
    "search",
    [
        lambda **options: crosshunt.make(LIST, **options),
        lambda **options: crosshunt.fill(size="9x9", **options),
    ],
)
def test_a_search_lets_other_threads_run_and_stops_on_ctrl_c(search, tmp_path):
    # Only a thread that has the GIL can send the signal, and without the signal the search takes a day.
    threading.Timer(0.3, os.kill, [os.getpid(), signal.SIGINT]).start()
    with pytest.raises(KeyboardInterrupt):
        search(effort=100_000, output=tmp_path / "out.xd")
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize(
    "command", [[sys.executable, "-m", "crosshunt"], [Path(sys.executable).with_name("crosshunt")]]
)
def test_the_package_carries_the_program(command):
    for arguments in (
        ["--version"],
        ["play", "--seed", "1", "--moves", "11 22"],
        ["show", "missing"],
        ["--no"],
    ):
        ours, theirs = (
            subprocess.run([*start, *arguments], capture_output=True) for start in (command, [PROGRAM])
        )
        assert (ours.returncode, ours.stdout, ours.stderr) == (
            theirs.returncode,
            theirs.stdout,
            theirs.stderr,
        )
    assert crosshunt.__version__ in run(PROGRAM, "--version")


def test_a_puzzle_keeps_its_language_and_its_key_goes_beside_it(tmp_path):
    made = crosshunt.make(WORDS, language="fr").puzzle
    made.save(tmp_path / "a.ipuz")
    for index, puzzle in enumerate(
        [made, crosshunt.read(tmp_path / "a.ipuz"), pickle.loads(pickle.dumps(made))]
    ):
        puzzle.save(tmp_path / f"{index}.pdf")
        sheet, key = (run("pdftotext", tmp_path / f"{index}{end}.pdf", "-") for end in ("", "-key"))
        assert "Horizontalement" in sheet and "Corrigé" not in sheet and "Corrigé" in key


def test_messages_name_keywords_and_a_list_says_how_it_was_read(tmp_path):
    (path := tmp_path / "list.csv").write_text(
        "Animal,Fact\ncat,It likes to purr\ntar,It is black and sticky\n"
    )
    with pytest.warns(crosshunt.CrosshuntWarning, match=r"\(header=True leaves it out\)"):
        assert crosshunt.make(path, pieces=True).read_as.startswith("UTF-8, split at commas")
    with pytest.raises(crosshunt.OptionError, match=r'^level= is for deduce, so it needs rules="deduce"'):
        crosshunt.make(WORDS, level=2)
    path.write_bytes(b" " * (16 * 2**20 + 1))
    with pytest.raises(crosshunt.ReadError, match="limit of 16 MiB"):
        crosshunt.read(path)


def test_a_dictionary_may_be_packed(tmp_path):
    (tmp_path / "words.gz").write_bytes(gzip.compress(b"QXZ;50\n"))
    with zipfile.ZipFile(tmp_path / "words.zip", "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("words.txt", "QXZ;50\n")
    for name in "words.gz", "words.zip":
        assert crosshunt.fill(["..."], dictionary=tmp_path / name).puzzle.entries[0].answer == "QXZ"
