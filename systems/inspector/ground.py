"""What each page marks on the scene."""

from collections.abc import Iterator
from heapq import nsmallest
from itertools import islice
from math import dist

import esper

from components.markers import EntryPoint, ReadWriteManager
from systems.inspector.inspection import Inspection, Topic
from systems.inspector.report import Flash, Pin, Tone
from systems.inspector.schedules import nearest, point_of
from systems.inspector.story import things_here
from systems.inspector.subject import subject_of
from systems.stage import Stage
from systems.wayfinding.whereabouts import position

MOST_PINS = 48
FLASH_SECONDS = 1.2


def fixed_pins(stage: Stage, topic: Topic) -> tuple[Pin, ...]:
    """Those that mark places, and so need no work in each frame."""
    if topic is Topic.STORY:
        return tuple(islice(_unseen_things(stage), MOST_PINS))
    if topic is not Topic.SYNC:
        return ()
    places, player = stage.simulation.village.places, stage.state.player.cell
    points = (point for _, point in esper.get_component(EntryPoint))
    near = nsmallest(MOST_PINS, points, key=lambda point: dist(point.cell, player))
    managers = esper.get_component(ReadWriteManager)
    return (
        *(Pin(manager.cell, "ReadWrite manager", Tone.WRITE) for _, manager in managers),
        *(Pin(point.cell, places[point.place].partition(".")[2], Tone.READ) for point in near),
    )


def moving_pins(stage: Stage, topic: Topic) -> Iterator[Pin]:
    if topic is Topic.SCHEDULES:
        for row in nearest(stage):
            who = stage.simulation.village.characters[row].id
            yield Pin(point_of(stage, row), who, Tone.GOOD, person=True)
    target = subject_of(stage) if topic is Topic.CONDITIONS else None
    if target and (point := position(stage, target)):
        yield Pin(point, target.id, Tone.WRITE, person=target.kind == "person")


def flashes(stage: Stage, inspection: Inspection) -> Iterator[Flash]:
    now, log = stage.speaker.arbiter.seconds, inspection.log
    if not log or now - log[-1].seconds >= FLASH_SECONDS:
        return
    for access in filter(None, map(inspection.latest.get, nearest(stage, dead_too=True))):
        if (age := (now - access.seconds) / FLASH_SECONDS) < 1:
            yield Flash(point_of(stage, access.row), Tone.WRITE if access.wrote else Tone.READ, age)


def _unseen_things(stage: Stage) -> Iterator[Pin]:
    facts = stage.simulation.facts()
    for name, thing in things_here(stage):
        if name not in stage.scene.things:
            tone = Tone.GOOD if facts.allow(thing) else Tone.BAD
            yield Pin(stage.world.places[thing.at].cells[0], name, tone)
