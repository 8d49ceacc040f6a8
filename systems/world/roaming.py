"""Lets people whose shift allows it amble a few steps from their spot, and back.

It happens in the scene alone: the records have them at their place all along.
"""

from dataclasses import dataclass
from math import copysign, dist
from random import Random

import numpy as np

from components.definitions.level import Cell
from components.scene import STEPS, Facing, facing_along
from systems.stage import Stage, System

AMBLE_TILES_PER_SECOND = 15 / 16
"""One pixel of the art for each picture of a scene at rest."""
HURRY_TILES_PER_SECOND = 4
LINGER_SECONDS = (2.0, 6.0)
SECONDS_BETWEEN_OUTINGS = 0.6
MOST_OUTINGS = 8
SIGHT_TILES = 14
HEED_TILES = 2.5
"""Nobody wanders off from a player who is this near."""


@dataclass(slots=True)
class Outing:
    spot: tuple[float, float]
    heading: Facing
    goal: float
    """In tiles from their spot, as is `out`."""
    linger: float
    cells: list[Cell]
    out: float = 0.0


class Roaming(System):
    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        routines = stage.simulation.village.routines
        self._routines = {
            row: routine
            for routine in routines
            if any(shift.roam for shift in routine.shifts)
            for row in routine.rows.tolist()
        }
        self._roamers = np.array(list(self._routines), np.intp)
        self._chance = Random(stage.world.seed)
        self._outings: dict[int, Outing] = {}
        self._scene = stage.scene
        self._seconds = self._last_start = stage.scene.seconds

    def process(self) -> None:
        scene = self.stage.scene
        passed, self._seconds = scene.seconds - self._seconds, scene.seconds
        if scene is not self._scene:
            self._scene, self._last_start, passed = scene, scene.seconds, 0.0
            self._outings.clear()
        scene.crowd.ambling = {}
        for row, outing in list(self._outings.items()):
            if self._is_over(row, outing):
                del self._outings[row]
            else:
                self._go_on(row, outing, passed)
        if scene.seconds - self._last_start >= SECONDS_BETWEEN_OUTINGS:
            self._last_start = scene.seconds
            self._send_someone_out()

    def _is_over(self, row: int, outing: Outing) -> bool:
        """They are back or gone, or time was skipped and they are somewhere else."""
        crowd = self.stage.scene.crowd
        elsewhere = not crowd.walking.item(row) and self._spot(row) != outing.spot
        return elsewhere or not crowd.here.item(row) or not (outing.out or outing.goal)

    def _go_on(self, row: int, outing: Outing, seconds: float) -> None:
        crowd, (dx, dy) = self.stage.scene.crowd, STEPS[outing.heading]
        x, y = outing.spot
        on_the_road = crowd.walking.item(row)
        called_away = on_the_road or not self._leash(row)
        if called_away:
            outing.goal = 0
        elif self._heeds(x + dx * outing.out, y + dy * outing.out):
            outing.goal, outing.linger = round(outing.out), LINGER_SECONDS[0]
        elif outing.out == outing.goal:
            outing.linger -= seconds
            outing.goal = outing.goal if outing.linger > 0 else 0

        reach = seconds * (HURRY_TILES_PER_SECOND if called_away else AMBLE_TILES_PER_SECOND)
        gap = outing.goal - outing.out
        outing.out = outing.goal if abs(gap) <= reach else outing.out + copysign(reach, gap)
        axis, way = (crowd.x, dx) if dx else (crowd.y, dy)
        axis[row] = axis.item(row) + way * outing.out
        if gap and seconds and not on_the_road:
            crowd.ambling[row] = facing_along(dx * gap, dy * gap)

    def _send_someone_out(self) -> None:
        crowd, (x, y), rows = self.stage.scene.crowd, self.stage.state.player.cell, self._roamers
        in_sight = np.maximum(abs(crowd.x[rows] - x), abs(crowd.y[rows] - y)) <= SIGHT_TILES
        rows = rows[in_sight & crowd.here[rows] & ~crowd.walking[rows]]
        if not len(rows) or len(self._outings) == MOST_OUTINGS:
            return
        row = int(self._chance.choice(rows.tolist()))
        if row in self._outings or self._heeds(*self._spot(row)):
            return
        heading = self._chance.choice(list(Facing))
        if cells := self._clear_way(row, heading):
            goal = self._chance.randint(1, len(cells))
            linger = self._chance.uniform(*LINGER_SECONDS)
            self._outings[row] = Outing(self._spot(row), heading, goal, linger, cells)

    def _clear_way(self, row: int, heading: Facing) -> list[Cell]:
        """The cells straight ahead that are open, and that nobody else has a claim to."""
        scene, (dx, dy) = self.stage.scene, STEPS[heading]
        crowd, ground = scene.crowd, self.stage.simulation.village.open_ground(scene.level)
        claimed = {cell for outing in self._outings.values() for cell in outing.cells}
        cells: list[Cell] = []
        from_x, from_y = map(round, self._spot(row))
        for steps in range(1, self._leash(row) + 1):
            x, y = from_x + dx * steps, from_y + dy * steps
            occupied = (crowd.here & (crowd.x == x) & (crowd.y == y)).any()
            if occupied or (x, y) not in ground or (x, y) in claimed or self._heeds(x, y):
                break
            cells.append((x, y))
        return cells

    def _spot(self, row: int) -> tuple[float, float]:
        """Where their route has them. It is set anew in each frame, before this system runs."""
        crowd = self.stage.scene.crowd
        return crowd.x.item(row), crowd.y.item(row)

    def _leash(self, row: int) -> int:
        simulation = self.stage.simulation
        shift = simulation.roster.shift_of(self._routines[row])
        return shift.roam if shift and simulation.state.people.activity.item(row) else 0

    def _heeds(self, x: float, y: float) -> bool:
        return dist((x, y), self.stage.state.player.cell) <= HEED_TILES
