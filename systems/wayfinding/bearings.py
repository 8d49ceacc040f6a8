"""What lies where, seen from the player, in words."""

from collections.abc import Iterable
from math import atan2, dist, tau

from components.definitions.level import Cell, Tile
from components.scene import STEPS
from systems.stage import Stage
from systems.translation import Translator

Point = tuple[float, float]


def bearing(stage: Stage, point: Point) -> str:
    """Such as "4 steps north-east". Steps go along rows and columns, as the player does."""
    tr, steps = stage.tr, round(steps_to(stage, point))
    if not steps:
        return tr("here")
    x, y = stage.state.player.cell
    distance = tr.count("{n} step", "{n} steps", steps)
    direction = compass(tr, point[0] - x, point[1] - y)
    return tr("{distance} {direction}", distance=distance, direction=direction)


def compass(tr: Translator, dx: float, dy: float) -> str:
    names = (
        tr("north"),
        tr("north-east"),
        tr("east"),
        tr("south-east"),
        tr("south"),
        tr("south-west"),
        tr("west"),
        tr("north-west"),
    )
    return names[round(atan2(dx, -dy) / tau * len(names)) % len(names)]


def steps_to(stage: Stage, point: Point) -> float:
    x, y = stage.state.player.cell
    return abs(point[0] - x) + abs(point[1] - y)


def nearest(stage: Stage, cells: Iterable[Cell]) -> Cell:
    here = stage.state.player.cell
    return min(cells, key=lambda cell: dist(cell, here))


def cell_ahead(stage: Stage) -> Cell:
    player = stage.state.player
    (x, y), (dx, dy) = player.cell, STEPS[player.facing]
    return x + dx, y + dy


def tile_at(stage: Stage, cell: Cell) -> Tile | None:
    """None beyond the level's edge."""
    (x, y), level = cell, stage.scene.level
    return stage.world.tiles[level.tiles[y][x]] if level.holds(cell) else None
