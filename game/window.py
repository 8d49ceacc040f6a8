"""Runs the game in a window."""

import gc
import os
import time
from collections.abc import Iterator, Mapping
from concurrent.futures import wait
from contextlib import ExitStack
from datetime import UTC, datetime
from typing import Self

import pygame

from components.definitions.world import Visit, World
from components.errors import HearsayError
from components.intents import Input
from components.units import FRAME_SECONDS
from game.devices.controls import Controls
from game.devices.mixer import Mixer
from game.devices.silence import Silence
from game.folders import Home
from game.languages import Languages
from game.loop import Game
from game.preferences import Preferences
from game.shell import Outside
from game.view.progress import ProgressView
from game.view.view import WINDOW_SIZE, View
from game.voices.studio import Studio
from systems.world import levels

MOST_FRAMES_AT_ONCE = 6
"""After a longer stall the game slows down rather than leaps."""
HANDOVER_SECONDS = 0.001
"""Lets a request reach its worker, which then works while the frame is drawn."""
LIGHT_FRAME_SECONDS = 0.005
"""A frame that takes less gives the rest of this to preparing what later frames will need."""
UNSEEN_DRIVERS = ("offscreen", "dummy")


class Window:
    def __init__(
        self, world: World, home: Home, slot: str | Visit, overrides: Mapping[str, object]
    ) -> None:
        languages = Languages(world)
        tr = languages.translator(overrides.get("language"))
        preferences = Preferences(home.settings, tr, overrides)
        settings = preferences.settings
        languages.switch(tr, settings.language)
        with ExitStack() as stack:
            stack.callback(pygame.quit)
            _open_display()
            studio = Studio(home.cache, settings.engine)
            stack.callback(studio.close)
            studio.warm_up()
            pygame.display.set_caption(world.title.replace("\0", ""))
            pygame.display.set_mode(WINDOW_SIZE, pygame.RESIZABLE)

            self._controls = Controls(settings)
            self._view = View(world)
            self._silence = Silence()
            mixer = Mixer.open()
            outside = Outside(
                studio,
                mixer or self._silence,
                lambda: datetime.now(UTC),
                self._controls.key_name,
                ProgressView(tr, settings).show,
            )
            self.game = Game(world, home, preferences, outside, slot)
            stack.callback(self.game.close)
            if mixer is None:
                self.game.stage.speaker.notify(
                    tr("No audio device was found, so lines are shown as subtitles.")
                )
            # A full collection would take four frames to look through all that has been loaded.
            gc.freeze()
            stack.callback(gc.unfreeze)
            self._cleanup = stack.pop_all()
        self._due = time.perf_counter()
        self._frames_at_rest = 0

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self._cleanup.close()

    def go_to(self, place: str) -> None:
        levels.go_to(self.game.stage, place)
        self.game.play.show()

    def run(self) -> None:
        """The simulation takes fixed steps, however long drawing takes."""
        with self:
            while not self.game.finished:
                self.next_frame()

    def next_frame(self) -> None:
        self._hurry_speech(self._due - time.perf_counter())
        time.sleep(max(0.0, self._due - time.perf_counter()))
        late = int((time.perf_counter() - self._due) / FRAME_SECONDS)
        self._due += (1 + late) * FRAME_SECONDS
        self.step(min(1 + late, MOST_FRAMES_AT_ONCE))

    def step(self, frames: int) -> None:
        began = time.perf_counter()
        for given in self._inputs(frames):
            self._silence.advance(FRAME_SECONDS)
            self.game.frame(given)
        self._hurry_speech(HANDOVER_SECONDS)
        if self._picture_is_due() and (surface := pygame.display.get_surface()):
            self._draw(surface)
            pygame.display.flip()
        self._prepare(until=began + LIGHT_FRAME_SECONDS)

    def _picture_is_due(self) -> bool:
        """The first frame at rest is drawn too, as it shows where things stopped."""
        frames = self._view.frames_to_a_picture(self.game.stage)
        due = self._frames_at_rest % frames == 0
        self._frames_at_rest = self._frames_at_rest + 1 if frames > 1 else 0
        return due

    def _prepare(self, until: float) -> None:
        while time.perf_counter() < until and self._view.prepare(self.game.stage):
            pass

    def _inputs(self, frames: int) -> Iterator[Input]:
        given = self._read_input()
        for _ in range(frames):
            yield given
            given = Input(held=given.held)

    def _draw(self, surface: pygame.Surface) -> None:
        self._view.draw(surface, self.game.stage)

    def _hurry_speech(self, seconds: float) -> None:
        """A line that is being made starts the moment it is ready, not at the next frame."""
        speaker = self.game.stage.speaker
        utterance = speaker.arbiter.speaking
        if utterance and (clip := speaker.delivery.awaited(utterance)):
            wait([clip], max(0.0, seconds))
            speaker.delivery.play_next(utterance)

    def _events(self) -> list[pygame.Event]:
        events = pygame.event.get()
        if any(event.type == pygame.QUIT for event in events):
            self.game.finished = True
        return events

    def _read_input(self) -> Input:
        events = self._events()
        screen = self.game.stage.screens.top
        if screen and screen.takes_any_key:
            return self._controls.read_any_key(events, self._view.locate)
        return self._controls.read(events, bool(screen and screen.typing), self._view.locate)


def _open_display() -> None:
    # With no display SDL falls back to a driver that shows nothing, and the game would seem hung.
    try:
        pygame.display.init()
        seen = pygame.display.get_driver() not in UNSEEN_DRIVERS
    except pygame.error as error:
        raise HearsayError(f"No window can be opened: {error}.") from None
    if not seen and not os.environ.get("SDL_VIDEODRIVER"):
        raise HearsayError(
            "There is no display to open a window on. Run this on a desktop. Without one, "
            "`hearsay tour --record tour.mp4` makes a video of the game playing itself."
        )
    if pygame.display.get_driver() == "x11":
        # X11 takes a frame through shared memory. Where OpenGL is software, its way takes 8 ms.
        os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
