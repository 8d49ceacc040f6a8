"""The keys, as the player's own keyboard names them."""

from components.intents import Action
from components.page import Control, Page, Role
from systems.inspector.switch import english
from systems.play.screen import Screen
from systems.play.screens.sound_lesson import SoundLesson
from systems.stage import Stage
from systems.translation import Translator


class Help(Screen):
    def build(self) -> Page:
        controls = tuple(
            Control(label, role=Role.ITEM, value=key_label(self.stage, action))
            for action, label in action_labels(self.tr).items()
        )
        sounds = Control(self.tr("Learn the sounds"), SoundLesson(self.stage).open)
        close = Control(self.tr("Close"), self.close)
        return Page(self.tr("Help"), controls=(*controls, sounds, close))


def action_labels(tr: Translator) -> dict[Action, str]:
    return {
        Action.UP: tr("Up"),
        Action.DOWN: tr("Down"),
        Action.LEFT: tr("Left"),
        Action.RIGHT: tr("Right"),
        Action.INTERACT: tr("Talk, use, pick or skip"),
        Action.BACK: tr("Back or pause"),
        Action.NEARBY: tr("Nearby"),
        Action.WHERE: tr("Where am I?"),
        Action.JOURNAL: tr("Journal"),
        Action.INVENTORY: tr("Inventory"),
        Action.SHEET: tr("Character sheet"),
        Action.WAIT: tr("Wait"),
        Action.STATUS: tr("Time and status"),
        Action.REPEAT: tr("Repeat the last line"),
        Action.SPELL: tr("Spell the last line"),
        Action.HUSH: tr("Stop speech"),
        Action.HISTORY: tr("History"),
        Action.HELP: tr("Help"),
        Action.INSPECTOR: english("Inspector"),
        Action.INSPECTOR_TEXT: english("Inspector as text"),
    }


def key_label(stage: Stage, action: Action) -> str:
    tr, name = stage.tr, stage.host.key_name(action)
    words = {
        "Up arrow": tr("Up arrow"),
        "Down arrow": tr("Down arrow"),
        "Left arrow": tr("Left arrow"),
        "Right arrow": tr("Right arrow"),
        "Space": tr("Space"),
    }
    return words.get(name, name)
