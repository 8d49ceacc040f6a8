"""Composes people from layered parts, many at once, and keeps the results."""

from collections.abc import Sequence
from itertools import islice
from typing import NamedTuple, get_args

import numpy as np
import pygame
from numpy.typing import NDArray
from pygame import Surface

from components.definitions.own_art import PERSON
from components.definitions.people import BLANK, Beard, Hair, Hat, Looks, Outfit
from game.view.scene.art import Art

WIDTH, HEIGHT = PERSON
FACINGS = 4
STAND, LEFT_STEP, RIGHT_STEP, RAISE, STRIKE = FRAMES = range(5)
DIP = (0, 1, 1, 0, 1)  # art pixels by which the head sinks in each frame
TOOLS = (
    "hoe",
    "spear",
    "rod",
    "broom",
    "hammer",
    "pick",
    "crook",
    "tray",
    "loaf",
    "snore",
    "flag",
    "dust",
    "stars",
    "chatter",
)
MOUTHS = "XABCDEFGH"
SPRITES_KEPT = 6000

# Palette indices with a meaning. From TINTS on come a shadow, a base and a highlight for each
# colour of a person's looks.
CLEAR, ERASE, SHADOW, OUTLINE, TINTS = range(5)
INKS = 64
SHADOW_ALPHA = 70
RAMP_GAIN = np.array([(0.72, 0.66, 0.74), (1, 1, 1), (0.86, 0.86, 0.86)])
RAMP_LIFT = np.array([(0, 0, 6), (0, 0, 0), (50, 48, 38)])
# The rows that are left out, to make children short and the old stooped.
SKIPPED_ROWS = {"child": (23, 24, 27, 29), "old": (23,)}

LAYERS = (
    [f"outfit_{outfit}" for outfit in (*get_args(Outfit), "quilt")],
    ["head_man", "head_woman", "head_asleep", "head_blank"],
    [f"beard_{beard}" for beard in get_args(Beard) if beard != "none"],
    [f"mouth_{mouth.lower()}" for mouth in MOUTHS],
    ["glasses"],
    [f"hair_{hair}" for hair in get_args(Hair) if hair != "bald"],
    [f"hat_{hat}" for hat in get_args(Hat) if hat != "none"],
    [f"tool_{tool}" for tool in TOOLS],
)


class Pose(NamedTuple):
    facing: int
    frame: int
    tool: str
    mouth: str
    unseen: bool = False
    """Only the tool is drawn."""


class Wardrobe:
    def __init__(self, art: Art) -> None:
        parts = [(layer, name) for layer, names in enumerate(LAYERS) for name in names]
        sheets = [_frames(art.image(f"people/{name}"), layer) for layer, name in parts]
        # Part 0 is empty, and stands for whatever a person has none of.
        self._parts = np.stack([np.zeros_like(sheets[0]), *sheets])
        self._numbers = {name: number for number, (_, name) in enumerate(parts, 1)}
        self._palette = _palette(art.image("people/head_man"))
        self._rows = {age: _kept_rows(skipped) for age, skipped in SKIPPED_ROWS.items()}
        # Hashing Looks is slow, so sprites go by its id, and hold it so that the id stays its own.
        self._sprites: dict[tuple[int, Pose, bool], tuple[Surface, Looks]] = {}

    def sprites(self, people: Sequence[tuple[Looks, Pose]], bold: bool) -> list[Surface]:
        """A sprite for each. Bold ones have a white outline."""
        kept = self._sprites
        for key in list(islice(kept, max(0, len(kept) - SPRITES_KEPT))):
            del kept[key]
        keys = [(id(looks), pose, bold) for looks, pose in people]
        missing = {key: one for key, one in zip(keys, people, strict=True) if key not in kept}
        if missing:
            images = self._compose(list(missing.values()), bold)
            for (key, (looks, _)), image in zip(missing.items(), images, strict=True):
                kept[key] = (
                    pygame.image.frombytes(image.tobytes(), (WIDTH, HEIGHT), "BGRA"),
                    looks,
                )
        return [kept[key][0] for key in keys]

    def _compose(self, people: list[tuple[Looks, Pose]], bold: bool) -> NDArray[np.uint32]:
        parts = np.array([[self._numbers.get(name, 0) for name in _worn(*one)] for one in people])
        poses = np.array([pose[:2] for _, pose in people])
        # A pixel's layer is in its high bits, so the greatest value is the one on top.
        inks = self._parts[parts, poses[:, :1], poses[:, 1:]].max(axis=1) & (INKS - 1)
        for age, rows in self._rows.items():
            aged = [looks.age == age for looks, _ in people]
            inks[aged] = inks[aged][:, rows]
        palettes = self._palettes([looks for looks, _ in people], bold)
        offsets: NDArray[np.intp] = inks + np.arange(len(people))[:, None, None] * INKS
        return palettes.take(offsets)

    def _palettes(self, everyone: list[Looks], bold: bool) -> NDArray[np.uint32]:
        colours = np.array(
            [(*a.skin, *a.eyes, *a.hair_colour, *a.hat_colour, *a.top, *a.bottom) for a in everyone]
        ).reshape(len(everyone), -1, 1, 3)
        ramps = (colours * RAMP_GAIN + RAMP_LIFT).clip(0, 255).reshape(len(everyone), -1, 3)
        palettes = np.tile(self._palette, (len(everyone), 1, 1))
        palettes[:, TINTS : TINTS + ramps.shape[1], :3] = ramps[..., ::-1]
        if bold:
            palettes[:, OUTLINE] = 255
        return palettes.view(np.uint32)


def _worn(looks: Looks, pose: Pose) -> tuple[str, ...]:
    if pose.unseen:
        return ("",) * (len(LAYERS) - 1) + (f"tool_{pose.tool}",)
    asleep = pose.tool == "snore"
    head = "woman" if looks.gender == "woman" else "man"
    if looks.skin == BLANK.skin and looks == BLANK:
        head = "blank"
    elif asleep:
        head = "asleep"
    return (
        "outfit_quilt" if asleep else f"outfit_{looks.outfit}",
        f"head_{head}",
        f"beard_{looks.beard}",
        "" if head == "blank" and pose.mouth == "X" else f"mouth_{pose.mouth.lower()}",
        "glasses" if looks.glasses else "",
        f"hair_{looks.hair}",
        "" if asleep else f"hat_{looks.hat}",
        f"tool_{pose.tool}",
    )


def _frames(sheet: Surface, layer: int) -> NDArray[np.uint16]:
    """An indexed sheet by facing, frame, y and x. One column alone moves with the head."""
    inks = pygame.surfarray.array2d(sheet).T.astype(np.uint16)
    inks[inks != CLEAR] += layer * INKS
    frames = inks.reshape(FACINGS, HEIGHT, -1, WIDTH).swapaxes(1, 2)
    if frames.shape[1] == len(FRAMES):
        return frames
    return np.concatenate([np.roll(frames, dip, axis=2) for dip in DIP], axis=1)


def _palette(sheet: Surface) -> NDArray[np.uint8]:
    palette = np.array([(c.b, c.g, c.r, 255) for c in sheet.get_palette()[:INKS]], np.uint8)
    palette[[CLEAR, ERASE]] = 0
    palette[SHADOW, 3] = SHADOW_ALPHA
    return palette


def _kept_rows(skipped: tuple[int, ...]) -> list[int]:
    return [0] * len(skipped) + [row for row in range(HEIGHT) if row not in skipped]
