"""Letting time pass."""

from functools import partial

from components.page import Control, Page
from systems.play.screen import Screen
from systems.world import wording
from systems.world.calendar import clock_text, length_of
from systems.world.idler import pass_time

SPANS = (15, 60, 180)  # minutes
TIMES = (7 * 60, 12 * 60, 19 * 60, 22 * 60)  # of day


class Waiting(Screen):
    def build(self) -> Page:
        tr, now = self.tr, self.stage.state.minute
        waits = {wording.duration(tr, minutes): minutes for minutes in SPANS}
        for time in sorted(TIMES, key=partial(length_of, now)):
            waits[tr("Until {time}", time=clock_text(time))] = length_of(now, time)
        controls = (
            *(Control(label, partial(self._wait, minutes)) for label, minutes in waits.items()),
            Control(tr("Close"), self.close),
        )
        return Page(tr("Wait"), controls=controls)

    def _wait(self, minutes: int) -> None:
        self.stage.screens.close_all()
        pass_time(self.stage, minutes)
        self.stage.flags.say_status = True
