"""Routes, pins and flashes, on the scene."""

from collections.abc import Callable

import pygame

from game.view.inspector.colours import BACKING, TONES
from game.view.ui.pen import Face, Pen
from systems.inspector.report import Flash, Ground, Pin, Tone

TAG = Face(14, "Medium")
TAG_PADDING = 6
DIAMOND = 9
ROUTE_WIDTH = 3
FLASH_RADII = (30, 52)
PERSON_TILES = 1.3
"""From the middle of a person's tile to above their hat."""
CHEST_TILES = 0.3

Locate = Callable[[float, float], tuple[int, int]]


def draw_ground(
    surface: pygame.Surface, pen: Pen, ground: Ground, pixel_of: Locate, *, still: bool
) -> None:
    routes = [[pixel_of(*point) for point in route] for route in ground.routes]
    for colour, width in ((BACKING, ROUTE_WIDTH + 4), (TONES[Tone.GOOD], ROUTE_WIDTH)):
        for route in routes:
            pygame.draw.lines(surface, colour, False, route, pen.px(width))
            pygame.draw.aacircle(surface, colour, route[-1], pen.px(5 + width / 2))
    for flash in ground.flashes:
        _draw_flash(surface, pen, flash, pixel_of, still)
    tags: list[pygame.Rect] = []
    for pin in ground.pins:
        _draw_pin(surface, pen, pin, pixel_of, tags)


def _draw_flash(
    surface: pygame.Surface, pen: Pen, flash: Flash, pixel_of: Locate, still: bool
) -> None:
    (x, y), (least, most) = flash.at, FLASH_RADII
    radius = pen.px(least if still else least + (most - least) * flash.age)
    image = pygame.Surface((2 * radius, 2 * radius), pygame.SRCALPHA)
    pygame.draw.circle(image, (*TONES[flash.tone], 110), (radius, radius), radius)
    pygame.draw.circle(image, TONES[flash.tone], (radius, radius), radius, pen.px(4))
    image.set_alpha(round(255 * (1 - flash.age**2)))
    surface.blit(image, image.get_rect(center=pixel_of(x, y - CHEST_TILES)))


def _draw_pin(
    surface: pygame.Surface, pen: Pen, pin: Pin, pixel_of: Locate, tags: list[pygame.Rect]
) -> None:
    """A tag goes above its spot or else below it, and is left out if both are taken."""
    colour = TONES[pin.tone]
    x, y = pixel_of(pin.at[0], pin.at[1] - PERSON_TILES * pin.person)
    if not surface.get_rect().collidepoint(x, y):
        return
    clear = 0 if pin.person else pen.px(DIAMOND + 5)
    if not pin.person:
        for fill, r in ((BACKING, pen.px(DIAMOND + 3)), (colour, pen.px(DIAMOND))):
            pygame.draw.polygon(surface, fill, ((x - r, y), (x, y - r), (x + r, y), (x, y + r)))
    padding = pen.px(TAG_PADDING)
    tag = pygame.Rect(0, 0, pen.width(pin.label, TAG) + 2 * padding, pen.line_height(TAG) + 2)
    for spot in (tag.move_to(midbottom=(x, y - clear)), tag.move_to(midtop=(x, y + clear))):
        spot.clamp_ip(surface.get_rect())
        if spot.collidelist(tags) < 0:
            tags.append(spot)
            pygame.draw.rect(surface, BACKING, spot, border_radius=pen.px(4))
            pen.write(surface, pin.label, TAG, colour, (spot.x + padding, spot.y))
            return
