"""The ReadWrite manager's work: it matches the people in the scene to their records, by id."""

import esper
import numpy as np
from numpy.typing import NDArray

from components.face import Viseme
from components.markers import EntryPoint
from components.people import Alive, Identity, Job, Purse, SpeechSource, Written
from systems.inspector.inspection import Access
from systems.stage import Stage, System

SIGHT_TILES = 12


class WriteSync(System):
    _edits = -1

    def process(self) -> None:
        if self._edits != Written.edits:
            write(self.stage)
            self._edits = Written.edits


class ReadSync(System):
    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self._read = _columns(stage)

    def process(self) -> None:
        stage, scene = self.stage, self.stage.scene
        for row in (scene.crowd.here & ~cast_of(stage)).nonzero()[0].tolist():
            esper.delete_entity(scene.entities.pop(row), immediate=True)
            scene.crowd.here[row] = False
            alive = stage.state.people.alive[row]
            _note(stage, row, "left the level" if alive else "dead: removed")

        columns = _columns(stage)
        changed = (columns != self._read).any(axis=0) & scene.crowd.here
        if changed.any():
            (rows,) = changed.nonzero()
            for row, values in zip(rows.tolist(), columns[:, rows].T.tolist(), strict=True):
                _read_what_changes(stage, scene.entities[row], row, values)
        self._read = columns

        if scene.level.spawn == "manager":
            self._give_orders()

    def _give_orders(self) -> None:
        if len(rows := awaited(self.stage)):
            points = {point.place: point for _, point in esper.get_component(EntryPoint)}
            for row, place in zip(rows.tolist(), entry_places(self.stage, rows), strict=True):
                points[place].orders.append(row)


def write(stage: Stage) -> None:
    """Put what has happened in the scene into the records."""
    people = stage.state.people
    for entity in [e for e, purse in esper.get_component(Purse) if purse.gold != purse.read]:
        purse = esper.component_for_entity(entity, Purse)
        row, change = people.rows[_id_of(entity)], purse.gold - purse.read
        people.gold[row] += change
        _note(stage, row, f"gold {change:+}", wrote=True)
        purse.read = purse.gold
    for entity in sorted(e for e, life in esper.get_component(Alive) if not life.alive):
        who = _id_of(entity)
        row = people.rows[who]
        if people.alive[row]:
            _note(stage, row, "alive = false", wrote=True)
        news = stage.simulation.effects.kill(who)
        if news and _in_sight(stage, row):
            stage.simulation.effects.hear(news, None)


def read(stage: Stage, entity: int) -> None:
    """A blank human who has been given an id takes on the traits of that record."""
    identity = esper.component_for_entity(entity, Identity)
    who, row = stage.world.characters[identity.id], stage.state.people.rows[identity.id]
    identity.name = who.name
    for trait in (who.looks, SpeechSource(who.voice), Viseme(), Job(who.job), Purse(), Alive()):
        esper.add_component(entity, trait)
    _read_what_changes(stage, entity, row, [one.item(row) for one in _changing(stage)])
    stage.scene.entities[row] = entity
    stage.scene.crowd.here[row] = True
    stage.scene.crowd.looks[row] = who.looks


def cast_of(stage: Stage) -> NDArray[np.bool_]:
    """Who belongs in the scene, by the game state."""
    return stage.scene.crowd.in_level & stage.state.people.alive


def awaited(stage: Stage) -> NDArray[np.intp]:
    """The rows of those who belong in the scene and are not in it yet."""
    return (cast_of(stage) & ~stage.scene.crowd.here).nonzero()[0]


def entry_places(stage: Stage, rows: NDArray[np.intp]) -> list[int]:
    """The entry point that answers for each: the place that they are bound for, or the first."""
    numbers = stage.simulation.village.place_numbers
    local = [numbers[place.id] for place in stage.scene.level.places]
    bound_for = stage.state.people.place[rows]
    return list(np.where(np.isin(bound_for, local), bound_for, local[0]).tolist())


def _changing(stage: Stage) -> tuple[NDArray[np.integer], ...]:
    people = stage.state.people
    return people.gold, people.place, people.activity


def _columns(stage: Stage) -> NDArray[np.int64]:
    return np.array(_changing(stage))


def _read_what_changes(stage: Stage, entity: int, row: int, values: list[int]) -> None:
    village, (gold, place, activity) = stage.simulation.village, values
    job, purse = esper.component_for_entity(entity, Job), esper.component_for_entity(entity, Purse)
    stage.scene.crowd.activity[row] = activity
    job.activity, job.place = village.activities[activity], village.places[place]
    if purse.read != gold:
        purse.gold = purse.read = gold
    if stage.inspection:
        spawned = "" if row in stage.scene.entities else "spawned: "
        _note(stage, row, f"{spawned}{job.activity} at {job.place}, gold {purse.gold}")


def _note(stage: Stage, row: int, what: str, *, wrote: bool = False) -> None:
    if stage.inspection:
        seconds = stage.speaker.arbiter.seconds
        stage.inspection.note(Access(row, wrote, what, stage.state.minute, seconds))


def _id_of(entity: int) -> str:
    return esper.component_for_entity(entity, Identity).id


def _in_sight(stage: Stage, row: int) -> bool:
    (x, y), crowd = stage.state.player.cell, stage.scene.crowd
    return bool(max(abs(crowd.x[row] - x), abs(crowd.y[row] - y)) <= SIGHT_TILES)
