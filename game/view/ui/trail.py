"""Portraits in a row, with an arrow from each teller to the next."""

import pygame

from components.face import Viseme
from components.page import Teller
from game.view.face import Portraits
from game.view.ui import shapes
from game.view.ui.block import CENTRE, fit
from game.view.ui.pen import Face, Pen

NAME = Face(19, "Bold")
UNKNOWN = Face(60, "Black")
LINK = 44
"""The room for an arrow."""
RIM = 6
MOST = 7
"""Faces. Of a longer trail, those round the lit ones are shown."""


def draw_trail(
    pen: Pen,
    portraits: Portraits,
    surface: pygame.Surface,
    box: pygame.Rect,
    trail: tuple[Teller, ...],
) -> None:
    lit = next((at for at, teller in enumerate(trail) if teller.lit), 0)
    first = max(0, min(lit - MOST // 2, len(trail) - MOST))
    shown = trail[first : first + MOST]
    link = pen.px(LINK)
    caption = pen.line_height(NAME) if any(teller.name for teller in shown) else 0
    side = min(box.height - caption, box.width // len(shown) - link)
    if side <= 4 * pen.px(RIM):
        return
    left = box.centerx - (len(shown) * (side + link) - link) // 2
    top = box.centery - (side + caption) // 2
    for at, teller in enumerate(shown):
        square = pygame.Rect(left + at * (side + link), top, side, side)
        _draw_teller(pen, portraits, surface, square, teller)
        if first + at:
            passed = teller.lit and trail[first + at - 1].lit
            _draw_arrow(pen, surface, (square.left - link // 2, square.centery), passed)


def _draw_teller(
    pen: Pen, portraits: Portraits, surface: pygame.Surface, square: pygame.Rect, teller: Teller
) -> None:
    theme, inside = pen.theme, shapes.inset(square, pen.px(RIM))
    shapes.slip(pen, surface, square)
    if teller.lit:
        shapes.tile(pen, surface, shapes.inset(square, -pen.px(3)), theme.focus, theme.accent)
    if teller.looks:
        portraits.draw(surface, inside, teller.looks, Viseme().weights, 0, still=True)
    else:
        surface.fill(theme.wood.dark, inside)
        fit(pen, "?", UNKNOWN, *inside.size).draw(surface, inside, theme.gold, CENTRE, 0)
    below = square.move_to(y=square.bottom + pen.px(3), height=pen.line_height(NAME))
    below.inflate_ip(pen.px(LINK - 4), 0)
    ink = theme.accent if teller.lit else theme.soft_ink
    fit(pen, teller.name, NAME, *below.size).draw(surface, below, ink, CENTRE, 0)


def _draw_arrow(pen: Pen, surface: pygame.Surface, centre: tuple[int, int], lit: bool) -> None:
    ink = pen.theme.accent if lit else pen.theme.soft_ink
    x, y = centre
    surface.fill(ink, (x - pen.px(14), y - pen.px(3), pen.px(16), pen.px(7)))
    shapes.arrow(surface, (x + pen.px(8), y), (1, 0), pen.px(12), ink)
