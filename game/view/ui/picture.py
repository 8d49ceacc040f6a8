"""A poster's picture, fitted to its place."""

import io

import pygame


def fit_picture(png: bytes, room: tuple[int, int]) -> pygame.Surface:
    """A small one grows by a whole number, so that its pixels stay square."""
    loaded = pygame.image.load(io.BytesIO(png), "png")
    # Smooth scaling takes no picture with a palette.
    image = pygame.Surface(loaded.size, pygame.SRCALPHA)
    image.blit(loaded)
    factor = min(room[0] / image.width, room[1] / image.height)
    if factor >= 1:
        return pygame.transform.scale_by(image, int(factor))
    return pygame.transform.smoothscale(image, [max(1, side * factor) for side in image.size])
