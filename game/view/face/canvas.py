"""Paints SVG markup, in the art's own units, at a portrait's size in pixels."""

import io
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import pygame

UNITS = 200
"""The art is this wide and high. x is 0 down the middle of the face, and y is 0 at the top."""
NECK = "0 145"
PEN = 'fill="none" stroke-width="1.5" stroke-linecap="round" stroke-linejoin="round"'


class Layer(NamedTuple):
    picture: pygame.Surface
    area: pygame.Rect


@dataclass(frozen=True)
class Canvas:
    size: int
    zoom: float = 1.0
    """Enlarges the art about the middle of its bottom edge."""
    tilt: float = 0.0
    """Degrees clockwise, about the neck."""

    @property
    def scale(self) -> float:
        """Pixels to a unit."""
        return self.size / UNITS * self.zoom

    def row(self, y: float) -> int:
        return round(self.size - (UNITS - y) * self.scale)

    def area(self, box: Sequence[float]) -> pygame.Rect:
        """The pixels of a box that is given as half its width, its top and its bottom."""
        reach, top, bottom = box
        left = round(self.size / 2 - reach * self.scale)
        return pygame.Rect(
            left, self.row(top), self.size - 2 * left, self.row(bottom) - self.row(top)
        )

    def paint(self, markup: str, area: pygame.Rect) -> pygame.Surface:
        x = self.size / 2 - area.left
        y = self.size - UNITS * self.scale - area.top
        transform = f"translate({x} {y}) scale({self.scale}) rotate({self.tilt} {NECK})"
        svg = (
            f'<svg width="{max(1, area.width)}" height="{max(1, area.height)}">'
            f'<g transform="{transform}" {PEN}>{markup}</g></svg>'
        )
        return pygame.image.load(io.BytesIO(svg.encode()), "svg")

    def layer(self, markup: str) -> Layer:
        """Paint something that is kept: cropped, and in the pixel format that blits fastest."""
        painted = self.paint(markup, pygame.Rect(0, 0, self.size, self.size))
        # A clear margin keeps the outline whole when the layer is stretched.
        area = painted.get_bounding_rect().inflate(2, 2)
        picture = pygame.Surface(area.size, pygame.SRCALPHA)
        picture.blit(painted, (-area.left, -area.top))
        return Layer(picture, area)
