"""A race in the game state, and on screen."""

from dataclasses import dataclass
from enum import IntEnum


class Pace(IntEnum):
    JOG = 0
    RUN = 1
    SPRINT = 2


@dataclass(slots=True)
class Stride:
    """How one runner is doing."""

    progress: float = 0.0
    """From 0 at the start to 1 at the finish."""
    stamina: float = 1.0
    pace: Pace = Pace.RUN
    spent: bool = False
    """Out of breath, until some has come back."""
    steps: int = 0
    finish: float | None = None
    """In seconds from the start."""


@dataclass(slots=True)
class Heat:
    """A race from its line-up to its result. All else about it follows from the seed."""

    start: int
    """In game minutes."""
    runners: list[str]
    player: Stride | None = None


@dataclass(frozen=True, slots=True)
class Bet:
    on: str
    winnings: int


@dataclass(frozen=True, slots=True)
class Scoreboard:
    title: str
    """Such as "Lap 2 of 3", or "Replay"."""
    rows: tuple[str, ...]
    """The runners' names, the leader first."""
    marked: int | None = None
    """The row of the player, or of the runner whom the player has backed."""
    gauge: tuple[str, float] | None = None
    """For a player who runs: the pace, and the stamina from 0 to 1."""
    replay: bool = False
