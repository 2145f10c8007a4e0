"""A move of the classic game in plain Python: the benchmark's baseline, and the tests' second opinion."""

import re

LABELS = "123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ"
Grid = list[list[str]]


def updateGameBoard(
    boardData: Grid, boardMask: Grid, nRows: int, nCols: int, coord: str, score: int, lastMove: str
) -> tuple[Grid, Grid, int, str]:
    place = f"[{coord[:1]},{coord[1:]}]"
    if not re.fullmatch(f"[{LABELS[:nRows]}][{LABELS[:nCols]}]", coord):
        lastMove = f"{place} is an INVALID COORDINATE"
    else:
        row, col = LABELS.index(coord[0]), LABELS.index(coord[1])
        if boardData[row][col] in ".~":
            boardMask[row][col] = "~"
            lastMove = f"NO letter FOUND at {place}"
        else:
            for down, right in ((0, 1), (0, -1), (1, 0), (-1, 0)):
                r, c = row, col
                while 0 <= r < nRows and 0 <= c < nCols and boardData[r][c] not in ".~":
                    if boardMask[r][c] in ".~":
                        score += 5
                    boardMask[r][c] = boardData[r][c]
                    r, c = r + down, c + right
            lastMove = f"FOUND '{boardData[row][col]}' at {place}"

    print("Python Crossword Puzzle...")
    print("  " + LABELS[:nCols])
    for label, squares in zip(LABELS, boardMask, strict=False):
        print(f"{label}|{''.join(squares)}|")
    print(f"Current Score:{score:04d} Last Move: {lastMove}")
    return boardData, boardMask, score, lastMove
