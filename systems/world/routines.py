"""Sorts the characters into routines. All who share one change shift in a single step."""

from collections import Counter, defaultdict
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from components.definitions.people import Character, Shift
from components.definitions.world import World
from systems.race.fixtures import runners_shift
from systems.world.atlas import Atlas
from systems.world.path_tree import Cells


@dataclass(frozen=True, slots=True, eq=False)
class Routine:
    id: str
    rows: NDArray[np.intp]
    shifts: tuple[Shift, ...]
    keys: frozenset[str]
    """The locked things that let its members through."""
    homes: NDArray[np.int32]
    """Each member's, as an index into the world's places."""
    spots: dict[str | None, Cells]
    """Where each member stands in each place of work, and under None at home."""

    @property
    def conditional(self) -> bool:
        return any(shift.only_if or shift.unless for shift in self.shifts)


def plan_routines(world: World, atlas: Atlas) -> list[Routine]:
    keys = _keys_by_character(world)
    races = _races_by_character(world)
    groups: dict[str, list[tuple[int, Character]]] = defaultdict(list)
    for row, who in enumerate(world.characters.values()):
        own = who.shifts or who.id in keys or who.id in races
        groups[f"character:{who.id}" if own else f"job:{who.job or ''}"].append((row, who))

    seats = _Seats(atlas)
    place_numbers = {place: number for number, place in enumerate(world.places)}
    routines = []
    for name, members in groups.items():
        rows, people = zip(*members, strict=True)
        first = people[0]
        work = world.jobs[first.job].shifts if first.job else ()
        shifts = (*races.get(first.id, ()), *first.shifts, *work)
        spots: dict[str | None, Cells] = {
            place: seats.take(place, len(rows))
            for place in dict.fromkeys(shift.at for shift in shifts if shift.at)
        }
        spots[None] = np.array([seats.take_one(who.home) for who in people], np.int32)
        homes = np.array([place_numbers[who.home] for who in people], np.int32)
        held = frozenset(keys.get(first.id, ()))
        routines.append(Routine(name, np.array(rows), shifts, held, homes, spots))
    return routines


def _keys_by_character(world: World) -> dict[str, set[str]]:
    keys = defaultdict(set)
    for name, thing in world.things.items():
        for holder in thing.locked.keyholders if thing.locked else ():
            keys[holder].add(name)
    return keys


def _races_by_character(world: World) -> dict[str, list[Shift]]:
    races = defaultdict(list)
    for race in world.races.values():
        shift = runners_shift(world, race)
        for who in race.runners:
            races[who].append(shift)
    return races


class _Seats:
    """Deals out the cells of each place in turn, so that people share one only in a crowd."""

    def __init__(self, atlas: Atlas) -> None:
        self._atlas = atlas
        self._dealt: Counter[str] = Counter()

    def take(self, place: str, count: int) -> Cells:
        turns = np.arange(count) + self._dealt[place]
        self._dealt[place] += count
        return self._atlas.cells_of(place).take(turns, mode="wrap")

    def take_one(self, place: str) -> int:
        cells = self._atlas.cells_of(place)
        self._dealt[place] += 1
        return int(cells[(self._dealt[place] - 1) % len(cells)])
