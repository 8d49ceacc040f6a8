"""Runs the speech of the scene."""

from math import hypot

import esper

from components.definitions.people import PLAYER, Persona
from components.face import Viseme
from components.people import Identity, SpeechSource, Walker
from systems.speech.arbiter import WORLD_LANES
from systems.speech.utterance import Utterance
from systems.stage import Stage, System

FULL_PAN_TILES = 10
HALF_VOLUME_TILES = 12


class Speaking(System):
    def process(self) -> None:
        stage, arbiter = self.stage, self.stage.speaker.arbiter
        for problem in stage.speaker.synthesiser.take_problems():
            stage.speaker.notify(problem)
        for lane in WORLD_LANES:
            while (utterance := arbiter.first(lane)) and self._is_dead(utterance.line.speaker):
                arbiter.end(utterance, cut=True)
        top = stage.screens.top
        arbiter.step(paused=top is not None and top.pauses_speech)
        stage.speaker.toasts.step(stage.settings.reading_speed)

    def _is_dead(self, who: str | None) -> bool:
        people = self.stage.state.people
        return who in people.rows and not people.alive[people.rows[who]]


def say(stage: Stage, who: str | None, text: str, clip: str | None = None) -> Utterance:
    """The player, a character or, with None, the narrator speaks a subtitled line."""
    utterance = stage.speaker.say(stage.state, who, persona_of(stage, who), text, clip)
    if who:
        embody(stage, utterance, who)
    return utterance


def embody(stage: Stage, utterance: Utterance, who: str) -> None:
    """Whoever is in the scene moves their own mouth, and is heard from where they stand."""
    row = stage.state.people.rows.get(who, -1)
    entity = esper.get_component(Walker)[0][0] if who == PLAYER else stage.entity_of(who)
    if entity is not None:
        utterance.viseme = esper.component_for_entity(entity, Viseme)
    if row in stage.scene.entities:
        crowd = stage.scene.crowd
        utterance.placement = lambda: placement(stage, crowd.x.item(row), crowd.y.item(row))


def persona_of(stage: Stage, who: str | None) -> Persona:
    """Whoever is in the scene speaks as their entity has it."""
    if who is None:
        return stage.speaker.narrator()
    persona = stage.world.player if who == PLAYER else stage.world.characters[who]
    name, voice = persona.name, persona.voice
    if (entity := stage.entity_of(who)) is not None:
        name = esper.component_for_entity(entity, Identity).name
        voice = esper.component_for_entity(entity, SpeechSource).voice
    return Persona(stage.tr.of(name), persona.looks, voice)


def placement(stage: Stage, x: float, y: float) -> tuple[float, float]:
    """The loudness and pan of a sound at a spot in the scene."""
    here = stage.state.player.cell
    dx, dy = x - here[0], y - here[1]
    loudness = HALF_VOLUME_TILES / (HALF_VOLUME_TILES + max(0.0, hypot(dx, dy) - 2))
    return loudness, max(-1.0, min(1.0, dx / FULL_PAN_TILES))
