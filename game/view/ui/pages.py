"""Where each layout puts its page, and what is kept from frame to frame."""

from dataclasses import dataclass

import pygame

from components.page import Layout, Page, Paper, Role, Teller
from game.view.face import Portraits
from game.view.ui import shapes
from game.view.ui.banner import paint_banner
from game.view.ui.card import Card, has_trail
from game.view.ui.layer import Latest, Layer
from game.view.ui.pen import Pen
from game.view.ui.prose import LONG_TABLE
from game.view.ui.trail import draw_trail
from systems.text.codes import is_coded

NARROW, USUAL, WIDE = 440, 720, 960
SHORT_LABEL = 26
LONG_PROSE = 500
LONG_CHOICE = 52
"""Characters."""
BANNER_SHARE = 0.22
MENU_WIDTH = 340
CAST = (720, 164)
"""The size of the title screen's row of faces."""
GAP = 24


@dataclass(frozen=True, slots=True)
class Stage:
    """What the rest of the interface leaves to a page."""

    area: pygame.Rect
    centre: tuple[int, int]
    """Where a page stands unless something is in the way."""
    heading: bool
    portrait: bool


class PageView:
    def __init__(self, portraits: Portraits) -> None:
        self._portraits = portraits
        self._cast = Latest[Layer]()
        self._card = Latest[Card]()
        self._painted = Latest[list[Layer]]()
        self._banner = Latest[Layer]()
        self._title = ""
        self._top = 0
        """The first row in view. It outlives a page that is rebuilt with a new value."""

    def layers(self, pen: Pen, page: Page, focus: int, stage: Stage, roll: int) -> list[Layer]:
        layers = []
        area = stage.area
        if page.layout is Layout.TITLE and page.title:
            above = area.move_to(height=round(area.height * BANNER_SHARE))
            key = (pen, page.title, above, roll)
            layers.append(self._banner.get(key, lambda: paint_banner(pen, page.title, above, roll)))
            used = above.height + pen.px(GAP)
            area = area.move_to(y=area.y + used, height=area.height - used)
            if page.controls and (trail := page.controls[0].trail):
                menu = pen.px(MENU_WIDTH + GAP)
                beside = area.move_to(x=area.x + menu, width=area.width - menu)
                cast = self._cast.get(
                    (pen, trail, beside), lambda: self._paint_cast(pen, trail, beside)
                )
                layers.append(cast)
                area = area.move_to(x=area.x + pen.px(GAP), width=pen.px(MENU_WIDTH))
        if page.layout is Layout.PANEL or page.controls or page.texts or page.pairs:
            layers += self._card_layers(pen, page, focus, stage, area, roll)
        return layers

    def _paint_cast(self, pen: Pen, trail: tuple[Teller, ...], area: pygame.Rect) -> Layer:
        rect = pygame.Rect(0, 0, *map(pen.px, CAST)).move_to(midbottom=area.midbottom)
        layer = Layer(rect.clip(area))
        board = layer.image.get_rect()
        shapes.frame(pen, layer.image, board, pen.theme.wood)
        inside = shapes.inset(board, shapes.border(pen) + pen.px(8))
        draw_trail(pen, self._portraits, layer.image, inside, trail)
        return layer

    def _card_layers(
        self, pen: Pen, page: Page, focus: int, stage: Stage, area: pygame.Rect, roll: int
    ) -> list[Layer]:
        heading = page.title if stage.heading else ""
        # The card holds on to the page, so no other page can come to have its id.
        card = self._card.get(
            (pen, id(page), area.size, heading, stage.portrait),
            lambda: Card(
                pen, self._portraits, page, heading, stage.portrait, _most(pen, page, stage, area)
            ),
        )
        rect = pygame.Rect((0, 0), card.size).move_to(center=stage.centre)
        if page.layout is not Layout.PANEL:
            rect.bottom = area.bottom
        rect.clamp_ip(area)

        def paint() -> list[Layer]:
            self._top = card.listing.scroll(self._top if page.title == self._title else 0, focus)
            self._title = page.title
            return card.paint(rect, self._top, focus, roll)

        return self._painted.get((card, rect, focus, roll), paint)


def has_long_choices(page: Page) -> bool:
    return any(len(control.label) > LONG_CHOICE for control in page.controls)


def _most(pen: Pen, page: Page, stage: Stage, area: pygame.Rect) -> tuple[int, int]:
    return min(pen.px(_width(page, stage.portrait)), area.width), area.height


def _width(page: Page, portrait: bool) -> int:
    prose = sum(map(len, page.texts))
    if portrait or prose > LONG_PROSE or len(page.pairs) > LONG_TABLE or page.columns > 3:
        return WIDE
    if has_trail(page):
        return WIDE
    if page.layout is Layout.CONVERSATION:
        return WIDE if has_long_choices(page) else USUAL
    brief = all(
        control.role is Role.BUTTON and len(control.label + control.value) <= SHORT_LABEL
        for control in page.controls
    )
    hints = max((len(control.hint) for control in page.controls), default=0)
    words = max(prose, hints, 2 * len(page.title))
    if page.paper is not Paper.PLAIN or page.picture or any(map(is_coded, page.texts)):
        return USUAL
    narrow = brief and words <= 3 * SHORT_LABEL and not page.pairs and page.columns == 1
    return NARROW if narrow else USUAL
