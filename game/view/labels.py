"""What is named on a plaque in a level that has labels."""

from collections.abc import Iterator

from components.definitions.level import Place
from systems.stage import Stage


def labels_of(stage: Stage) -> Iterator[tuple[str, tuple[float, float]]]:
    """Each name, with the spot in tiles from which it hangs."""
    scene = stage.scene
    named = [(thing.name, stage.world.places[thing.at]) for thing in scene.things.values()]
    doors = [place for place in scene.level.places if place.exit]
    named += [(_destination(stage, door), door) for door in doors]
    for name, place in named:
        xs, ys = zip(*place.cells, strict=True)
        yield stage.tr.of(name), (sum(xs) / len(xs), max(ys) + 0.5)


def _destination(stage: Stage, door: Place) -> str:
    world = stage.world
    return world.levels[world.places[door.exit or door.id].level].name
