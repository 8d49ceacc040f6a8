"""Checks the visits that a world offers from its title screen."""

from components.definitions.spelling import advise, quoted
from components.definitions.world import Visit
from game.content.checker import Checker
from game.content.files import WorldFolder
from game.content.mistakes import Spot


def check_visits(checker: Checker, files: WorldFolder, visits: dict[str, Visit]) -> None:
    for id, visit in visits.items():
        spot = Spot("world.toml", "visits").at(id)
        if visit.world is None:
            continue
        folders = files.inner_worlds()
        if visit.world not in folders:
            remedy = advise(visit.world, folders, "put a world folder inside this one")
            checker.report(spot.at("world"), f"there is no world {quoted(visit.world)}", remedy)
        if visit.at or visit.items:
            remedy = "set them under [start] in that world"
            checker.report(spot, "a visit to another world cannot have at or items", remedy)
