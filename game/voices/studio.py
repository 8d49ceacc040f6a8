"""Takes requests for speech, and finds an engine that can answer each."""

from collections.abc import Mapping
from concurrent.futures import Future
from dataclasses import dataclass, field
from functools import partial
from operator import methodcaller
from pathlib import Path

from components.errors import HearsayError
from components.plan import Plan, Sentence
from components.voice import Clip, Voice
from game.voices import natural
from game.voices.cache import DiskCache, MemoryCache
from game.voices.engine import ENGINES, EngineSpec, GaveWayError
from game.voices.jobs import Jobs, Step
from game.voices.lane import EngineLane, Lane
from game.voices.names import AUTO
from game.voices.problems import Problems, opening
from game.voices.recording_lane import RecordingLane
from game.voices.render import render
from game.voices.routing import route
from game.voices.worker import EngineError, Named
from systems.ports import Urgency

NOT_INSTALLED = "it is not downloaded yet. Run: hearsay voices --download"


@dataclass
class _Order:
    sentence: Sentence
    voice: Voice
    untried: list[str]
    is_automatic: bool
    failures: dict[str, Exception] = field(default_factory=dict)
    """By the engine's title."""

    @property
    def key(self) -> tuple[str, Sentence, Voice]:
        """Of the clip that the next engine would make."""
        return self.untried[0], self.sentence, self.voice


class Studio:
    """A Synthesiser. No thread or process exists until speech is first needed."""

    def __init__(
        self, cache: Path, engine: str = AUTO, engines: Mapping[str, EngineSpec] = ENGINES
    ) -> None:
        self._cache = cache.absolute()
        self._engines = engines
        self._lanes = {name: EngineLane(spec, cache) for name, spec in engines.items()}
        # Reads the disk, so that a cached line waits for no engine.
        self._desk = Lane("the voice cache")
        self._jobs = Jobs()
        self._problems = Problems()
        self._memory = MemoryCache()
        self._disk = DiskCache(cache)
        self._recordings = RecordingLane(cache, self._disk, self._problems)
        self.choose(engine)

    def choose(self, engine: str) -> None:
        """Applies to later requests, and gives engines that have failed another chance."""
        if engine != AUTO and engine not in self._lanes:
            names = ", ".join([AUTO, *self._lanes])
            raise HearsayError(f'There is no speech engine "{engine}". Choose from {names}.')
        self._chosen = engine
        for lane in self._lanes.values():
            lane.forgive()

    def warm_up(self) -> None:
        """Load the engines of instant voices and of the others, without waiting for them."""
        for voice in (Voice(instant=True), Voice()):
            name = route(self._engines, self._chosen, Sentence(""), voice)[0]
            models = natural.MODELS.values() if name == natural.NAME else [None]
            for model in models:
                step = Step(self._lanes[name], partial(self._load, name, model))
                self._jobs.ask((name, model), Urgency.NEXT, step)

    def request(
        self, sentence: Sentence, voice: Voice, urgency: Urgency = Urgency.NOW
    ) -> Future[Clip | None]:
        names = route(self._engines, self._chosen, sentence, voice)
        order = _Order(sentence, voice, list(names), self._chosen == AUTO)
        if clip := self._memory.get(order.key):
            future: Future[Clip | None] = Future()
            future.set_result(clip)
            return future
        return self._jobs.ask((names, sentence, voice), urgency, self._first_step(order))

    def recording(
        self, file: str, plan: Plan, language: str, urgency: Urgency = Urgency.NOW
    ) -> Future[Clip | None]:
        step = Step(self._recordings, partial(self._recordings.load, file, plan, language))
        return self._jobs.ask((file, plan, language), urgency, step)

    def voices(self) -> Future[dict[str, list[str]]]:
        """The names of voices, by each engine that can be used. Polly is asked only if chosen."""
        free = [name for name, spec in self._engines.items() if not spec.slow]
        names = [name for name in self._lanes if name in (*free, natural.NAME, self._chosen)]
        step = self._listing(names, {})
        return self._jobs.ask(("voices", *names), Urgency.NEXT, step, if_closed={})

    def take_problems(self) -> list[str]:
        return self._problems.take()

    def close(self) -> None:
        """End the workers. Requests still open, and later ones, give None."""
        self._problems.close()
        self._jobs.close()
        for lane in (*self._lanes.values(), self._recordings, self._desk):
            lane.close()
        self._memory = MemoryCache()

    def _is_missing(self, name: str) -> bool:
        return name == natural.NAME and not natural.installed(self._cache)

    def _load(self, name: str, model: str | None) -> None:
        """If the engine fails to load, the first sentence will tell."""
        if not self._is_missing(name):
            self._lanes[name].attempt(methodcaller("load", model) if model else bool)

    def _listing(self, names: list[str], found: dict[str, list[str]]) -> Step:
        name, lane = names[0], self._lanes[names[0]]

        def ask() -> object:
            if not self._is_missing(name) and (voices := lane.attempt(Named(lane.spec.lister))):
                found[name] = voices
            return self._listing(names[1:], found) if names[1:] else found

        return Step(lane, ask)

    def _first_step(self, order: _Order) -> Step:
        lane = self._lanes[order.untried[0]]
        if lane.spec.slow:
            return Step(self._desk, partial(self._look_up, order))
        return Step(lane, partial(self._make, order))

    def _look_up(self, order: _Order) -> Step | Clip | None:
        name = order.untried[0]
        if self._is_missing(name):
            return self._pass_on(order, None if order.is_automatic else HearsayError(NOT_INSTALLED))
        if clip := self._disk.get(self._disk_key(order)):
            return self._deliver(order, clip)
        return Step(self._lanes[name], partial(self._make, order))

    def _make(self, order: _Order) -> Step | Clip | None:
        lane = self._lanes[order.untried[0]]
        try:
            clip, problems = lane.call(render, order.sentence, order.voice)
        except GaveWayError:
            return Step(lane, partial(self._make, order))
        except (EngineError, HearsayError) as error:
            return self._pass_on(order, error)
        for problem in problems:
            self._problems.tell(problem)
        if lane.spec.slow and not problems:
            self._disk.put(self._disk_key(order), clip)
        return self._deliver(order, clip)

    def _disk_key(self, order: _Order) -> object:
        is_natural = order.untried[0] == natural.NAME
        return order.key, natural.models_in(self._cache) if is_natural else None

    def _deliver(self, order: _Order, clip: Clip) -> Clip:
        self._memory.put(order.key, clip)
        title = self._engines[order.untried[0]].title
        self._problems.tell_failures(order.failures, f"{opening(title)} speaks instead.")
        return clip

    def _pass_on(self, order: _Order, error: Exception | None) -> Step | Clip | None:
        title = self._engines[order.untried.pop(0)].title
        if error:
            order.failures[title] = error
        if not order.untried:
            self._problems.tell_failures(order.failures, "Lines are shown as subtitles instead.")
            return None
        if clip := self._memory.get(order.key):
            return self._deliver(order, clip)
        return self._first_step(order)
