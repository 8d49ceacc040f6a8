"""What every view of pages keeps from frame to frame."""

import pygame

from components.settings import Settings
from game.view.ui.layer import Latest
from game.view.ui.pen import Pen
from game.view.ui.theme import HIGH_CONTRAST, WARM

LINE_CHARACTERS = 90
"""Text that overflows rolls on by a line in the time that it takes to read this many."""


class Easel:
    def __init__(self) -> None:
        self._pen = Latest[Pen]()
        self._opened = Latest[float]()

    @property
    def last_pen(self) -> Pen | None:
        return self._pen.last

    def pen(self, surface: pygame.Surface, settings: Settings) -> Pen:
        theme = HIGH_CONTRAST if settings.high_contrast else WARM
        return self._pen.get((surface.size, theme), lambda: Pen(surface.size, theme))

    def roll(self, showing: object, seconds: float, settings: Settings) -> int:
        """Lines rolled by. Text that has just appeared must be read from its first line."""
        opened = self._opened.get(showing, lambda: seconds)
        return int((seconds - opened) * settings.reading_speed / LINE_CHARACTERS)
