"""Carries out the effects that need the player there. In an absence they are passed over."""

from components.definitions.rules import Effect
from systems.play import topics
from systems.play.conversation import Conversation
from systems.play.cues import cues_of
from systems.play.readings import screen_for
from systems.play.screens.fight import Fight
from systems.play.screens.race_card import RaceCard
from systems.play.screens.shop import Shop
from systems.speech.speaking import say
from systems.stage import Stage
from systems.world.calendar import length_of
from systems.world.idler import pass_time
from systems.world.levels import go_to


def stage_effect(stage: Stage, effect: Effect, speaker: str | None) -> None:
    for cue in cues_of(stage, effect.say, speaker):
        say(stage, cue.who, cue.text, cue.clip)
    for rumour in effect.cry:
        topics.tell(stage, topics.invent(stage, rumour), stage.scene.crowd.here.nonzero()[0])
    if effect.go:
        go_to(stage, effect.go)
    if effect.sleep is not None:
        stage.state.player.wounds = 0
        pass_time(stage, length_of(stage.state.minute, effect.sleep))
        stage.flags.say_status = True
    _open_screens(stage, effect, speaker)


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
        screen_for(stage, effect.read).open()
    if effect.race:
        RaceCard(stage, effect.race).open()
