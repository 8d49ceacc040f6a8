"""Keeps the inspector's page up to date while it is on."""

from functools import cached_property

from components.scene import Scene
from systems.inspector.ground import fixed_pins, flashes, moving_pins
from systems.inspector.inspection import Topic
from systems.inspector.report import Ground, Pin
from systems.inspector.schedules import Schedules, nearest
from systems.inspector.topics import sections_of
from systems.stage import Stage, System

REFRESH_FRAMES = 10
"""Figures that change faster cannot be read. Only the visemes move in every frame."""


class Inspecting(System):
    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self._frames_left = 0
        self._scene: Scene = stage.scene
        self._pins: tuple[Pin, ...] = ()

    def process(self) -> None:
        stage, inspection = self.stage, self.stage.inspection
        if inspection is None:
            return
        topic = inspection.topic
        self._frames_left -= 1
        if self._frames_left <= 0 or not inspection.sections or stage.scene is not self._scene:
            self._frames_left = 1 if topic is Topic.SPEECH else REFRESH_FRAMES
            self._scene, self._pins = stage.scene, fixed_pins(stage, topic)
            inspection.sections = sections_of(stage, topic, self._schedules)
        walkers = nearest(stage) if topic is Topic.SCHEDULES else ()
        inspection.ground = Ground(
            (*self._pins, *moving_pins(stage, topic)),
            tuple(route for route in map(self._schedules.route, walkers) if len(route) > 1),
            tuple(flashes(stage, inspection)),
        )

    @cached_property
    def _schedules(self) -> Schedules:
        return Schedules(self.stage)
