"""The tour as a video. It runs on the virtual clock, so it needs no display or audio device."""

from collections.abc import Callable, Sequence
from contextlib import closing
from pathlib import Path
from typing import IO

import pygame

from components.units import FRAMES_PER_SECOND
from game.devices.tape import Tape
from game.folders import Home
from game.headless import Headless
from game.tour.band import PICTURE_SIZE, Band
from game.tour.director import SETTINGS, Director
from game.tour.script import Wing
from game.tour.video import PICTURES_PER_SECOND, Video
from game.view.view import View

FRAMES_TO_A_PICTURE = FRAMES_PER_SECOND // PICTURES_PER_SECOND


def record(
    world: Path,
    home: Home,
    wings: Sequence[Wing],
    file: IO[bytes],
    progress: Callable[[int], object],
) -> float:
    """Tells `progress` how many stops are behind it. Returns the video's length in seconds."""
    settings = SETTINGS | {"engine": "auto"}
    with closing(Video(file, PICTURE_SIZE)) as video:
        tape = Tape(video.add_sound)
        with Headless(world, home=home, settings=settings, title=True, loudspeakers=tape) as game:
            director = Director(wings, lambda: game.stage)
            band, view = Band(), View(game.stage.world)
            surface = pygame.Surface(PICTURE_SIZE, depth=32)
            for frame, given in enumerate(director.frames()):
                # Drawn first: a frame mixes the sound that follows the picture before it.
                if frame % FRAMES_TO_A_PICTURE == 0:
                    band.draw(surface, director.caption, view, game.stage)
                    video.add_picture(surface)
                    progress(director.caption.number - 1)
                game.frame(given)
    return tape.now
