"""Speaks a screen when its flag is up, and lowers the flag."""

from systems.play.screen import Screen
from systems.play.status import spoken_status
from systems.speech.arbiter import Meet
from systems.speech.narration import changes, reading
from systems.stage import Stage, System


class TtsFlagGating(System):
    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self._screen: Screen | None = None

    def process(self) -> None:
        stage, flags = self.stage, self.stage.flags
        if (screen := stage.screens.top) is not self._screen:
            self._screen = screen
            flags.say_menu = True
            if screen:
                screen.heard = None
        if flags.say_menu:
            flags.say_menu = False
            if screen:
                self._say_menu(screen)
        if flags.say_status:
            flags.say_status = False
            stage.speaker.narrate(spoken_status(stage))

    def _say_menu(self, screen: Screen) -> None:
        now = (screen.page, screen.focus)
        tr = self.stage.tr
        for text in changes(tr, screen.heard, now) if screen.heard else reading(tr, *now):
            self.stage.speaker.narrate(text, Meet.QUEUE_NO_REPEAT)
        screen.heard = now
