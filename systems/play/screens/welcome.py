"""The first screen of the first run."""

from components.intents import Action
from components.page import Control, Page
from systems.play.screen import Screen
from systems.play.screens.setting_controls import language, narration, screen_reader
from systems.play.screens.title import how_to_choose


class Welcome(Screen):
    def build(self) -> Page:
        tr, natural = self.tr, self.stage.host.natural_voices
        controls = (
            Control(
                tr("Natural voices"),
                self._choose_natural,
                value=tr("{size} MB download", size=natural.megabytes),
                hint=tr("You can play while they download."),
            ),
            Control(tr("Built-in voices"), self._finish, hint=tr("Robotic, and ready now.")),
            narration(self.stage),
            screen_reader(self.stage),
            language(self.stage),
        )
        texts = (tr("Everyone here talks. How should they sound?"), how_to_choose(self.stage))
        return Page(tr("Welcome"), texts, controls=controls)

    def handle(self, action: Action) -> bool:
        return False

    def _choose_natural(self) -> None:
        self.stage.host.natural_voices.start()
        self._finish()

    def _finish(self) -> None:
        self.stage.host.change_setting("welcomed", True)
        self.close()
