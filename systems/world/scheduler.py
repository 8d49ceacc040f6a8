"""Lets game time pass, so that everyone acts on the date, the time and their job."""

from fractions import Fraction

from components.units import FRAME_SECONDS, FRAMES_PER_SECOND, TICKS_PER_MINUTE
from systems.stage import Stage, System


class Scheduler(System):
    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        minutes_per_second = Fraction(str(stage.world.clock.minutes_per_second))
        self._ticks_per_frame = minutes_per_second * TICKS_PER_MINUTE / FRAMES_PER_SECOND
        self._owed = 0
        """The part of a tick left over, so that no rate drifts."""

    def process(self) -> None:
        stage = self.stage
        if not stage.running:
            return
        percent = round(stage.settings.game_speed * 100)
        ticks, self._owed = divmod(
            self._owed + self._ticks_per_frame.numerator * percent,
            self._ticks_per_frame.denominator * 100,
        )
        stage.simulation.advance(ticks)
        stage.scene.seconds += FRAME_SECONDS
