"""Buttons under meters. The meters are read again at each press."""

from dataclasses import replace

from components.definitions.panels import Meter, Panel, PanelButton
from components.page import Page
from systems.play import meters
from systems.play.screens.controls import ControlScreen
from systems.stage import Stage


class MeterPanel(ControlScreen):
    def __init__(self, stage: Stage, panel: Panel) -> None:
        super().__init__(stage, panel)
        self._meters = panel.meters
        self._speech = stage.state.speech
        """The speech object as it was before the last press."""
        self._frames = 0
        self._narrated = 0
        self._last_line: object = None

    def build(self) -> Page:
        pairs = tuple((self.tr.of(meter.name), self._measure(meter)) for meter in self._meters)
        return replace(super().build(), pairs=pairs)

    def press(self, button: PanelButton) -> None:
        self._speech = self.stage.state.speech
        super().press(button)

    def update(self) -> None:
        super().update()
        self._frames += 1
        speaking = self.stage.speaker.arbiter.speaking
        if speaking and speaking is not self._last_line:
            self._last_line = speaking
            self._narrated += speaking.line.text in self.page.texts

    def _measure(self, meter: Meter) -> str:
        match meter.shows:
            case "frames":
                return str(self._frames)
            case "narrated":
                return str(self._narrated)
            case "speech":
                return self._speech_object()
            case "record":
                return meters.record(self.stage, meter.of or "")
        return meters.OF_THE_STAGE[meter.shows](self.stage) or self.tr("nothing")

    def _speech_object(self) -> str:
        speech = self.stage.state.speech
        if speech is None:
            return self.tr("none")
        return self.tr("the same as before") if speech is self._speech else self.tr("newly made")
