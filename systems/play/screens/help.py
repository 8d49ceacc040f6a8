"""The keys, as the player's own keyboard names them."""

from components.intents import Action
from components.page import Control, Page, Role
from systems.play.screen import Screen
from systems.translation import Translator


class Help(Screen):
    def build(self) -> Page:
        controls = tuple(
            Control(label, role=Role.ITEM, value=self.stage.host.key_name(action))
            for action, label in action_labels(self.tr).items()
        )
        return Page(self.tr("Help"), controls=controls)


def action_labels(tr: Translator) -> dict[Action, str]:
    return {
        Action.UP: tr("Up"),
        Action.DOWN: tr("Down"),
        Action.LEFT: tr("Left"),
        Action.RIGHT: tr("Right"),
        Action.INTERACT: tr("Talk, use, pick or skip"),
        Action.BACK: tr("Back or pause"),
        Action.STATUS: tr("Time and status"),
        Action.REPEAT: tr("Repeat the last line"),
        Action.HUSH: tr("Stop speech"),
    }
