"""What is wrong with a world, and where."""

import re
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from components.definitions.spelling import printable
from components.errors import HearsayError

MAX_SHOWN = 1000  # mistakes in one message
MAX_SPOT = 200  # characters of a key that a message repeats


class Mistake(NamedTuple):
    file: str
    """Inside the world folder."""
    spot: str
    """A line and column, a key, or nothing for the whole file."""
    cause: str
    remedy: str

    def __str__(self) -> str:
        spot = self.spot if len(self.spot) <= MAX_SPOT else self.spot[:MAX_SPOT] + "..."
        where = f"{self.file}, {spot}" if spot else self.file
        return printable(f"{where}: {self.cause}; {self.remedy}")


class Spot(NamedTuple):
    """A key in a file."""

    file: str
    key: str = ""

    def at(self, key: str) -> "Spot":
        return Spot(self.file, f"{self.key}.{key}" if self.key else key)

    def mistake(self, cause: str, remedy: str) -> Mistake:
        return Mistake(self.file, self.key, cause, remedy)


def _reading_order(mistake: Mistake) -> tuple[str, int]:
    line = re.match(r"line (\d{1,9})\b", mistake.spot)
    return mistake.file, int(line[1]) if line else 0


class WorldError(HearsayError):
    """A world cannot be loaded. `mistakes` holds every reason."""

    def __init__(self, folder: Path, mistakes: Iterable[Mistake]) -> None:
        self.mistakes = tuple(sorted(dict.fromkeys(mistakes), key=_reading_order))
        count = len(self.mistakes)
        plural = "" if count == 1 else "s"
        lines = [printable(f"The world in {folder} has {count} mistake{plural}:")]
        lines += [f"  {mistake}" for mistake in self.mistakes[:MAX_SHOWN]]
        if count > MAX_SHOWN:
            lines.append(f"  and {count - MAX_SHOWN} more")
        super().__init__("\n".join(lines))
