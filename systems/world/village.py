"""All that follows from a world's files alone, worked out once."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterator
from functools import cache, partial

from components.definitions.rules import Condition, Guarded
from components.definitions.world import World
from components.units import MINUTES_PER_DAY, TICKS_PER_MINUTE
from systems.race.fixtures import lineup_time
from systems.world.atlas import Atlas
from systems.world.legs import Legs
from systems.world.open_ground import OpenGround
from systems.world.routines import Routine, plan_routines

WALK_TILES_PER_SECOND = 3


class Village:
    def __init__(self, world: World) -> None:
        self.world = world
        self.characters = list(world.characters.values())
        self.atlas = Atlas(world)
        self.open_ground = cache(partial(OpenGround, world))
        self.routines = plan_routines(world, self.atlas)
        self.legs = Legs(world, self.atlas, self.routines)
        self.places = self.legs.places
        self.place_numbers = {place: number for number, place in enumerate(self.places)}
        self.activities = self.legs.activities
        self.locks = {name: thing.locked for name, thing in world.things.items() if thing.locked}

        self.pace = max(1, round(WALK_TILES_PER_SECOND / world.clock.minutes_per_second))
        """Tiles a game minute. It is whole, so at every boundary everyone stands on a tile."""

        self.conditional = [routine for routine in self.routines if routine.conditional]
        self.changing = _routines_by_edge(self.routines)
        """By time of day: the routines in which a shift may start or end."""
        self._shift_edges = sorted(self.changing)
        self._boundaries = sorted({time % MINUTES_PER_DAY for time in self._times_of_change()})

    def strides(self, tick: int) -> int:
        """Everyone walks in step. This counts the steps since time began."""
        return tick * self.pace // TICKS_PER_MINUTE

    def stride_after(self, tick: int) -> int:
        """The next tick at which everyone stands on a tile."""
        return -(-(self.strides(tick) + 1) * TICKS_PER_MINUTE // self.pace)

    def boundary_after(self, minute: int) -> int:
        """The next minute at which anything can change by itself."""
        return next_of(self._boundaries, minute)

    def shift_change_after(self, minute: int) -> int:
        return next_of(self._shift_edges, minute)

    def _times_of_change(self) -> Iterator[int]:
        events = self.world.events.values()
        yield from self.changing
        yield from range(0, MINUTES_PER_DAY, self.world.gossip.every)
        yield from (event.when.time for event in events if event.when)
        yield from (lineup_time(self.world, race) for race in self.world.races.values())
        guards: list[Guarded] = [*events, *self.locks.values()]
        guards += (self.world.things[name] for name in self.locks)
        for guard in guards:
            yield from _times_in(guard.only_if)
            yield from _times_in(guard.unless)


def next_of(times: list[int], minute: int) -> int:
    """The next of these times of day, or else midnight."""
    time = minute % MINUTES_PER_DAY
    later = bisect_right(times, time)
    return minute - time + (times[later] if later < len(times) else MINUTES_PER_DAY)


def times_of(routine: Routine) -> list[int]:
    """The times of day at which the clock alone can change its shift, midnight aside."""
    times = {time for shift in routine.shifts for time in (shift.start, shift.end)}
    for shift in routine.shifts:
        times.update(_times_in(shift.only_if), _times_in(shift.unless))
    return sorted({time % MINUTES_PER_DAY for time in times})


def _routines_by_edge(routines: list[Routine]) -> dict[int, list[Routine]]:
    changing = defaultdict(list)
    for routine in routines:
        for time in times_of(routine):
            changing[time].append(routine)
    return dict(changing)


def _times_in(condition: Condition | None) -> Iterator[int]:
    if condition:
        yield from condition.time or ()
        for inner in (*condition.any, *condition.none):
            yield from _times_in(inner)
