"""Works out where every villager is, from their route and the time since they set off."""

from collections.abc import Iterator

import numpy as np

from components.scene import Facing, Scene
from components.state import Duty
from components.units import MINUTES_PER_DAY, TICKS_PER_MINUTE
from systems.stage import Stage, System
from systems.world.legs import Leg
from systems.world.path_tree import Cells
from systems.world.routines import Routine

# By (dy + 1) * 3 + (dx + 1).
FACINGS = np.array([0, Facing.UP, 0, Facing.LEFT, Facing.DOWN, Facing.RIGHT, 0, 0, 0], np.int8)


class Movement(System):
    """Everyone walks in step, so routes are read only when a stride ends, not in each frame."""

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        people = len(stage.world.characters)
        self._behind = np.zeros(people, np.int32)
        self._ahead = np.zeros(people, np.int32)
        self._start = np.zeros((2, people), np.float32)
        self._stride = np.zeros((2, people), np.float32)
        self._routes: dict[Routine, tuple[Leg, Cells]] = {}
        self._arrived: dict[Routine, Duty] = {}
        self._scene: Scene | None = None
        self._strides = 0
        self._planned: dict[Leg, Cells] = {}
        self._planning: tuple[int, Iterator[None]] = (0, iter(()))

    def process(self) -> None:
        stage = self.stage
        strides, part = divmod(stage.state.tick * stage.simulation.village.pace, TICKS_PER_MINUTE)
        if stage.scene is not self._scene:
            self._arrived.clear()
        if stage.scene is not self._scene or strides != self._strides:
            self._scene, self._strides = stage.scene, strides
            self._follow_routes()
            self._take_bearings()
        else:
            self._plan_ahead()
        crowd = stage.scene.crowd
        crowd.x[:], crowd.y[:] = self._start + self._stride * (part / TICKS_PER_MINUTE)

    def _plan_ahead(self) -> None:
        """A little in each quiet frame, so that little is left for when shifts change."""
        change = self.stage.simulation.village.shift_change_after(self.stage.state.minute)
        if change != self._planning[0]:
            self._planning = change, self._plan_for(change)
        next(self._planning[1], None)

    def _plan_for(self, minute: int) -> Iterator[None]:
        village = self.stage.simulation.village
        self._planned.clear()
        for routine in village.changing.get(minute % MINUTES_PER_DAY, ()):
            roster = self.stage.simulation.roster
            leg = roster.next_leg(routine, minute)
            yield
            if leg is not roster.legs[routine]:
                self._planned[leg] = village.legs.routes(leg)
                yield

    def _follow_routes(self) -> None:
        simulation = self.stage.simulation
        for routine, leg in simulation.roster.legs.items():
            duty = simulation.state.duties[routine.id]
            if self._arrived.get(routine) is duty:
                continue
            step = simulation.roster.steps_taken(routine)
            if step < leg.longest and step + 1 < len(routes := self._routes_of(routine, leg)):
                self._behind[routine.rows], self._ahead[routine.rows] = routes[step : step + 2]
            else:
                self._behind[routine.rows] = self._ahead[routine.rows] = leg.goals
                self._arrived[routine] = duty
                self._routes.pop(routine, None)

    def _routes_of(self, routine: Routine, leg: Leg) -> Cells:
        if routine not in self._routes or self._routes[routine][0] is not leg:
            routes = self._planned.pop(leg, None)
            if routes is None:
                routes = self.stage.simulation.village.legs.routes(leg)
            self._routes[routine] = leg, routes
        return self._routes[routine][1]

    def _take_bearings(self) -> None:
        scene, atlas = self.stage.scene, self.stage.simulation.village.atlas
        levels = atlas.level_of.take(self._behind)
        x, y = atlas.x.take(self._behind), atlas.y.take(self._behind)
        dx, dy = atlas.x.take(self._ahead) - x, atlas.y.take(self._ahead) - y
        # Whoever is going through an exit stands on it for one stride.
        walking = (abs(dx) + abs(dy) == 1) & (atlas.level_of.take(self._ahead) == levels)
        dx, dy = dx * walking, dy * walking
        self._start[:], self._stride[:] = (x, y), (dx, dy)
        scene.crowd.walking[:] = walking
        scene.crowd.facing[:] = FACINGS.take(dy * 3 + dx + 4)
        scene.crowd.in_level[:] = levels == atlas.levels.index(scene.level)
