"""Draws a frame: the scene, and the interface over it."""

from dataclasses import replace

import esper
import pygame

from components.definitions.people import PLAYER, Looks
from components.definitions.world import World
from components.face import Viseme
from components.intents import PointedAtCell, PointedAtControl
from components.page import Layout, Paper
from components.scene import Figure
from components.subtitle import Subtitle
from game.view.antics import runners_antics, singles_out_a_runner
from game.view.inspector import InspectorView
from game.view.labels import labels_of
from game.view.scene import SceneView
from game.view.scene.weather import is_falling
from game.view.studio import StudioView, without_page
from game.view.ui import Interface, Overlay
from systems.play.player import player_figure
from systems.play.screens.faces import TalkingFaces
from systems.play.status import status_of
from systems.stage import Stage
from systems.wayfinding.whereabouts import position

WINDOW_SIZE = (1280, 720)
NEIGHBOUR_STEPS = 3
HEAD_TILES = 1.5
"""From the middle of someone's tile to the top of their hat."""
FRAMES_IN_RAIN = 2
FRAMES_AT_REST = 4
"""Still more pictures a second than the quickest work has."""


class View:
    def __init__(self, world: World) -> None:
        self._world = world
        self._scene = SceneView(world)
        self._interface = Interface()
        self._studio = StudioView()
        self._inspector = InspectorView()

    def draw(self, surface: pygame.Surface, stage: Stage) -> None:
        if stage.world is not self._world:
            self._world, self._scene = stage.world, SceneView(stage.world)
        figures = [figure for _, figure in esper.get_component(Figure)]
        antics = runners_antics()
        if gait := antics.pop(PLAYER, None):
            figures = [replace(figure, activity=gait) for figure in figures]
        by_row = {stage.state.people.rows[who]: antic for who, antic in antics.items()}
        self._scene.draw(surface, stage.scene, figures, stage.settings, by_row)
        if (target := stage.guide.target) and (point := position(stage, target)):
            self._scene.mark(surface, point, tall=target.kind == "person")
        if stage.scene.spotlight and singles_out_a_runner():
            self._scene.mark(surface, stage.scene.spotlight, tall=True)
        if stage.scene.level.labels and not stage.inspection:
            self._draw_plaques(surface, stage)
        beside = self._inspector.draw(surface, stage, self._scene.pixel_of)
        overlay = self._with_bubble(stage, overlay_of(stage))
        self._studio.layers = []
        if isinstance(screen := stage.screens.top, TalkingFaces):
            self._studio.draw(beside, screen.portraits(), screen.page, overlay, stage.settings)
            overlay = without_page(overlay)
        self._interface.draw(beside, overlay, stage.settings)

    def _draw_plaques(self, surface: pygame.Surface, stage: Stage) -> None:
        pixel_of, player = self._scene.pixel_of, player_figure()
        plaques = [(name, pixel_of(*spot)) for name, spot in labels_of(stage)]
        left, top = pixel_of(player.x - 0.4, player.y - 1)
        right, bottom = pixel_of(player.x + 0.4, player.y + 0.4)
        body = pygame.Rect(left, top, right - left, bottom - top)
        self._interface.draw_plaques(surface, plaques, body, stage.settings)

    def _with_bubble(self, stage: Stage, overlay: Overlay) -> Overlay:
        """A bubble would cover a page or the inspector, so beside those the box is used."""
        row = overlay.subtitle.passer_by if overlay.subtitle else None
        if row is None or overlay.page or stage.inspection:
            return overlay
        x, y = stage.scene.crowd.x.item(row), stage.scene.crowd.y.item(row)
        return replace(overlay, head=self._scene.pixel_of(x, y - HEAD_TILES))

    def frames_to_a_picture(self, stage: Stage) -> int:
        """More than one while only weather, water, flames and work move."""
        if self._lively(stage):
            return 1
        return FRAMES_IN_RAIN if is_falling(stage.scene.weather_in_view) else FRAMES_AT_REST

    def _lively(self, stage: Stage) -> bool:
        return bool(
            stage.screens.top
            or not stage.speaker.arbiter.quiet
            or stage.scene.scoreboard
            or stage.inspection
            or any(figure.walking for _, figure in esper.get_component(Figure))
            or self._scene.glides(stage.scene)
        )

    def prepare(self, stage: Stage) -> bool:
        """Do a little of the work of frames to come. False if there was none to do."""
        faces = stage.world.player.looks, _neighbour(stage)
        return self._interface.prepare(*faces) or self._scene.prepare()

    def locate(
        self, pixel: tuple[int, int], *, clicked: bool = False
    ) -> PointedAtControl | PointedAtCell | None:
        """What lies under a pixel of the last frame drawn."""
        if control := self._interface.control_at(pixel) or self._studio.control_at(pixel):
            return replace(control, clicked=clicked)
        cell = self._scene.cell_at(pixel)
        return cell and PointedAtCell(cell, clicked)


def _neighbour(stage: Stage) -> Looks | None:
    """Whoever is the likeliest to be talked to next."""
    crowd, (x, y) = stage.scene.crowd, stage.state.player.cell
    steps = abs(crowd.x - x) + abs(crowd.y - y)
    (rows,) = (crowd.here & (steps <= NEIGHBOUR_STEPS)).nonzero()
    return crowd.looks[rows[steps[rows].argmin()]] if len(rows) else None


def overlay_of(stage: Stage) -> Overlay:
    screen = stage.screens.top
    page = screen.page if screen else None
    spoken = (pair for _, pair in esper.get_components(Subtitle, Viseme))
    subtitle, viseme = next(spoken, (screen.reminder if screen else None, None))
    if page and page.paper is Paper.LOG:
        # The line is on hold, and a fight needs the whole height.
        subtitle = None
    return Overlay(
        page=page,
        focus=screen.focus if screen else 0,
        status=None if page and page.layout is Layout.TITLE else status_of(stage),
        subtitle=subtitle,
        viseme=viseme,
        notices=stage.speaker.toasts.showing,
        seconds=stage.speaker.arbiter.seconds,
        scoreboard=stage.scene.scoreboard,
    )
