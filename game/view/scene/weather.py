"""Weather, as repeating pictures that drift over the scene."""

from typing import NamedTuple

from pygame import Surface

from game.view.scene.art import Art
from game.view.scene.camera import Camera


class Veil(NamedTuple):
    picture: str
    across: float
    """Art pixels a second."""
    down: float
    hops: float = 0
    """How often a second it moves, if it should jump and not glide."""


SPLASHES = Veil("splashes", 259, 371, hops=7)
VEILS = {
    "cloudy": (Veil("clouds", 5, 1),),
    "fog": (Veil("fog", 4, 0),),
    "rain": (SPLASHES, Veil("rain", -55, 220)),
    "storm": (Veil("clouds", -30, 4), SPLASHES, Veil("rain", -75, 300), Veil("rain", -58, 232)),
    "snow": (Veil("snow", -7, 24), Veil("snow", 5, 15)),
}
SETTLED = {"snow": Veil("frost", 0, 0)}
HAZES = ("clouds", "fog")  # left out in high contrast


def is_falling(weather: str) -> bool:
    return any(veil.picture not in HAZES for veil in VEILS.get(weather, ()))


def cover_ground(canvas: Surface, art: Art, camera: Camera, weather: str) -> None:
    if weather in SETTLED:
        _spread(canvas, art, camera, SETTLED[weather], 0)


def fill_air(
    canvas: Surface, art: Art, camera: Camera, weather: str, seconds: float, high_contrast: bool
) -> None:
    for veil in VEILS.get(weather, ()):
        if not (high_contrast and veil.picture in HAZES):
            _spread(canvas, art, camera, veil, seconds)


def _spread(canvas: Surface, art: Art, camera: Camera, veil: Veil, seconds: float) -> None:
    picture = art.sheet(f"weather/{veil.picture}")
    width, height = picture.size
    if veil.hops:
        seconds = int(seconds * veil.hops) / veil.hops
    left = (round(seconds * veil.across) - camera.left) % width - width
    top = (round(seconds * veil.down) - camera.top) % height - height
    xs, ys = range(left, camera.width, width), range(top, camera.height, height)
    canvas.fblits([(picture, (x, y)) for y in ys for x in xs])
