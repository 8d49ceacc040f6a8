"""Finds the definitions of one kind, wherever in a world they stand."""

from collections.abc import Iterator
from itertools import chain
from typing import TypeVar

from components.definitions.base import Definition
from components.definitions.nesting import parts_of
from components.definitions.world import World

D = TypeVar("D", bound=Definition)


def all_of(kind: type[D], world: World) -> Iterator[D]:
    wholes = chain(
        world.events.values(),
        world.things.values(),
        world.races.values(),
        world.voicelines.values(),
        world.jobs.values(),
        world.items.values(),
        world.enemies.values(),
        world.readings.values(),
        world.rumours.values(),
        world.steps.values(),
        world.notes.values(),
        *world.talk.values(),
        *(who.shifts for who in world.characters.values()),
    )
    parts = (part.definition for whole in wholes for part in parts_of(whole))
    return (part for part in parts if isinstance(part, kind))
