"""Carries out the effects that need the player there. In an absence they are passed over."""

from components.definitions.rules import Effect
from systems.play.readings import screen_for
from systems.play.screens.fight import Fight
from systems.play.screens.race_card import RaceCard
from systems.play.screens.shop import Shop
from systems.stage import Stage
from systems.world.calendar import length_of
from systems.world.idler import pass_time
from systems.world.levels import go_to


def stage_effect(stage: Stage, effect: Effect) -> None:
    if effect.go:
        go_to(stage, effect.go)
    if effect.sleep is not None:
        stage.state.player.wounds = 0
        pass_time(stage, length_of(stage.state.minute, effect.sleep))
        stage.flags.say_status = True
    if effect.shop:
        Shop(stage, effect.shop).open()
    if effect.fight:
        Fight(stage, effect.fight).open()
    if effect.read:
        screen_for(stage, effect.read).open()
    if effect.race:
        RaceCard(stage, effect.race).open()
