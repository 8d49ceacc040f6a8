"""The people and things that the player can turn to."""

from math import dist

import numpy as np

from components.definitions.level import Cell
from components.guide import Target
from components.scene import STEPS
from systems.race.live_race import player_is_racing
from systems.stage import Stage
from systems.wayfinding.bearings import tile_at
from systems.wayfinding.whereabouts import position

REACH_TILES = 1.6
CALLING_TILES = 4
"""The reach for someone who was walked to, and has not stood still."""


def target_in_reach(stage: Stage) -> Target | None:
    """What the player was led to, or else faces, or stands on, or has beside them."""
    if player_is_racing():
        return None
    player = stage.state.player
    (x, y), (dx, dy) = player.cell, STEPS[player.facing]
    around = (thing_at(stage, (x + sx, y + sy)) for sx, sy in STEPS.values())
    return (
        _reached(stage)
        or target_at(stage, (x + dx, y + dy))
        or target_at(stage, (x, y))
        or person_near(stage, (x, y), REACH_TILES)
        or next(filter(None, around), None)
    )


def target_at(stage: Stage, cell: Cell) -> Target | None:
    return person_near(stage, cell, 0.6) or thing_at(stage, cell)


def target_under(stage: Stage, cell: Cell) -> Target | None:
    """For the mouse. A person's head is drawn over the tile above the one they stand on."""
    return target_at(stage, cell) or person_near(stage, (cell[0], cell[1] + 1), 0.6)


def thing_at(stage: Stage, cell: Cell) -> Target | None:
    for name, thing in stage.scene.things.items():
        if cell in stage.world.places[thing.at].cells:
            return Target("thing", name, stage.tr.of(thing.name))
    return None


def person_near(stage: Stage, cell: Cell, tiles: float) -> Target | None:
    crowd = stage.scene.crowd
    if not stage.scene.entities:
        return None
    distances = np.where(crowd.here, (crowd.x - cell[0]) ** 2 + (crowd.y - cell[1]) ** 2, np.inf)
    distances[stage.scene.addressed] += np.arange(1, len(stage.scene.addressed) + 1) / 1000
    row = int(distances.argmin())
    if distances[row] > tiles**2:
        return None
    who = stage.simulation.village.characters[row]
    return Target("person", who.id, stage.tr.of(who.name))


def obstacle_name(stage: Stage, cell: Cell) -> str:
    """Of a cell that the player cannot step onto."""
    tr, tile = stage.tr, tile_at(stage, cell)
    if thing := thing_at(stage, cell):
        locked = thing.id in stage.scene.locked
        return tr("{name}, locked", name=thing.name) if locked else thing.name
    if tile is None:
        return tr("You can go no further this way.")
    return tr("The way is locked.") if tile.walkable else tr.of(tile.name)


def _reached(stage: Stage) -> Target | None:
    target = stage.guide.target if stage.guide.arrived else None
    point = position(stage, target) if target else None
    return target if point and dist(point, stage.state.player.cell) <= CALLING_TILES else None
