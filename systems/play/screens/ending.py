"""The end of the story."""

from components.page import Control, Page, Paper
from systems.play.screen import Screen
from systems.stage import Stage


class Ending(Screen):
    def __init__(self, stage: Stage, text: str) -> None:
        super().__init__(stage)
        self._text = text

    def build(self) -> Page:
        tr = self.tr
        go_on = Control(tr("Continue"), self.close, hint=tr("Life goes on, and so can you."))
        return Page(
            tr("The end"),
            (self._text,),
            controls=(go_on,),
            portrait=self.stage.world.player.looks,
            paper=Paper.NOTICES,
        )
