"""The settings in force: the player's own, under any that were asked for this run only."""

from collections.abc import Mapping
from pathlib import Path

from components.settings import Settings
from game.settings_file import load_settings, save_settings
from systems.translation import Translator


class Preferences:
    def __init__(self, path: Path, tr: Translator, overrides: Mapping[str, object]) -> None:
        self._path = path
        self._stored, self.problem = load_settings(path, tr)
        given = {name: value for name, value in overrides.items() if value is not None}
        self.settings = Settings.model_validate(self._stored.model_dump() | given)
        self._changed = False

    def change(self, name: str, value: object) -> None:
        setattr(self.settings, name, value)
        setattr(self._stored, name, value)
        self._changed = True

    def store(self) -> None:
        if self._changed:
            self._changed = False
            save_settings(self._path, self._stored)
