"""Gives water a curving edge, whatever cells it fills."""

import numpy as np
import pygame
from pygame import Surface

from game.view.scene.art import TILE, Joins

WATERLINE = 0.5  # the wetness from which the water itself is drawn
FACING_SLOPE = 0.025  # wetness gained for each art pixel down, on a bank that faces the viewer


def draw_shore(cell: Surface, water: Surface, bands: Surface, wet: Joins) -> None:
    """Lay water over a cell. `bands` gives the edge's colours, from dry to wet."""
    along = (np.arange(TILE) + 0.5) / TILE
    # A quadratic B-spline reaches only the cells next door, and runs on smoothly into them.
    weights = np.array([(1 - along) ** 2 / 2, 0.5 + along * (1 - along), along**2 / 2])
    wetness = weights.T @ np.reshape(wet, (3, 3)).T @ weights
    columns = (wetness * bands.width).astype(int).clip(0, bands.width - 1)
    rows = (np.gradient(wetness, axis=1) < FACING_SLOPE).astype(int)
    edge = pygame.surfarray.array_alpha(bands)[columns, rows] > 0
    pixels = pygame.surfarray.pixels3d(cell)
    deep = wetness >= WATERLINE
    pixels[deep] = pygame.surfarray.array3d(water)[deep]
    pixels[edge] = pygame.surfarray.array3d(bands)[columns, rows][edge]
