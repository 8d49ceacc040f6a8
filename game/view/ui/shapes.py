"""Frames and symbols, built of square dots to sit well beside pixel art."""

import pygame

from components.definitions.people import Colour
from game.view.ui.pen import Pen
from game.view.ui.theme import Wood

DOT = 3
"""Points."""
FRAME_DOTS = 5
COIN = ("..ooo..", ".o###o.", "o##o##o", "o##o##o", "o##o##o", ".o###o.", "..ooo..")


def inset(rect: pygame.Rect, pixels: int) -> pygame.Rect:
    return rect.inflate(-2 * pixels, -2 * pixels)


def notched(surface: pygame.Surface, rect: pygame.Rect, colour: Colour, notch: int) -> None:
    """A rectangle without its corners."""
    surface.fill(colour, rect.inflate(-2 * notch, 0))
    surface.fill(colour, rect.inflate(0, -2 * notch))


def tile(pen: Pen, surface: pygame.Surface, rect: pygame.Rect, fill: Colour, edge: Colour) -> None:
    line = pen.px(2)
    notched(surface, rect, edge, line)
    notched(surface, inset(rect, line), fill, line)


def border(pen: Pen) -> int:
    """How thick a frame is, in pixels."""
    return FRAME_DOTS * pen.px(DOT)


def frame(pen: Pen, surface: pygame.Surface, rect: pygame.Rect, wood: Wood) -> None:
    """Parchment in a wooden frame, lit from above, with a stud at each corner."""
    dot = pen.px(DOT)
    _board(surface, rect, wood, dot)
    notched(surface, inset(rect, 4 * dot), wood.dark, dot)
    paper = inset(rect, border(pen))
    notched(surface, paper, pen.theme.shade, dot)
    notched(surface, inset(paper, dot), pen.theme.paper, dot)
    stud = pygame.Rect(0, 0, 5 * dot, 5 * dot)
    for corner in ("topleft", "topright", "bottomleft", "bottomright"):
        place = stud.move_to(**{corner: getattr(rect, corner)})
        notched(surface, place, wood.outline, dot)
        surface.fill(wood.light, inset(place, dot))
        surface.fill(wood.dark, inset(place, 2 * dot))


def plate(pen: Pen, surface: pygame.Surface, rect: pygame.Rect, wood: Wood) -> None:
    """A dark sign for light lettering."""
    dot = pen.px(2)
    _board(surface, rect, wood, dot)
    notched(surface, inset(rect, 3 * dot), wood.dark, dot)


def slip(pen: Pen, surface: pygame.Surface, rect: pygame.Rect) -> None:
    """Parchment with a thin edge."""
    dot = pen.px(2)
    _board(surface, rect, pen.theme.wood, dot)
    notched(surface, inset(rect, 3 * dot), pen.theme.paper, dot)


def arrow(
    surface: pygame.Surface, centre: tuple[int, int], way: tuple[int, int], size: int, ink: Colour
) -> None:
    ahead = pygame.Vector2(way) * (size // 2)
    aside = pygame.Vector2(way[1], way[0]) * (size // 2 * 2)
    middle = pygame.Vector2(centre)
    corners = [middle + ahead, middle - ahead + aside, middle - ahead - aside]
    pygame.draw.polygon(surface, ink, corners)


def coin(pen: Pen, surface: pygame.Surface, centre: tuple[int, int]) -> None:
    dot = max(1, int(DOT * pen.scale))
    left, top = (middle - len(COIN) * dot // 2 for middle in centre)
    colours = {"o": pen.theme.wood.middle, "#": pen.theme.gold}
    for y, row in enumerate(COIN):
        for x, mark in enumerate(row):
            if mark in colours:
                surface.fill(colours[mark], (left + x * dot, top + y * dot, dot, dot))


def scroll_bar(
    pen: Pen, surface: pygame.Surface, beside: pygame.Rect, view: range, of: int
) -> None:
    """Stands in the margin to the right of what scrolls."""
    track = pygame.Rect(beside.right + pen.px(6), beside.y, pen.px(8), beside.height)
    surface.fill(pen.theme.rule, track.inflate(-2 * pen.px(2), 0))
    length = min(track.height, max(pen.px(24), track.height * len(view) // of))
    top = track.y + (track.height - length) * view.start // max(1, of - len(view))
    notched(surface, track.move_to(y=top, height=length), pen.theme.accent, pen.px(2))


def _board(surface: pygame.Surface, rect: pygame.Rect, wood: Wood, dot: int) -> None:
    notched(surface, rect, wood.outline, dot)
    face = inset(rect, dot)
    notched(surface, face, wood.middle, dot)
    surface.fill(wood.light, (face.x + dot, face.y, face.width - 2 * dot, dot))
    surface.fill(wood.light, (face.x, face.y + dot, dot, face.height - 2 * dot))
