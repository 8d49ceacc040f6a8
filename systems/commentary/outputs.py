"""The built-in outputs. None knows of another."""

from functools import partial

from components.definitions.people import Persona
from systems.commentary.stitching import stitched
from systems.commentary.voicelines import Call
from systems.race.live_race import live_race
from systems.speech.paging import Pager
from systems.speech.speaking import persona_of
from systems.speech.utterance import Caption, Part, Utterance
from systems.stage import Stage

LOG_LINES = 80


def play_audio(stage: Stage, call: Call, utterance: Utterance) -> None:
    """A villager's short line is synthesised whole, unless some of it is recorded."""
    speaker, voices = stage.speaker, stage.speaker.speech_object(stage.state)
    voice = speaker.tuned(voice_behind(stage, call.speaker).voice, call.text)
    plan, parts = speaker.parts_of(voices, voice, call.text, None)
    utterance.spoken, utterance.parts = plan.spoken, parts
    recorded = any(piece.clip for piece in call.pieces)
    if recorded or (parts and call.speaker is None):
        utterance.parts = [Part(0, partial(stitched, stage.world, voices, voice, call.pieces))]


def show_subtitle(stage: Stage, call: Call, utterance: Utterance) -> None:
    persona = voice_behind(stage, call.speaker)
    utterance.caption = Caption(persona.name, persona.looks, Pager(utterance.line.text))


def write_race_log(stage: Stage, call: Call, utterance: Utterance) -> None:
    """Keeps the call of the last race that the player saw, for the journal."""
    live, player = live_race(), stage.state.player
    if live and call.speaker is None:
        if player.logged_race != live.heat.start:
            player.logged_race, player.race_log = live.heat.start, []
        player.race_log = [*player.race_log, utterance.line.text][-LOG_LINES:]


def voice_behind(stage: Stage, speaker: str | None) -> Persona:
    if speaker:
        return persona_of(stage, speaker)
    commentator = stage.world.commentator
    return Persona(stage.tr.of(commentator.name), commentator.looks, commentator.voice)
