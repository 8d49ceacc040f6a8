"""What systems tell each other."""

from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from components.chronicle import News
from components.definitions.level import Cell
from components.definitions.people import Shift
from components.definitions.rules import Effect


@dataclass(frozen=True, slots=True)
class ShiftBegan:
    rows: NDArray[np.intp]
    """All who have the routine, the dead and the locked out among them."""
    shift: Shift


@dataclass(frozen=True, slots=True)
class WeatherChanged:
    weather: str


@dataclass(frozen=True, slots=True)
class NewsBroke:
    news: News


@dataclass(frozen=True, slots=True)
class EventFired:
    name: str


@dataclass(frozen=True, slots=True)
class NoticeGiven:
    text: str


@dataclass(frozen=True, slots=True)
class SoundAsked:
    sound: str


@dataclass(frozen=True, slots=True)
class CommentAsked:
    voiceline: str
    context: Mapping[str, str | int]


@dataclass(frozen=True, slots=True)
class ItemsChanged:
    item: str
    change: int


@dataclass(frozen=True, slots=True)
class GoldChanged:
    change: int


@dataclass(frozen=True, slots=True)
class StoryEnded:
    text: str


@dataclass(frozen=True, slots=True)
class LevelEntered:
    level: str


@dataclass(frozen=True, slots=True)
class Stepped:
    cell: Cell


@dataclass(frozen=True, slots=True)
class Bumped:
    cell: Cell


@dataclass(frozen=True, slots=True)
class ExitTaken:
    place: str


@dataclass(frozen=True, slots=True)
class BlowLanded:
    """In a fight, by either side."""


@dataclass(frozen=True, slots=True)
class BlowBlocked:
    """In a fight, by either side."""


@dataclass(frozen=True, slots=True)
class Returned:
    """The player is back from an absence."""

    minutes: int
    """Of game time."""
    capped: bool
    since: int
    """The game minute at which it began."""
    notices: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class PlayerNeeded:
    effect: Effect
    speaker: str | None


@dataclass(frozen=True, slots=True)
class BetSettled:
    on: str
    winnings: int
