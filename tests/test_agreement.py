"""Random games give the same frames in every form, and in an independent version in plain Python."""

import contextlib
import io
import random

import pytest
from support import TARGET, compile_cpp, published, run

import crosshunt
import plain_python
from plain_python import LABELS

GAMES = 300


def random_steps(seed):
    rng = random.Random(seed)
    # A small part of the board, so that words overlap and moves hit. It is often at an edge.
    top, left = (rng.choice([0, 27, rng.randrange(28)]) for _ in range(2))
    yield ("new",)
    for _ in range(40):
        row, col = top + rng.randrange(8), left + rng.randrange(8)
        coord, direction = LABELS[row] + LABELS[col], rng.choice("HV")
        room = 35 - (col if direction == "H" else row)
        word = "".join(rng.choices("ABCxyz7 -+#!'.~", k=min(room, rng.randint(1, 8))))
        invalid = rng.choice(["", "1", "0A", "a1", "123", "é1", " 11"])
        yield rng.choices([("load", coord, word, direction), ("move", coord), ("move", invalid)], [4, 5, 1])[
            0
        ]


STEPS = [step for seed in range(GAMES) for step in random_steps(seed)]
SCRIPT = "".join("\t".join(step) + "\n" for step in STEPS)


def python_frames(update):
    with contextlib.redirect_stdout(io.StringIO()) as out:
        for kind, *arguments in STEPS:
            if kind == "new":
                board, mask, score = (
                    crosshunt.generateGameBoard(35, 35),
                    crosshunt.generateGameBoard(35, 35),
                    0,
                )
            elif kind == "load":
                crosshunt.loadWord(board, 35, 35, *arguments)
            else:
                score = update(board, mask, 35, 35, *arguments, score, "N/A")[2]
    return frames(out.getvalue(), "Python Crossword Puzzle...")


def frames(text, title):
    return text.split(title)[1:]


def assert_same(ours, theirs):
    assert len(ours) > GAMES
    for one, other in zip(ours, theirs, strict=True):
        assert one == other


@pytest.fixture(scope="module")
def engine():
    return frames(run(TARGET / "debug/examples/own_grids", input=SCRIPT), "Python Crossword Puzzle...")


@pytest.mark.parametrize("module", [crosshunt, plain_python])
def test_python_agrees_with_the_engine(module, engine):
    assert_same(python_frames(module.updateGameBoard), engine)


def test_cpp_agrees_with_the_engine(engine, tmp_path):
    text = run(compile_cpp("tests/cpp/replay.cpp", tmp_path), input=SCRIPT)
    title = published("class-empty").splitlines()[0]
    assert_same(frames(text, title), [frame + "\n\n" for frame in engine])
