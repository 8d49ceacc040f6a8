"""The pictures and sounds that a world brings with it."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal

import numpy as np
from numpy.typing import NDArray

TILE = 16  # art pixels
PERSON = (32, 36)  # art pixels of one frame
SHEET = (3, 4)  # frames across and down a person's sheet

Layer = Literal["ground", "flat", "upright", "overhead"]
OwnSounds = Mapping[str, tuple[NDArray[np.float32], ...]]
"""The takes of each sound: mono, at the voices' sample rate, from -1 to 1."""


@dataclass(frozen=True, slots=True)
class TileArt:
    png: bytes
    layer: Layer
    frames: int
    """They are stacked from top to bottom."""
    light: int
    """A radius in art pixels."""


def frames_in(width: int, height: int) -> tuple[int, int]:
    """Across and down a person's picture. One that is no larger than a frame is not a sheet."""
    return (1, 1) if width <= PERSON[0] and height <= PERSON[1] else SHEET
