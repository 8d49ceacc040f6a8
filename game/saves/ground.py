"""Finds saved positions on today's maps."""

import numpy as np
from numpy.typing import NDArray

from components.state import PlayerState
from game.saves.schema import Outline
from systems.world.path_tree import Cells
from systems.world.village import Village

NOWHERE = -1


class Ground:
    def __init__(self, village: Village, then: Outline, now: Outline) -> None:
        self._world, self._atlas = village.world, village.atlas
        self._saved_levels = list(then.levels)
        self._names = _level_names(then, now)
        self._start = self._atlas.anchor(self._world.start.at)
        self._usable = self._atlas.walkable
        if then != now:
            # A new wall or a lost exit can also shut someone in.
            self._usable = self._atlas.tree(self._start, frozenset()).depth >= 0

    def place(self, saved: str | None) -> str | None:
        level, _, name = (saved or "").partition(".")
        place = f"{self._names.get(level, level)}.{name}"
        return place if place in self._world.places else None

    def cells(self, people: NDArray[np.void]) -> Cells:
        """Each person's atlas cell, or NOWHERE if they cannot stand there any more."""
        cells = np.full(len(people), NOWHERE, np.int32)
        x, y = people["x"].astype(np.int32), people["y"].astype(np.int32)
        for number, saved in enumerate(self._saved_levels):
            if level := self._names.get(saved):
                height, width = self._world.levels[level].walkable.shape
                inside = (people["level"] == number) & (x < width) & (y < height)
                cells[inside] = self._atlas.number(level, (0, 0)) + y[inside] * width + x[inside]
        cells[~self._usable[cells]] = NOWHERE
        return cells

    def settle_player(self, player: PlayerState) -> bool:
        """On the nearest open ground of the same level, or else at the start. True if moved."""
        name = self._names.get(player.level)
        level, cell = self._atlas.locate(self._nearest(name, *player.cell) if name else self._start)
        moved = (level.id, cell) != (name, player.cell)
        player.level, player.cell = level.id, cell
        return moved

    def _nearest(self, level: str, x: int, y: int) -> int:
        first, size = self._atlas.number(level, (0, 0)), self._world.levels[level].walkable.size
        cells = first + np.flatnonzero(self._usable[first : first + size])
        if not len(cells):
            return self._start
        distances = abs(self._atlas.x[cells] - np.int64(x)) + abs(
            self._atlas.y[cells] - np.int64(y)
        )
        return int(cells[distances.argmin()])


def _level_names(then: Outline, now: Outline) -> dict[str, str]:
    """From saved ids to today's. A new level with a lost level's floor plan is that level."""
    newcomers = {plan: name for name, plan in now.levels.items() if name not in then.levels}
    names = {}
    for name, plan in then.levels.items():
        if name in now.levels:
            names[name] = name
        elif plan in newcomers:
            names[name] = newcomers.pop(plan)
    return names
