"""The line that runners follow through a level."""

import numpy as np

from components.definitions.races import Race
from components.definitions.world import World

ROUNDINGS = 3
CUT = 0.13
"""The share of each side that a rounding takes. More, and the inside lane leaves the track."""


class Course:
    def __init__(self, world: World, race: Race) -> None:
        corners = np.array([np.mean(world.places[place].cells, axis=0) for place in race.course])
        points = np.vstack([corners, corners[:1]])
        for _ in range(ROUNDINGS):
            # Each corner is cut, but the start stays where it is.
            cut = CUT * np.diff(points, axis=0)
            cuts = np.stack([points[:-1] + cut, points[1:] - cut])
            points = np.vstack([points[:1], cuts.swapaxes(0, 1).reshape(-1, 2), points[-1:]])
        self._x, self._y = points.T
        self._along = np.concatenate([[0], np.hypot(*np.diff(points, axis=0).T).cumsum()])
        self._lap = float(self._along[-1])
        self.tiles = self._lap * race.laps

    def spot(self, progress: float, aside: float) -> tuple[float, float, float, float]:
        """x and y, `aside` tiles to the right of the line, and the direction of travel."""
        along = (progress * self.tiles + np.array([-0.6, 0, 0.6])) % self._lap
        x, y = np.interp(along, self._along, self._x), np.interp(along, self._along, self._y)
        dx, dy = x[2] - x[0], y[2] - y[0]
        length = float(np.hypot(dx, dy)) or 1.0
        dx, dy = float(dx / length), float(dy / length)
        return float(x[1] - dy * aside), float(y[1] + dx * aside), dx, dy
