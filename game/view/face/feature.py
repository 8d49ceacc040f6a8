"""The parts of a face that are painted anew whenever they move."""

from string import Template
from typing import Any

import pygame

from game.view.face import art
from game.view.face.canvas import Canvas

PARTS = ("under", "opening", "inside", "over")


class Feature:
    """The eyes or the mouth: something seen through an opening, with lids or lips over it."""

    def __init__(self, drawing: dict[str, Any], canvas: Canvas) -> None:
        self._canvas = canvas
        self._area = canvas.area(drawing["box"])
        transform = drawing.get("transform", "")
        self._parts = [f'<g transform="{transform}">{drawing[part]}</g>' for part in PARTS]
        self._names = Template("".join(self._parts)).get_identifiers()
        self._painted_with: list[str | None] = []
        self._pictures: list[pygame.Surface] = []

    def draw(self, surface: pygame.Surface, values: dict[str, str]) -> None:
        wanted = [values.get(name) for name in self._names]
        if wanted != self._painted_with:
            under, opening, inside, over = (
                self._canvas.paint(art.fill(part, values), self._area) for part in self._parts
            )
            # pygame's SVG has no clip paths.
            inside.blit(opening, (0, 0), special_flags=pygame.BLEND_RGBA_MULT)
            self._painted_with, self._pictures = wanted, [under, inside, over]
        surface.fblits([(picture, self._area) for picture in self._pictures])
