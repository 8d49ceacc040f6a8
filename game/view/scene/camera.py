"""Which part of a level the window shows, and how large."""

from dataclasses import dataclass
from typing import Self

from components.definitions.level import Cell
from game.view.scene.art import TILE
from game.view.scene.ground import CHUNK

VIEW = (426, 240)  # art pixels that a window shows, as nearly as a whole scale allows
STATUS_BAR = 16  # art pixels that may be covered at the top
SUBTITLE = 56  # and at the bottom


@dataclass(frozen=True, slots=True)
class Camera:
    """All but the scale is in art pixels of the level."""

    left: int
    top: int
    width: int
    height: int
    scale: int

    @classmethod
    def aimed(cls, window: tuple[int, int], cells: Cell, target: tuple[float, float]) -> Self:
        scale = max(1, round(min(window[0] / VIEW[0], window[1] / VIEW[1])))
        width, height = -(-window[0] // scale), -(-window[1] // scale)
        left = _start(target[0], width, cells[0] * TILE, 0, 0)
        top = _start(target[1], height, cells[1] * TILE, STATUS_BAR, SUBTITLE)
        return cls(left, top, width, height, scale)

    def cell_at(self, pixel: tuple[int, int]) -> Cell:
        x, y = pixel
        return (x // self.scale + self.left) // TILE, (y // self.scale + self.top) // TILE

    def pixel_of(self, x: float, y: float) -> tuple[int, int]:
        return (_middle(x) - self.left) * self.scale, (_middle(y) - self.top) * self.scale

    def chunks(self, around: int = 0) -> list[Cell]:
        """The chunks in view, or within so many art pixels of it."""
        side = CHUNK * TILE
        right, bottom = self.left + self.width + around, self.top + self.height + around
        columns = range((self.left - around) // side, (right - 1) // side + 1)
        rows = range((self.top - around) // side, (bottom - 1) // side + 1)
        return [(column, row) for row in rows for column in columns]


def _middle(tiles: float) -> int:
    return round(tiles * TILE) + TILE // 2


def _start(target: float, view: int, level: int, before: int, after: int) -> int:
    """Where the view starts on one axis. A level's edge can scroll clear of what covers it."""
    last = level + after - view
    if last <= -before:
        return max(level // 2 - view // 2, last)
    return min(max(_middle(target) - view // 2, -before), last)
