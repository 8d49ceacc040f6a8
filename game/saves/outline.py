"""Sums up a world, so that a save can tell whether it has been edited."""

import hashlib
from collections.abc import Iterable

from components.definitions.base import Definition
from components.definitions.level import Level
from components.definitions.world import World
from game.saves.schema import Outline


def outline_of(world: World) -> Outline:
    """Looks, voices and dialogue are left out: no saved state rests on them."""
    levels = {name: _floor_plan(level) for name, level in world.levels.items()}
    rules = (world.jobs, world.things, world.events, world.rumours)
    goods = (world.items, world.crops, world.shops)
    cast = world.characters.values()
    facts = (
        levels,
        [(place.id, place.cells, place.exit) for place in world.places.values()],
        [(who.id, who.home, who.job, _written(who.shifts)) for who in cast],
        [(list(table), _written(table.values())) for table in (*rules, *goods)],
        _written([world.gossip]),
        world.weather,
        *_written(world.races.values()),
    )
    return Outline(list(world.characters), levels, _digest(ascii(facts).encode()))


def _floor_plan(level: Level) -> str:
    return _digest(str(level.walkable.shape).encode() + level.walkable.tobytes())


def _written(definitions: Iterable[Definition]) -> list[object]:
    """Without defaults, so that a new key in a later game does not count as an edit."""
    return [one.model_dump(exclude_defaults=True, warnings=False) for one in definitions]


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:16]
