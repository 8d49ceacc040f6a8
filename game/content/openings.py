"""Where a game begins, as asked for on the command line."""

from collections.abc import Iterator, Mapping

from components.definitions.rules import Condition, Effect
from components.definitions.scope import Scope
from components.definitions.spelling import advise, fold, quoted
from components.definitions.world import Visit, World
from components.errors import HearsayError
from game.content.checker import Checker
from game.content.mistakes import Spot
from systems.world.contents import all_of


def place_in(world: World, wanted: str) -> str:
    """A place that can be stood on, from its id or from its level's."""
    places = (
        place
        for place in world.places.values()
        if world.levels[place.level].walkable[place.cells[0][::-1]]
    )
    for place in places:
        if fold(wanted) in (fold(place.id), fold(place.level)):
            return place.id
    remedy = advise(
        wanted, [*world.levels, *world.places], f"choose from {', '.join(world.levels)}"
    )
    raise HearsayError(f"There is no level or open place {quoted(wanted)}; {remedy}")


def visit_for(world: World, asked: Mapping[str, object]) -> Visit:
    checker = Checker(Scope(check_speech=str))
    checker.scope.ids["place"] = {fold(id): id for id in world.places}
    checker.scope.ids["item"] = {fold(id): id for id in world.items}
    if isinstance(at := asked.get("at"), str):
        asked = {**asked, "at": place_in(world, at)}
    if visit := checker.check(Visit, asked, Spot("the command line")):
        return visit
    raise HearsayError("\n".join(map(str, checker.mistakes)))


def idle_flags(world: World, visit: Visit) -> Iterator[str]:
    """A remark on each flag that changes nothing. With --watch, an edit may yet bring it in."""
    if not visit.flags:
        return
    known = {flag for condition in all_of(Condition, world) for flag in condition.flag}
    known.update(flag for effect in all_of(Effect, world) for flag in effect.set)
    for flag in (flag for flag in visit.flags if flag not in known):
        remedy = advise(flag, sorted(known), "name one that the story sets or tests")
        yield f"This world has no flag {quoted(flag)}; {remedy}"
