"""Settings that are only being tried out. They never reach the settings file."""

from collections.abc import Iterable
from copy import copy
from typing import cast

from components.definitions.panels import Setting
from components.page import Control
from systems.play.screens.settings import PictureSettings, SpeechSettings
from systems.stage import Host, Stage


class Trial:
    """It stands in for the host, behind the very controls of the settings screens."""

    def __init__(self, stage: Stage, names: Iterable[Setting]) -> None:
        self._before = {name: getattr(stage.settings, name) for name in names}
        self.natural_voices = stage.host.natural_voices
        self._stage = copy(stage)
        self._stage.host = cast(Host, self)

    def change_setting(self, name: str, value: object) -> None:
        setattr(self._stage.settings, name, value)

    def undo(self) -> None:
        for name, value in self._before.items():
            self.change_setting(name, value)

    def controls(self) -> list[Control]:
        stage, tr = self._stage, self._stage.tr
        labels: dict[Setting, str] = {
            "speak_menus": tr("Speak objects and menus"),
            "speak_subtitles": tr("Speak subtitles"),
            "speak_missing": tr("Speak lines whose recording is missing"),
            "reading_speed": tr("Reading speed"),
            "lip_offset": tr("Lips ahead"),
        }
        pages = (SpeechSettings(stage).page, PictureSettings(stage).page)
        by_label = {control.label: control for page in pages for control in page.controls}
        return [by_label[labels[name]] for name in self._before]
