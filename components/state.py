"""The game state: the truth, of which a scene is only a view."""

from dataclasses import dataclass, field
from typing import Protocol

import numpy as np
from numpy.typing import NDArray

from components.chronicle import Chronicle
from components.definitions.level import Cell
from components.race import Bet, Heat
from components.scene import Facing
from components.units import TICKS_PER_MINUTE


@dataclass(slots=True, eq=False)
class People:
    """The characters' records, in columns. Rows follow the order of the world's characters."""

    rows: dict[str, int]
    alive: NDArray[np.bool_]
    gold: NDArray[np.int64]
    origin: NDArray[np.int32]
    """The atlas cell from which each last set off."""

    # The roster works these two out from the duties, so they are not saved.
    place: NDArray[np.int32]
    """Where each is, or is heading: an index into the world's places."""
    activity: NDArray[np.int32]
    """An index into the village's activities."""


@dataclass(frozen=True, slots=True)
class Duty:
    """What all who share a routine last set off to do."""

    shift: int | None
    """An index into the routine's shifts; None is rest."""
    hub: str | None
    """The place of this shift or else the last one. Routes are planned around it."""
    departed: int
    """In ticks."""


@dataclass(slots=True)
class Plot:
    """How a crop is doing, in days."""

    grown: int = 0
    neglected: int = 0
    tended_today: bool = False


@dataclass(slots=True)
class PlayerState:
    level: str
    cell: Cell
    facing: Facing = Facing.DOWN
    gold: int = 0
    items: dict[str, int] = field(default_factory=dict)
    wounds: int = 0
    gains: dict[str, int] = field(default_factory=dict)
    """What has been added to each ability."""
    entered: set[str] = field(default_factory=set)
    """The races that the player means to run."""
    bets: dict[str, Bet] = field(default_factory=dict)
    race_log: list[str] = field(default_factory=list)
    logged_race: int | None = None
    """The start of the race that the log is of."""
    heard: dict[int, list[str]] = field(default_factory=dict)
    """By the serial of a piece of news: who told the player. Empty if the player saw it."""


class SpeechHandle(Protocol):
    def destroy(self) -> None: ...


@dataclass(slots=True, eq=False)
class GameState:
    tick: int
    """Since Monday 00:00 of the first week."""
    people: People
    player: PlayerState
    chronicle: Chronicle
    weather: str
    duties: dict[str, Duty] = field(default_factory=dict)
    """By the id of the routine."""
    locked: frozenset[str] = frozenset()
    """The things that villagers' present routes go round."""
    flags: set[str] = field(default_factory=set)
    fired: set[str] = field(default_factory=set)
    """The events that have happened and will not happen again."""
    plots: dict[str, Plot] = field(default_factory=dict)
    stock: dict[str, dict[str, int]] = field(default_factory=dict)
    heats: dict[str, Heat] = field(default_factory=dict)
    """The races that are on."""
    disturbed: bool = False
    """The player has changed something, and the village reacts at its next stride."""
    speech: SpeechHandle | None = None
    """The level's speech object. It is never saved."""

    @property
    def minute(self) -> int:
        return self.tick // TICKS_PER_MINUTE
