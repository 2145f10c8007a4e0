"""All that is public beside the classic four functions."""

from crosshunt._errors import (
    CrosshuntWarning,
    Error,
    FillError,
    MakeError,
    MoveError,
    OptionError,
    ReadError,
    WriteError,
)
from crosshunt._filling import Filled, ScoredWord, fill, suggest
from crosshunt._game import Game, daily
from crosshunt._making import Made, make
from crosshunt._puzzle import Entry, Puzzle, read

__all__ = [
    "CrosshuntWarning",
    "Entry",
    "Error",
    "FillError",
    "Filled",
    "Game",
    "Made",
    "MakeError",
    "MoveError",
    "OptionError",
    "Puzzle",
    "ReadError",
    "ScoredWord",
    "WriteError",
    "daily",
    "fill",
    "make",
    "read",
    "suggest",
]

# Tracebacks and pickles name a class by its module, which should be the one that never changes.
for _name in __all__:
    globals()[_name].__module__ = "crosshunt"
