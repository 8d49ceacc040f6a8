"""Where the player wants to go."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from components.definitions.level import Cell
from components.scene import Facing


class Target(NamedTuple):
    kind: Literal["person", "thing", "place", "level", "spot"]
    id: str
    """For a spot, its level's."""
    name: str
    cell: Cell = (0, 0)
    """Only a spot has one."""


@dataclass(slots=True)
class Guide:
    """It outlasts a level, and is not saved."""

    target: Target | None = None
    walking: bool = False
    beacon: bool = False
    uses: bool = False
    """The target is used, or talked to, on arrival."""
    arrived: bool = False
    step: Facing | None = None
    """The way to go from here."""
    steps_left: int = 0
