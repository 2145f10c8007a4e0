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

__all__ = ["checkCoord", "generateGameBoard", "loadWord", "updateGameBoard"]
__version__ = _engine.VERSION

# The rest is imported when it is first used, so that a classic game does not wait for `typing` and `json`.
TYPE_CHECKING = False
if TYPE_CHECKING:
    from crosshunt._api import *  # noqa: F403
else:

    def __getattr__(name: str) -> object:
        if name.startswith("_") or name not in __dir__():
            raise AttributeError(f"module 'crosshunt' has no attribute {name!r}")
        return globals()[name]

    def __dir__() -> list[str]:
        from crosshunt import _api

        globals().update({name: getattr(_api, name) for name in _api.__all__})
        return list(globals())


del TYPE_CHECKING
