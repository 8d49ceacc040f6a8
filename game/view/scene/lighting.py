"""The colour of the hour, and the pools of light round lamps and windows."""

from collections.abc import Iterable
from functools import lru_cache

import numpy as np
import pygame
from pygame import Color, Surface

from components.scene import Scene

NIGHT = (108, 120, 182)
DAY = (255, 255, 255)
SKY = {
    0: NIGHT,
    4.5: NIGHT,
    5.75: (220, 188, 208),
    6.75: (255, 230, 208),
    8: DAY,
    16.5: DAY,
    18: (255, 232, 192),
    19: (246, 194, 164),
    20: (164, 140, 186),
    21: NIGHT,
    24: NIGHT,
}
"""What the picture is multiplied by at each hour."""
OVERCAST = {
    "cloudy": (222, 226, 236),
    "rain": (180, 194, 220),
    "storm": (142, 154, 192),
    "snow": (232, 238, 255),
}
INDOORS = (250, 232, 208)
INDOORS_AFTER_DUSK = (206, 186, 190)
LAMPLIGHT = (255, 228, 168)
LAMPS_OUT, LAMPS_ON = 6.25, 18.75  # hours
GLOW_BANDS = 9
GLOW_STEPS = 8  # strengths of lamplight between day and night
FULL_GLOW_GREEN = 170  # the green of a light so dim that lamps are at full strength
CONTRAST_LIFT = 0.6  # how far high contrast takes any light towards day


def lamps_are_lit(scene: Scene) -> bool:
    dark = not LAMPS_OUT <= scene.hour < LAMPS_ON
    return dark or scene.weather_in_view == "storm"


def ambient(scene: Scene, high_contrast: bool) -> Color:
    room = INDOORS_AFTER_DUSK if lamps_are_lit(scene) else INDOORS
    colour = Color(room) if scene.level.indoors else _sky(round(scene.hour, 2), scene.weather)
    return colour.lerp(DAY, CONTRAST_LIFT) if high_contrast else colour


def light_up(
    canvas: Surface, scratch: Surface, colour: Color, lights: Iterable[tuple[int, int, int]]
) -> None:
    """Tint the canvas, less so near each light (a radius, x and y)."""
    if colour == Color(DAY):
        return
    darkness = (255 - colour.g) / (255 - FULL_GLOW_GREEN)
    strength = min(GLOW_STEPS, round(GLOW_STEPS * darkness))
    glows = [(_glow(radius, strength), (x - radius, y - radius)) for radius, x, y in lights]
    scratch.fill(colour)
    scratch.fblits(glows)
    canvas.blit(scratch, special_flags=pygame.BLEND_RGB_MULT)


@lru_cache(1)
def _sky(hour: float, weather: str) -> Color:
    clear = [np.interp(hour, list(SKY), channel) for channel in zip(*SKY.values(), strict=True)]
    dimmed = np.multiply(clear, OVERCAST.get(weather, DAY)) / 255
    # No weather makes it darker than night, which must stay legible.
    return Color(np.maximum(dimmed, NIGHT).round().astype(int).tolist())


@lru_cache(64)
def _glow(radius: int, strength: int) -> Surface:
    span = np.linspace(-1, 1, 2 * radius)
    nearness = (1 - np.hypot(span[:, None], span * 1.1)).clip(0)
    bands = np.round((nearness * 1.5).clip(0, 1) ** 1.3 * GLOW_BANDS) / GLOW_BANDS
    glow = Surface((2 * radius, 2 * radius), pygame.SRCALPHA)
    glow.fill(LAMPLIGHT)
    pygame.surfarray.pixels_alpha(glow)[:] = bands * 255 * strength / GLOW_STEPS
    return glow
