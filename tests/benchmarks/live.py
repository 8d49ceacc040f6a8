"""The real window and mixer, in this process, with every frame and every clip timed."""

import os
import time
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

import numpy as np
import pygame

from game.content.loader import load_world
from game.devices.mixer import Mixer
from game.folders import Home
from game.window import Window
from tests.desktop import desktop

FRAME_MS = 1000 / 60


class Live(Window):
    def __init__(self, world, home, settings):
        self.began, self.work, self.played = [], [], []
        self.processor = []
        super().__init__(load_world(world), Home.inside(home), "main", settings)
        self.home = home

    def step(self, frames):
        self.began.append(time.perf_counter())
        used = time.thread_time()
        super().step(frames)
        self.processor.append((time.thread_time() - used) * 1000)
        self.work.append((time.perf_counter() - self.began[-1]) * 1000)

    def frames_since(self, first):
        """By the clock, and by the main thread's processor time, which a busy machine spares."""
        return f"{lateness(self.work[first:])} (processor: {spread(self.processor[first:])})"

    def wait(self, seconds):
        end = time.perf_counter() + seconds
        self.until(lambda: time.perf_counter() >= end)

    def until(self, happened):
        while not happened():
            self.next_frame()

    def key(self, scancode, *kinds):
        """Returns when the frame that reads it began."""
        for kind in kinds or (pygame.KEYDOWN, pygame.KEYUP):
            pygame.event.post(pygame.Event(kind, scancode=scancode, mod=0))
        self.next_frame()
        return self.began[-1]


@contextmanager
def live(world, prepare=lambda home: None, **settings):
    real_play = Mixer.play

    def play(mixer, clip, *placement):
        playback = real_play(mixer, clip, *placement)
        window.played.append((time.perf_counter(), clip))
        return playback

    with TemporaryDirectory() as folder, desktop(Path(folder)) as screen:
        prepare(Path(folder))
        with (
            patch.dict(os.environ, screen.environment),
            patch.object(Mixer, "play", play),
            Live(world, Path(folder), settings) as window,
        ):
            yield window


def spread(values, unit="ms"):
    median, high, worst = np.percentile(values, [50, 99, 100])
    return f"median {median:.1f} {unit}, 99th percentile {high:.1f}, worst {worst:.1f}"


def lateness(work):
    return f"{sum(ms > FRAME_MS for ms in work)} of {len(work)} late; {spread(work)}"
