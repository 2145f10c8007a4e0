"""The keywords, and how they become the program's flags. One that is missing or None has its default."""

import datetime
import os
from collections.abc import Iterable, Mapping, Sequence
from typing import Literal, TypedDict

Path = str | os.PathLike[str]
Rules = Literal["classic", "hunt", "solve", "deduce"]
Size = tuple[int, int] | str
Words = Mapping[str, str | None] | Iterable[str | Sequence[str | None]]


class SaveOptions(TypedDict, total=False):
    force: bool
    rules: Rules | None
    sheet: Literal["crossword", "hunt", "deduce", "newspaper", "manuscript"] | None
    contact: str | None
    key: Literal["apart", "with", "without", "only"] | None
    paper: Literal["a4", "letter"] | None
    word_bank: bool
    given: str | None
    message: str | None
    lower_case: bool
    instructions: str | None
    large_print: bool
    with_clues: bool
    no_reveal: bool
    homework: bool
    font: Path | None
    language: str | None


class SearchOptions(TypedDict, total=False):
    seed: int | None
    effort: float | None
    threads: int | None
    encoding: str | None
    fold_accents: bool


class ResultOptions(SaveOptions, total=False):
    output: Path | Iterable[Path] | None
    clues: Literal["definitions", "pictures", "jumbles", "gaps"] | None
    title: str | None
    author: str | None
    size: Size | None
    keep: str | Iterable[str] | None


class ListOptions(TypedDict, total=False):
    from_sheet: str | int | None
    separator: str | None
    title_row: bool | None
    header: bool | None
    word_column: str | int | None
    clue_column: str | int | None
    where: Mapping[str, object] | None
    use_lines: int | str | Iterable[int] | None
    keep_trimmings: bool


class MakeOptions(SearchOptions, ResultOptions, ListOptions, total=False):
    theme: str | None
    islands: bool
    pieces: bool
    level: int | None
    count: int | None
    copies: int | None
    strict: bool
    keep_punctuation: bool


class DictionaryOptions(SearchOptions, total=False):
    dictionary: Path | Iterable[Path] | None
    min_score: int | None
    ban: str | Iterable[str] | None
    allow_forms: bool


class FillOptions(DictionaryOptions, ResultOptions, ListOptions, total=False):
    prefer: Words | Path | None
    style: Literal["dense", "lattice"] | None
    symmetry: Literal["rotational", "mirror", "none"] | None


class SuggestOptions(DictionaryOptions, total=False):
    language: str | None


class GameOptions(TypedDict, total=False):
    rules: Rules | None
    level: int | None
    size: Size | None
    theme: str | None
    seed: int | None
    name: str | None


class DailyOptions(TypedDict, total=False):
    rules: Literal["hunt", "deduce"] | None
    date: datetime.date | str | None


# In place of the path of an input that is passed in memory.
AT_HAND = "-"
# For these, False is an answer and not the lack of one.
_YES_OR_NO = ("header", "title_row")


def arguments(options: Mapping[str, object], known: type, *paths: Path) -> list[str]:
    """The command line for some keywords, which must be those of `known`, and some paths."""
    flags = []
    for name, value in options.items():
        if name not in known.__annotations__:
            raise TypeError(f"unexpected keyword argument {name!r}; give {', '.join(known.__annotations__)}")
        flag = "--" + name.replace("_", "-")
        if isinstance(value, bool) and name not in _YES_OR_NO:
            flags += [flag] if value else []
        elif value is not None:
            flags += [f"{flag}={text}" for text in _texts(name, value)]
    return [*flags, "--", *(os.fspath(path) for path in paths)]


def _texts(name: str, value: object) -> list[str]:
    """One for each time that the flag is given."""
    if isinstance(value, bool):
        return ["yes" if value else "no"]
    if isinstance(value, str | os.PathLike):
        return [os.fspath(value)]
    if isinstance(value, Mapping):
        return [f"{column}={wanted}" for column, wanted in value.items()]
    if isinstance(value, Iterable):
        texts = [text for item in value for text in _texts(name, item)]
        return ["x".join(texts)] if name == "size" else texts
    return [str(value)]
