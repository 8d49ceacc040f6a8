"""What has been said."""

from components.lines import Line
from components.page import Control, Page, Role
from systems.play.screen import Screen
from systems.stage import Stage
from systems.translation import join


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
        world = self.stage.world
        who = world.characters.get(line.speaker or "")
        persona = world.player if line.speaker == "player" else who
        name = self.tr.of(persona.name) if persona else ""
        return Control(join((name, line.text), ": "), role=Role.ITEM)
