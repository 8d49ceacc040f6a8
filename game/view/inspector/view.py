"""Puts the inspector over the scene, and leaves the rest of the window to the interface."""

import pygame

from components.intents import Action
from game.view.inspector.marks import Locate, draw_ground
from game.view.inspector.panel import Panel
from game.view.ui.layer import Latest
from game.view.ui.pen import Pen
from game.view.ui.theme import WARM
from systems.stage import Stage

WIDTH = 300
MARGIN = 6


class InspectorView:
    def __init__(self) -> None:
        self._pen = Latest[Pen]()
        self._panel = Latest[pygame.Surface]()

    def draw(self, surface: pygame.Surface, stage: Stage, pixel_of: Locate) -> pygame.Surface:
        """Returns the part that is left. It has the same corner, so the mouse needs no offset."""
        if (inspection := stage.inspection) is None:
            return surface
        pen = self._pen.get(surface.size, lambda: Pen(surface.size, WARM))
        draw_ground(surface, pen, inspection.ground, pixel_of, still=stage.settings.reduced_motion)
        room = (pen.px(WIDTH), surface.height - 2 * pen.px(MARGIN))
        keys = (stage.host.key_name(Action.INSPECTOR), stage.host.key_name(Action.INSPECTOR_TEXT))
        page = (inspection.topic, inspection.sections, keys)
        panel = self._panel.get((pen, page), lambda: Panel(pen, room).paint(*page))
        left = surface.width - pen.px(WIDTH + MARGIN)
        surface.blit(panel, (left, pen.px(MARGIN)))
        return surface.subsurface((0, 0, left, surface.height))
