"""All levels as one graph of numbered cells."""

from functools import cached_property, lru_cache

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array

from components.definitions.level import Cell, Level
from components.definitions.world import World
from systems.world.path_tree import Cells, PathTree

GRASS_COST = 2.0
"""Against 1 for other ground, so that people keep to the roads."""
CACHED_TREE_CELLS = 8_000_000


class Atlas:
    def __init__(self, world: World) -> None:
        self._world = world
        self.levels = list(world.levels.values())
        sizes = [level.walkable.size for level in self.levels]
        self._firsts = dict(zip(world.levels, np.cumsum([0, *sizes]).tolist(), strict=False))

        self.level_of = np.repeat(np.arange(len(sizes), dtype=np.int16), sizes)
        grids = [np.indices(level.walkable.shape, np.int16).reshape(2, -1) for level in self.levels]
        self.y, self.x = np.concatenate(grids, axis=1)
        self.walkable = np.concatenate([level.walkable.ravel() for level in self.levels])

        self.tree = lru_cache(max(4, CACHED_TREE_CELLS // sum(sizes)))(self._grow_tree)
        self._graph = lru_cache(8)(self._build_graph)
        self.cells_of = lru_cache(None)(self._cells_of)

    def number(self, level: str, cell: Cell) -> int:
        width: int = self._world.levels[level].walkable.shape[1]
        return int(self._firsts[level] + cell[1] * width + cell[0])

    def locate(self, number: int) -> tuple[Level, Cell]:
        return self.levels[self.level_of[number]], (int(self.x[number]), int(self.y[number]))

    def anchor(self, place: str) -> int:
        return int(self.cells_of(place)[0])

    def beyond(self, place: str, cell: Cell) -> int:
        """Where stepping onto a cell of an exit leads. Wide roads keep their lanes."""
        door = self._world.places[place]
        target = self._world.places[door.exit or place]
        lane = door.cells.index(cell) % len(target.cells)
        return self.number(target.level, target.cells[lane])

    def shut_cells(self, locked: frozenset[str]) -> Cells:
        doors = [self.cells_of(self._world.things[thing].at) for thing in locked]
        return np.concatenate([np.empty(0, np.int32), *doors])

    def _cells_of(self, place_id: str) -> Cells:
        """The middle cell first, then the rest scattered, so that visitors spread out."""
        place = self._world.places[place_id]
        if len(place.cells) == 1:
            return np.array([self.number(place.level, place.cells[0])], np.int32)
        points = np.array(place.cells)
        order = np.modf(np.arange(1, len(points) + 1) * 0.618_033_99)[0]
        order[np.abs(points - points.mean(axis=0)).sum(axis=1).argmin()] = -1
        width = self._world.levels[place.level].walkable.shape[1]
        numbers = self._firsts[place.level] + points[:, 1] * width + points[:, 0]
        return np.asarray(numbers[order.argsort()], np.int32)

    def _grow_tree(self, root: int, locked: frozenset[str]) -> PathTree:
        return PathTree(self._graph(locked), root)

    def _build_graph(self, locked: frozenset[str]) -> csr_array:
        # A tree can grow into a shut door but not on from it, so whoever stands in it walks out.
        tails, heads = self._edges[:, ~np.isin(self._edges[0], self.shut_cells(locked))]
        size = len(self.walkable)
        return csr_array((self._costs[heads], (tails, heads)), shape=(size, size))

    @cached_property
    def _costs(self) -> NDArray[np.float64]:
        tiles = self._world.tiles
        cost = {name: GRASS_COST if tiles[name].ground == "grass" else 1.0 for name in tiles}
        return np.array([cost[t] for level in self.levels for row in level.tiles for t in row])

    @cached_property
    def _edges(self) -> Cells:
        pairs = [self._exit_edges()]
        for level in self.levels:
            grid = np.arange(level.walkable.size).reshape(level.walkable.shape)
            grid += self._firsts[level.id]
            pairs.append(np.stack([grid[:, :-1].ravel(), grid[:, 1:].ravel()]))
            pairs.append(np.stack([grid[:-1].ravel(), grid[1:].ravel()]))
        edges = np.concatenate(pairs, axis=1).astype(np.int32)
        edges = edges[:, self.walkable[edges].all(axis=0)]
        return np.concatenate([edges, edges[::-1]], axis=1)

    def _exit_edges(self) -> Cells:
        links = {
            tuple(sorted((self.number(place.level, cell), self.beyond(place.id, cell))))
            for place in self._world.places.values()
            if place.exit
            for cell in place.cells
        }
        return np.array(sorted(links), np.int32).reshape(-1, 2).T
