"""When races fall in game time."""

from math import ceil

from components.definitions.people import Shift
from components.definitions.races import Race, RaceShift
from components.definitions.world import World
from components.units import MINUTES_PER_DAY, TICKS_PER_MINUTE
from systems.race.running import LINEUP_SECONDS, LONGEST_SECONDS

FASTEST_CLOCK = 2.0
"""Game minutes a second. In a faster world a race is simply over sooner."""
TRAVEL_SECONDS = 60
"""Runners set off this long before the line-up."""
ACTIVITY = "race"


def minutes_for(world: World, seconds: float) -> int:
    return ceil(seconds * min(FASTEST_CLOCK, world.clock.minutes_per_second))


def seconds_since(world: World, start: int, tick: int) -> float:
    return (tick / TICKS_PER_MINUTE - start) / min(FASTEST_CLOCK, world.clock.minutes_per_second)


def lineup_time(world: World, race: Race) -> int:
    return (race.when.time - minutes_for(world, LINEUP_SECONDS)) % MINUTES_PER_DAY


def result_time(world: World, race: Race) -> int:
    return (race.when.time + minutes_for(world, LONGEST_SECONDS)) % MINUTES_PER_DAY


def runners_shift(world: World, race: Race) -> Shift:
    """It takes a runner to the start, ahead of all their other shifts."""
    early = minutes_for(world, TRAVEL_SECONDS) + minutes_for(world, LINEUP_SECONDS)
    return RaceShift.model_construct(
        start=(race.when.time - early) % MINUTES_PER_DAY,
        end=result_time(world, race),
        activity=ACTIVITY,
        at=race.course[0],
        only_if=race.only_if,
        unless=race.unless,
        when=race.when,
        early=early,
    )
