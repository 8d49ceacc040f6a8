"""A portrait that a world brings as a picture."""

import pygame

from components.face import BLENDSHAPES, Weights
from game.view.face.idle import Idle
from game.view.scene.art import decode

BACKDROP = (226, 214, 190)
SHUT_SHAPES = ("phoneme_p_b_m", "phoneme_f_v", "smile", "frown")
OPEN_SHAPES = [index for index, name in enumerate(BLENDSHAPES) if name not in SHUT_SHAPES]
SMOOTH_FROM = 100
"""Pixels to a side. A smaller picture is taken for pixel art, and keeps its hard edges."""


class OwnPortrait:
    """Square frames side by side, from a shut mouth to an open one."""

    def __init__(self, png: bytes, size: int) -> None:
        sheet = decode(png)
        side = sheet.height
        scale = pygame.transform.smoothscale if side >= SMOOTH_FROM else pygame.transform.scale
        self._frames = []
        for left in range(0, sheet.width, side):
            frame = pygame.Surface((size, size))
            frame.fill(BACKDROP)
            frame.blit(scale(sheet.subsurface(left, 0, side, side), frame.size))
            self._frames.append(frame)

    def paint_a_layer(self) -> bool:
        return False

    def picture(self, weights: Weights, idle: Idle) -> pygame.Surface:
        opening = min(1.0, float(weights[OPEN_SHAPES].sum()))
        return self._frames[round(opening * (len(self._frames) - 1))]
