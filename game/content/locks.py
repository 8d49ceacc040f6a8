"""Finds locks that probably do not do what their author meant."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from itertools import islice

import numpy as np

from components.definitions.level import Level, Place
from components.definitions.people import Character
from components.definitions.rules import Effect
from components.definitions.spelling import quoted
from components.definitions.story import Lock, Talk, Thing
from components.definitions.world import World
from game.content.checker import Checked, Checker
from game.content.needs import Need, needs_of, supplies_of
from game.content.reach import STEPS, Reach
from game.content.regions import label_regions

MOST_LOCKS_TRIED = 100
MOST_WORK = 20_000
"""Each lock costs a look at every place and character, and at the tiles by the hundred."""

Sites = Mapping[Need, list[set[str] | None]]
"""For each way to come by something, the places where it may be had. None is anywhere."""


def advise_on_locks(checker: Checker, world: World) -> None:
    if not any(thing.locked for thing in world.things.values()):
        return
    sites, reach = _sites(checker, world), Reach(world.levels, _arrivals(checker, world))
    tiles = sum(level.walkable.size for level in world.levels.values())
    work = len(world.places) + len(world.characters) + tiles // 100
    for entry, thing, lock in islice(_locks(checker), min(MOST_LOCKS_TRIED, MOST_WORK // work + 1)):
        spot, place = entry.spot.at("locked"), world.places[thing.at]
        if lock.only_if and lock.only_if.has and not lock.unless:
            cause = f"this is shut only while the player has {quoted(lock.only_if.has[0])}"
            checker.advise(spot, cause, "for a door that opens to it, write unless.has")
        if _is_only_a_door(thing, place) and _has_a_way_round(world.levels, place):
            cause = f"the player can step round {place.id}"
            checker.advise(spot, cause, "put the lock on an exit, or in a gap in a wall")
        behind = reach.shut_off_by(place)
        for key in _keys_behind(lock, sites, behind):
            cause = f"{quoted(key)} opens this, and can only be had behind it"
            checker.advise(spot, cause, "move it to this side of the lock")
        if who := next(_kept_from_work(world, lock, behind), None):
            cause = f"while it is shut, {who} cannot get between home and work"
            checker.advise(spot, cause, f'add except = "{who}"')


def _keys_behind(lock: Lock, sites: Sites, behind: set[str]) -> Iterator[str]:
    for _, key in needs_of(lock.unless) if lock.unless else ():
        if (ways := sites.get(key)) and all(places and places <= behind for places in ways):
            yield key.name


def _kept_from_work(world: World, lock: Lock, behind: set[str]) -> Iterator[str]:
    for who in world.characters.values() if behind else ():
        haunts = _haunts(world, who)
        if who.alive and who.id not in lock.keyholders and haunts & behind and haunts - behind:
            yield who.id


def _locks(checker: Checker) -> Iterator[tuple[Checked, Thing, Lock]]:
    for entry in checker.checked:
        if isinstance(thing := entry.definition, Thing) and thing.locked:
            yield entry, thing, thing.locked


def _is_only_a_door(thing: Thing, place: Place) -> bool:
    """A chest, an exit or someone's bed may well be locked in the middle of a room."""
    lock = thing.locked
    has_a_use = thing.do or thing.say or thing.look or (lock and lock.keyholders)
    return not (has_a_use or place.exit)


def _has_a_way_round(levels: Mapping[str, Level], place: Place) -> bool:
    """Whether the open cells on its sides are joined by those at its corners."""
    ground = np.pad(levels[place.level].walkable, 1)
    cells = np.array(place.cells)[:, ::-1] + 1
    ground[tuple(cells.T)] = False
    (top, left), (bottom, right) = cells.min(axis=0) - 1, cells.max(axis=0) + 2
    regions = label_regions(ground[top:bottom, left:right])
    sides = regions[tuple(((cells[:, None] + STEPS).reshape(-1, 2) - (top, left)).T)]
    open_sides = sides[sides > 0].tolist()
    return len(open_sides) > 1 and len(set(open_sides)) == 1


def _arrivals(checker: Checker, world: World) -> set[str]:
    effects = (part.definition for _, part in checker.parts())
    return {world.start.at, *(one.go for one in effects if isinstance(one, Effect) and one.go)}


def _sites(checker: Checker, world: World) -> Sites:
    sites: dict[Need, list[set[str] | None]] = defaultdict(list)
    for entry, part in checker.parts():
        for need in supplies_of(part.definition, entry.id):
            sites[need].append(_where(world, entry))
    return sites


def _where(world: World, entry: Checked) -> set[str] | None:
    if isinstance(entry.definition, Thing):
        return {entry.definition.at}
    if isinstance(entry.definition, Talk) and (who := world.characters.get(entry.id)):
        return _haunts(world, who)
    return None


def _haunts(world: World, who: Character) -> set[str]:
    shifts = who.shifts + (world.jobs[who.job].shifts if who.job else ())
    return {who.home, *(shift.at for shift in shifts if shift.at)}
