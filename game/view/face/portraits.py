"""Draws a portrait: layers that are painted once, and the features that move between them."""

from functools import lru_cache
from string import Template
from typing import Any

import pygame

from components.definitions.people import BLANK, Looks
from components.face import Viseme, Weights
from game.view.face import art
from game.view.face.canvas import Canvas
from game.view.face.figure import figure
from game.view.face.idle import Idle, idle_at
from game.view.face.palette import palette
from game.view.face.rig import Points, load_rig, pick

KEPT_FACES = 8
KEPT_BACKDROPS = 8
BREATH_DEPTH = 1.6  # units by which the shoulders sink


class Portraits:
    """Draws anyone's talking portrait, and keeps the layers of the last few people."""

    def __init__(self) -> None:
        self._face = lru_cache(KEPT_FACES)(_Face)

    def draw(
        self,
        surface: pygame.Surface,
        rect: pygame.Rect,
        looks: Looks,
        weights: Weights,
        seconds: float,
        still: bool = False,
    ) -> None:
        """Fill a square. `seconds` drives blinks, glances and breath, unless `still`."""
        idle = Idle() if still else idle_at(seconds, looks.face)
        surface.blit(self._face(looks, min(rect.size)).picture(weights, idle), rect)


class _Feature:
    """The eyes or the mouth: something seen through an opening, with lids or lips over it."""

    def __init__(self, drawing: dict[str, Any], canvas: Canvas, colours: dict[str, str]) -> None:
        self._canvas = canvas
        self._area = canvas.area(drawing["box"])
        self._templates = [
            Template(Template(drawing[part]).safe_substitute(colours))
            for part in ("under", "opening", "inside", "over")
        ]
        self._names = {name for part in self._templates for name in part.get_identifiers()}
        self._painted_at: list[str] = []
        self._pictures: list[pygame.Surface] = []

    def draw(self, surface: pygame.Surface, places: dict[str, str]) -> None:
        wanted = [places[name] for name in self._names]
        if wanted != self._painted_at:
            under, opening, inside, over = (
                self._canvas.paint(part.substitute(places), self._area) for part in self._templates
            )
            inside.blit(opening, (0, 0), special_flags=pygame.BLEND_RGBA_MULT)
            self._painted_at, self._pictures = wanted, [under, inside, over]
        surface.fblits([(picture, self._area) for picture in self._pictures])


class _Face:
    """One person at one size."""

    def __init__(self, looks: Looks, size: int) -> None:
        head = art.read("head")
        colours = palette(looks)
        self._rig = load_rig(looks)
        self._canvas = Canvas(size, head["zoom"][looks.age])
        self._backdrop = _backdrop(pick(looks, "backdrop", head["backdrop"]["colours"]), size)
        self._picture = pygame.Surface((size, size))
        values = colours | _places(self._rig.pose(Viseme().weights, Idle()))
        self._layers = {
            name: self._canvas.layer(Template(markup).substitute(values))
            for name, markup in figure(looks).items()
        }
        drawings = [] if looks == BLANK else art.read("features").values()
        self._features = [_Feature(drawing, self._canvas, colours) for drawing in drawings]

    def picture(self, weights: Weights, idle: Idle) -> pygame.Surface:
        points = self._rig.pose(weights, idle)
        body = self._layers["body"]
        sunk = round(idle.breath * BREATH_DEPTH * self._canvas.scale)
        self._picture.blit(self._backdrop, (0, 0))
        self._picture.blit(*self._layers["back"])
        self._picture.blit(body.picture, body.area.move(0, sunk))
        self._draw_head(points)
        places = _places(points)
        for feature in self._features:
            feature.draw(self._picture, places)
        self._picture.blit(*self._layers["front"])
        return self._picture

    def _draw_head(self, points: Points) -> None:
        """Stretch the head below its hinge, so that chin and beard follow the jaw."""
        picture, area = self._layers["head"]
        hinge = self._canvas.row(points["hinge"][1]) - area.top
        drop = round(points["jaw_drop"][1] * self._canvas.scale)
        jaw = picture.subsurface(0, hinge, area.width, area.height - hinge)
        jaw = pygame.transform.smoothscale(jaw, (area.width, jaw.height + drop))
        self._picture.blit(picture, area, (0, 0, area.width, hinge))
        self._picture.blit(jaw, area.move(0, hinge))


@lru_cache(KEPT_BACKDROPS)
def _backdrop(colour: str, size: int) -> pygame.Surface:
    backdrop = pygame.Surface((size, size))
    backdrop.fill(colour)
    backdrop.blit(*Canvas(size).layer(art.read("head")["backdrop"]["art"]))
    return backdrop


def _places(points: Points) -> dict[str, str]:
    """Each point as SVG writes it. A name that ends in _ is the point's mirror image."""
    places = {}
    for name, (x, y) in points.items():
        places[name] = f"{x:g},{y:g}"
        places[f"{name}_"] = f"{-x:g},{y:g}"
    return places
