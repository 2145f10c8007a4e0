import copy
import inspect
import sys

import pytest
from support import ROOT, TARGET, need, published, run

import crosshunt
from crosshunt import checkCoord, generateGameBoard, loadWord, updateGameBoard


def blank():
    return generateGameBoard(10, 10)


def test_the_example_prints_the_published_game():
    assert run(sys.executable, ROOT / "examples/classic.py") == published("board-20x26")


def test_the_functions_have_their_published_parameters_and_docstrings():
    functions = {name: getattr(crosshunt, name) for name in crosshunt.__all__}
    assert {name: str(inspect.signature(function)) for name, function in functions.items()} == {
        "generateGameBoard": "(nRows, nCols)",
        "loadWord": "(boardData, nRows, nCols, coord, word, dir)",
        "checkCoord": "(nRows, nCols, coord)",
        "updateGameBoard": "(boardData, boardMask, nRows, nCols, coord, score, lastMove)",
    }
    assert all(function.__doc__ for function in functions.values())


def test_a_board_is_a_list_of_separate_lists():
    board = generateGameBoard(nCols=12, nRows=10)
    board[0][0] = "A"
    assert board == [["A"] + ["."] * 11] + [["."] * 12] * 9


def test_a_move_changes_and_returns_the_callers_lists():
    board, mask = blank(), blank()
    assert loadWord(board, 10, 10, "11", "Жé😀", "V") is board
    board[3][0] = "!"
    result = updateGameBoard(board, mask, 10, 10, "21", 9995, "N/A")
    assert result[0] is board and result[1] is mask
    assert result[2:] == (10015, "FOUND 'é' at [2,1]")
    assert mask == board


def test_a_change_by_hand_between_moves_is_seen(capsys):
    board, mask = blank(), blank()
    updateGameBoard(board, mask, 10, 10, "11", 0, "N/A")
    board[0][0], mask[0][1] = "A", "?"
    assert updateGameBoard(board, mask, 10, 10, "11", 0, "N/A")[2] == 5
    assert "1|A?........|" in capsys.readouterr().out


def test_a_miss_marks_only_the_mask():
    board, mask, _, _ = updateGameBoard(blank(), blank(), 10, 10, "AA", 0, "N/A")
    assert (board[9][9], mask[9][9]) == (".", "~")


def test_frames_come_in_order_with_the_callers_prints(capsys):
    print("before")
    updateGameBoard(blank(), blank(), 10, 10, "1", 0, "N/A")
    print("after")
    lines = capsys.readouterr().out.splitlines()
    assert lines[:2] == ["before", "Python Crossword Puzzle..."]
    assert lines[-2:] == ["Current Score:0000 Last Move: [1,] is an INVALID COORDINATE", "after"]


def test_the_frame_shows_a_row_that_is_used_twice(capsys):
    updateGameBoard(blank(), [["."] * 10] * 10, 10, 10, "11", 0, "N/A")
    assert capsys.readouterr().out.count("|~.........|") == 10


def test_check_coord_is_strict():
    assert checkCoord(20, 26, "KQ") is True
    for coord in ["a1", "01", " 1", "1", "", "11\n", "L1", "1R", "\ud8001"]:
        assert checkCoord(20, 26, coord) is False


@pytest.mark.parametrize(
    ("size", "error"),
    [(9, ValueError), (36, ValueError), (-1, ValueError), (10**30, ValueError), ("10", TypeError)],
)
def test_a_bad_size_is_refused(size, error):
    with pytest.raises(error):
        generateGameBoard(10, size)
    with pytest.raises(error):
        checkCoord(size, 10, "11")


@pytest.mark.parametrize(
    ("coord", "word", "direction", "cause"),
    [("19", "CAT", "H", "right edge"), ("B1", "CAT", "H", "not a coordinate"), ("11", "CAT", "h", "H or V")],
)
def test_a_bad_load_changes_nothing(coord, word, direction, cause):
    board = blank()
    with pytest.raises(ValueError, match=cause):
        loadWord(board, 10, 10, coord, word, direction)
    assert board == blank()


@pytest.mark.parametrize("spoilt", [0, 1])
@pytest.mark.parametrize(
    ("last_rows", "error", "cause"),
    [
        ([], ValueError, "has 9 items, but nRows is 10"),
        ([["."] * 11], ValueError, r"\[9\] has 11 items, but nCols is 10"),
        (["." * 10], TypeError, r"\[9\] must be a list, not str"),
        ([["."] * 9 + [None]], TypeError, r"\[9\]\[9\] must be a str"),
        ([["."] * 9 + ["AB"]], ValueError, r"\[9\]\[9\] must be one character"),
    ],
)
def test_lists_of_the_wrong_shape_are_left_alone(spoilt, last_rows, error, cause, capsys):
    lists = [loadWord(blank(), 10, 10, "11", "CAT", "H"), blank()]
    lists[spoilt][9:] = last_rows
    before = copy.deepcopy(lists)
    with pytest.raises(error, match=cause):
        updateGameBoard(*lists, 10, 10, "11", 0, "N/A")
    with pytest.raises(error, match=cause):
        loadWord(lists[spoilt], 10, 10, "11", "DOG", "H")
    assert lists == before
    assert capsys.readouterr().out == ""


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_it_installs_into_a_fresh_environment(source, tmp_path, monkeypatch):
    monkeypatch.setenv("CARGO_TARGET_DIR", str(TARGET))
    monkeypatch.chdir(tmp_path)
    if source == "wheel":
        (package,) = TARGET.glob("wheels/crosshunt-*-abi3-*.whl")
    else:
        need("git")
        package = f"git+{ROOT.as_uri()}"
    run(sys.executable, "-m", "venv", "fresh")
    run("fresh/bin/pip", "install", package)
    assert run("fresh/bin/python", ROOT / "examples/classic.py") == published("board-20x26")
    assert {"py.typed", "_engine.pyi"} <= {path.name for path in tmp_path.glob("fresh/lib/*/*/crosshunt/*")}
