"""A tick when the focus moves, and a note when something is picked."""

from components.intents import Action, Intent, PointedAtControl
from systems.play.screen import Screen
from systems.play.screens.sound_lesson import SoundLesson
from systems.stage import Stage, System


class MenuSounds(System):
    """It runs before the menus, which use the input up."""

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self._screen: Screen | None = None
        self._focus = 0

    def process(self) -> None:
        stage, screen = self.stage, self.stage.screens.top
        if screen is None or isinstance(screen, SoundLesson) or not screen.page.controls:
            self._screen = None
            return
        if screen is self._screen and screen.focus != self._focus:
            stage.sounds.play("menu_move")
        if any(map(_picks, stage.input.intents)):
            stage.sounds.play("menu_pick")
        self._screen, self._focus = screen, screen.focus


def _picks(intent: Intent) -> bool:
    return intent is Action.INTERACT or (isinstance(intent, PointedAtControl) and intent.clicked)
