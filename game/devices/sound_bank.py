"""The files of assets/sounds/, decoded before the first frame, and a world's own sounds."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from itertools import cycle
from pathlib import Path
from typing import Generic, TypeVar

from components.definitions.own_art import OwnSounds
from game.folders import ASSETS
from game.voices.engine import Wave

T = TypeVar("T")


class SoundBank(Generic[T]):
    """Files such as step_wood.1.wav and step_wood.2.wav are takes of one sound, played in turn."""

    def __init__(self, decode: Callable[[Path], T]) -> None:
        takes = defaultdict(list)
        for path in sorted((ASSETS / "sounds").iterdir()):
            if path.suffix in (".wav", ".ogg"):
                takes[path.name.partition(".")[0]].append(decode(path))
        self._built_in: dict[str, Iterator[T]] = {
            name: cycle(sounds) for name, sounds in takes.items()
        }
        self._takes = self._built_in

    def use(self, own: OwnSounds, convert: Callable[[Wave], T]) -> None:
        converted = {name: cycle([*map(convert, waves)]) for name, waves in own.items()}
        self._takes = {**self._built_in, **converted}

    def take(self, name: str) -> T | None:
        """None if there is no such sound."""
        return next(self._takes[name]) if name in self._takes else None
