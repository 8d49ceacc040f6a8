"""A race that villagers run."""

from typing import Annotated

from pydantic import Field

from components.definitions.base import CharacterId, Count, Many, PlaceId, Text
from components.definitions.people import Shift
from components.definitions.rules import Rule
from components.definitions.times import When, WrittenWhen


class Race(Rule):
    """It is held if its conditions hold as the runners line up. `do` runs with the result."""

    name: Text
    """By default the id, with spaces for underscores."""
    when: WrittenWhen
    course: Many[PlaceId]
    """The corners of a lap. The first is the start and the finish."""
    runners: Many[CharacterId]
    """The first of them who are alive and can get there take part."""
    lanes: Annotated[Count, Field(ge=2, le=12)] = 6
    laps: Annotated[Count, Field(ge=1, le=9)] = 3
    prize: Count = 10
    stake: Annotated[Count, Field(gt=0)] = 5


class RaceShift(Shift):
    """Takes a runner to the start. Nobody writes one: the village makes them."""

    when: When
    early: int
    """By how many minutes it begins before the race."""
