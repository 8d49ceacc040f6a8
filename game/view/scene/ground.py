"""Bakes the ground, a square chunk at a time."""

from functools import lru_cache

import pygame
from pygame import Surface

from game.view.scene.art import SURROUNDED, TILE, Art
from game.view.scene.layout import Layout, scatter
from game.view.scene.shore import draw_shore

CHUNK = 4  # cells along a side
CHUNKS_KEPT = 1024
BLENDS_KEPT = 4096
VARIANTS = 8
SHADE = (43, 29, 62, 70)
SHADE_DEPTH = 4  # art pixels


class Ground:
    def __init__(self, art: Art) -> None:
        self._art = art
        self.chunk = lru_cache(CHUNKS_KEPT)(self._bake)
        self._blend = lru_cache(BLENDS_KEPT)(self._layer_up)
        self._shade = Surface((TILE, TILE), pygame.SRCALPHA)
        self._shade.fill(SHADE)

    def _bake(self, layout: Layout, column: int, row: int) -> Surface:
        left, top = column * CHUNK, row * CHUNK
        span = range(-1, CHUNK + 1)
        grounds = [tuple([layout.ground(left + x, top + y) for x in span]) for y in span]
        chunk = Surface((CHUNK * TILE, CHUNK * TILE), depth=32)
        for y in range(CHUNK):
            above, level, below = grounds[y : y + 3]
            for x in range(CHUNK):
                block = above[x : x + 3] + level[x : x + 3] + below[x : x + 3]
                variant = scatter(left + x, top + y) % VARIANTS
                chunk.blit(self._blend(block, variant), (x * TILE, y * TILE))
                if area := self._shaded(layout, left + x, top + y):
                    chunk.blit(self._shade, (x * TILE, y * TILE), area)
        if not (layout.level.indoors or layout.level.beyond):
            dapple = self._art.sheet("weather/dapple")
            chunk.blit(dapple, (-(left * TILE % dapple.width), -(top * TILE % dapple.height)))
        return chunk

    def _layer_up(self, block: tuple[str, ...], variant: int) -> Surface:
        """The middle cell of a 3x3 block: its own ground, with lower ones showing at its edges."""
        art = self._art
        ranks = [art.styles[tile].rank for tile in block]
        # A shore curves into the cells beside it too.
        layers = sorted(
            (rank, tile)
            for rank, tile in set(zip(ranks, block, strict=True))
            if rank <= ranks[4] or art.styles[tile].shore
        )
        cell = Surface((TILE, TILE), depth=32)
        for index, (rank, tile) in enumerate(layers):
            joins = tuple([other >= rank for other in ranks]) if index else SURROUNDED
            row = variant % art.row_counts[tile]
            if shore := art.styles[tile].shore:
                water = art.sprite(tile, row, SURROUNDED)
                draw_shore(cell, water, art.sheet(f"tiles/{shore}"), joins)
            else:
                cell.blit(art.sprite(tile, row, joins))
        return cell

    def _shaded(self, layout: Layout, x: int, y: int) -> tuple[int, int, int, int] | None:
        """The part of a cell that a wall above it, or to its left, keeps from the sun."""
        styles = self._art.styles
        if styles[layout.host(x, y - 1)].shade:
            return (0, 0, TILE, SHADE_DEPTH)
        if styles[layout.tile(x - 1, y)].shade:
            return (0, 0, SHADE_DEPTH, TILE)
        return None
