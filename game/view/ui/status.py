"""The status bar, the prompt and the notices."""

import pygame

from components.page import Status
from game.view.ui import shapes
from game.view.ui.block import CENTRE, LEFT, Block, fit
from game.view.ui.layer import Layer
from game.view.ui.pen import Face, Pen

BAR_TOP = 6
BAR_HEIGHT = 40
MARGIN = 12
PADDING = 16
COIN_WIDTH = 28
FIELD_WIDTH = 200
"""The most that the day, the time, the weather or the gold may take."""
PROMPT_SIZE = (760, 84)
MOST_NOTICES = 3

PLACE = Face(21, "SemiBold")
FIELD = Face(19, "Medium")
PROMPT = Face(21, "Medium")
NOTICE = Face(19, "Medium")


def paint_bar(pen: Pen, status: Status, window: pygame.Rect, roll: int) -> list[Layer]:
    """The place stands at the left, and all else at the right."""
    bar = pygame.Rect(0, pen.px(BAR_TOP), window.width, pen.px(BAR_HEIGHT))
    bar.inflate_ip(-2 * pen.px(MARGIN), 0)
    fields = _paint_fields(pen, status, bar, roll)
    if not status.place:
        return [fields]
    padding = 2 * pen.px(PADDING)
    room = fields.rect.left - bar.left - padding - pen.px(MARGIN)
    name = fit(pen, status.place, PLACE, room, pen.line_height(PLACE))
    place = Layer(bar.move_to(width=name.width + padding))
    shapes.plate(pen, place.image, place.image.get_rect(), pen.theme.wood)
    name.draw(place.image, place.image.get_rect(), pen.theme.wood.ink, CENTRE, roll)
    return [place, fields]


def paint_prompt(pen: Pen, prompt: str, area: pygame.Rect, roll: int) -> Layer:
    block = fit(pen, prompt, PROMPT, *map(pen.px, PROMPT_SIZE))
    layer = Layer(_around(pen, block).move_to(midbottom=area.midbottom))
    shapes.plate(pen, layer.image, layer.image.get_rect(), pen.theme.wood)
    block.draw(layer.image, layer.image.get_rect(), pen.theme.wood.ink, CENTRE, roll)
    return layer


def paint_notices(pen: Pen, notices: tuple[str, ...], area: pygame.Rect, roll: int) -> list[Layer]:
    """The last few, stacked from the area's top right corner."""
    latest = notices[-MOST_NOTICES:]
    padding, gap = pen.px(PADDING), pen.px(6)
    layers, top = [], area.top
    for notice in latest:
        height = area.height // len(latest) - 2 * padding
        block = fit(pen, notice, NOTICE, area.width - 2 * padding, height)
        layer = Layer(_around(pen, block).move_to(topright=(area.right, top)))
        box = layer.image.get_rect()
        shapes.slip(pen, layer.image, box)
        block.draw(layer.image, shapes.inset(box, padding), pen.theme.ink, LEFT, roll)
        layers.append(layer)
        top = layer.rect.bottom + gap
    return layers


def gap_in(pen: Pen, bar: list[Layer], across: pygame.Rect) -> pygame.Rect:
    """The part of the bar's row between the place and the fields."""
    margin = pen.px(MARGIN)
    left = bar[0].rect.right + margin if len(bar) > 1 else across.left
    right = bar[-1].rect.left - margin if bar else across.right
    return pygame.Rect(left, pen.px(BAR_TOP), max(0, right - left), pen.px(BAR_HEIGHT))


def paint_notices_in_bar(pen: Pen, notices: tuple[str, ...], gap: pygame.Rect) -> list[Layer]:
    """Side by side, each on one line. Nothing if they do not all fit."""
    padding, layers, left = pen.px(PADDING), [], gap.left
    for notice in notices:
        block = fit(pen, notice, NOTICE, max(1, gap.right - left - 2 * padding), 1)
        if len(block.lines) != 1 or left + block.width + 2 * padding > gap.right:
            return []
        layer = Layer(gap.move_to(x=left, width=block.width + 2 * padding))
        box = layer.image.get_rect()
        shapes.tile(pen, layer.image, box, pen.theme.focus, pen.theme.wood.outline)
        block.draw(layer.image, box, pen.theme.focus_ink, CENTRE, 0)
        layers.append(layer)
        left = layer.rect.right + pen.px(6)
    return layers


def _paint_fields(pen: Pen, status: Status, bar: pygame.Rect, roll: int) -> Layer:
    texts = [text for text in (status.day, status.time, status.weather, status.gold) if text]
    blocks = [fit(pen, text, FIELD, pen.px(FIELD_WIDTH), pen.line_height(FIELD)) for text in texts]
    padding = pen.px(PADDING)
    coin = pen.px(COIN_WIDTH) if status.gold else 0
    width = sum(block.width + 2 * padding for block in blocks) + coin
    layer = Layer(bar.move_to(width=width).move_to(right=bar.right))
    shapes.slip(pen, layer.image, layer.image.get_rect())
    x = 0
    for block in blocks:
        if x:
            layer.image.fill(pen.theme.rule, (x, bar.height // 4, pen.px(2), bar.height // 2))
        if coin and block is blocks[-1]:
            shapes.coin(pen, layer.image, (x + padding + coin // 3, bar.height // 2))
            x += coin
        box = pygame.Rect(x + padding, 0, block.width, bar.height)
        block.draw(layer.image, box, pen.theme.ink, LEFT, roll)
        x = box.right + padding
    return layer


def _around(pen: Pen, block: Block) -> pygame.Rect:
    return pygame.Rect(0, 0, block.width + 2 * pen.px(PADDING), block.height + pen.px(22))
