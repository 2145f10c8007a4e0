"""Times updateGameBoard against plain Python, over a game that tries every square of a 35x35 board."""

import contextlib
import os
import random
import statistics
import time
from collections.abc import Callable

import crosshunt
import plain_python
from plain_python import LABELS, Grid

SIDE = 35
ROUNDS = 21
Update = Callable[[Grid, Grid, int, int, str, int, str], tuple[Grid, Grid, int, str]]


def microseconds_a_move(update: Update, board: Grid, moves: list[str]) -> float:
    mask, score, last_move = crosshunt.generateGameBoard(SIDE, SIDE), 0, "N/A"
    with open(os.devnull, "w") as sink, contextlib.redirect_stdout(sink):
        start = time.perf_counter()
        for coord in moves:
            _, _, score, last_move = update(board, mask, SIDE, SIDE, coord, score, last_move)
        return (time.perf_counter() - start) / len(moves) * 1e6


def main() -> None:
    rng = random.Random(1)
    board = crosshunt.generateGameBoard(SIDE, SIDE)
    for _ in range(40):
        coord = rng.choice(LABELS[:28]) + rng.choice(LABELS[:28])
        word = "".join(rng.choices(LABELS[9:], k=rng.randint(4, 8)))
        crosshunt.loadWord(board, SIDE, SIDE, coord, word, rng.choice("HV"))
    moves = [row + col for row in LABELS for col in LABELS]
    rng.shuffle(moves)

    updates: list[Update] = [crosshunt.updateGameBoard, plain_python.updateGameBoard]
    rounds = [[microseconds_a_move(update, board, moves) for update in updates] for _ in range(ROUNDS)]
    ours, plain = map(statistics.median, zip(*rounds, strict=True))
    print(f"crosshunt {ours:.1f} us a move, plain Python {plain:.1f} us: {plain / ours:.1f} times as fast")


if __name__ == "__main__":
    main()
