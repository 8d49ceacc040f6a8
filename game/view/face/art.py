"""Reads the files in assets/face."""

import re
import tomllib
from collections.abc import Mapping
from functools import cache
from string import Template
from typing import Any

from components.errors import HearsayError
from game.folders import ASSETS

FILES = ("rig", "features", "head", "hair", "hats", "outfits")

_MIRROR = re.compile(r"<mirror>(.*?)</mirror>", re.DOTALL)
_BOTH_SIDES = r'\1<g transform="scale(-1 1)">\1</g>'


@cache
def read(name: str) -> dict[str, Any]:
    """One file's tables. Whatever stands inside <mirror> is drawn on both sides of the face."""
    path = ASSETS / "face" / f"{name}.toml"
    try:
        return tomllib.loads(_MIRROR.sub(_BOTH_SIDES, path.read_text(encoding="utf-8")))
    except (OSError, ValueError) as error:
        raise HearsayError(f"Cannot read {path}: {error}. Correct or restore it.") from error


def fill(markup: str, values: Mapping[str, str]) -> str:
    """Put colours and points in place of their $names."""
    try:
        return Template(markup).substitute(values)
    except KeyError as error:
        raise unknown_name(error) from error


def unknown_name(error: KeyError) -> HearsayError:
    return HearsayError(f"The art in {ASSETS / 'face'} needs {error}. Define it, or correct it.")
