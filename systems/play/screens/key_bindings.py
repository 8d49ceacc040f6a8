"""Choosing keys."""

from functools import partial

from components.intents import Action
from components.page import Control, Page
from systems.play.screen import Screen
from systems.play.screens.help import action_labels, key_label
from systems.stage import Stage


class KeyBindings(Screen):
    def build(self) -> Page:
        stage, tr = self.stage, self.tr
        controls = (
            *(
                Control(label, KeyPrompt(stage, action).open, value=key_label(stage, action))
                for action, label in action_labels(tr).items()
            ),
            Control(tr("Restore the usual keys"), partial(stage.host.change_setting, "keys", {})),
            Control(tr("Close"), self.close),
        )
        return Page(tr("Keys"), controls=controls)


class KeyPrompt(Screen):
    takes_any_key = True

    def __init__(self, stage: Stage, action: Action) -> None:
        super().__init__(stage)
        self._action = action

    def build(self) -> Page:
        tr = self.tr
        text = tr("Press its new key. Escape keeps the old one.")
        controls = (Control(tr("Cancel"), self.close),)
        return Page(action_labels(tr)[self._action], (text,), controls=controls)

    def take_key(self, key: str) -> None:
        """An action that loses its only key gets this one's, so none is ever left without."""
        settings = self.stage.settings
        self.close()
        if key == "escape":
            return
        keys = dict(settings.keys)
        for other in Action:
            if other is not self._action and key in settings.keys_for(other):
                rest = tuple(one for one in settings.keys_for(other) if one != key)
                keys[other] = rest or settings.keys_for(self._action)[:1]
        self.stage.host.change_setting("keys", keys | {self._action: (key,)})
