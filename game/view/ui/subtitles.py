"""The subtitle box, with its name plate and the frame of the speaker's portrait."""

from dataclasses import dataclass

import pygame

from components.subtitle import Subtitle
from game.view.ui import shapes
from game.view.ui.block import CENTRE, fit
from game.view.ui.layer import Layer
from game.view.ui.pen import Face, Pen
from game.view.ui.theme import Wood

TEXT_SIZE = 29
SMALLEST_TEXT = 16
NAME_SIZE = 21
ROW_EMS = 21.5
"""The width of a row of 40 ordinary characters, with some to spare."""
ROWS = 2
PADDING = (24, 16)
PORTRAIT = 232
GAP = 8


@dataclass(frozen=True, slots=True)
class Caption:
    """A subtitle as painted."""

    layers: list[Layer]
    box: pygame.Rect
    top: int
    """Of the box and its name plate; the portrait may stand higher."""
    portrait: pygame.Rect | None


def paint_subtitle(
    pen: Pen, subtitle: Subtitle, area: pygame.Rect, size: float, with_portrait: bool, roll: int
) -> Caption:
    wood = pen.theme.commentary if subtitle.commentary else pen.theme.wood
    face = Face(round(TEXT_SIZE * size), "Medium")
    edges = [2 * (shapes.border(pen) + pen.px(points)) for points in PADDING]
    width = min(area.width, pen.px(ROW_EMS * face.size) + edges[0])
    least_height = ROWS * pen.line_height(face)
    face, lines = fit_rows(pen, subtitle.rows, face, width - edges[0])
    height = max(least_height, len(lines) * pen.line_height(face)) + edges[1]
    box = pygame.Rect(0, 0, width, height).move_to(midbottom=area.midbottom)
    portrait = _make_room(pen, box, area) if with_portrait else None

    layer = Layer(box)
    shapes.frame(pen, layer.image, layer.image.get_rect(), wood)
    write_rows(pen, layer.image, subtitle, lines, face, (edges[0] // 2, edges[1] // 2))
    if subtitle.waiting:
        corner = shapes.border(pen) + pen.px(16)
        centre = (width - corner, height - corner)
        shapes.arrow(layer.image, centre, (0, 1), pen.px(10), pen.theme.accent)
    layers = [layer]
    if subtitle.name:
        left = max(box.left, portrait.right if portrait else 0) + pen.px(24)
        room = pygame.Rect(left, box.top, box.right - left - pen.px(24), 0)
        layers.append(_paint_name(pen, subtitle.name, room, size, wood, roll))
    top = layers[-1].rect.top
    if portrait:
        layers.append(_paint_portrait_frame(pen, portrait, wood))
    return Caption(layers, box, top, portrait)


def fit_rows(
    pen: Pen, rows: tuple[str, ...], face: Face, width: int
) -> tuple[Face, list[tuple[int, str]]]:
    """Each line with the number of its row. Wide rows shrink first, and only then wrap."""
    while face.size > SMALLEST_TEXT and any(pen.width(row, face) > width for row in rows):
        face = Face(face.size - 1, face.weight)
    lines = [(n, line) for n, row in enumerate(rows) for line in pen.wrap(row, face, width)]
    return face, lines


def _make_room(pen: Pen, box: pygame.Rect, area: pygame.Rect) -> pygame.Rect:
    """The portrait stands beside the box, which moves over, or on it when the box is wide."""
    portrait = pygame.Rect(0, 0, pen.px(PORTRAIT), pen.px(PORTRAIT))
    needed = portrait.width + pen.px(GAP)
    if box.width + needed > area.width:
        return portrait.move_to(bottomleft=(box.left, box.top - pen.px(GAP)))
    box.x += needed // 2
    return portrait.move_to(bottomleft=(box.left - needed, box.bottom))


def write_rows(
    pen: Pen,
    image: pygame.Surface,
    subtitle: Subtitle,
    lines: list[tuple[int, str]],
    face: Face,
    corner: tuple[int, int],
) -> None:
    x, y = corner
    word_row, start, end = subtitle.word or (None, 0, 0)
    offset = 0
    for row, line in lines:
        if row == word_row:
            offset = subtitle.rows[row].index(line, offset)
            left, right = (pen.width(line[: max(0, at - offset)], face) for at in (start, end))
            _highlight(pen, image, pygame.Rect(x + left, y, right - left, pen.line_height(face)))
            offset += len(line)
        pen.write(image, line, face, pen.theme.ink, (x, y))
        y += pen.line_height(face)


def _highlight(pen: Pen, image: pygame.Surface, word: pygame.Rect) -> None:
    if word.width <= 0:
        return
    word = word.inflate(pen.px(6), 0)
    line = pen.px(shapes.DOT)
    shapes.notched(image, word, pen.theme.spoken, line)
    image.fill(pen.theme.accent, (word.x, word.bottom - line, word.width, line))


def _paint_name(
    pen: Pen, name: str, room: pygame.Rect, size: float, wood: Wood, roll: int
) -> Layer:
    face = Face(round(NAME_SIZE * size), "SemiBold")
    padding = 2 * pen.px(18)
    block = fit(pen, name, face, room.width - padding, pen.line_height(face))
    rect = pygame.Rect(room.left, 0, block.width + padding, pen.line_height(face) + pen.px(14))
    layer = Layer(rect.move_to(bottom=room.top + shapes.border(pen) + pen.px(3)))
    shapes.plate(pen, layer.image, layer.image.get_rect(), wood)
    block.draw(layer.image, layer.image.get_rect(), wood.ink, CENTRE, roll)
    return layer


def portrait_pixels(pen: Pen) -> int:
    """The side of the speaker's face."""
    return pen.px(PORTRAIT) - 2 * shapes.border(pen)


def _paint_portrait_frame(pen: Pen, rect: pygame.Rect, wood: Wood) -> Layer:
    layer = Layer(rect)
    shapes.frame(pen, layer.image, layer.image.get_rect(), wood)
    layer.portrait = shapes.inset(layer.image.get_rect(), shapes.border(pen))
    return layer
