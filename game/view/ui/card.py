"""A page in a frame: heading, portrait, prose, controls and hint."""

import pygame

from components.page import Layout, Page, Paper
from game.view.face import Portraits
from game.view.ui import shapes
from game.view.ui.block import CENTRE, fit
from game.view.ui.layer import Latest, Layer
from game.view.ui.listing import Listing
from game.view.ui.pen import Face, Pen
from game.view.ui.picture import fit_picture
from game.view.ui.prose import Prose
from game.view.ui.trail import draw_trail

HEADING = Face(27, "Bold")
HINT = Face(19, "Italic")
HEADING_PADDING = (28, 9)
PADDING = (22, 14)
GAP = 12
PORTRAIT = 200
HINT_LINES = 3
TRAIL_HEIGHT = 136
LOG_HEIGHT = 544
PICTURE_SHARE = 0.66
"""Of the height."""
LIST_SHARE = 0.45
"""The controls get this much of the height, if they need it, however long the prose is."""


class Card:
    """Laid out once for a page, and painted again when the focus moves."""

    def __init__(
        self,
        pen: Pen,
        portraits: Portraits,
        page: Page,
        heading: str,
        portrait: bool,
        most: tuple[int, int],
    ) -> None:
        self._pen = pen
        self._portraits = portraits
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
        self._picture = None
        if page.picture:
            image = fit_picture(page.picture, (width, round(inside.height * PICTURE_SHARE)))
            self._picture = image, image.get_rect(midtop=inside.midtop)
            inside.y += image.height + pen.px(GAP)
            inside.height -= image.height + pen.px(GAP)
        bottom = max(self._stack(inside), self._portrait.bottom if self._portrait else 0)
        least = min(most[1], pen.px(LOG_HEIGHT)) if page.paper is Paper.LOG else 0
        self.size = (most[0], max(least, bottom + end))
        self._backdrop = Latest[Layer]()

    def paint(self, rect: pygame.Rect, top: int, focus: int, roll: int) -> list[Layer]:
        """What the focus does not change, and over it the controls and the hint."""
        backdrop = self._backdrop.get((rect, roll), lambda: self._paint_backdrop(rect, roll))
        return [backdrop, self._paint_controls(rect, top, focus, roll)]

    def _paint_controls(self, rect: pygame.Rect, top: int, focus: int, roll: int) -> Layer:
        pen, margin = self._pen, self._pen.px(PADDING[0])
        # The margin holds the scroll bar, and a row that a tiny window leaves no room for.
        area = self._list_box.unionall([self._hint_box, self._trail_box]).inflate(
            2 * margin, 4 * margin
        )
        layer = Layer(area.move(rect.topleft))
        list_box, hint_box, trail_box = (
            box.move(-area.x, -area.y) for box in (self._list_box, self._hint_box, self._trail_box)
        )
        layer.targets = self.listing.draw(layer.image, list_box, top, focus, roll)
        if 0 <= focus < len(self._page.controls):
            hint = fit(pen, self._page.controls[focus].hint, HINT, *hint_box.size)
            hint.draw(layer.image, hint_box, pen.theme.soft_ink, CENTRE, roll)
        if trail_box.height:
            # A control with no trail, such as Close, leaves the one before it in view.
            trails = (control.trail for control in self._page.controls[focus::-1])
            if trail := next(filter(None, trails), None):
                draw_trail(pen, self._portraits, layer.image, trail_box, trail)
        return layer

    def _paint_backdrop(self, rect: pygame.Rect, roll: int) -> Layer:
        pen, layer = self._pen, Layer(rect)
        frame = pygame.Rect(0, self._frame_top, rect.width, rect.height - self._frame_top)
        shapes.frame(pen, layer.image, frame, pen.theme.wood)
        if self._heading.lines:
            shapes.plate(pen, layer.image, self._plate, pen.theme.wood)
            self._heading.draw(layer.image, self._plate, pen.theme.wood.ink, CENTRE, roll)
        if self._portrait:
            shapes.slip(pen, layer.image, self._portrait)
            layer.portrait = shapes.inset(self._portrait, _mount(pen))
        self._prose.draw(layer.image, self._prose_box, roll)
        if self._picture:
            layer.image.blit(*self._picture)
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
        trail = min(pen.px(TRAIL_HEIGHT), inside.height // 4) if has_trail(page) else 0
        room = inside.height - hint - below - between - trail

        kept = Listing(pen, page, inside.width, round(room * LIST_SHARE)).height
        self._prose = Prose(pen, page, inside.width, room - kept)
        self.listing = Listing(pen, page, inside.width, room - self._prose.height)
        self._prose_box = inside.move_to(height=self._prose.height)
        self._trail_box = inside.move_to(y=self._prose_box.bottom + between, height=trail)
        self._list_box = inside.move_to(y=self._trail_box.bottom, height=self.listing.height)
        if trail:
            self._hint_box = inside.move_to(y=self._trail_box.bottom + below // 2, height=hint)
            self._list_box.y += hint + below
            return self._list_box.bottom
        self._hint_box = inside.move_to(y=self._list_box.bottom + below, height=hint)
        return self._hint_box.bottom


def portrait_pixels(pen: Pen) -> int:
    """The side of the face, on a card with room for all of it."""
    return pen.px(PORTRAIT) - 2 * _mount(pen)


def _mount(pen: Pen) -> int:
    return 3 * pen.px(2)


def has_trail(page: Page) -> bool:
    """Whether its card shows faces. The title screen has them beside its card instead."""
    return page.layout is not Layout.TITLE and any(control.trail for control in page.controls)
