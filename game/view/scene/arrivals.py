"""Where the player may come in next."""

from collections.abc import Iterator

from components.definitions.level import Level, Place
from components.definitions.world import World


def arrivals(world: World, start: Level) -> Iterator[Place]:
    """The places that doors lead to, with those that are the fewest doors away first."""
    reached = [start]
    for level in reached:
        for place in (world.places[door.exit] for door in level.places if door.exit):
            yield place
            if world.levels[place.level] not in reached:
                reached.append(world.levels[place.level])
