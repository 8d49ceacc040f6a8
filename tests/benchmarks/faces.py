"""Times the viseme player and the portrait: python -m tests.benchmarks.faces"""

import time
from typing import get_args

import numpy as np
import pygame

from components.definitions.people import Beard, Hair, Hat, Looks
from components.face import Viseme
from components.voice import Mark
from game.view.face import Portraits
from systems.speech.viseme_player import VisemePlayer
from systems.speech.viseme_tables import TABLES

SIZES = (96, 220, 600)  # pixels
SOUND = 80  # milliseconds
FRAMES = 600


def milliseconds(action, *arguments):
    start = time.thread_time()
    action(*arguments)
    return (time.thread_time() - start) * 1000


def report(what, times):
    median, slow = np.percentile(times, [50, 95])
    print(f"{what}: median {median:.3f} ms, 95th percentile {slow:.3f} ms")


def main():
    names = list(TABLES["default"]) * 300
    player = VisemePlayer([Mark(i * SOUND, "viseme", name) for i, name in enumerate(names)])
    face = Viseme()
    report("pose", [milliseconds(player.pose, frame / 60, face) for frame in range(FRAMES)])

    beards = get_args(Beard)
    styles = [(hair, hat) for hair in get_args(Hair) for hat in get_args(Hat)]
    people = [
        Looks(hair=hair, hat=hat, beard=beards[seed % len(beards)], face=seed + 1)
        for seed, (hair, hat) in enumerate(styles)
    ]
    for size in SIZES:
        surface = pygame.Surface((size, size))
        draw = (Portraits().draw, surface, surface.get_rect())
        report(f"new face, {size} px", [milliseconds(*draw, p, face.weights, 0) for p in people])
        frames = []
        for frame in range(FRAMES):
            player.pose(frame / 60, face)
            frames.append(milliseconds(*draw, people[-1], face.weights, frame / 60))
        report(f"talking, {size} px", frames)


if __name__ == "__main__":
    main()
