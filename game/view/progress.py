"""Shows how far a long catch-up has come."""

import time

import pygame

from components.page import Control, Page, Role
from components.settings import Settings
from game.view.ui import Interface, Overlay
from systems.translation import Translator

PATIENCE_SECONDS = 0.3
REDRAW_SECONDS = 0.1
BACKDROP = (38, 30, 36)


class ProgressView:
    def __init__(self, tr: Translator, settings: Settings) -> None:
        self._tr = tr
        self._settings = settings
        self._interface = Interface()
        self._due = 0.0

    def show(self, fraction: float) -> None:
        now = time.perf_counter()
        if fraction == 0:
            self._due = now + PATIENCE_SECONDS
        surface = pygame.display.get_surface()
        if now < self._due or surface is None:
            return
        self._due = now + REDRAW_SECONDS
        bar = Control(self._tr("Time passes"), None, Role.SLIDER, f"{fraction:.0%}", fraction)
        page = Page(self._tr("While you were away"), controls=(bar,))
        surface.fill(BACKDROP)
        self._interface.draw(surface, Overlay(page), self._settings)
        pygame.display.flip()
        pygame.event.pump()
