"""Where the player can walk to."""

from collections import ChainMap, defaultdict
from collections.abc import Collection, Hashable, Iterator, Mapping
from typing import TypeVar

import numpy as np

from components.definitions.level import Level, Place
from game.content.regions import label_regions

Node = TypeVar("Node", bound=Hashable)
State = tuple[str, str | int]
"""(level/, region), or one of the words below and a place."""
Ways = dict[State, set[State]]

ARRIVED, STEPPED_ON, BESIDE = "arrived", "stepped on", "beside"
START = ("start", "")
STEPS = np.array([(0, 1), (0, -1), (1, 0), (-1, 0)])


class Reach:
    def __init__(self, levels: Mapping[str, Level], arrivals: Collection[str]) -> None:
        self._levels = levels
        self._ways: Ways = {START: {(ARRIVED, id) for id in arrivals}}
        self._by_level = {id: _ways_in(level) for id, level in levels.items()}
        for ways in self._by_level.values():
            self._ways |= ways
        self.places = _places_reached(self._ways)
        """Those that can be stood on or beside, with every lock open."""

    def shut_off_by(self, door: Place) -> set[str]:
        level = self._levels[door.level]
        changed: Ways = {state: set() for state in self._by_level[level.id]}
        changed |= _ways_in(level, door)
        changed[STEPPED_ON, door.id] = changed[ARRIVED, door.id] = set()
        return self.places - _places_reached(ChainMap(changed, self._ways)) - {door.id}


def _places_reached(ways: Mapping[State, set[State]]) -> set[str]:
    return {str(id) for how, id in reachable(ways, START) if how in (ARRIVED, STEPPED_ON, BESIDE)}


def reachable(ways: Mapping[Node, set[Node]], start: Node) -> set[Node]:
    reached, edge = {start}, [start]
    while edge:
        new = ways.get(edge.pop(), set()) - reached
        reached |= new
        edge += new
    return reached


def _ways_in(level: Level, shut: Place | None = None) -> Ways:
    ways: Ways = defaultdict(set)
    cells = [np.array(place.cells)[:, ::-1] for place in level.places]
    labels = _labels(level, cells, shut)

    def states(at: np.ndarray, on_exit: str) -> Iterator[State]:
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
    return ways


def _labels(level: Level, cells: list[np.ndarray], shut: Place | None) -> np.ndarray:
    """An exit fires when stepped onto, so it parts the ground around it as a wall does."""
    ground = level.walkable.copy()
    for place, own in zip(level.places, cells, strict=True):
        if place.exit or place is shut:
            ground[tuple(own.T)] = False
    labels = np.pad(label_regions(ground), 1)
    for number, place in enumerate(level.places):
        if place.exit:
            labels[tuple(cells[number].T + 1)] = -1 - number
    return labels


def _approach(place: Place) -> tuple[str, str]:
    return STEPPED_ON if place.exit else BESIDE, place.id
