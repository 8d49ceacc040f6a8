"""The first screen."""

from dataclasses import replace
from functools import partial
from itertools import islice

from components.intents import Action
from components.page import Control, Layout, Page, Teller
from systems.play.screen import Screen
from systems.play.screens.credits import Credits
from systems.play.screens.help import Help, key_label
from systems.play.screens.message import Confirm
from systems.play.screens.settings import SettingsMenu
from systems.play.screens.slots import Slots
from systems.stage import Stage

GOSSIPS = 3  # villagers pictured, who pass the news along to the player


class Title(Screen):
    before_play = True

    def __init__(self, stage: Stage, *, continued: bool) -> None:
        super().__init__(stage)
        self._continued = continued

    def build(self) -> Page:
        tr, stage = self.tr, self.stage
        if self._continued:
            starts = [Control(tr("Continue"), self._play), Control(tr("New game"), self._restart)]
        else:
            starts = [Control(tr("New game"), self._play)]
        controls = (
            *starts,
            *(
                Control(tr.of(visit.name or name), partial(stage.host.visit, visit))
                for name, visit in stage.world.visits.items()
            ),
            Control(tr("Save slots"), lambda: Slots(stage).open()),
            Control(tr("Settings"), SettingsMenu(stage).open),
            Control(tr("Help"), Help(stage).open),
            Control(tr("Credits"), lambda: Credits(stage).open()),
            Control(tr("Quit"), stage.host.quit),
        )
        texts = (how_to_choose(stage),)
        cast = (*islice(stage.world.characters.values(), GOSSIPS), stage.world.player)
        trail = tuple(Teller("", one.looks) for one in cast)
        pictured = tuple(replace(control, trail=trail) for control in controls)
        return Page(tr.of(stage.world.title), texts, controls=pictured, layout=Layout.TITLE)

    def handle(self, action: Action) -> bool:
        return False

    def _play(self) -> None:
        self.close()
        self.stage.flags.say_status = self.stage.running

    def _restart(self) -> None:
        warning = self.tr("This replaces the saved game. Start again?")
        Confirm(self.stage, self.tr("New game"), warning, self.stage.host.start_over).open()


def how_to_choose(stage: Stage) -> str:
    return stage.tr(
        "{up} and {down} choose, {key} picks.",
        up=key_label(stage, Action.UP),
        down=key_label(stage, Action.DOWN),
        key=key_label(stage, Action.INTERACT),
    )
