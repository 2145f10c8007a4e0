"""Make, read, fill, print and play crosswords.

    made = crosshunt.make({"tiger": "Big striped cat", "otter": "It floats on its back"})
    made.puzzle.save("animals.pdf")

Start from `make`, `read`, `fill`, `daily` or `Game`. Their keywords are the flags of the `crosshunt` command,
so `word_bank=True` is `--word-bank`.

`from crosshunt import *` gives just the four functions of the classic game. For those a board or a mask is a
list of lists of one-character strings, and a coordinate is two of the labels 1-9 and A-Z, row first.
"""

from crosshunt import _engine
from crosshunt._engine import checkCoord, generateGameBoard, loadWord, updateGameBoard
from crosshunt._errors import CrosshuntWarning as CrosshuntWarning
from crosshunt._errors import Error as Error
from crosshunt._errors import FillError as FillError
from crosshunt._errors import MakeError as MakeError
from crosshunt._errors import MoveError as MoveError
from crosshunt._errors import OptionError as OptionError
from crosshunt._errors import ReadError as ReadError
from crosshunt._errors import WriteError as WriteError
from crosshunt._filling import Filled as Filled
from crosshunt._filling import ScoredWord as ScoredWord
from crosshunt._filling import fill as fill
from crosshunt._filling import suggest as suggest
from crosshunt._game import Game as Game
from crosshunt._game import daily as daily
from crosshunt._making import Made as Made
from crosshunt._making import make as make
from crosshunt._puzzle import Entry as Entry
from crosshunt._puzzle import Puzzle as Puzzle
from crosshunt._puzzle import read as read

__all__ = ["checkCoord", "generateGameBoard", "loadWord", "updateGameBoard"]
__version__ = _engine.VERSION

# Tracebacks and pickles name a class by its module, which should be the one that never changes.
for _class in [value for value in globals().values() if isinstance(value, type)]:
    _class.__module__ = __name__
