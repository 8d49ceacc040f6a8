"""Lets the player be seen through whatever stands in front of their face."""

from collections.abc import Sequence
from functools import lru_cache

from pygame import Surface

from components.scene import Figure
from game.view.scene.art import TILE
from game.view.scene.props import Placed

FACE = (TILE // 2, -3)  # art pixels from the corner of someone's cell
FADED_ALPHA = 100


def fade_before(props: list[Placed], figures: Sequence[Figure]) -> list[Placed]:
    for figure in figures:
        feet = round(figure.y * TILE)
        x, y = round(figure.x * TILE) + FACE[0], feet + FACE[1]
        props = [
            (depth, _faded(sprite), left, top)
            if depth > feet and top <= y and _covers(sprite, x - left, y - top)
            else (depth, sprite, left, top)
            for depth, sprite, left, top in props
        ]
    return props


def _covers(sprite: Surface, x: int, y: int) -> bool:
    return 0 <= x < sprite.width and y < sprite.height and sprite.get_at((x, y)).a > 0


@lru_cache(64)
def _faded(sprite: Surface) -> Surface:
    faded = sprite.copy()
    faded.set_alpha(FADED_ALPHA)
    return faded
