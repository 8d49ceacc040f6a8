"""What the inspector has to tell. The overlay draws it, and a screen reads it out."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import Enum, auto
from itertools import islice
from typing import NamedTuple

MOST_ROWS = 200
"""Of one section."""
LONGEST_QUOTE = 40
"""Characters."""

Point = tuple[float, float]
"""In tiles."""


class Tone(Enum):
    PLAIN = auto()
    QUIET = auto()
    GOOD = auto()
    BAD = auto()
    READ = auto()
    WRITE = auto()


class Row(NamedTuple):
    label: str
    value: str = ""
    tone: Tone = Tone.PLAIN
    details: tuple[str, ...] = ()
    bar: float | None = None
    """From 0 to 1. The value says the same in figures."""


class Section(NamedTuple):
    title: str
    rows: tuple[Row, ...]
    columns: int = 1
    """Only bars can stand side by side."""


class Pin(NamedTuple):
    at: Point
    label: str
    tone: Tone
    person: bool = False


class Flash(NamedTuple):
    at: Point
    tone: Tone
    age: float
    """From 0 to 1, when it is over."""


@dataclass(frozen=True, slots=True)
class Ground:
    """What is drawn on the scene itself."""

    pins: tuple[Pin, ...] = ()
    routes: tuple[tuple[Point, ...], ...] = ()
    flashes: tuple[Flash, ...] = ()


def section(title: str, rows: Iterable[Row], empty: str = "none") -> Section:
    """Rows past the limit are never worked out."""
    kept = list(islice(rows, MOST_ROWS + 1))
    if len(kept) > MOST_ROWS:
        kept[-1] = Row(f"only the first {MOST_ROWS} are listed", tone=Tone.QUIET)
    return Section(title, tuple(kept) or (Row(empty, tone=Tone.QUIET),))


def quote(text: str) -> str:
    return f"“{text}”" if len(text) <= LONGEST_QUOTE else f"“{text[:LONGEST_QUOTE].rstrip()}…”"
