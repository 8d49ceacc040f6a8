"""The people and things that the player can turn to."""

from typing import Literal, NamedTuple

import numpy as np

from components.definitions.level import Cell
from components.scene import STEPS
from systems.stage import Stage

REACH_TILES = 1.6


class Target(NamedTuple):
    kind: Literal["person", "thing"]
    id: str
    name: str


def target_in_reach(stage: Stage) -> Target | None:
    """What the player faces, or else stands on, or else the nearest person or thing beside them."""
    player = stage.state.player
    (x, y), (dx, dy) = player.cell, STEPS[player.facing]
    around = (thing_at(stage, (x + sx, y + sy)) for sx, sy in STEPS.values())
    return (
        target_at(stage, (x + dx, y + dy))
        or target_at(stage, (x, y))
        or person_near(stage, (x, y), REACH_TILES)
        or next(filter(None, around), None)
    )


def target_at(stage: Stage, cell: Cell) -> Target | None:
    return person_near(stage, cell, 0.6) or thing_at(stage, cell)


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
