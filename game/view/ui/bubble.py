"""What a villager calls out in passing. It hangs over their head, and waits for no answer."""

import pygame

from components.subtitle import Subtitle
from game.view.ui import shapes
from game.view.ui.layer import Layer
from game.view.ui.pen import Face, Pen
from game.view.ui.subtitles import fit_rows, write_rows

TEXT_SIZE = 24
NAME_SIZE = 17
PADDING = (16, 10)
TAIL = 12


def paint_bubble(pen: Pen, subtitle: Subtitle, area: pygame.Rect, size: float) -> Layer:
    across, down = map(pen.px, PADDING)
    room = area.width - 2 * across
    face, lines = fit_rows(pen, subtitle.rows, Face(round(TEXT_SIZE * size), "Medium"), room)
    name_face = Face(round(NAME_SIZE * size), "SemiBold")
    name = next(iter(pen.wrap(subtitle.name, name_face, room)), "")
    width = max([pen.width(name, name_face), *(pen.width(line, face) for _, line in lines)])
    top = down + pen.line_height(name_face)
    height = top + len(lines) * pen.line_height(face) + down
    layer = Layer(pygame.Rect(0, 0, width + 2 * across, height))
    shapes.tile(pen, layer.image, layer.image.get_rect(), pen.theme.paper, pen.theme.ink)
    pen.write(layer.image, name, name_face, pen.theme.soft_ink, (across, down))
    write_rows(pen, layer.image, subtitle, lines, face, (across, top))
    return layer


def hang_bubble(
    surface: pygame.Surface, pen: Pen, bubble: Layer, head: tuple[int, int], area: pygame.Rect
) -> None:
    """It stays in the window. If its speaker is not under it, it has no tail."""
    tail = pen.px(TAIL)
    wanted = bubble.rect.move_to(midbottom=(head[0], head[1] - tail))
    box = wanted.clamp(area)
    surface.blit(bubble.image, box)
    if box.bottom == wanted.bottom and box.left + tail < head[0] < box.right - tail:
        edge = pen.px(2)
        middle = (head[0], box.bottom + tail // 2 - edge)
        shapes.arrow(surface, middle, (0, 1), tail, pen.theme.ink)
        shapes.arrow(surface, (middle[0], middle[1] - edge), (0, 1), tail - edge, pen.theme.paper)
