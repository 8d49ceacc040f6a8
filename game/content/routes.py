"""Checks that everyone can get where the world wants them. Locks are taken to be open."""

from collections import defaultdict
from collections.abc import Hashable, Iterator, Mapping
from functools import cache
from typing import TypeVar

import numpy as np

from components.definitions.level import Level, Place
from components.definitions.people import JobDefinition
from game.content.checker import Checker, Entry
from game.content.maps import Draft
from game.content.people import CharacterTable
from game.content.regions import label_regions

Node = TypeVar("Node", bound=Hashable)
Ways = defaultdict[tuple[str, str | int], set[tuple[str, str | int]]]
"""From each state to the next ones. A state is (level/, region), or one of these and a place."""

ARRIVED, STEPPED_ON, BESIDE = "arrived", "stepped on", "beside"
START = ("start", "")
STEPS = np.array([(0, 1), (0, -1), (1, 0), (-1, 0)])


class Routes:
    def __init__(self, checker: Checker, drafts: dict[str, Draft], levels: dict[str, Level]):
        self._checker = checker
        self._drafts = drafts
        self._levels = levels
        self._places = {place.id: place for level in levels.values() for place in level.places}
        self._neighbours: dict[str, set[str]] = {id: set() for id in levels}
        for place in self._places.values():
            if place.exit in self._places:
                self._neighbours[place.level].add(self._places[place.exit].level)
        self._levels_from = cache(lambda level: reachable(self._neighbours, level))

    def check_footing(self) -> None:
        """Only a place that holds nothing but things may lie on walls or water."""
        for place in self._places.values():
            walkable = self._levels[place.level].walkable
            blocked = next(((x, y) for x, y in place.cells if not walkable[y, x]), None)
            if blocked and (place.exit or ("place", place.id) in self._checker.scope.used):
                self._checker.report(
                    self._drafts[place.level].drawing.spot(blocked),
                    f"nobody can stand on {place.id}, as its tile cannot be walked on",
                    'give its mark a tile such as "path" or "floor"',
                )

    def check_places(self, start: str) -> None:
        """A level with no way in is left alone: it may be entered by other means."""
        if not start:
            return
        arrivals = {start, *self._ways_in_from_broken_maps()} & self._places.keys()
        ways: Ways = defaultdict(set)
        ways[START] = {(ARRIVED, id) for id in arrivals}
        first_levels = {self._places[id].level for id in arrivals}
        entered = {level for first in first_levels for level in self._levels_from(first)}
        for id in entered:
            _add_ways(ways, self._levels[id])
        reached = reachable(ways, START)
        for id, place in self._places.items():
            states = {(ARRIVED, id), (STEPPED_ON, id), (BESIDE, id)}
            if place.level in entered and not states & reached:
                self._checker.report(
                    self._drafts[place.level].spot(place),
                    f"nobody can reach {id} from the start, {start}",
                    "clear a way to it, or add an exit that leads there",
                )

    def _ways_in_from_broken_maps(self) -> Iterator[str]:
        """A map that cannot be built is taken to lead wherever it might."""
        if len(self._levels) < len(self._checker.scope.ids["level"]):
            for id, place in self._places.items():
                if self._checker.is_in_doubt(id) or (place.exit or id) not in self._places:
                    yield id

    def check_commute(
        self, entry: Entry, character: CharacterTable, jobs: Mapping[str, JobDefinition]
    ) -> None:
        job = jobs.get(character.job or "")
        home = self._places.get(character.home)
        for shift in character.shifts + (job.shifts if job else ()):
            work = self._places.get(shift.at or "")
            if home and work and not self._both_ways(home.level, work.level):
                self._checker.report(
                    entry.spot,
                    f"no exits lead from the home, {home.id}, to the shift at {work.id} and back",
                    "join their levels with an exit, or move one of the two",
                )

    def _both_ways(self, one: str, other: str) -> bool:
        return other in self._levels_from(one) and one in self._levels_from(other)


def reachable(ways: Mapping[Node, set[Node]], start: Node) -> set[Node]:
    reached, edge = {start}, [start]
    while edge:
        new = ways.get(edge.pop(), set()) - reached
        reached |= new
        edge += new
    return reached


def _add_ways(ways: Ways, level: Level) -> None:
    """An exit fires when stepped onto, so it parts the ground around it as a wall does."""
    ground = level.walkable.copy()
    cells = [np.array(place.cells)[:, ::-1] for place in level.places]
    exits = [(number, place) for number, place in enumerate(level.places) if place.exit]
    for number, _ in exits:
        ground[tuple(cells[number].T)] = False
    labels = np.pad(label_regions(ground), 1)
    for number, _ in exits:
        labels[tuple(cells[number].T + 1)] = -1 - number

    def states(at: np.ndarray, on_exit: str) -> Iterator[tuple[str, str | int]]:
        for label in set(labels[tuple(at.T + 1)].tolist()) - {0}:
            yield (f"{level.id}/", label) if label > 0 else (on_exit, level.places[-1 - label].id)

    for place, own in zip(level.places, cells, strict=True):
        around = (own[:, None] + STEPS).reshape(-1, 2)
        ways[ARRIVED, place.id].update(states(around, STEPPED_ON))
        if place.exit:
            ways[STEPPED_ON, place.id].add((ARRIVED, place.exit))
        for state in states(around, ARRIVED):
            ways[state].add(_approach(place))
        if not place.exit:
            for state in states(own, ARRIVED):
                ways[state].add(_approach(place))


def _approach(place: Place) -> tuple[str, str]:
    return STEPPED_ON if place.exit else BESIDE, place.id
