"""A ping that says which way to go next, and how far there is to go."""

from components.scene import Facing
from components.units import FRAME_SECONDS
from systems.stage import Stage, System

PINGS = {
    Facing.UP: ("beacon_north", 0.0),
    Facing.DOWN: ("beacon_south", 0.0),
    Facing.RIGHT: ("beacon_east", 0.9),
    Facing.LEFT: ("beacon_west", -0.9),
}
"""The sound and its pan. Each way has its own tune, so that mono loses nothing."""
SHORTEST_GAP_SECONDS = 0.3
LONGEST_GAP_SECONDS = 1.4
SECONDS_PER_STEP = 0.04


class Beacon(System):
    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self._silent_seconds = 0.0
        self._told: Facing | None = None

    def process(self) -> None:
        guide = self.stage.guide
        if not (guide.beacon and self.stage.running) or guide.step is None:
            self._told = None
            return
        self._silent_seconds += FRAME_SECONDS
        gap = min(SHORTEST_GAP_SECONDS + guide.steps_left * SECONDS_PER_STEP, LONGEST_GAP_SECONDS)
        # A turn is told at once, or whoever holds a key down would walk past it.
        if guide.step is not self._told or self._silent_seconds >= gap:
            self._told, self._silent_seconds = guide.step, 0.0
            self.stage.sounds.play(*PINGS[guide.step])
