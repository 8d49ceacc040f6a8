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

    def close(self) -> None:
        """However it ends, what it held back still happens."""
        super().close()
        sequels, self.sequels = self.sequels, []
        for sequel in sequels:
            sequel()

    def handle(self, action: Action) -> bool:
        if action is Action.BACK:
            self.stage.speaker.arbiter.clear(Lane.DIALOGUE)
        return action is Action.BACK or (action is Action.INTERACT and skip_line(self.stage))


def release_held_effects(stage: Stage) -> None:
    """They are no part of the game state, and so must have happened before it is put away."""
    while prelude := next((one for one in stage.screens.all if isinstance(one, Prelude)), None):
        prelude.close()
