"""The tiles that every world can use, and those that one adds in tiles.toml and tiles/."""

import tomllib
from functools import cache
from typing import Annotated, NamedTuple

from pydantic import AfterValidator, Field, ValidationInfo

from components.definitions.base import Count, Definition, Keyword, Text
from components.definitions.level import Tile
from components.definitions.own_art import TILE, Layer, TileArt
from components.definitions.spelling import BadValueError, advise, fold, quoted, spaced
from game.content.checker import Checker, peek
from game.content.declarations import declare_file
from game.content.files import WorldFolder
from game.content.map_file import Mark
from game.content.own_art import Png, read_pngs
from game.folders import ASSETS

MAX_FRAME = (3 * TILE, 3 * TILE)  # art pixels; a larger one would vanish at the window's edge
MAX_FRAMES = 8
MAX_LIGHT = 2 * TILE  # art pixels, for the same reason
FOOTSTEP = "step_"


class Catalogue(NamedTuple):
    tiles: dict[str, Tile]
    legend: dict[str, str]
    """The tile of each mark that a map need not explain."""
    art: dict[str, TileArt]
    """The world's own."""
    has_every_mark: bool = True
    """Not if a mistake in tiles.toml may hide one."""


def _has_footsteps(ground: str, info: ValidationInfo) -> str:
    sounds = info.context.ids["sound"] if info.context else ()
    grounds = [name.removeprefix(FOOTSTEP) for name in sounds if name.startswith(FOOTSTEP)]
    if fold(ground) not in grounds:
        remedy = advise(ground, grounds, f"add the sound sounds/{FOOTSTEP}NAME.wav")
        raise BadValueError(f"there are no footsteps for {quoted(ground)}", remedy)
    return fold(ground)


class TileTable(Definition):
    """A tile whose picture is tiles/ID.png. One with a built-in's id changes that tile."""

    name: Text | None = None
    """What the narrator calls it. By default the id, with spaces for underscores."""
    walkable: bool | None = None
    """Whether people can stand on it. By default they cannot."""
    ground: Annotated[str, AfterValidator(_has_footsteps)] | None = None
    """Its footsteps: grass, dirt, stone, wood, sand, carpet, or NAME for sounds/step_NAME.wav."""
    mark: Mark | None = None
    """The character that stands for it in every map whose legend does not say otherwise."""
    layer: Keyword[Layer] | None = None
    """How it is drawn. By default ground if it is walkable, and otherwise upright."""
    frames: Annotated[Count, Field(ge=1, le=MAX_FRAMES)] = 1
    """How many pictures are stacked in its file: an animation, or a ground's variants."""
    light: Annotated[Count, Field(le=MAX_LIGHT)] = 0
    """The radius of its glow, in pixels. A ground has none."""


@cache
def catalogue() -> Catalogue:
    """The game's own."""
    tables = tomllib.loads((ASSETS / "tiles.toml").read_text(encoding="utf-8-sig"))
    return Catalogue(
        {id: Tile(each["name"], each["walkable"], each["ground"]) for id, each in tables.items()},
        {each["mark"]: id for id, each in tables.items() if "mark" in each},
        {},
    )


def load_tiles(checker: Checker, files: WorldFolder) -> Catalogue:
    """The game's and the world's, which are all put in scope. Sounds must be in scope already."""
    entries = declare_file(checker, "tile", files.file("tiles"))
    has_every_mark = ("tile", "") not in checker.scope.unread
    checker.scope.unread.discard(("tile", ""))  # The pictures still tell which there are.
    pngs = read_pngs(checker, files, "tiles")
    tables = dict.fromkeys(pngs, TileTable())
    marks: dict[str, str] = {}
    for id, spot, raw in entries:
        table = tables[fold(id)] = checker.check(TileTable, raw, spot) or TileTable()
        if table.mark is None and (peek(raw, "mark") or not isinstance(raw, dict)):
            has_every_mark = False
        drawn = table.model_fields_set & {"layer", "frames", "light"}
        if fold(id) not in pngs and (drawn or fold(id) not in catalogue().tiles):
            checker.report(spot, "this tile has no picture", f"draw it in tiles/{id}.png")
        if table.mark and marks.setdefault(table.mark, fold(id)) != fold(id):
            checker.report(spot.at("mark"), f"{marks[table.mark]} has this mark", "choose another")
    tiles = catalogue().tiles | {id: _tile(id, table) for id, table in tables.items()}
    checker.scope.ids["tile"] = {id: id for id in tiles}
    art = {id: _art(checker, id, tiles[id], tables[id], png) for id, png in pngs.items() if png}
    return Catalogue(tiles, catalogue().legend | marks, art, has_every_mark)


def _tile(id: str, table: TileTable) -> Tile:
    usual = catalogue().tiles.get(id, Tile(spaced(id), walkable=False, ground="stone"))
    return usual._replace(**table.model_dump(include=set(Tile._fields), exclude_none=True))


def _art(checker: Checker, id: str, tile: Tile, table: TileTable, png: Png) -> TileArt:
    layer = table.layer or _layers().get(id) or ("ground" if tile.walkable else "upright")
    if remedy := _misfit(png, layer, table.frames):
        checker.report(png.spot, f"this picture is {png.width} by {png.height} pixels", remedy)
    return TileArt(png.data, layer, table.frames, table.light)


def _misfit(png: Png, layer: Layer, frames: int) -> str | None:
    height, spare = divmod(png.height, frames)
    if spare:
        return f"its height must divide into {frames} frames"
    if layer == "ground" and (png.width, height) != (TILE, TILE):
        return f"each frame of a ground must be {TILE} by {TILE}: resize it, or set frames or layer"
    if png.width > MAX_FRAME[0] or height > MAX_FRAME[1]:
        return f"scale each frame down to at most {MAX_FRAME[0]} by {MAX_FRAME[1]}"
    return None


@cache
def _layers() -> dict[str, Layer]:
    styles = tomllib.loads((ASSETS / "art" / "styles.toml").read_text(encoding="utf-8"))
    return {id: style.get("layer", "upright") for id, style in styles.items()}
