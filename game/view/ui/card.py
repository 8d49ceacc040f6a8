"""A page in a frame: heading, portrait, prose, controls and hint."""

import pygame

from components.page import Page
from game.view.ui import shapes
from game.view.ui.block import CENTRE, fit
from game.view.ui.layer import Layer
from game.view.ui.listing import Listing
from game.view.ui.pen import Face, Pen
from game.view.ui.prose import Prose

HEADING = Face(27, "Bold")
HINT = Face(19, "Italic")
HEADING_PADDING = (28, 9)
PADDING = (22, 14)
GAP = 12
PORTRAIT = 200
HINT_LINES = 3
LIST_SHARE = 0.45
"""The controls get this much of the height, if they need it, however long the prose is."""


class Card:
    """Laid out once for a page, and painted again when the focus moves."""

    def __init__(
        self, pen: Pen, page: Page, heading: str, portrait: bool, most: tuple[int, int]
    ) -> None:
        self._pen = pen
        self._page = page
        side, end = (shapes.border(pen) + pen.px(points) for points in PADDING)
        width = most[0] - 2 * side
        across, down = (2 * pen.px(points) for points in HEADING_PADDING)
        self._heading = fit(pen, heading, HEADING, width - across, 2 * pen.line_height(HEADING))
        self._plate = pygame.Rect(0, 0, self._heading.width + across, self._heading.height + down)
        self._plate.centerx = most[0] // 2
        self._frame_top = pen.px(18) if heading else 0
        top = self._plate.bottom + pen.px(GAP) if heading else end

        inside = pygame.Rect(side, top, width, most[1] - top - end)
        self._portrait = None
        if portrait:
            square = min(pen.px(PORTRAIT), inside.height)
            self._portrait = pygame.Rect(side, top, square, square)
            inside.x += square + pen.px(2 * GAP)
            inside.width -= square + pen.px(2 * GAP)
        bottom = max(self._stack(inside), self._portrait.bottom if self._portrait else 0)
        self.size = (most[0], bottom + end)

    def paint(self, rect: pygame.Rect, top: int, focus: int, roll: int) -> Layer:
        pen, layer = self._pen, Layer(rect)
        frame = pygame.Rect(0, self._frame_top, rect.width, rect.height - self._frame_top)
        shapes.frame(pen, layer.image, frame, pen.theme.wood)
        if self._heading.lines:
            shapes.plate(pen, layer.image, self._plate, pen.theme.wood)
            self._heading.draw(layer.image, self._plate, pen.theme.wood.ink, CENTRE, roll)
        if self._portrait:
            shapes.slip(pen, layer.image, self._portrait)
            layer.portrait = shapes.inset(self._portrait, 3 * pen.px(2))
        self._prose.draw(layer.image, self._prose_box, roll)
        layer.targets = self.listing.draw(layer.image, self._list_box, top, focus, roll)
        if 0 <= focus < len(self._page.controls):
            hint = fit(pen, self._page.controls[focus].hint, HINT, *self._hint_box.size)
            hint.draw(layer.image, self._hint_box, pen.theme.soft_ink, CENTRE, roll)
        return layer

    def _stack(self, inside: pygame.Rect) -> int:
        """Share out the height, and return where the last part ends."""
        pen, page, gap = self._pen, self._page, self._pen.px(GAP)
        # Room for the longest hint is kept, so that the card holds still as the focus moves.
        longest = max((control.hint for control in page.controls), key=len, default="")
        hint_room = min(HINT_LINES * pen.line_height(HINT), inside.height // 4)
        hint = fit(pen, longest, HINT, inside.width, hint_room).height
        below = gap if hint else 0
        between = gap if page.controls and (page.texts or page.pairs) else 0
        room = inside.height - hint - below - between

        kept = Listing(pen, page, inside.width, round(room * LIST_SHARE)).height
        self._prose = Prose(pen, page, inside.width, room - kept)
        self.listing = Listing(pen, page, inside.width, room - self._prose.height)
        self._prose_box = inside.move_to(height=self._prose.height)
        self._list_box = inside.move_to(
            y=self._prose_box.bottom + between, height=self.listing.height
        )
        self._hint_box = inside.move_to(y=self._list_box.bottom + below, height=hint)
        return self._hint_box.bottom
