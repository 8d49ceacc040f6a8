"""The tour in a window."""

from collections.abc import Iterator, Sequence

import pygame

from components.definitions.world import World
from components.intents import Action, Input
from game.folders import Home
from game.loop import DEFAULT_SLOT
from game.tour.band import Band
from game.tour.director import SETTINGS, Director
from game.tour.script import Wing
from game.window import Window


class TourWindow(Window):
    """The script has the controls. The player can only leave."""

    def __init__(self, world: World, home: Home, wings: Sequence[Wing]) -> None:
        super().__init__(world, home, DEFAULT_SLOT, SETTINGS)
        self.game.show_title()
        self._director = Director(wings, lambda: self.game.stage)
        self._frames = self._director.frames()
        self._band = Band()

    def _inputs(self, frames: int) -> Iterator[Input]:
        if Action.BACK in self._read_input().intents:
            self.game.finished = True
        for _ in range(frames):
            given = next(self._frames, None)
            if given is None:
                self.game.finished = True
                return
            yield given

    def _read_input(self) -> Input:
        """Escape is never taken as typing, or as a key to be bound."""
        return self._controls.read(self._events(), False, self._view.locate)

    def _draw(self, surface: pygame.Surface) -> None:
        self._band.draw(surface, self._director.caption, self._view, self.game.stage)
