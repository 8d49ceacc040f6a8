"""The big title that stands over the scene."""

import pygame

from game.view.ui import shapes
from game.view.ui.block import CENTRE, fit
from game.view.ui.layer import Layer
from game.view.ui.pen import Face, Pen

TITLES = (Face(84, "Black"), Face(60, "Black"), Face(34, "Bold"))
"""The first that shows the whole title is used."""
PADDING = (48, 16)
ROPE_WIDTH = 9
PLANKS = 4


def paint_banner(pen: Pen, title: str, area: pygame.Rect, roll: int) -> Layer:
    """A signboard, hung by two ropes from the top of the window."""
    theme, wood, dot = pen.theme, pen.theme.wood, pen.px(shapes.DOT)
    across, down = (2 * pen.px(points) for points in PADDING)
    blocks = (fit(pen, title, face, area.width - across, area.height - down) for face in TITLES)
    for block in blocks:
        if block.shown == len(block.lines):
            break
    board = pygame.Rect(0, 0, block.width + across, block.height + down)
    board.bottom = area.bottom
    layer = Layer(pygame.Rect(0, 0, board.width, board.bottom).move_to(centerx=area.centerx))
    for x in (across // 2, board.width - across // 2):
        rope = pygame.Rect(x, 0, 0, board.top + dot).inflate(pen.px(ROPE_WIDTH), 0)
        layer.image.fill(wood.outline, rope)
        for y in range(0, rope.bottom, 3 * dot):
            layer.image.fill(wood.light, (rope.x + dot // 2, y, rope.width - dot, 2 * dot))
    shapes.frame(pen, layer.image, board, wood)
    face = shapes.inset(board, shapes.border(pen))
    layer.image.fill(wood.dark, face)
    for plank in range(PLANKS):
        seam = face.move_to(y=face.y + plank * face.height // PLANKS, height=dot)
        layer.image.fill(theme.shadow, seam)

    letters = pygame.Surface(layer.rect.size, pygame.SRCALPHA)
    block.draw(letters, board, theme.gold, CENTRE, roll)
    shadow = pygame.mask.from_surface(letters).to_surface(setcolor=theme.shadow, unsetcolor=None)
    for depth in range(1, 2 * dot):
        layer.image.blit(shadow, (depth // 2, depth))
    layer.image.blit(letters)
    return layer
