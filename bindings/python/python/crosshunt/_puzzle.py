"""A puzzle: reading one, looking into it, and saving it."""

from __future__ import annotations

from functools import cached_property
from typing import TYPE_CHECKING, Literal, NamedTuple

from crosshunt import _engine
from crosshunt._options import AT_HAND, Path, SaveOptions, arguments

if TYPE_CHECKING:
    from typing_extensions import Unpack


class _EntryFields(NamedTuple):
    number: int
    direction: Literal["across", "down"]
    row: int
    col: int
    answer: str
    clue: str


class Entry(_EntryFields):
    """A word of a puzzle, as (number, direction, row, col, answer, clue). Rows and columns count from 0.

    `enumeration`, such as "3,5" for ICE CREAM, is only an attribute, and may be None.
    """

    enumeration: str | None = None


class Puzzle:
    """A grid of answers with its clues. It comes from `read`, `make` or `fill`, and never changes.

    It prints as text, draws itself in a notebook, and can be pickled.
    """

    def __init__(self, _file: _engine.Puzzle) -> None:
        if not isinstance(_file, _engine.Puzzle):
            raise TypeError("a Puzzle comes from crosshunt.read, make or fill")
        self._file = _file

    @property
    def title(self) -> str:
        """The title, which may be empty."""
        return self._file.title()

    @property
    def author(self) -> str:
        """The author, which may be empty."""
        return self._file.author()

    @cached_property
    def grid(self) -> list[list[str | None]]:
        """The rows of letters, with None for a block. A rebus square has several letters."""
        return self._file.grid()

    @cached_property
    def entries(self) -> list[Entry]:
        """The words across and then the words down, in the order of their numbers."""
        entries = []
        for number, direction, row, col, answer, clue, enumeration in self._file.entries():
            entries.append(Entry(number, direction, row, col, answer, clue))
            if enumeration is not None:
                entries[-1].enumeration = enumeration
        return entries

    def save(self, path: Path, **options: Unpack[SaveOptions]) -> None:
        """Write a .pdf, .docx, .html, .png, .svg, .ipuz, .puz, .xd or .txt, as `crosshunt convert` does.

        The keywords are that command's flags: force, rules, sheet, key, paper, word_bank, given, lower_case,
        instructions, large_print, with_clues, no_reveal, contact, font and language.

        Raises FileExistsError if the file is there, unless `force=True`, and WriteError if the format cannot
        hold the puzzle. It warns of whatever the format leaves out.
        """
        self._file.convert(arguments(options, SaveOptions, AT_HAND, path))

    def __eq__(self, other: object) -> bool:
        return self._file.is_same(other._file) if isinstance(other, Puzzle) else NotImplemented

    def __hash__(self) -> int:
        return hash(tuple(self._file.entries()))

    def __str__(self) -> str:
        return self._file.listing()

    def __repr__(self) -> str:
        size = f"{len(self.grid)}x{len(self.grid[0])}"
        return f"<crosshunt.Puzzle {self.title!r}, {size}, {len(self.entries)} entries>"

    def _repr_svg_(self) -> str:
        return self._file.picture()

    def __getstate__(self) -> str:
        return self._file.to_ipuz()

    def __setstate__(self, ipuz: str) -> None:
        self._file = _engine.Puzzle.from_ipuz(ipuz)


def read(source: Path | bytes | bytearray | memoryview, *, encoding: str | None = None) -> Puzzle:
    """Read a .puz, .ipuz, .xd, .jpz or text puzzle, from its path or from its bytes.

    The format is told by the content, and so is the encoding unless it is given. Raises ReadError if the file
    is damaged, has no answers or is no crossword.
    """
    if isinstance(source, bytes | bytearray | memoryview):
        return Puzzle(_engine.Puzzle.read(AT_HAND, bytes(source), encoding))
    return Puzzle(_engine.Puzzle.read(source, None, encoding))
