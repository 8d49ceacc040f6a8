"""The commentary of the last race that the player saw."""

from components.page import Control, Page, Role
from systems.play.screen import Screen


class RaceLog(Screen):
    def build(self) -> Page:
        lines = (Control(text, role=Role.ITEM) for text in self.stage.state.player.race_log)
        return Page(self.tr("Race log"), controls=(*lines, Control(self.tr("Close"), self.close)))
