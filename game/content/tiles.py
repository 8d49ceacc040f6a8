"""The tiles that every world can use."""

import tomllib
from functools import cache
from typing import NamedTuple

from components.definitions.level import Tile
from game.folders import ASSETS


class Catalogue(NamedTuple):
    tiles: dict[str, Tile]
    legend: dict[str, str]
    """The tile of each mark that a map need not explain."""


@cache
def catalogue() -> Catalogue:
    tables = tomllib.loads((ASSETS / "tiles.toml").read_text(encoding="utf-8-sig"))
    return Catalogue(
        {id: Tile(each["name"], each["walkable"], each["ground"]) for id, each in tables.items()},
        {each["mark"]: id for id, each in tables.items() if "mark" in each},
    )
