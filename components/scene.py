"""What is in the level that the player is in."""

from dataclasses import dataclass, field
from enum import IntEnum

import numpy as np
from numpy.typing import NDArray

from components.definitions.level import Level
from components.definitions.people import REST, Looks
from components.definitions.rules import CropStage
from components.definitions.story import Thing
from components.race import Scoreboard


class Facing(IntEnum):
    DOWN = 0
    LEFT = 1
    RIGHT = 2
    UP = 3


STEPS = {Facing.DOWN: (0, 1), Facing.LEFT: (-1, 0), Facing.RIGHT: (1, 0), Facing.UP: (0, -1)}


def facing_along(dx: float, dy: float) -> Facing:
    if abs(dx) > abs(dy):
        return Facing.RIGHT if dx > 0 else Facing.LEFT
    return Facing.UP if dy < 0 else Facing.DOWN


@dataclass(slots=True)
class Figure:
    """Someone who moves by themselves, as the player does, and not by a schedule."""

    looks: Looks
    x: float
    """In tiles; a whole number stands on that tile."""
    y: float
    facing: Facing = Facing.DOWN
    walking: bool = False
    activity: str = REST
    mouth: str = "X"


@dataclass(slots=True, eq=False)
class Crowd:
    """Where the villagers are, in columns with a row for each character of the world.

    Thousands can walk at once because no Python runs for any one of them.
    """

    here: NDArray[np.bool_]
    """Who is in the scene. The other columns mean nothing for the rest."""
    x: NDArray[np.float32]
    y: NDArray[np.float32]
    facing: NDArray[np.int8]
    walking: NDArray[np.bool_]
    activity: NDArray[np.int32]
    """An index into `activities`."""
    activities: tuple[str, ...]
    looks: list[Looks]
    mouths: dict[int, str] = field(default_factory=dict)
    """The viseme group of each row that is speaking."""
    ambling: dict[int, Facing] = field(default_factory=dict)
    """The way that each row goes who takes a few steps about their place of work."""
    in_level: NDArray[np.bool_] = field(init=False)
    """Whose route has them in this level, dead or alive."""

    def __post_init__(self) -> None:
        self.in_level = self.here.copy()


@dataclass(slots=True, eq=False)
class Scene:
    level: Level
    crowd: Crowd
    camera: tuple[float, float] = (0.0, 0.0)
    """The tile to keep in the middle, as far as the level's edges allow."""
    spotlight: tuple[float, float] | None = None
    """Something for the camera to show instead of the player."""
    scoreboard: Scoreboard | None = None
    hour: float = 12.0
    weather: str = "clear"
    seconds: float = 0.0
    """Drives animation. It stands still while game time does."""
    things: dict[str, Thing] = field(default_factory=dict)
    """Those that are there now."""
    locked: frozenset[str] = frozenset()
    """The things that are shut to the player."""
    crops: dict[str, tuple[CropStage, float]] = field(default_factory=dict)
    """By place: the stage, and how far it has grown from 0 to 1."""
    addressed: list[int] = field(default_factory=list)
    """The rows of those last talked to. People on one tile take turns by it."""
    entities: dict[int, int] = field(default_factory=dict)
    """The entity of each row of the crowd that is here."""

    @property
    def weather_in_view(self) -> str:
        """Empty indoors."""
        return "" if self.level.indoors else self.weather
