"""Where a target is, as far as the player may know."""

from collections.abc import Sequence

import numpy as np

from components.definitions.level import Cell, Level
from components.guide import Target
from components.scene import STEPS
from systems.stage import Stage
from systems.wayfinding.bearings import Point, nearest
from systems.world.path_tree import Cells


def position(stage: Stage, target: Target) -> Point | None:
    """None unless it is in the scene."""
    if target.kind == "person":
        row, crowd = stage.state.people.rows[target.id], stage.scene.crowd
        return (crowd.x.item(row), crowd.y.item(row)) if crowd.here[row] else None
    if target.kind == "level" or (target.kind == "thing" and target.id not in stage.scene.things):
        return None
    level, cells = _extent(stage, target)
    return nearest(stage, cells) if level is stage.scene.level else None


def goals_of(stage: Stage, target: Target) -> Cells:
    """The cells of the atlas on which a walk to it ends. For an exit they lie beyond it."""
    atlas = stage.simulation.village.atlas
    if target.kind == "level":
        first = atlas.number(target.id, (0, 0))
        return np.arange(first, first + stage.world.levels[target.id].walkable.size, dtype=np.int32)
    level, cells = _extent(stage, target)
    if target.kind == "place" and stage.world.places[target.id].exit:
        return np.array([atlas.beyond(target.id, cell) for cell in cells], np.int32)
    if target.kind in ("person", "thing") or not level.walkable[cells[0][::-1]]:
        cells = [*cells, *_beside(level, cells)]
    return np.array([atlas.number(level.id, cell) for cell in cells], np.int32)


def cells_of_people(stage: Stage) -> Cells:
    """By row. The dead are looked for at home."""
    village, cells = stage.simulation.village, stage.simulation.roster.cells()
    for row in np.flatnonzero(~stage.state.people.alive).tolist():
        cells[row] = village.atlas.anchor(village.characters[row].home)
    return cells


def thought_alive(stage: Stage) -> list[int]:
    """The rows of the living, and of the dead of whose death the player has yet to hear."""
    state = stage.state
    alive = state.people.alive.copy()
    for news in state.chronicle.news:
        if news.kind == "death" and news.serial not in state.player.heard:
            alive[state.people.rows[news.subject]] = True
    return list(np.flatnonzero(alive).tolist())


def _extent(stage: Stage, target: Target) -> tuple[Level, Sequence[Cell]]:
    world = stage.world
    if target.kind == "spot":
        return world.levels[target.id], [target.cell]
    if target.kind == "person":
        if point := position(stage, target):
            return stage.scene.level, [(round(point[0]), round(point[1]))]
        number = cells_of_people(stage).item(stage.state.people.rows[target.id])
        level, cell = stage.simulation.village.atlas.locate(number)
        return level, [cell]
    place = world.places[world.things[target.id].at if target.kind == "thing" else target.id]
    return world.levels[place.level], place.cells


def _beside(level: Level, cells: Sequence[Cell]) -> list[Cell]:
    around = ((x + dx, y + dy) for x, y in cells for dx, dy in STEPS.values())
    return list(filter(level.holds, around))
