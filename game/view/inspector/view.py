"""Puts the inspector over the scene. The interface comes later, so no subtitle is ever covered."""

import pygame

from components.intents import Action
from game.view.inspector.marks import Locate, draw_ground
from game.view.inspector.panel import Panel
from game.view.ui.layer import Latest
from game.view.ui.pen import Pen
from game.view.ui.theme import WARM
from systems.stage import Stage

WIDTH = 284
TOP = 52
MARGIN = 8


class InspectorView:
    def __init__(self) -> None:
        self._pen = Latest[Pen]()
        self._panel = Latest[pygame.Surface]()

    def draw(self, surface: pygame.Surface, stage: Stage, pixel_of: Locate) -> None:
        if (inspection := stage.inspection) is None:
            return
        pen = self._pen.get(surface.size, lambda: Pen(surface.size, WARM))
        draw_ground(surface, pen, inspection.ground, pixel_of, still=stage.settings.reduced_motion)
        room = (pen.px(WIDTH), surface.height - pen.px(TOP + MARGIN))
        keys = (stage.host.key_name(Action.INSPECTOR), stage.host.key_name(Action.INSPECTOR_TEXT))
        page = (inspection.topic, inspection.sections, keys)
        panel = self._panel.get((pen, page), lambda: Panel(pen, room).paint(*page))
        surface.blit(panel, panel.get_rect(topright=(surface.width - pen.px(MARGIN), pen.px(TOP))))
