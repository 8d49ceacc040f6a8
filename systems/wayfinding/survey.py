"""Lists what there is to walk to. Words are found only for the entries that are asked for."""

from collections.abc import Iterator
from heapq import merge
from operator import itemgetter
from typing import NamedTuple

import numpy as np

from components.definitions.level import UNNAMED_EXIT, Place
from components.definitions.people import REST
from components.definitions.spelling import spaced
from components.guide import Target
from systems.stage import Stage
from systems.wayfinding.bearings import bearing, nearest, steps_to
from systems.wayfinding.whereabouts import cells_of_people, position, thought_alive
from systems.world import wording


class Entry(NamedTuple):
    target: Target
    about: str
    where: str = ""


def in_scene(stage: Stage) -> Iterator[Entry]:
    """Nearest first."""
    ranked = merge(_people(stage), sorted(_fixtures(stage), key=itemgetter(0)), key=itemgetter(0))
    for _, target, about in ranked:
        if point := position(stage, target):
            yield Entry(target, about, bearing(stage, point))


def elsewhere(stage: Stage) -> Iterator[Entry]:
    """Each other level, and then its people."""
    tr, atlas, crowd = stage.tr, stage.simulation.village.atlas, stage.scene.crowd
    levels = atlas.level_of[cells_of_people(stage)]
    absent = np.array(thought_alive(stage), np.intp)
    absent = absent[~crowd.here[absent]]
    for number, level in enumerate(atlas.levels):
        where = tr("out of sight") if level is stage.scene.level else tr.of(level.name)
        if level is not stage.scene.level:
            yield Entry(Target("level", level.id, where), "")
        for row in absent[levels[absent] == number].tolist():
            yield Entry(_person(stage, row), "", where)


def places_of(stage: Stage) -> list[Place]:
    """Without those that are only there to hold a thing."""
    level = stage.scene.level
    return [place for place in level.places if level.walkable[place.cells[0][::-1]]]


def _people(stage: Stage) -> Iterator[tuple[float, Target, str]]:
    crowd, (x, y) = stage.scene.crowd, stage.state.player.cell
    steps = abs(crowd.x - x) + abs(crowd.y - y)
    rows = np.flatnonzero(crowd.here)
    for row in rows[steps[rows].argsort(kind="stable")].tolist():
        yield steps.item(row), _person(stage, row), _doing(stage, row)


def _doing(stage: Stage, row: int) -> str:
    tr, crowd = stage.tr, stage.scene.crowd
    if crowd.walking[row]:
        return tr("walking")
    activity = crowd.activities[crowd.activity[row]]
    if activity == REST:
        return tr("resting")
    word = wording.word(tr, activity)
    return word if wording.names_a_doing(activity) else tr("here to {activity}", activity=word)


def _fixtures(stage: Stage) -> Iterator[tuple[float, Target, str]]:
    tr, world, scene = stage.tr, stage.world, stage.scene
    for name, thing in scene.things.items():
        steps = steps_to(stage, nearest(stage, world.places[thing.at].cells))
        about = tr("locked") if name in scene.locked else ""
        yield steps, Target("thing", name, tr.of(thing.name)), about
    named = {(thing.at, _bare(thing.name)) for thing in scene.things.values()}
    for place in places_of(stage):
        if place.exit or (place.id, _bare(place.name)) not in named:
            steps = steps_to(stage, nearest(stage, place.cells))
            name, leads = tr.of(place.name), _leads(stage, place)
            if leads and place.name.startswith(spaced(UNNAMED_EXIT)):
                yield steps, Target("place", place.id, leads), ""
            else:
                yield steps, Target("place", place.id, name), leads


def _bare(name: str) -> str:
    return name.casefold().removeprefix("the ").removeprefix("a ")


def _leads(stage: Stage, place: Place) -> str:
    if place.exit is None:
        return ""
    level = stage.world.levels[stage.world.places[place.exit].level]
    if level.name.casefold() in place.name.casefold():
        return ""
    return stage.tr("exit to {level}", level=stage.tr.of(level.name))


def _person(stage: Stage, row: int) -> Target:
    who = stage.simulation.village.characters[row]
    return Target("person", who.id, stage.tr.of(who.name))
