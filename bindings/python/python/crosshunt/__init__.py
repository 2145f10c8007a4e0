"""The classic Crosshunt game: words are hidden on a board, and moves uncover them on a mask.

A board or a mask is a list of lists of one-character strings. A coordinate is two of the
labels 1-9 and A-Z, row first, such as "2A".
"""

from crosshunt._engine import checkCoord, generateGameBoard, loadWord, updateGameBoard

__all__ = ["checkCoord", "generateGameBoard", "loadWord", "updateGameBoard"]
