"""Playing a game by any rule set."""

from __future__ import annotations

import json
from typing import TYPE_CHECKING, Any

from crosshunt import _engine
from crosshunt._options import AT_HAND, DailyOptions, GameOptions, Path, Rules, arguments
from crosshunt._puzzle import Puzzle

if TYPE_CHECKING:
    from typing_extensions import Unpack


class Game:
    """A game in play, as `crosshunt play --json` has it. It is never saved, and prints as its board.

    It plays a Puzzle, or the puzzle file at a path, by `rules`: "classic", "hunt", "solve" or "deduce".
    With no puzzle it makes a board, which `size`, `theme`, `level` and `seed` choose.
    """

    def __init__(self, puzzle: Puzzle | Path | None = None, **options: Unpack[GameOptions]) -> None:
        if isinstance(puzzle, Puzzle):
            self._game = _engine.Game.start(puzzle._file, arguments(options, GameOptions, AT_HAND))
        else:
            paths = [] if puzzle is None else [puzzle]
            self._game = _engine.Game.start(None, arguments(options, GameOptions, *paths))

    def play(self, move: str) -> dict[str, Any]:
        """Make a move, and return the new `state`.

        A move is written as in plain play, such as "2A", "name TIGER", "35 A TIGER", "1A CAT" or "hint".
        Raises MoveError if the rules refuse it.
        """
        self._game.play(move)
        return self.state

    @property
    def state(self) -> dict[str, Any]:
        """All that the player may know: "mask", "score", "moves", "done", and the keys of the rule set."""
        state: dict[str, Any] = json.loads(self._game.state())
        return state

    @property
    def done(self) -> bool:
        """Whether the game is over."""
        return bool(self.state["done"])

    @property
    def rules(self) -> Rules:
        """The name of the rule set."""
        return self._game.rules()

    @property
    def puzzle(self) -> Puzzle:
        """The puzzle with its answers, which a fair bot does not look at."""
        return Puzzle(self._game.puzzle())

    def __str__(self) -> str:
        return self._game.frame()

    def __repr__(self) -> str:
        return f"<crosshunt.Game of {self.rules}, {self.state['moves']} moves>"


def daily(**options: Unpack[DailyOptions]) -> Game:
    """Start today's game, or that of a `date`, as `crosshunt daily` does. `rules` is "hunt" or "deduce".

    It leaves your own dailies and streaks alone.
    """
    game = Game.__new__(Game)
    game._game = _engine.Game.daily(arguments(options, DailyOptions))
    return game
