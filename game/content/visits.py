"""Checks the visits that a world offers from its title screen."""

from components.definitions.spelling import advise, fold, quoted
from components.definitions.world import Visit
from game.content.checker import Checker, peek
from game.content.files import WorldFolder
from game.content.mistakes import Spot


def check_visits(
    checker: Checker, files: WorldFolder, visits: dict[str, Visit]
) -> dict[str, Visit]:
    """Returns them with each inner world spelt as its folder is."""
    respelt = dict(visits)
    for id, visit in visits.items():
        spot = Spot("world.toml", "visits").at(id)
        if visit.world is None:
            continue
        if folder := _folder_called(visit.world, files):
            respelt[id] = visit.model_copy(update={"world": folder})
        else:
            remedy = advise(visit.world, files.inner_worlds, "put a world folder inside this one")
            checker.report(spot.at("world"), f"there is no world {quoted(visit.world)}", remedy)
        if visit.at or visit.items:
            remedy = "set them under [start] in that world"
            checker.report(spot, "a visit to another world cannot have at or items", remedy)
    return respelt


def visited_worlds(files: WorldFolder) -> dict[str, set[str]]:
    """The inner folders, each with the flags that visits set. world.toml need not be sound."""
    tables = (source.data for source in files.sources if fold(source.file) == "world.toml")
    visits = peek(next(tables, None), "visits")
    worlds: dict[str, set[str]] = {}
    for visit in visits.values() if isinstance(visits, dict) else ():
        name, flags = str(peek(visit, "world") or "").strip(), peek(visit, "flags") or []
        if folder := _folder_called(name, files):
            named = flags if isinstance(flags, list) else [flags]
            worlds.setdefault(folder, set()).update(fold(str(flag)) for flag in named)
    return worlds


def _folder_called(name: str, files: WorldFolder) -> str | None:
    """Systems differ in the case and the Unicode form that they give to a folder's name."""
    return next((each for each in files.inner_worlds if fold(each) == fold(name)), None)
