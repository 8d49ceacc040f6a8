"""Scales a picture up by a whole number."""

import pygame
from pygame import Surface


class Enlarger:
    """Widens each row once and repeats it, which is quicker than scaling both ways."""

    def __init__(self, width: int, height: int, scale: int) -> None:
        self._wide = Surface((width * scale, height), depth=32)
        rows = [self._wide.subsurface(0, y, width * scale, 1) for y in range(height)]
        self._rows = [(rows[y // scale], (0, y)) for y in range(height * scale)]

    def draw(self, surface: Surface, picture: Surface) -> None:
        pygame.transform.scale(picture, self._wide.size, self._wide)
        surface.fblits(self._rows)
