"""Puts a frame together at the art's own size, then scales it up to the window."""

from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import islice
from operator import itemgetter

import pygame
from pygame import Surface

from components.definitions.level import Cell, Level
from components.definitions.world import World
from components.scene import Figure, Scene
from components.settings import Settings
from game.view.scene.arrivals import arrivals
from game.view.scene.art import TILE, Art
from game.view.scene.camera import Camera
from game.view.scene.enlarger import Enlarger
from game.view.scene.fading import fade_before
from game.view.scene.ground import CHUNK, Ground
from game.view.scene.layout import Layout
from game.view.scene.lighting import ambient, lamps_are_lit, light_up
from game.view.scene.marker import draw_marker
from game.view.scene.own_people import WorldWardrobe
from game.view.scene.people import in_view, place_people
from game.view.scene.props import Patch, Placed, Props
from game.view.scene.weather import cover_ground, fill_air

ARRIVALS_PREPARED = 20  # whose chunks must all fit in CHUNKS_KEPT
LEVELS_KEPT = ARRIVALS_PREPARED + 1
FRAMES_PER_SECOND = 4  # of water, smoke, flames and animals
SPILL = 2 * TILE  # art pixels by which a prop or its light reaches past its cell
CARRIED_LIGHT = 34  # art pixels of radius round a figure, so that the player is never lost
DIMMED_GROUND = (176, 176, 184)  # in high contrast, to set off whatever stands on it


class SceneView:
    def __init__(self, world: World) -> None:
        self._world = world
        self._art = Art(world.tile_art)
        self._ground = Ground(self._art)
        self._wardrobe = WorldWardrobe(self._art, world)
        self._stage = lru_cache(LEVELS_KEPT)(self._set_stage)
        self._buffers = lru_cache(1)(_buffers)
        self._camera = Camera(0, 0, 0, 0, 1)
        self._layout: Layout | None = None
        self._aim: tuple[float, float] | None = None
        self._preparations: Iterator[object] = iter(())

    def draw(
        self,
        surface: Surface,
        scene: Scene,
        figures: Sequence[Figure],
        settings: Settings,
        antics: Mapping[int, str] | None = None,
    ) -> None:
        """`antics` are activities to draw for some rows of the crowd, in place of their own."""
        layout, props = self._stage(scene.level)
        camera = Camera.aimed(surface.size, (layout.width, layout.height), scene.camera)
        if layout is not self._layout:
            self._preparations = self._prepare_arrivals(scene, surface.size)
        self._layout, self._camera, self._aim = layout, camera, scene.camera
        canvas, scratch, enlarger = self._buffers(camera.width, camera.height, camera.scale)
        seconds = 0 if settings.reduced_motion else scene.seconds
        weather = scene.weather_in_view
        lit = lamps_are_lit(scene)
        props.follow(scene, lit)
        patches = [props.patch(*chunk) for chunk in camera.chunks(SPILL)]
        people = place_people(
            self._wardrobe, camera, layout, scene, figures, settings, antics or {}
        )

        self._draw_ground(canvas, layout)
        cover_ground(canvas, self._art, camera, weather)
        if settings.high_contrast:
            canvas.fill(DIMMED_GROUND, special_flags=pygame.BLEND_RGB_MULT)
        self._draw_in_depth(canvas, fade_before(_props_at(patches, seconds), figures) + people)
        fill_air(canvas, self._art, camera, weather, seconds, settings.high_contrast)
        colour = ambient(scene, settings.high_contrast)
        light_up(canvas, scratch, colour, self._lights(patches, figures if lit else ()))
        enlarger.draw(surface, canvas)

    def glides(self, scene: Scene) -> bool:
        """Whether the camera or a villager in view is on the move."""
        return scene.camera != self._aim or bool(
            (scene.crowd.walking & in_view(scene.crowd, self._camera)).any()
        )

    def prepare(self) -> bool:
        """Bake one piece of what is seen on coming through a door. False if none is left."""
        return next(self._preparations, None) is not None

    def mark(self, surface: Surface, point: tuple[float, float], *, tall: bool) -> None:
        """Point at a spot of the last frame."""
        draw_marker(surface, self.pixel_of(*point), self._camera.scale, tall)

    def cell_at(self, pixel: tuple[int, int]) -> Cell | None:
        """The level's cell under a window pixel in the last frame, if there is one."""
        cell = self._camera.cell_at(pixel)
        return cell if self._layout and self._layout.holds(*cell) else None

    def pixel_of(self, x: float, y: float) -> tuple[int, int]:
        """The window pixel at the middle of a cell in the last frame."""
        return self._camera.pixel_of(x, y)

    def _prepare_arrivals(self, scene: Scene, window: tuple[int, int]) -> Iterator[object]:
        for place in islice(arrivals(self._world, scene.level), ARRIVALS_PREPARED):
            layout, props = self._stage(self._world.levels[place.level])
            props.follow(scene, lamps_are_lit(scene))
            camera = Camera.aimed(window, (layout.width, layout.height), place.cells[0])
            yield from (self._ground.chunk(layout, *chunk) for chunk in camera.chunks())
            yield from (props.patch(*chunk) for chunk in camera.chunks(SPILL))

    def _set_stage(self, level: Level) -> tuple[Layout, Props]:
        layout = Layout(level, self._art)
        return layout, Props(layout, self._art, self._world.places)

    def _draw_ground(self, canvas: Surface, layout: Layout) -> None:
        camera, side = self._camera, CHUNK * TILE
        for column, row in camera.chunks():
            corner = (column * side - camera.left, row * side - camera.top)
            canvas.blit(self._ground.chunk(layout, column, row), corner)

    def _draw_in_depth(self, canvas: Surface, sprites: list[Placed]) -> None:
        left, top = self._camera.left, self._camera.top
        # The sort is stable, so someone in a doorway is drawn over the door.
        sprites.sort(key=itemgetter(0))
        canvas.fblits([(sprite, (x - left, y - top)) for _, sprite, x, y in sprites])

    def _lights(
        self, patches: list[Patch], figures: Sequence[Figure]
    ) -> list[tuple[int, int, int]]:
        lights = [light for patch in patches for light in patch.lights]
        lights += [
            (CARRIED_LIGHT, round(one.x * TILE) + TILE // 2, round(one.y * TILE)) for one in figures
        ]
        return [(radius, x - self._camera.left, y - self._camera.top) for radius, x, y in lights]


def _props_at(patches: list[Patch], seconds: float) -> list[Placed]:
    step = int(seconds * FRAMES_PER_SECOND)
    still = [prop for patch in patches for prop in patch.still]
    return still + [
        (depth, frames[step % len(frames)], x, y)
        for patch in patches
        for depth, frames, x, y in patch.moving
    ]


def _buffers(width: int, height: int, scale: int) -> tuple[Surface, Surface, Enlarger]:
    """The canvas, a scratch one for light, and what scales the canvas up."""
    return (
        Surface((width, height), depth=32),
        Surface((width, height), depth=32),
        Enlarger(width, height, scale),
    )
