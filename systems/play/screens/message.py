"""Something to be told, or asked."""

from collections.abc import Callable

from components.page import Control, Page
from systems.play.screen import Screen
from systems.stage import Stage


class Message(Screen):
    def __init__(self, stage: Stage, title: str, *texts: str) -> None:
        super().__init__(stage)
        self._title = title
        self._texts = texts

    def build(self) -> Page:
        return Page(self._title, self._texts, controls=(Control(self.tr("Continue"), self.close),))


class Confirm(Screen):
    """The safe answer has the focus."""

    def __init__(self, stage: Stage, title: str, text: str, act: Callable[[], object]) -> None:
        super().__init__(stage)
        self._title = title
        self._text = text
        self._act = act

    def build(self) -> Page:
        controls = (Control(self.tr("No"), self.close), Control(self.tr("Yes"), self._agree))
        return Page(self._title, (self._text,), controls=controls)

    def _agree(self) -> None:
        self.close()
        self._act()
