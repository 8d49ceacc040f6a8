"""Puts parts of the game state and the scene into words, for a panel."""

from collections.abc import Callable

from systems.stage import Stage
from systems.translation import join
from systems.world import wording
from systems.world.conditions import stage_of
from systems.world.snapshot import record_of

MOST_LISTED = 12


def record(stage: Stage, who: str) -> str:
    tr = stage.tr
    found = record_of(stage.simulation, stage.state.people.rows[who])
    if not found.alive:
        return tr("dead")
    place = tr.of(stage.world.places[found.place].name)
    task = wording.word(tr, found.activity)
    return tr("task: {task}, at {place}, with {gold} gold", task=task, place=place, gold=found.gold)


def _cast(stage: Stage) -> str:
    characters = stage.simulation.village.characters
    rows = sorted(stage.scene.entities)[:MOST_LISTED]
    return join(stage.tr.of(characters[row].name) for row in rows)


def _crops(stage: Stage) -> str:
    tr = stage.tr
    words = {"bare": tr("bare"), "growing": tr("growing"), "ripe": tr("ripe"), "weeds": tr("weeds")}
    crops = list(stage.world.crops.items())[:MOST_LISTED]
    return join(words[stage_of(crop, stage.state.plots[name])] for name, crop in crops)


def _stock(stage: Stage) -> str:
    wares = [ware for shelves in stage.state.stock.values() for ware in shelves.items()]
    return join(
        join((stage.tr.of(stage.world.items[item].name), str(count)), " ")
        for item, count in wares[:MOST_LISTED]
    )


OF_THE_STAGE: dict[str, Callable[[Stage], str]] = {
    "time": lambda stage: wording.dated(stage.tr, stage.state.minute),
    "weather": lambda stage: wording.weather(stage.tr, stage.state.weather),
    "cast": _cast,
    "crops": _crops,
    "stock": _stock,
    "queue": lambda stage: str(len(stage.commentator.queue)),
}
