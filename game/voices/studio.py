"""Takes requests for speech, and finds an engine that can answer each."""

import sys
import threading
from collections.abc import Hashable, Mapping
from concurrent.futures import Future
from dataclasses import dataclass, field
from pathlib import Path

from components.errors import HearsayError
from components.plan import Sentence
from components.voice import Clip, Voice
from game.voices.engine import ENGINES, EngineSpec
from game.voices.lane import Lane
from game.voices.worker import EngineError
from systems.ports import Urgency

SYSTEM_VOICE_PLATFORMS = ("win32", "darwin")


@dataclass
class _Job:
    sentence: Sentence
    voice: Voice
    urgency: Urgency
    untried: list[Lane]
    failures: dict[str, Exception] = field(default_factory=dict)
    """By the engine's title."""
    future: Future[Clip | None] = field(default_factory=Future)

    def finish(self, clip: Clip | None) -> None:
        # Never marked as running before now, so that it can be cancelled to the last moment.
        if self.future.set_running_or_notify_cancel():
            self.future.set_result(clip)


class Studio:
    """A Synthesiser. No thread or process exists until speech is first needed."""

    def __init__(
        self, cache: Path, engine: str = "auto", engines: Mapping[str, EngineSpec] = ENGINES
    ) -> None:
        self._lanes = {name: Lane(spec, cache) for name, spec in engines.items()}
        self._lock = threading.Lock()
        self._closed = False
        self._problems: list[str] = []
        self._told: set[Hashable] = set()
        self.choose(engine)

    def choose(self, engine: str) -> None:
        """Applies to later requests, and gives an engine that has failed another chance."""
        if engine == "auto":
            engine = "system" if sys.platform in SYSTEM_VOICE_PLATFORMS else "espeak"
        if engine not in self._lanes:
            names = ", ".join(["auto", *self._lanes])
            raise HearsayError(f'There is no speech engine "{engine}". Choose from {names}.')
        chosen = self._lanes[engine]
        chosen.forgive()
        self._order = sorted(self._lanes.values(), key=lambda lane: lane is not chosen)

    def warm_up(self) -> None:
        """Start the chosen engine without waiting for it."""
        with self._lock:
            if not self._closed:
                self._order[0].post(Urgency.NOW, self._order[0].warm_up)

    def request(
        self, sentence: Sentence, voice: Voice, urgency: Urgency = Urgency.NOW
    ) -> Future[Clip | None]:
        job = _Job(sentence, voice, urgency, list(self._order))
        self._pass_on(job)
        return job.future

    def take_problems(self) -> list[str]:
        with self._lock:
            problems, self._problems = self._problems, []
        return problems

    def close(self) -> None:
        """End the workers. Requests still open, and later ones, give None."""
        with self._lock:
            self._closed = True
        for lane in self._lanes.values():
            lane.close()

    def _pass_on(self, job: _Job) -> None:
        with self._lock:
            if job.untried and not self._closed:
                lane = job.untried.pop(0)
                lane.post(job.urgency, lambda: self._attempt(job, lane))
                return
        self._tell_failures(job, "Lines are shown as subtitles instead.")
        job.finish(None)

    def _attempt(self, job: _Job, lane: Lane) -> None:
        if job.future.cancelled():
            job.finish(None)
            return
        try:
            clip, problems = lane.render(job.sentence, job.voice)
        except (EngineError, HearsayError) as error:
            job.failures[lane.title] = error
            self._pass_on(job)
            return
        for problem in problems:
            self._tell(problem, problem)
        self._tell_failures(job, f"{lane.title.capitalize()} speaks instead.")
        job.finish(clip)

    def _tell_failures(self, job: _Job, outcome: str) -> None:
        if not job.failures:
            return
        causes = [
            f"{title.capitalize()} could not speak: {str(error).rstrip('.')}."
            for title, error in job.failures.items()
        ]
        # One engine's breakdowns are one matter, however they show. Each refusal is its own.
        refusals = [str(e) for e in job.failures.values() if isinstance(e, HearsayError)]
        self._tell((*job.failures, *refusals), " ".join([*causes, outcome]))

    def _tell(self, matter: Hashable, message: str) -> None:
        with self._lock:
            if matter not in self._told and not self._closed:
                self._told.add(matter)
                self._problems.append(message)
