"""Checks that everyone can get where the world wants them. Locks are taken to be open."""

from collections.abc import Iterator, Mapping
from functools import cache, partial

from components.definitions.level import Level
from components.definitions.people import JobDefinition
from game.content.checker import Checker, Entry
from game.content.maps import Draft
from game.content.people import CharacterTable
from game.content.reach import Reach, reachable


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
        self._levels_from = cache(partial(reachable, self._neighbours))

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
        first_levels = {self._places[id].level for id in arrivals}
        entered = {level for first in first_levels for level in self._levels_from(first)}
        reached = Reach({id: self._levels[id] for id in entered}, arrivals).places
        for id, place in self._places.items():
            if place.level in entered and id not in reached:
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
