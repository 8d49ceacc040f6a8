"""Where the player is put on being sent to a place."""

from collections.abc import Iterator

from components.scene import STEPS, Facing, facing_along
from systems.world.simulation import Simulation


def standing_room(simulation: Simulation, place: str) -> tuple[int, Facing | None]:
    """The place's middle cell. If that is taken, a free one nearby, and the way to face it."""
    atlas = simulation.village.atlas
    middle = atlas.anchor(place)
    taken = set(simulation.roster.cells()[simulation.state.people.alive].tolist())
    things = [one for one in simulation.village.world.things.values() if one.at == place]
    if any(thing.look and simulation.facts().allow(thing) for thing in things):
        taken.update(atlas.cells_of(place).tolist())
    if middle not in taken:
        return middle, None
    own = atlas.cells_of(place).tolist()
    # Beside a door, the player might come out on the wrong side of its lock.
    is_a_door = simulation.village.world.places[place].exit or any(one.locked for one in things)
    beside = sorted(
        [] if is_a_door else _beside(simulation, middle), key=lambda cell: cell not in own
    )
    free = next((cell for cell in (*beside, *own) if cell not in taken), middle)
    dx, dy = (int(axis[middle]) - int(axis[free]) for axis in (atlas.x, atlas.y))
    return free, facing_along(dx, dy)


def _beside(simulation: Simulation, middle: int) -> Iterator[int]:
    village = simulation.village
    level, (x, y) = village.atlas.locate(middle)
    ground = village.open_ground(level)
    for dx, dy in STEPS.values():
        if (x + dx, y + dy) in ground:
            yield village.atlas.number(level.id, (x + dx, y + dy))
