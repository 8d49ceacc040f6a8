"""Keeps the player in the middle, unless the scene has something to show and they stand still."""

from components.scene import Scene
from components.units import FRAMES_PER_SECOND
from systems.play.player import player_body
from systems.stage import Stage, System

PATIENCE_FRAMES = FRAMES_PER_SECOND
EASING = 0.9
"""The share of its way that a moving camera has left after each frame."""


class Camera(System):
    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self._scene: Scene | None = None
        self._still_frames = PATIENCE_FRAMES
        self._offset = (0.0, 0.0)
        """From the player, so that following the player never lags."""

    def process(self) -> None:
        scene, (figure, walker) = self.stage.scene, player_body()
        self._still_frames = 0 if walker.frames_left else self._still_frames + 1
        watching = scene.spotlight if self._still_frames >= PATIENCE_FRAMES else None
        x, y = watching or (figure.x, figure.y)
        cut = scene is not self._scene or self.stage.settings.reduced_motion
        self._scene, left = scene, 0 if cut else EASING
        dx, dy = x - figure.x, y - figure.y
        self._offset = dx + (self._offset[0] - dx) * left, dy + (self._offset[1] - dy) * left
        scene.camera = (figure.x + self._offset[0], figure.y + self._offset[1])
