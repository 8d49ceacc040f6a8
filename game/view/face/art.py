"""Reads the files in assets/face."""

import re
import tomllib
from functools import cache
from typing import Any

from game.folders import ASSETS

_MIRROR = re.compile(r"<mirror>(.*?)</mirror>", re.DOTALL)
_BOTH_SIDES = r'\1<g transform="scale(-1 1)">\1</g>'


@cache
def read(name: str) -> dict[str, Any]:
    """One file's tables. Whatever stands inside <mirror> is drawn on both sides of the face."""
    text = (ASSETS / "face" / f"{name}.toml").read_text(encoding="utf-8")
    return tomllib.loads(_MIRROR.sub(_BOTH_SIDES, text))
