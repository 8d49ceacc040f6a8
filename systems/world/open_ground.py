"""The cells of a level on which someone can stand about without being in the way."""

from components.definitions.level import Cell, Level
from components.definitions.world import World


class OpenGround:
    """Walkable, and neither an exit nor the place of a thing that is seen or locks."""

    def __init__(self, world: World, level: Level) -> None:
        self._level = level
        used = {thing.at for thing in world.things.values() if thing.look or thing.locked}
        places = (place for place in level.places if place.exit or place.id in used)
        self._used = {cell for place in places for cell in place.cells}

    def __contains__(self, cell: Cell) -> bool:
        return self._level.can_walk_on(cell) and cell not in self._used
