"""What has been said."""

from components.definitions.people import PLAYER
from components.lines import Line
from components.page import Control, Page, Role
from systems.play.screen import Screen
from systems.stage import Stage
from systems.translation import join
from systems.world import wording


class History(Screen):
    """Newest first."""

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self._lines = list(stage.speaker.arbiter.memorable)

    def build(self) -> Page:
        controls = (
            *map(self._control, reversed(self._lines)),
            Control(self.tr("Close"), self.close),
        )
        return Page(self.tr("History"), controls=controls)

    def _control(self, line: Line) -> Control:
        world, who = self.stage.world, line.speaker or ""
        # A reloaded world may have lost someone who spoke.
        known = who == PLAYER or who in world.characters
        name = wording.person(self.tr, world, who) if known else ""
        return Control(join((name, line.text), ": "), role=Role.ITEM)
