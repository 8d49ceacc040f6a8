"""Effects on someone's entity in the scene, as opposed to their record."""

import esper

from components.definitions.people import BLANK
from components.people import Alive, Identity, SpeechSource
from systems.stage import Stage
from systems.world.read_write_sync import read


def blank(stage: Stage, who: str) -> None:
    """The id stays, so that whatever happens to them still finds its record."""
    if (entity := _entity_of(stage, who)) is not None:
        esper.component_for_entity(entity, Identity).name = ""
        esper.add_component(entity, BLANK)
        esper.add_component(entity, SpeechSource())
        stage.scene.crowd.looks[stage.state.people.rows[who]] = BLANK


def identify(stage: Stage, who: str) -> None:
    if (entity := _entity_of(stage, who)) is not None:
        read(stage, entity)


def slay(stage: Stage, who: str) -> None:
    """Whoever is not in the scene dies in their record."""
    if (entity := _entity_of(stage, who)) is not None:
        esper.component_for_entity(entity, Alive).alive = False
    else:
        stage.simulation.effects.kill(who)


def _entity_of(stage: Stage, who: str) -> int | None:
    """Reading someone whose death is not yet written would undo it, so they do not count."""
    entity = stage.entity_of(who)
    lives = entity is not None and esper.component_for_entity(entity, Alive).alive
    return entity if lives else None
