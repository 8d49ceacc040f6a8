"""The names under the things and exits of a level that has labels."""

from functools import lru_cache

import pygame

from game.view.ui import shapes
from game.view.ui.block import CENTRE, fit
from game.view.ui.layer import Layer
from game.view.ui.pen import Face, Pen

NAME = Face(16, "Medium")
WIDEST = 150
ROWS = 2
PADDING = (9, 5)
FADED = 70
"""The alpha of one that would hide the player."""
PLAQUES_KEPT = 128

Plaque = tuple[str, tuple[int, int]]
"""A name, and the pixel from which it hangs."""


class PlaqueView:
    def __init__(self) -> None:
        self._painted = lru_cache(PLAQUES_KEPT)(_paint)

    def draw(
        self, surface: pygame.Surface, pen: Pen, plaques: list[Plaque], player: pygame.Rect
    ) -> None:
        window = surface.get_rect()
        for name, pixel in plaques:
            if window.collidepoint(pixel):
                plaque = self._painted(pen, name)
                box = plaque.rect.move_to(midtop=pixel).clamp(window)
                plaque.image.set_alpha(FADED if box.colliderect(player) else 255)
                surface.blit(plaque.image, box)


def _paint(pen: Pen, name: str) -> Layer:
    block = fit(pen, name, NAME, pen.px(WIDEST), ROWS * pen.line_height(NAME))
    across, down = map(pen.px, PADDING)
    layer = Layer(pygame.Rect(0, 0, block.width + 2 * across, block.height + 2 * down))
    box, wood = layer.image.get_rect(), pen.theme.wood
    shapes.tile(pen, layer.image, box, wood.dark, wood.light)
    block.draw(layer.image, box, wood.ink, CENTRE, 0)
    return layer
