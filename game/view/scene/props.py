"""Everything on the ground but people: buildings, plants, furniture, things and crops."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import lru_cache

from pygame import Surface

from components.definitions.level import Cell, Place
from components.definitions.rules import CropStage
from components.scene import Scene
from game.view.scene.art import ALONE, TILE, Art, Joins
from game.view.scene.ground import CHUNK, CHUNKS_KEPT
from game.view.scene.layout import BLOCK, Layout, scatter

GROWTH = ("sprouts", "young_crop", "tall_crop")
CROPS = {"ripe": "ripe_crop", "weeds": "weeds"}
DEPTH_SHIFT = {"ground": -2 * TILE, "flat": -TILE, "upright": 0, "overhead": 2 * TILE}
BEHIND_THE_ROOM = 100_000
"""Taken from the depth of what lies beyond a room, so that it covers no wall and nobody."""

Placed = tuple[int, Surface, int, int]
"""Depth, sprite, x and y, in art pixels of the level. The greatest depth is in front."""


@dataclass(slots=True)
class Patch:
    """The props of one chunk."""

    still: list[Placed] = field(default_factory=list)
    moving: list[tuple[int, list[Surface], int, int]] = field(default_factory=list)
    lights: list[tuple[int, int, int]] = field(default_factory=list)
    """Radius, x and y."""


class Props:
    def __init__(self, layout: Layout, art: Art, places: dict[str, Place]) -> None:
        self._layout = layout
        self._art = art
        self._places = places
        self._state: object = None
        self._lit = False
        self._extras: dict[Cell, list[str]] = {}
        self._locked: set[Cell] = set()
        self.patch = lru_cache(CHUNKS_KEPT)(self._gather)

    def follow(self, scene: Scene, lit: bool) -> None:
        """Start afresh if a thing, a lock, a crop or the lamps have changed."""
        looks = [(place, _crop_look(*crop)) for place, crop in scene.crops.items()]
        looks += [(thing.at, thing.look) for thing in scene.things.values()]
        locked = [thing.at for name, thing in scene.things.items() if name in scene.locked]
        if (looks, locked, lit) == self._state:
            return
        self._state = (looks, locked, lit)
        before = (self._extras, self._locked, self._lit)
        self._lit = lit
        self._locked = {cell for place in locked for cell in self._cells(place)}
        self._extras = defaultdict(list)
        for place, look in looks:
            for cell in self._cells(place):
                if look and look != self._layout.level.tiles[cell[1]][cell[0]]:
                    self._extras[cell].append(self._layout.drawn_as(look))
        # What has changed may lie in another level.
        if (self._extras, self._locked, self._lit) != before:
            self.patch.cache_clear()

    def _cells(self, place_id: str) -> tuple[Cell, ...]:
        place = self._places[place_id]
        return place.cells if place.level == self._layout.level.id else ()

    def _gather(self, column: int, row: int) -> Patch:
        patch = Patch()
        for y in range(row * CHUNK, (row + 1) * CHUNK):
            for x in range(column * CHUNK, (column + 1) * CHUNK):
                for tile in self._stack(x, y):
                    self._place(patch, self._as_now(tile, (x, y)), x, y)
        return patch

    def _stack(self, x: int, y: int) -> Iterator[str]:
        tile = self._layout.tile(x, y)
        style = self._art.styles[tile]
        if style.set_in and (host := self._layout.host(x, y)) != tile:
            yield host
        if style.layer != "ground":
            yield tile
        if style.plus:
            yield style.plus
        yield from self._extras.get((x, y), ())

    def _as_now(self, tile: str, cell: Cell) -> str:
        style = self._art.styles[tile]
        if style.shut and cell in self._locked:
            return style.shut
        return style.lit if style.lit and self._lit else tile

    def _place(self, patch: Patch, tile: str, x: int, y: int) -> None:
        art = self._art
        style = art.styles[tile]
        width, height = style.size
        left, top = x * TILE + (TILE - width) // 2, (y + 1) * TILE - height
        depth = y * TILE + DEPTH_SHIFT[style.layer]
        if self._layout.level.indoors and not self._layout.holds(x, y):
            depth -= BEHIND_THE_ROOM
        joins = ALONE
        if style.joins:
            joins = self._joins(style.joins, x, y)
            # A wall goes behind all else in its row, so that a wide door can overlap it.
            depth -= 1
        rows = art.row_counts[tile]
        row = self._depth(x, y, rows) if style.rows == "depth" else scatter(x, y) % rows
        if style.rows == "frames":
            start = 0 if style.joins else row
            frames = [art.sprite(tile, (start + step) % rows, joins) for step in range(rows)]
            patch.moving.append((depth, frames, left, top))
        else:
            patch.still.append((depth, art.sprite(tile, row, joins), left, top))
        if style.light:
            radius, lift = style.light
            patch.lights.append((radius, x * TILE + TILE // 2, (y + 1) * TILE - lift))

    def _group(self, x: int, y: int) -> str | None:
        style = self._art.styles[self._layout.tile(x, y)]
        return style.joins or style.set_in

    def _joins(self, group: str, x: int, y: int) -> Joins:
        return tuple([self._group(x + dx, y + dy) == group for dx, dy in BLOCK])

    def _depth(self, x: int, y: int, rows: int) -> int:
        """How many cells of the same group lie straight above, as far as the sheet goes."""
        group = self._group(x, y)
        return next((up for up in range(rows) if self._group(x, y - up - 1) != group), rows - 1)


def _crop_look(stage: CropStage, grown: float) -> str | None:
    if stage == "growing":
        return GROWTH[min(int(grown * len(GROWTH)), len(GROWTH) - 1)]
    return CROPS.get(stage)
