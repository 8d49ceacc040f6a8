"""Holds the game while lines are said that a fight, a page or a move would otherwise cut off."""

from collections.abc import Callable

from components.intents import Action
from components.page import Layout, Page
from systems.play.screen import Screen
from systems.speech.utterance import Lane
from systems.stage import Stage
from systems.talk.conversation import skip_line


class Prelude(Screen):
    pauses_speech = False
    of_scene = True

    def __init__(self, stage: Stage, sequel: Callable[[], object]) -> None:
        super().__init__(stage)
        self.sequels = [sequel]

    def build(self) -> Page:
        return Page("", layout=Layout.CONVERSATION)

    def update(self) -> None:
        if self.stage.speaker.arbiter.first(Lane.DIALOGUE) is None:
            self.close()
            for sequel in self.sequels:
                sequel()

    def handle(self, action: Action) -> bool:
        if action is Action.BACK:
            self.stage.speaker.arbiter.clear(Lane.DIALOGUE)
        return action is Action.BACK or (action is Action.INTERACT and skip_line(self.stage))
