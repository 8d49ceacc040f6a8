"""Plays the game with no window, on a virtual clock."""

from collections.abc import Mapping
from concurrent.futures import Future, wait
from contextlib import ExitStack
from datetime import UTC, datetime
from functools import cached_property
from os import PathLike
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, Self, TypeVar

import esper
import pygame

from components.face import BLENDSHAPES, Viseme
from components.intents import Action, Input, Intent, Typed
from components.lines import Line
from components.people import Alive
from components.plan import Plan, Sentence
from components.sounds import Sounded
from components.subtitle import Subtitle
from components.units import FRAME_SECONDS, FRAMES_PER_SECOND
from components.voice import Clip, Voice
from game.content.loader import load_world
from game.devices.controls import Controls
from game.devices.silence import Silence
from game.folders import DEMO, Home
from game.languages import Languages
from game.loop import DEFAULT_SLOT, Game
from game.preferences import Preferences
from game.shell import Outside
from game.view.view import WINDOW_SIZE, View
from game.voices.studio import Studio
from systems.commentary.commentary_queue import enqueue
from systems.play.player import player_body
from systems.ports import Urgency
from systems.speech.speaking import say
from systems.stage import Stage
from systems.world import idler, levels
from systems.world.simulation import Simulation
from systems.world.snapshot import Record, record_of, snapshot

T = TypeVar("T")


class PatientStudio(Studio):
    """A frame waits for its speech, so a run does not depend on the machine's speed."""

    def request(
        self, sentence: Sentence, voice: Voice, urgency: Urgency = Urgency.NOW
    ) -> Future[Clip | None]:
        return _awaited(super().request(sentence, voice, urgency), urgency)

    def recording(
        self, file: str, plan: Plan, language: str, urgency: Urgency = Urgency.NOW
    ) -> Future[Clip | None]:
        return _awaited(super().recording(file, plan, language, urgency), urgency)


class Headless:
    """See docs/headless.md. An unknown id, or an absent or dead character, is a ValueError."""

    def __init__(
        self,
        world: str | PathLike[str] | None = None,
        *,
        home: str | PathLike[str] | Home | None = None,
        now: datetime | None = None,
        lang: str | None = None,
        settings: Mapping[str, object] | None = None,
        slot: str = DEFAULT_SLOT,
        title: bool = False,
        loudspeakers: Silence | None = None,
    ) -> None:
        self.now = now or datetime.now(UTC)
        self.lines: list[Line] = []
        self.sounds: list[Sounded] = []
        self._silence = loudspeakers or Silence()
        definition = load_world(Path(world or DEMO))
        with ExitStack() as stack:
            home = home or stack.enter_context(TemporaryDirectory())
            folders = home if isinstance(home, Home) else Home.inside(Path(home))
            wanted = {"engine": "espeak", "language": lang, **(settings or {})}
            tr = Languages(definition).translator(wanted["language"])
            preferences = Preferences(folders.settings, tr, wanted)
            chosen = preferences.settings
            self.studio = PatientStudio(folders.cache, chosen.engine)
            stack.callback(self.studio.close)
            outside = Outside(self.studio, self._silence, self._now, Controls(chosen).key_name)
            self._game = Game(definition, folders, preferences, outside, slot)
            stack.callback(self._game.close)
            self.stage.speaker.arbiter.history = self.lines
            self.stage.sounds.history = self.sounds
            if title:
                self._game.show_title()
            self._cleanup = stack.pop_all()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def close(self) -> None:
        """Save, and end the voice worker."""
        self._cleanup.close()

    # Time.

    def tick(self, frames: int = 1) -> None:
        for _ in range(frames):
            self._frame()

    def wait(self, seconds: float) -> None:
        self.tick(round(seconds * FRAMES_PER_SECOND))

    def skip(self, minutes: float) -> None:
        if minutes < 0:
            raise ValueError(f"Time only runs forwards, so {minutes} minutes cannot be skipped.")
        idler.pass_time(self.stage, minutes)
        self._game.play.show()

    # Input.

    def frame(self, given: Input) -> None:
        self._silence.advance(FRAME_SECONDS)
        self._game.frame(given)

    def press(self, action: str) -> None:
        self._frame(Action(action))
        while self.stage.running and player_body()[1].frames_left:
            self._frame()

    def type(self, text: str) -> None:
        self._frame(Typed(text))

    def hover(self, x: int, y: int) -> None:
        self._point((x, y), clicked=False)

    def click(self, x: int, y: int) -> None:
        self._point((x, y), clicked=True)

    # Shortcuts.

    def enter(self, place: str) -> None:
        stage = self.stage
        _find(stage.world.places, place, "place")
        levels.go_to(stage, place, exactly=True)
        self._game.play.show()

    def kill(self, who: str) -> None:
        esper.component_for_entity(self.entity(who), Alive).alive = False

    def say(self, who: str, text: str) -> None:
        self.entity(who)
        say(self.stage, who, text)

    def comment(self, voiceline: str, /, **context: object) -> None:
        enqueue(self.stage, voiceline, context)

    def save(self) -> None:
        self._game.play.write_save()

    # Looking.

    @property
    def stage(self) -> Stage:
        """All that the systems share. Reading it also makes this game esper's current world."""
        return self._game.stage

    @property
    def minute(self) -> int:
        return self.stage.state.minute

    @property
    def present(self) -> set[str]:
        return living_in(self.stage)

    @property
    def subtitle(self) -> str | None:
        self._game.play.focus()
        return next((" ".join(one.rows) for _, one in esper.get_component(Subtitle)), None)

    def entity(self, who: str) -> int:
        entity = self.stage.scene.entities.get(self._row(who))
        if entity is None or not _lives(entity):
            raise ValueError(f"{who!r} is not alive in this scene.")
        return entity

    def character(self, who: str) -> Record:
        return record_of(self._truth(), self._row(who))

    def snapshot(self) -> dict[str, Any]:
        return snapshot(self._truth())

    def mouth(self, who: str) -> dict[str, float]:
        weights = esper.component_for_entity(self.entity(who), Viseme).weights
        return dict(zip(BLENDSHAPES, weights.tolist(), strict=True))

    def draw(self, size: tuple[int, int] = WINDOW_SIZE) -> pygame.Surface:
        surface = pygame.Surface(size)
        self._view.draw(surface, self.stage)
        return surface

    @cached_property
    def _view(self) -> View:
        return View(self.stage.world)

    def _frame(self, *intents: Intent) -> None:
        self.frame(Input(list(intents)))

    def _point(self, pixel: tuple[int, int], *, clicked: bool) -> None:
        self.draw()
        pointed = self._view.locate(pixel, clicked=clicked)
        self._frame(*filter(None, [pointed]))

    def _row(self, who: str) -> int:
        return _find(self.stage.state.people.rows, who, "character")

    def _truth(self) -> Simulation:
        return levels.true_simulation(self.stage)

    def _now(self) -> datetime:
        if self.now.tzinfo is None:
            raise ValueError("`now` needs a time zone, as in datetime(2030, 1, 1, tzinfo=UTC).")
        return self.now


def living_in(stage: Stage) -> set[str]:
    cast = stage.simulation.village.characters
    return {cast[row].id for row, entity in stage.scene.entities.items() if _lives(entity)}


def _awaited(future: Future[Clip | None], urgency: Urgency) -> Future[Clip | None]:
    if urgency is not Urgency.AHEAD:
        wait([future])
    return future


def _lives(entity: int) -> bool:
    return esper.component_for_entity(entity, Alive).alive


def _find(table: Mapping[str, T], name: str, kind: str) -> T:
    if name not in table:
        raise ValueError(f"This world has no {kind} {name!r}.")
    return table[name]
