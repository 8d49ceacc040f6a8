"""Reads the game's art and a world's own, and cuts tile sheets into sprites."""

import io
import tomllib
from collections.abc import Mapping
from typing import Any, Literal

import pygame
from pygame import Surface

from components.definitions.base import Definition
from components.definitions.own_art import TILE as TILE
from components.definitions.own_art import Layer, TileArt
from components.errors import HearsayError
from game.folders import ASSETS

OWN_RANK = 100  # and up, so that no ground of the game's draws its edge over a world's
SEAM = 8  # art pixels from the top of a frame to where its upper and lower quarters meet
MIDDLE = 4  # the last column of a joined sheet, which has neighbours all round
UNKNOWN = "crate"  # stands in for a tile that has no art

Joins = tuple[bool, ...]
"""Whether each cell of a 3x3 block, in reading order, joins the one in the middle."""
ALONE: Joins = (False,) * 9
SURROUNDED: Joins = (True,) * 9


class Style(Definition):
    """How a tile is drawn. docs/art.md explains each key."""

    size: tuple[int, int] = (TILE, TILE)
    layer: Layer = "upright"
    rows: Literal["variants", "frames", "depth"] = "variants"
    rank: int = 0
    joins: str | None = None
    set_in: str | None = None
    on: str | None = None
    plus: str | None = None
    shore: str | None = None
    indoors: str | None = None
    lit: str | None = None
    shut: str | None = None
    light: tuple[int, int] | None = None
    shade: bool = False


class Art:
    """A world's own tiles come before the game's."""

    def __init__(self, own: Mapping[str, TileArt]) -> None:
        self._sheets: dict[str, Surface] = {}
        self._sprites: dict[tuple[str, int, tuple[int, ...]], Surface] = {}
        tables = tomllib.loads((ASSETS / "art" / "styles.toml").read_text(encoding="utf-8"))
        self.styles = {name: Style.model_validate(keys) for name, keys in tables.items()}
        # This reads every tile sheet now, so that entering a level never waits for the disk.
        self._tiles = {tile: self.sheet(f"tiles/{tile}") for tile in self.styles}
        for rank, (tile, art) in enumerate(own.items(), OWN_RANK):
            sheet = self._tiles[tile] = decode(art.png)
            self.styles[tile] = _own_style(art, sheet, self.styles.get(tile), rank)
        self.row_counts = {
            tile: self._tiles[tile].height // style.size[1] for tile, style in self.styles.items()
        }

    def image(self, name: str) -> Surface:
        """A PNG as it is stored, named like "people/head"."""
        try:
            return pygame.image.load(ASSETS / "art" / f"{name}.png")
        except (OSError, pygame.error) as error:
            message = (
                f"The picture {name}.png is missing or damaged. Put it back in the art folder."
            )
            raise HearsayError(message) from error

    def sheet(self, name: str) -> Surface:
        """A PNG in the pixel format that blits fastest, which needs no display."""
        if name not in self._sheets:
            self._sheets[name] = self.image(name).convert(Surface((1, 1), pygame.SRCALPHA))
        return self._sheets[name]

    def known(self, tile: str) -> str:
        return tile if tile in self.styles else UNKNOWN

    def sprite(self, tile: str, row: int, joins: Joins = ALONE) -> Surface:
        key = (tile, row, _columns(joins))
        if key not in self._sprites:
            self._sprites[key] = self._cut(*key)
        return self._sprites[key]

    def _cut(self, tile: str, row: int, columns: tuple[int, ...]) -> Surface:
        sheet = self._tiles[tile]
        width, height = self.styles[tile].size
        if sheet.width == width:
            return sheet.subsurface(0, row * height, width, height)
        sprite = Surface((width, height), pygame.SRCALPHA)
        half = width // 2
        quarters = [
            (x, y, tall) for y, tall in ((0, SEAM), (SEAM, height - SEAM)) for x in (0, half)
        ]
        for column, (x, y, tall) in zip(columns, quarters, strict=True):
            sprite.blit(sheet, (x, y), (column * width + x, row * height + y, half, tall))
        return sprite


def decode(png: bytes) -> Surface:
    """Whatever its kind of colour and transparency."""
    picture = pygame.image.load(io.BytesIO(png), "png")
    sheet = Surface(picture.size, pygame.SRCALPHA)
    sheet.blit(picture)
    return sheet


def _own_style(art: TileArt, sheet: Surface, replaced: Style | None, rank: int) -> Style:
    """It keeps the replaced tile's place among its neighbours, but none of its pictures."""
    height = sheet.height // art.frames
    kept: dict[str, Any] = {"rank": rank if art.layer == "ground" else 0}
    if replaced and replaced.layer == art.layer:
        kept = replaced.model_dump(include={"rank", "joins", "set_in", "on", "shade", "light"})
    if art.light:
        kept["light"] = art.light, height // 2
    rows = "frames" if art.frames > 1 else "variants"
    return Style.model_validate(
        {**kept, "size": (sheet.width, height), "layer": art.layer, "rows": rows}
    )


def _columns(joins: Joins) -> tuple[int, ...]:
    """The sheet column for each quarter of a cell, from the three neighbours that touch it."""
    north_west, north, north_east, west, _, east, south_west, south, south_east = joins
    return (
        MIDDLE if north and west and north_west else north + 2 * west,
        MIDDLE if north and east and north_east else north + 2 * east,
        MIDDLE if south and west and south_west else south + 2 * west,
        MIDDLE if south and east and south_east else south + 2 * east,
    )
