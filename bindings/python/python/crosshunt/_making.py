"""Laying a list of words out as a crossword."""

from __future__ import annotations

import os
from collections.abc import Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING

from crosshunt import _engine
from crosshunt._options import AT_HAND, MakeOptions, Path, Words, arguments
from crosshunt._puzzle import Puzzle

if TYPE_CHECKING:
    from typing_extensions import Unpack


@dataclass(frozen=True)
class Made:
    """What `make` gives: the `puzzle`, its `unplaced` answers, its `seed`, and what a file was `read_as`."""

    puzzle: Puzzle
    unplaced: list[str]
    seed: int
    read_as: str = ""

    def _repr_svg_(self) -> str:
        return self.puzzle._repr_svg_()


def make(words: Words | Path | None = None, **options: Unpack[MakeOptions]) -> Made:
    """Lay words out as a crossword, as `crosshunt make` does.

    `words` is a mapping of words to clues, pairs of those, bare words, or the path of a spreadsheet or a text
    list. Leave it out to draw words from a built-in `theme`.

    The keywords are that command's flags, such as `seed=4`, `size=(15, 15)`, `keep=["tiger"]`, `title`,
    `effort` and `strict`. With `output`, it also writes files, and takes the keywords of `Puzzle.save`.

    It warns of each word that is left out. Raises ReadError for a bad list, and MakeError for no layout.
    """
    if words is None:
        if options.get("theme") is None:
            raise TypeError("make() needs words or a theme")
        pairs, paths = None, []
    elif isinstance(words, str | os.PathLike):
        pairs, paths = None, [words]
    else:
        pairs, paths = pairs_of(words), [AT_HAND]
    puzzle, unplaced, seed, read_as = _engine.make(pairs, arguments(options, MakeOptions, *paths))
    return Made(Puzzle(puzzle), unplaced, seed, read_as)


def pairs_of(words: Words) -> list[tuple[str, str]]:
    """Each word with its clue, which may be empty."""
    return list(map(_pair, words.items() if isinstance(words, Mapping) else words))


def _pair(item: object) -> tuple[str, str]:
    match item:
        case str(word) | [str(word), None]:
            return word, ""
        case [str(word), str(clue)]:
            return word, clue
    raise TypeError(f"expected a word, or a word and its clue, but got {item!r}")
