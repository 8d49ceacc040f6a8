"""The order of a race, the player's gauge, and the bars that frame a replay."""

from dataclasses import replace

import pygame

from components.definitions.people import Colour
from components.race import Scoreboard
from game.view.ui import shapes
from game.view.ui.block import CENTRE, LEFT, fit
from game.view.ui.layer import Latest, Layer
from game.view.ui.pen import Face, Pen
from game.view.ui.theme import BLACK
from systems.race.running import TIRED

WIDTH = 196
TITLE_HEIGHT = 38
ROW_HEIGHT = 27
GAUGE_HEIGHT = 62
NUMBER_WIDTH = 28
EDGE = 7
LETTERBOX_HEIGHT = 52
SLIDE_ROWS_PER_SECOND = 5

TITLE = Face(20, "SemiBold")
NAME = Face(18, "Medium")


class ScoreboardView:
    def __init__(self) -> None:
        self._backing = Latest[Layer]()
        self._rows = Latest[list[pygame.Surface]]()
        self._gauge = Latest[Layer]()
        self._heights: dict[tuple[str, int], float] = {}
        self._seconds = 0.0

    def draw(
        self,
        surface: pygame.Surface,
        pen: Pen,
        board: Scoreboard,
        area: pygame.Rect,
        seconds: float,
        *,
        still: bool,
    ) -> None:
        """In the area's top left corner, with as many rows as there is room for."""
        fixed = pen.px(TITLE_HEIGHT + 2 * EDGE + (GAUGE_HEIGHT if board.gauge else 0))
        room = (area.height - fixed) // pen.px(ROW_HEIGHT)
        if room < 1:
            return
        places = _shown_places(board, room)
        backing = self._backing.get(
            (pen, board.title, board.replay, places, area.topleft),
            lambda: _paint_backing(pen, board, places, area),
        )
        surface.blit(backing.image, backing.rect)
        rows = self._rows.get(
            (pen, replace(board, gauge=None), places),
            lambda: [_paint_row(pen, board.rows[at], at == board.marked) for at in places],
        )
        heights = self._slide([board.rows[at] for at in places], seconds, still)
        left, top = area.x + pen.px(EDGE + NUMBER_WIDTH), area.y + pen.px(TITLE_HEIGHT + EDGE)
        # Whoever overtakes passes in front.
        for image, height in reversed(list(zip(rows, heights, strict=True))):
            surface.blit(image, (left, top + round(height * pen.px(ROW_HEIGHT))))
        if gauge := board.gauge:
            box = backing.rect.move_to(top=backing.rect.bottom, height=pen.px(GAUGE_HEIGHT))
            layer = self._gauge.get((pen, gauge, box), lambda: _paint_gauge(pen, *gauge, box))
            surface.blit(layer.image, layer.rect)

    def _slide(self, names: list[str], seconds: float, still: bool) -> list[float]:
        """How many rows down each name is, on its way to its place."""
        most = abs(seconds - self._seconds) * SLIDE_ROWS_PER_SECOND
        before, self._heights, self._seconds = self._heights, {}, seconds
        for row, name in enumerate(names):
            key = name, names[:row].count(name)
            was = row if still else min(before.get(key, row), len(names) - 1)
            self._heights[key] = min(max(row, was - most), was + most)
        return list(self._heights.values())


def letterbox(surface: pygame.Surface, pen: Pen) -> None:
    bar = surface.get_rect(height=pen.px(LETTERBOX_HEIGHT))
    surface.fill(BLACK, bar)
    surface.fill(BLACK, bar.move_to(bottom=surface.height))


def _shown_places(board: Scoreboard, room: int) -> list[int]:
    """The leaders, and always the marked row."""
    places = list(range(len(board.rows)))[:room]
    if board.marked is not None and board.marked not in places:
        places[-1] = board.marked
    return places


def _paint_backing(pen: Pen, board: Scoreboard, places: list[int], area: pygame.Rect) -> Layer:
    theme, edge, row = pen.theme, pen.px(EDGE), pen.px(ROW_HEIGHT)
    head = pygame.Rect(0, 0, pen.px(WIDTH), pen.px(TITLE_HEIGHT))
    body = head.move_to(top=head.bottom, height=len(places) * row + 2 * edge)
    layer = Layer(head.union(body).move(area.topleft))
    wood = theme.commentary if board.replay else theme.wood
    shapes.plate(pen, layer.image, head, wood)
    _write(pen, layer.image, board.title, TITLE, head.inflate(-2 * edge, 0), wood.ink, CENTRE)
    shapes.slip(pen, layer.image, body)
    for index, place in enumerate(places):
        box = pygame.Rect(edge, body.y + edge + index * row, pen.px(NUMBER_WIDTH), row)
        _write(pen, layer.image, str(place + 1), TITLE, box, theme.soft_ink, CENTRE)
    return layer


def _paint_row(pen: Pen, name: str, marked: bool) -> pygame.Surface:
    theme = pen.theme
    size = pen.px(WIDTH - 2 * EDGE - NUMBER_WIDTH), pen.px(ROW_HEIGHT)
    image = pygame.Surface(size, pygame.SRCALPHA)
    box = shapes.inset(image.get_rect(), pen.px(1))
    fill, edge = (theme.focus, theme.accent) if marked else (theme.shade, theme.shade)
    shapes.tile(pen, image, box, fill, edge)
    ink = theme.focus_ink if marked else theme.ink
    _write(pen, image, name, NAME, box.inflate(-2 * pen.px(EDGE), 0), ink, LEFT)
    return image


def _paint_gauge(pen: Pen, pace: str, stamina: float, box: pygame.Rect) -> Layer:
    theme, layer = pen.theme, Layer(box)
    shapes.slip(pen, layer.image, layer.image.get_rect())
    inside = shapes.inset(layer.image.get_rect(), pen.px(EDGE + 3))
    _write(pen, layer.image, pace, NAME, inside.move_to(height=pen.px(22)), theme.ink, CENTRE)
    bar = inside.move_to(height=pen.px(18)).move_to(bottom=inside.bottom)
    shapes.tile(pen, layer.image, bar, theme.shade, theme.ink)
    full = shapes.inset(bar, pen.px(4))
    colour = theme.accent if stamina < TIRED else theme.filled
    layer.image.fill(colour, full.move_to(width=round(full.width * stamina)))
    return layer


def _write(
    pen: Pen,
    image: pygame.Surface,
    text: str,
    face: Face,
    box: pygame.Rect,
    ink: Colour,
    align: float,
) -> None:
    fit(pen, text, face, box.width, box.height).draw(image, box, ink, align, 0)
