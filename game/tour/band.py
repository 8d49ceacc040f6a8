"""Draws the captions in a band of their own, above the game, where they can cover nothing."""

from typing import NamedTuple

import pygame

from game.view.ui.block import LEFT, fit
from game.view.ui.layer import Latest
from game.view.ui.pen import Face, Pen
from game.view.ui.theme import WARM
from game.view.view import WINDOW_SIZE, View
from systems.stage import Stage

HEIGHT = 80
"""In points, like the lengths below."""
MARGIN = 20
HEADING_WIDTH = 300
PROGRESS_HEIGHT = 4
WING_FACE, STOP_FACE, TEXT_FACE = Face(17), Face(24, "Bold"), Face(25)
PICTURE_SIZE = (WINDOW_SIZE[0], WINDOW_SIZE[1] + HEIGHT)
"""At this size the game has all of its usual room."""


class Caption(NamedTuple):
    wing: str = ""
    stop: str = ""
    number: int = 0
    stops: int = 1
    text: str = ""


class Band:
    def __init__(self) -> None:
        self._pen = Latest[Pen]()
        self._image = Latest[pygame.Surface]()

    def draw(self, surface: pygame.Surface, caption: Caption, view: View, stage: Stage) -> None:
        """The band, and the game in the room that is left."""
        pen = self._pen.get(surface.size, lambda: Pen(surface.size, WARM))
        band = self._image.get((pen, caption), lambda: _paint(pen, surface.width, caption))
        below = pygame.Rect(0, band.height, surface.width, surface.height - band.height)
        if below.height > 0:
            view.draw(surface.subsurface(below), stage)
        surface.blit(band)


def _paint(pen: Pen, width: int, caption: Caption) -> pygame.Surface:
    theme, margin = pen.theme, pen.px(MARGIN)
    image = pygame.Surface((width, pen.px(HEIGHT)))
    image.fill(theme.wood.outline)
    height = image.height - pen.px(PROGRESS_HEIGHT)
    image.fill(theme.wood.dark, (0, height, width, image.height))
    image.fill(theme.gold, (0, height, width * caption.number // caption.stops, image.height))

    wing = pygame.Rect(margin, height // 10, pen.px(HEADING_WIDTH), height // 3)
    stop = wing.move_to(y=wing.bottom, height=height // 2)
    text = pygame.Rect(wing.right + margin, 0, width - wing.right - 2 * margin, height)
    for words, face, box, colour in (
        (f"{caption.wing} · {caption.number}/{caption.stops}", WING_FACE, wing, theme.rule),
        (caption.stop, STOP_FACE, stop, theme.gold),
        (caption.text, TEXT_FACE, text, theme.wood.ink),
    ):
        fit(pen, words, face, *box.size).draw(image, box, colour, LEFT, 0)
    return image
