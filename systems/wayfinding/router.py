"""Shortest ways for the player, who unlike a villager cannot cross an exit without taking it."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array
from scipy.sparse.csgraph import dijkstra

from components.definitions.world import World
from components.scene import STEPS, Facing
from systems.world.atlas import Atlas
from systems.world.path_tree import Cells

NOWHERE = -1


class Route(NamedTuple):
    """The ways from all cells to some goals."""

    moves: Cells
    steps: NDArray[np.float64]
    """By cell: how many are left. Infinite where there is no way."""

    def step_from(self, cell: int, facing: Facing) -> Facing | None:
        """Straight on where that is as good, so that a route has few turns."""
        for way in (facing, *Facing):
            landing = self.moves[way, cell]
            if landing != NOWHERE and self.steps[landing] < self.steps[cell]:
                return way
        return None


class Router:
    """It holds for one set of locked things."""

    def __init__(self, world: World, atlas: Atlas, locked: frozenset[str]) -> None:
        self.locked = locked
        self._moves = _moves(atlas, _landings(world, atlas, locked))
        ways, starts = np.nonzero(self._moves != NOWHERE)
        size = len(atlas.walkable)
        edges = (self._moves[ways, starts], starts)
        self._backwards = csr_array((np.ones(len(starts)), edges), shape=(size, size))

    def route(self, goals: Cells) -> Route:
        steps = dijkstra(self._backwards, indices=goals, unweighted=True, min_only=True)
        return Route(self._moves, steps)


def _landings(world: World, atlas: Atlas, locked: frozenset[str]) -> Cells:
    """By cell: where a step onto it ends."""
    landings = np.arange(len(atlas.walkable), dtype=np.int32)
    for place in world.places.values():
        for cell in place.cells if place.exit else ():
            landings[atlas.number(place.level, cell)] = atlas.beyond(place.id, cell)
    shut = atlas.shut_cells(locked)
    landings[~atlas.walkable | np.isin(landings, shut)] = NOWHERE
    landings[shut] = NOWHERE
    return landings


def _moves(atlas: Atlas, landings: Cells) -> Cells:
    """By facing and cell: where a step from it ends."""
    moves = np.empty((len(Facing), len(landings)), np.int32)
    for level in atlas.levels:
        height, width = level.walkable.shape
        first = atlas.number(level.id, (0, 0))
        span = slice(first, first + height * width)
        fenced = np.pad(landings[span].reshape(height, width), 1, constant_values=NOWHERE)
        for way, (dx, dy) in STEPS.items():
            moves[way, span] = fenced[1 + dy : 1 + dy + height, 1 + dx : 1 + dx + width].ravel()
    moves[:, ~atlas.walkable] = NOWHERE
    return moves
