"""Hides nine words on a 20x26 board, and plays nine moves."""

from crosshunt import generateGameBoard, loadWord, updateGameBoard

ROWS, COLS = 20, 26
WORDS = [
    ("29", "HELLO", "H"),
    ("1D", "NO", "V"),
    ("2A", "EXAMINE", "V"),
    ("5J", "AREA", "V"),
    ("6H", "NORTH", "H"),
    ("93", "PYTHON", "H"),
    ("AD", "PUZZLE", "H"),
    ("B4", "7-SEAS", "H"),
    ("AF", "ZOO", "V"),
]

board = generateGameBoard(ROWS, COLS)
mask = generateGameBoard(ROWS, COLS)
for coord, word, direction in WORDS:
    loadWord(board, ROWS, COLS, coord, word, direction)

score, last_move = 0, "N/A"
for coord in ["25", "2A", "XL", "9Q", "1D", "6J", "93", "B4", "AF"]:
    board, mask, score, last_move = updateGameBoard(board, mask, ROWS, COLS, coord, score, last_move)
    print()
