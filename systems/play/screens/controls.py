"""The base of the readings whose buttons leave them open."""

from collections.abc import Iterable
from functools import partial

from components.definitions.panels import Controls, PanelButton
from components.page import Control, Page
from components.units import FRAME_SECONDS
from systems.play.cues import worded
from systems.play.screen import Screen
from systems.play.screens.trial import Trial
from systems.speech.utterance import Lane, Utterance
from systems.stage import Stage


class ControlScreen(Screen):
    pauses_speech = False
    of_scene = True

    def __init__(self, stage: Stage, reading: Controls) -> None:
        super().__init__(stage)
        self._reading = reading
        self._trial = Trial(stage, reading.settings)
        self._pressed: PanelButton | None = None
        self._echo: Utterance | None = None
        self._seconds = 0.0

    def build(self) -> Page:
        stage, reading = self.stage, self._reading
        buttons = filter(stage.simulation.facts().allow, reading.buttons)
        controls = (
            *self.first_controls(),
            *map(self.control_for, buttons),
            *self._trial.controls(),
            *self.last_controls(),
            Control(self.tr("Close"), self.close),
        )
        texts = (worded(stage, reading.text, {}),) if reading.text else ()
        return Page(self.tr.of(reading.name), texts, controls=controls)

    def first_controls(self) -> Iterable[Control]:
        return ()

    def last_controls(self) -> Iterable[Control]:
        return ()

    def control_for(self, button: PanelButton) -> Control:
        return Control(self.tr.of(button.text), partial(self.press, button))

    def press(self, button: PanelButton) -> None:
        arbiter = self.stage.speaker.arbiter
        arbiter.clear(Lane.DIALOGUE)
        self._pressed, self._echo, self._seconds = button, arbiter.first(Lane.NARRATOR), 0.0
        self.stage.simulation.effects.apply(button.do)

    def update(self) -> None:
        if self._pressed is None or (self._echo and not self._echo.over):
            return
        self._seconds += FRAME_SECONDS
        if self._seconds >= self._pressed.after:
            self.stage.simulation.effects.apply(self._pressed.then)
            self._pressed = None

    def close(self) -> None:
        self.stage.speaker.arbiter.clear(Lane.DIALOGUE)
        self._trial.undo()
        super().close()
