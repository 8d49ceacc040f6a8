"""Picks out the people in view, and poses them."""

from collections.abc import Mapping, Sequence
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from components.scene import Crowd, Facing, Figure, Scene
from components.settings import Settings
from game.view.scene.art import TILE
from game.view.scene.camera import Camera
from game.view.scene.layout import Layout
from game.view.scene.props import Placed
from game.view.scene.sleepers import SLEEP, SLEEP_WITHIN, sleepers
from game.view.scene.wardrobe import (
    HEIGHT,
    LEFT_STEP,
    RAISE,
    RIGHT_STEP,
    STAND,
    STRIKE,
    WIDTH,
    Pose,
    Wardrobe,
)

BEATS_PER_SECOND = 8
BAR = 16  # beats after which every motion repeats
POSES_KEPT = 8192
THRONG = 400  # people in view, past which only one to a cell is drawn

DASH, SLOW_DASH, STUMBLE = "dash", "slow dash", "stumble"
TICKS = 2  # to a beat. A dash has a frame for each.

WALK = (LEFT_STEP, STAND, RIGHT_STEP, STAND)
SWING = (RAISE,) * 4 + (STRIKE,) * 4
QUICK = (RAISE,) * 2 + (STRIKE,) * 2
PATIENT = (STAND,) * 12 + (STRIKE,) * 4
IDLE = ("", (STAND,))
WORK = {
    "plough": ("hoe", SWING),
    "patrol": ("spear", PATIENT),
    "fish": ("rod", (STRIKE,) * 13 + (RAISE,) * 3),
    "sweep": ("broom", QUICK),
    "hammer": ("hammer", QUICK),
    "smith": ("hammer", QUICK),
    "mine": ("pick", SWING),
    "herd": ("crook", PATIENT),
    "serve": ("tray", PATIENT),
    "bake": ("loaf", SWING),
    "chat": ("chatter", PATIENT),
    "run": ("", WALK),
    "cheer": ("flag", (RAISE,) * 6 + (STRIKE,) * 2),
    STUMBLE: ("stars", (STRIKE, RAISE)),
    SLEEP: ("snore", (STAND,)),
}
"""Each activity's tool, and its frames, one to a beat."""


def place_people(
    wardrobe: Wardrobe,
    camera: Camera,
    layout: Layout,
    scene: Scene,
    figures: Sequence[Figure],
    settings: Settings,
    antics: Mapping[int, str],
) -> list[Placed]:
    crowd = scene.crowd
    rows = _rows_to_draw(crowd, camera)
    antics = {**sleepers(scene, layout, rows.tolist(), figures), **antics}
    tick = int(scene.seconds * BEATS_PER_SECOND * TICKS)
    calm = settings.reduced_motion
    facings, afoot = crowd.facing.copy(), crowd.walking.copy()
    for row, way in crowd.ambling.items():
        facings[row], afoot[row] = way, True
    columns = (rows, facings[rows], afoot[rows], crowd.activity[rows])
    people = [
        (
            crowd.looks[row],
            # Each is out of step with the next, or a crowd would march.
            _pose(
                facing,
                walking,
                antics.get(row) or crowd.activities[activity],
                crowd.mouths.get(row, "X"),
                (tick + row * 5 * TICKS) % (BAR * TICKS),
                calm,
            ),
        )
        for row, facing, walking, activity in zip(*(c.tolist() for c in columns), strict=True)
    ]
    people += [
        (
            one.looks,
            _pose(one.facing, one.walking, one.activity, one.mouth, tick % (BAR * TICKS), calm),
        )
        for one in figures
    ]
    xs = _pixels(crowd.x[rows]).tolist() + [round(one.x * TILE) for one in figures]
    ys = _pixels(crowd.y[rows]).tolist() + [round(one.y * TILE) for one in figures]
    sprites = wardrobe.sprites(people, settings.high_contrast)
    dx, dy = (TILE - WIDTH) // 2, TILE - HEIGHT
    return [(y, sprite, x + dx, y + dy) for sprite, x, y in zip(sprites, xs, ys, strict=True)]


def _pixels(tiles: NDArray[np.float32]) -> NDArray[np.int64]:
    return np.rint(tiles * TILE).astype(np.int64)


def in_view(crowd: Crowd, camera: Camera) -> NDArray[np.bool_]:
    x, y = crowd.x * TILE - camera.left, crowd.y * TILE - camera.top
    across = (x > -WIDTH) & (x < camera.width + TILE)
    down = (y > -TILE) & (y < camera.height + HEIGHT - TILE)
    return crowd.here & across & down


def _rows_to_draw(crowd: Crowd, camera: Camera) -> NDArray[np.intp]:
    rows = np.flatnonzero(in_view(crowd, camera))
    if len(rows) <= THRONG:
        return rows
    cells = np.rint(crowd.y[rows]) * camera.width + np.rint(crowd.x[rows])
    speakers = rows[np.isin(rows, list(crowd.mouths))]
    return np.union1d(rows[np.unique(cells, return_index=True)[1]], speakers)


@lru_cache(POSES_KEPT)
def _pose(facing: int, walking: bool, activity: str, mouth: str, tick: int, calm: bool) -> Pose:
    beat = tick // TICKS
    if walking and activity in (DASH, SLOW_DASH):
        frame = WALK[(tick if activity == DASH else beat) % len(WALK)]
        return Pose(facing, frame, "" if calm else "dust", mouth)
    if activity == SLEEP_WITHIN:
        return Pose(Facing.DOWN, STAND, "snore", mouth, unseen=True)
    tool, frames = WORK.get(activity, IDLE)
    if walking:
        return Pose(facing, WALK[beat % len(WALK)], "" if tool == "snore" else tool, mouth)
    if tool == "snore":
        return Pose(Facing.DOWN, STAND, tool, mouth)
    return Pose(facing, frames[0 if calm else beat % len(frames)], tool, mouth)
