"""A level: its tiles, its named places and its exits."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

import numpy as np
from numpy.typing import NDArray

from components.definitions.base import PlaceId, Text, TileId

Cell = tuple[int, int]
"""(x, y) in tiles, from the top left."""
UNNAMED_EXIT = "way_to_"
"""How the id of an exit begins that was given none."""


class Tile(NamedTuple):
    name: Text
    """What the narrator calls it."""
    walkable: bool
    ground: str
    """What footsteps on it sound like."""


@dataclass(frozen=True, slots=True)
class Place:
    id: PlaceId
    level: str
    name: Text
    cells: tuple[Cell, ...]
    """In reading order. All can be walked on, unless the place is only there to hold a thing."""
    exit: PlaceId | None = None
    """Stepping onto any of its cells leads there."""


@dataclass(frozen=True, slots=True, eq=False)
class Level:
    id: str
    name: Text
    tiles: tuple[tuple[TileId, ...], ...]
    """By row, then column."""
    walkable: NDArray[np.bool_]
    """By row, then column."""
    places: tuple[Place, ...]
    spawn: Literal["manager", "entry_points"] = "manager"
    read_write: Literal["both", "read"] = "both"
    manager: Cell = (0, 0)
    indoors: bool = False
    labels: bool = False
    """Its things and exits have their names on plaques."""
    beyond: TileId | None = None
    """What lies past its edges, in place of a wood or the dark."""
    ambience: tuple[str, ...] | None = None
    """The sounds that loop here, in place of the usual ones."""

    def holds(self, cell: Cell) -> bool:
        height, width = self.walkable.shape
        return bool(0 <= cell[0] < width and 0 <= cell[1] < height)

    def can_walk_on(self, cell: Cell) -> bool:
        return self.holds(cell) and bool(self.walkable[cell[::-1]])
