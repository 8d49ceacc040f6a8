"""The files of assets/sounds/, decoded before the first frame."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import cycle

import pygame

from game.folders import ASSETS


class SoundBank:
    """Files such as step_wood.1.wav and step_wood.2.wav are takes of one sound, played in turn."""

    def __init__(self) -> None:
        takes = defaultdict(list)
        for path in sorted((ASSETS / "sounds").iterdir()):
            if path.suffix in (".wav", ".ogg"):
                takes[path.name.partition(".")[0]].append(pygame.Sound(path))
        self._takes: dict[str, Iterator[pygame.Sound]] = {
            name: cycle(sounds) for name, sounds in takes.items()
        }

    def take(self, name: str) -> pygame.Sound | None:
        """None if there is no such file, as for a ground that an author has made up."""
        return next(self._takes[name]) if name in self._takes else None
