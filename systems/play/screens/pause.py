"""The pause menu."""

from components.intents import Action
from components.page import Control, Page
from systems.play.openings import ANYWHERE, WHILE_WALKING
from systems.play.screen import Screen
from systems.play.screens.help import action_labels, key_label
from systems.play.screens.settings import SettingsMenu
from systems.play.screens.slots import Slots
from systems.play.screens.title import Title


class Pause(Screen):
    def build(self) -> Page:
        stage, tr = self.stage, self.tr
        labels = action_labels(tr)
        controls = (
            Control(tr("Resume"), self.close),
            *(
                Control(labels[action], screen(stage).open, value=key_label(stage, action))
                for action, screen in (WHILE_WALKING | ANYWHERE).items()
            ),
            Control(labels[Action.STATUS], self._say_status, value=key_label(stage, Action.STATUS)),
            Control(tr("Settings"), SettingsMenu(stage).open),
            *self._ways_out(),
        )
        return Page(tr("Paused"), controls=controls)

    def _ways_out(self) -> list[Control]:
        stage, tr = self.stage, self.tr
        if stage.host.slot is None:
            return [Control(tr("Leave"), stage.host.quit, hint=tr("Nothing here is saved."))]
        return [
            Control(tr("Save"), self._save),
            Control(tr("Save slots"), lambda: Slots(stage).open()),
            Control(tr("Title screen"), self._to_title),
            Control(tr("Save and quit"), self._quit),
        ]

    def _say_status(self) -> None:
        self.stage.flags.say_status = True

    def _save(self) -> None:
        if self.stage.host.save():
            self.stage.speaker.notify(self.tr("Saved."))

    def _to_title(self) -> None:
        if self.stage.host.save():
            self.stage.screens.close_all()
            Title(self.stage, continued=True).open()

    def _quit(self) -> None:
        if self.stage.host.save():
            self.stage.host.quit()
