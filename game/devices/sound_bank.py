"""The files of assets/sounds/, decoded before the first frame."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from itertools import cycle
from pathlib import Path
from typing import Generic, TypeVar

from game.folders import ASSETS

T = TypeVar("T")


class SoundBank(Generic[T]):
    """Files such as step_wood.1.wav and step_wood.2.wav are takes of one sound, played in turn."""

    def __init__(self, decode: Callable[[Path], T]) -> None:
        takes = defaultdict(list)
        for path in sorted((ASSETS / "sounds").iterdir()):
            if path.suffix in (".wav", ".ogg"):
                takes[path.name.partition(".")[0]].append(decode(path))
        self._takes: dict[str, Iterator[T]] = {
            name: cycle(sounds) for name, sounds in takes.items()
        }

    def take(self, name: str) -> T | None:
        """None if there is no such file, as for a ground that an author has made up."""
        return next(self._takes[name]) if name in self._takes else None
