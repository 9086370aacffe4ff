"""Games, and reading and writing them."""

import io
import os
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Literal, Protocol, TypeAlias

from . import _native
from .errors import ReadError

Format: TypeAlias = Literal["line", "grid", "pencil-marks", "candidates", "library", "sudokuwiki"]


class BinaryFile(Protocol):
    def read(self, size: int, /) -> bytes: ...


@dataclass(frozen=True, slots=True)
class Game:
    """A puzzle and any progress on it, as `parse` and `read` give them."""

    puzzle: str
    """The givens: 81 characters, or 729 for a pencil-mark puzzle."""
    position: str | None = None
    """The placed digits, a space and the 729 candidates, if they differ from the start."""

    def write(self, format: Format = "line") -> str:
        """The game as text, without a final line end."""
        return _native.write((self.puzzle, self.position), format)


@dataclass(frozen=True, slots=True)
class Entry:
    """One puzzle of a file."""

    game: Game
    line: int
    """Where it begins, from 1."""
    text: str | None
    """For a puzzle of 81 or 729 characters, its line as written."""


GameLike: TypeAlias = str | Game | Entry


def parse(text: str) -> Game:
    """Reads text that holds exactly one puzzle, in any format."""
    return Game(*_native.parse(text))


def read(
    source: str | os.PathLike[str] | BinaryFile, *, on_error: Callable[[ReadError], object] | None = None
) -> Iterator[Entry]:
    """Streams every puzzle of a file, given as a path or opened in binary mode.

    A damaged puzzle raises `ReadError`. With `on_error`, the error goes there and reading continues.
    """
    if isinstance(source, str | os.PathLike):
        with open(source, "rb") as file:
            yield from read(file, on_error=on_error)
        return
    if isinstance(source, io.TextIOBase):
        raise TypeError("open the file in binary mode, or use io.BytesIO(text.encode()) for text")
    # `read1` gives what a pipe has now, without waiting for a full buffer.
    reader = _native.Reader(source.read1 if isinstance(source, io.BufferedReader) else source.read)
    while True:
        try:
            game, line, text = next(reader)
        except StopIteration:
            return
        except ReadError as error:
            if on_error is None:
                raise
            on_error(error)
        else:
            yield Entry(Game(*game), line, text)


def to_native(game: GameLike) -> tuple[str, str | None]:
    if isinstance(game, str):
        return _native.parse(game)
    if isinstance(game, Entry):
        game = game.game
    if not isinstance(game, Game):
        raise TypeError(f"expected a puzzle as text, a Game or an Entry, not {type(game).__name__}")
    return game.puzzle, game.position
