"""Draws a reading of the kind `faces`: large portraits, with the page beside them."""

from dataclasses import replace

import pygame

from components.definitions.people import Looks
from components.face import Viseme
from components.intents import PointedAtControl
from components.page import Page
from components.settings import Settings
from game.view.face import Portraits
from game.view.ui import Overlay, shapes
from game.view.ui.easel import Easel
from game.view.ui.layer import Layer, target_at
from game.view.ui.pages import PageView, Stage
from game.view.ui.pen import Pen

# In points.
TOP = 64
MARGIN = 16
SUBTITLE_ROOM = 160
PAGE_WIDTH = 540
LARGEST_FACE = 496


class StudioView:
    def __init__(self) -> None:
        self._portraits = Portraits()
        self._pages = PageView(self._portraits)
        self._easel = Easel()
        self.layers: list[Layer] = []
        """Of the page last drawn."""

    def draw(
        self,
        surface: pygame.Surface,
        faces: list[tuple[Looks, Viseme]],
        page: Page,
        overlay: Overlay,
        settings: Settings,
    ) -> None:
        pen = self._easel.pen(surface, settings)
        left, right = _halves(pen, surface.get_rect(), len(faces), settings.subtitle_size)
        for (looks, mouth), rect in zip(faces, _squares(pen, left, len(faces)), strict=True):
            shapes.frame(pen, surface, rect, pen.theme.wood)
            inside, still = shapes.inset(rect, shapes.border(pen)), settings.reduced_motion
            self._portraits.draw(surface, inside, looks, mouth.weights, overlay.seconds, still)
        roll = self._easel.roll((id(page), overlay.focus), overlay.seconds, settings)
        place = Stage(right, right.center, heading=True, portrait=False)
        self.layers = self._pages.layers(pen, page, overlay.focus, place, roll)
        surface.blits([(layer.image, layer.rect) for layer in self.layers])

    def control_at(self, pixel: tuple[int, int]) -> PointedAtControl | None:
        return target_at(self.layers, pixel)


def without_page(overlay: Overlay) -> Overlay:
    """What is left for the usual interface to draw."""
    subtitle = overlay.subtitle and replace(overlay.subtitle, looks=None)
    status = overlay.status and replace(overlay.status, prompt="")
    return replace(overlay, page=None, subtitle=subtitle, status=status)


def _halves(
    pen: Pen, window: pygame.Rect, faces: int, subtitle_size: float
) -> tuple[pygame.Rect, pygame.Rect]:
    """The room for the faces and for the page, which stand together in the middle."""
    margin, page = pen.px(MARGIN), pen.px(PAGE_WIDTH)
    height = window.height - pen.px(TOP + SUBTITLE_ROOM * subtitle_size)
    width = min(faces * pen.px(LARGEST_FACE), window.width - page - 3 * margin)
    left = pygame.Rect((window.width - width - margin - page) // 2, pen.px(TOP), width, height)
    return left, left.move_to(x=left.right + margin, width=page)


def _squares(pen: Pen, room: pygame.Rect, count: int) -> list[pygame.Rect]:
    share = room.width // count
    side = min(share - pen.px(MARGIN) // 2, room.height)
    centres = ((room.x + share * index + share // 2, room.centery) for index in range(count))
    return [pygame.Rect(0, 0, side, side).move_to(center=centre) for centre in centres]
