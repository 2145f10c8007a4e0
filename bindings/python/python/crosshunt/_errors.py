"""What can go wrong. The engine raises these by name."""


class Error(Exception):
    """The base of Crosshunt's errors. A file that cannot be reached raises OSError instead."""


class OptionError(Error, ValueError):
    """A keyword has a bad value, or cannot go with another."""


class ReadError(Error, ValueError):
    """A puzzle, a word list or a dictionary cannot be understood."""


class WriteError(Error):
    """The format is unknown, or cannot hold this puzzle."""


class MakeError(Error):
    """No puzzle or game could be made of what was given."""


class FillError(MakeError):
    """A grid was not filled.

    `outcome` is "impossible" or "gave up", and `entries` names those at fault, such as "17A".
    """

    def __init__(self, message: str, outcome: str, entries: list[str]) -> None:
        super().__init__(message, outcome, entries)
        self.outcome = outcome
        self.entries = entries

    def __str__(self) -> str:
        return str(self.args[0])


class MoveError(Error, ValueError):
    """The rules refuse a move. The game is as it was."""


class CrosshuntWarning(UserWarning):
    """Something was left out, changed or guessed."""
