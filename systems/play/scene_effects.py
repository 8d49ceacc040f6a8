"""Carries out the effects that need the player there. In an absence they are passed over."""

from datetime import UTC, datetime, timedelta
from functools import partial

import esper

from components.definitions.rules import Effect
from components.lines import Phrase
from systems.play import bodies
from systems.play.cues import cues_of, told
from systems.play.readings import screen_for
from systems.play.screens.fight import Fight
from systems.play.screens.prelude import Prelude
from systems.play.screens.race_card import RaceCard
from systems.play.screens.shop import Shop
from systems.speech.arbiter import Meet
from systems.speech.speaking import say
from systems.speech.utterance import Lane
from systems.stage import Stage
from systems.talk import topics
from systems.talk.conversation import Conversation
from systems.world.calendar import length_of
from systems.world.entry_point_spawner import EntryPointSpawner
from systems.world.idler import catch_up, no_progress, pass_time
from systems.world.levels import go_to
from systems.world.movement import Movement
from systems.world.read_write_sync import ReadSync

ANY_MOMENT = datetime(2000, 1, 1, tzinfo=UTC)
"""Only the length of an absence counts."""


def stage_effect(stage: Stage, effect: Effect, speaker: str | None) -> None:
    if isinstance(prelude := stage.screens.top, Prelude):
        prelude.sequels.append(partial(stage_effect, stage, effect, speaker))
        return
    for who in effect.blank:
        bodies.blank(stage, who)
    for who in effect.identify:
        bodies.identify(stage, who)
    for who in effect.slay:
        bodies.slay(stage, who)
    if effect.say and effect.moves_on:
        stage.screens.close_scene()
    _speak(stage, effect, speaker)
    if _would_cut_a_line_off(stage, effect):
        Prelude(stage, partial(_carry_on, stage, effect, speaker)).open()
    else:
        _carry_on(stage, effect, speaker)


def _would_cut_a_line_off(stage: Stage, effect: Effect) -> bool:
    line = stage.speaker.arbiter.last(Lane.DIALOGUE)
    breaks_in = any((effect.moves_on, effect.shop, effect.fight, effect.read, effect.race))
    talking = isinstance(stage.screens.top, Conversation)
    return breaks_in and not talking and line is not None and not line.begun


def _carry_on(stage: Stage, effect: Effect, speaker: str | None) -> None:
    if effect.go:
        go_to(stage, effect.go)
    _pass_time(stage, effect)
    if effect.read and effect.moves_on:
        _fill_the_scene()
    _open_screens(stage, effect, speaker)


def _speak(stage: Stage, effect: Effect, speaker: str | None) -> None:
    if effect.narrate:
        stage.speaker.narrate(told(stage, effect.narrate), Meet[effect.meet.upper()])
    for who, text, clip, *_ in cues_of(stage, effect.say, speaker):
        if effect.language and text.language == stage.world.language:
            text = Phrase(text, effect.language, markup=text.markup)
        say(stage, who, text, clip)
    for rumour in effect.cry:
        topics.tell(stage, topics.invent(stage, rumour), stage.scene.crowd.here.nonzero()[0])


def _pass_time(stage: Stage, effect: Effect) -> None:
    if effect.sleep is not None:
        stage.state.player.wounds = 0
        pass_time(stage, length_of(stage.state.minute, effect.sleep))
        stage.flags.say_status = True
    if effect.wait:
        pass_time(stage, effect.wait)
    if effect.away:
        catch_up(stage, ANY_MOMENT, ANY_MOMENT + timedelta(hours=effect.away), no_progress)


def _fill_the_scene() -> None:
    """A reading is spoken in this very frame, and may say who is here."""
    for kind in (Movement, ReadSync, EntryPointSpawner):
        if system := esper.get_processor(kind):
            system.process()


def _open_screens(stage: Stage, effect: Effect, speaker: str | None) -> None:
    if effect.talk in stage.world.characters:
        Conversation(stage, effect.talk).open()
    elif effect.talk:
        Conversation(stage, speaker, effect.talk).open()
    if effect.shop:
        Shop(stage, effect.shop).open()
    if effect.fight:
        Fight(stage, effect.fight).open()
    if effect.read:
        screen_for(stage, effect.read, effect.edition).open()
    if effect.race:
        RaceCard(stage, effect.race).open()
