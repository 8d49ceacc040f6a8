"""Draws a portrait: layers that are painted once, and the features that move between them."""

from dataclasses import replace
from functools import lru_cache

import pygame

from components.definitions.people import BLANK, Looks
from components.face import Viseme, Weights
from game.view.face import art
from game.view.face.canvas import Canvas, Layer
from game.view.face.feature import Feature
from game.view.face.figure import figure
from game.view.face.idle import Idle, idle_at
from game.view.face.own_portrait import OwnPortrait
from game.view.face.palette import palette
from game.view.face.rig import Points, load_rig, pick, places

KEPT_FACES = 8
BREATH_DEPTH = 1.6  # units by which the shoulders sink
CAST_SHADOW = (70, 20, 44, 52)
CAST_SHADOW_OFFSET = (1.2, 3.2)  # units


class Portraits:
    """Draws anyone's talking portrait, and keeps the layers of the last few people."""

    def __init__(self) -> None:
        self._kept = lru_cache(KEPT_FACES)(_face_of)
        # Read now, so that no conversation's first frame waits for the disk.
        for name in art.FILES:
            art.read(name)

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
        if min(rect.size) <= 0:
            return
        face = self._face(looks, min(rect.size))
        surface.blit(face.picture(weights, Idle() if still else idle_at(seconds, looks.face)), rect)

    def prepare(self, looks: Looks, size: int) -> bool:
        """Paint one layer of a face that may soon be drawn. False if it is ready."""
        return size > 0 and self._face(looks, size).paint_a_layer()

    def _face(self, looks: Looks, size: int) -> "_Face | OwnPortrait":
        try:
            return self._kept(looks, size)
        except KeyError as error:
            raise art.unknown_name(error) from error


def _face_of(looks: Looks, size: int) -> "_Face | OwnPortrait":
    return OwnPortrait(looks.portrait, size) if looks.portrait else _Face(looks, size)


class _Face:
    """One person at one size."""

    def __init__(self, looks: Looks, size: int) -> None:
        head = art.read("head")
        self._upright = Canvas(size, head["zoom"][looks.age])
        self._canvas = replace(self._upright, tilt=pick(looks, "tilt", head["tilts"]))
        self._rig = load_rig(looks)
        self._colours = palette(looks)
        self._picture = pygame.Surface((size, size))
        self._back = pygame.Surface((size, size))
        self._back.fill(pick(looks, "backdrop", head["backdrop"]["colours"]))
        drawings = [] if looks == BLANK else art.read("features").values()
        self._features = [Feature(drawing, self._canvas) for drawing in drawings]
        values = self._colours | places(self._rig.pose(Viseme().weights, Idle()))
        markup = {layer: art.fill(text, values) for layer, text in figure(looks).items()}
        self._unpainted = list(markup.items())
        self._layers: dict[str, Layer] = {}

    def paint_a_layer(self) -> bool:
        """False if all were painted already."""
        if not self._unpainted:
            return False
        name, markup = self._unpainted.pop(0)
        layer = (self._upright if name == "body" else self._canvas).layer(markup)
        self._layers[name] = layer
        if name == "back":
            self._back.blits([_scenery(self._canvas.size), layer])
        elif name == "front":
            self._cast_shadow(layer, self._layers["head"])
        return True

    def picture(self, weights: Weights, idle: Idle) -> pygame.Surface:
        while self.paint_a_layer():
            pass
        body = self._layers["body"]
        points = self._rig.pose(weights, idle)
        sunk = round(idle.breath * BREATH_DEPTH * self._canvas.scale)
        self._picture.blit(self._back, (0, 0))
        self._picture.blit(body.picture, body.area.move(0, sunk))
        self._draw_head(points)
        values = self._colours | places(points)
        for feature in self._features:
            feature.draw(self._picture, values)
        self._picture.blit(*self._layers["front"])
        return self._picture

    def _cast_shadow(self, front: Layer, head: Layer) -> None:
        """Let hair, hat and glasses shade the skin behind them."""
        offset = pygame.Vector2(CAST_SHADOW_OFFSET) * self._canvas.scale
        shadow = pygame.Surface(head.area.size, pygame.SRCALPHA)
        shadow.blit(front.picture, offset + front.area.topleft - head.area.topleft)
        tint = pygame.Surface(shadow.size, pygame.SRCALPHA)
        tint.fill(CAST_SHADOW)
        for factor in (tint, head.picture):
            shadow.blit(factor, (0, 0), special_flags=pygame.BLEND_RGBA_MULT)
        head.picture.blit(shadow, (0, 0))

    def _draw_head(self, points: Points) -> None:
        """Stretch the head below its hinge, so that chin and beard follow the jaw."""
        picture, area = self._layers["head"]
        hinge = min(max(0, self._canvas.row(points["hinge"][1]) - area.top), area.height)
        drop = max(0, round(points["jaw_drop"][1] * self._canvas.scale))
        jaw = picture.subsurface(0, hinge, area.width, area.height - hinge)
        if drop and jaw.height > 1:
            jaw = pygame.transform.smoothscale(jaw, (area.width, jaw.height + drop))
        self._picture.blit(picture, area, (0, 0, area.width, hinge))
        self._picture.blit(jaw, area.move(0, hinge))


@lru_cache(KEPT_FACES)
def _scenery(size: int) -> Layer:
    return Canvas(size).layer(art.read("head")["backdrop"]["art"])
