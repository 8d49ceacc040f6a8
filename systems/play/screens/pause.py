"""The pause menu."""

from components.page import Control, Page
from systems.play.screen import Screen
from systems.play.screens.help import Help


class Pause(Screen):
    def build(self) -> Page:
        tr = self.tr
        controls = (
            Control(tr("Resume"), self.close),
            Control(tr("Save"), self._save),
            Control(tr("Help"), Help(self.stage).open),
            Control(tr("Save and quit"), self._quit),
        )
        return Page(tr("Paused"), controls=controls)

    def _save(self) -> None:
        if self.stage.host.save():
            self.stage.speaker.notify(self.tr("Saved."))

    def _quit(self) -> None:
        if self.stage.host.save():
            self.stage.host.quit()
