"""A sound that has been played."""

from typing import NamedTuple


class Sounded(NamedTuple):
    name: str
    volume: float
    pan: float
    """From -1 at the left to 1 at the right."""
