"""Filling a newspaper-style grid."""

from __future__ import annotations

import os
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, NamedTuple

from crosshunt import _engine
from crosshunt._making import pairs_of
from crosshunt._options import AT_HAND, FillOptions, Path, SuggestOptions, arguments
from crosshunt._puzzle import Puzzle

if TYPE_CHECKING:
    from typing_extensions import Unpack

Grid = Path | bytes | Iterable[str]


class ScoredWord(NamedTuple):
    """A word for an `entry` such as "17A", with its `score` in the dictionary."""

    entry: str
    answer: str
    score: int


@dataclass(frozen=True)
class Filled:
    """What `fill` gives: the `puzzle`, the `mean_score` and the `weakest` of its words, and the `seed`.

    `unplaced` has the answers that were preferred and left out.
    """

    puzzle: Puzzle
    mean_score: float | None
    weakest: list[ScoredWord]
    seed: int
    unplaced: list[str] = field(default_factory=list)

    def _repr_svg_(self) -> str:
        return self.puzzle._repr_svg_()


def fill(grid: Grid | None = None, **options: Unpack[FillOptions]) -> Filled:
    """Fill a grid from a dictionary, as `crosshunt fill` does.

    `grid` is rows of "#" for a block, "." for an empty square and any given letters, as a list or as a text
    of several lines. It may also be the path or the bytes of such a text, or of a part-filled puzzle file.
    Leave it out to have a grid made, of some `size` and around the theme entries in `keep`. With `prefer`,
    the grid holds as many of those words as it can, with their clues. They are given as to `make`.

    The keywords are that command's flags, such as `style`, `dictionary`, `ban`, `seed` and `effort`. With
    `output`, it also writes files, and takes the keywords of `Puzzle.save`.

    Raises FillError if there is no fill, or none was found.
    """
    if grid is None and not any(map(options.get, ("size", "keep", "prefer", "style", "symmetry"))):
        raise TypeError("fill() needs a grid, a size, or words to keep or prefer")
    contents, paths = (None, []) if grid is None else _source(grid)
    pairs, prefer = None, options.get("prefer")
    if prefer is not None and not isinstance(prefer, str | os.PathLike):
        pairs, options["prefer"] = pairs_of(prefer), AT_HAND
    flags = arguments(options, FillOptions, *paths)
    puzzle, mean_score, weakest, seed, unplaced = _engine.fill(contents, pairs, flags)
    return Filled(Puzzle(puzzle), mean_score, [ScoredWord(*word) for word in weakest], seed, unplaced)


def suggest(grid: Grid, entry: str, **options: Unpack[SuggestOptions]) -> list[ScoredWord]:
    """List the best words for an entry, such as "17A", that leave a grid fillable.

    The grid and the keywords for the dictionary and the search are those of `fill`, and so are the errors.
    """
    contents, paths = _source(grid)
    words = _engine.suggest(contents, [f"--suggest={entry}", *arguments(options, SuggestOptions, *paths)])
    return [ScoredWord(*word) for word in words]


def _source(grid: Grid) -> tuple[bytes | None, list[Path]]:
    """The contents if they are at hand, and the path to name."""
    if isinstance(grid, bytes):
        return grid, [AT_HAND]
    if isinstance(grid, os.PathLike) or (isinstance(grid, str) and "\n" not in grid):
        return None, [grid]
    rows = grid.splitlines() if isinstance(grid, str) else grid
    # The byte-order mark spares the reader a guess at the encoding.
    return "\n".join(row.strip() for row in rows).encode("utf-8-sig"), [AT_HAND]
