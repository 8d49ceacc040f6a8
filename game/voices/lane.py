"""One engine's queue of work, served by urgency on a thread of its own."""

import itertools
import threading
from collections.abc import Callable
from pathlib import Path
from queue import PriorityQueue

from components.plan import Sentence
from components.voice import Voice
from game.voices.engine import EngineSpec
from game.voices.render import Rendering, render
from game.voices.worker import EngineError, EngineStartError, Worker
from systems.ports import Urgency

MAX_FAILURES_RUNNING = 3
LAST = max(Urgency) + 1

Task = Callable[[], None]


class Lane:
    def __init__(self, spec: EngineSpec, folder: Path) -> None:
        self.title = spec.title
        self._worker = Worker(spec, folder)
        self._tasks: PriorityQueue[tuple[int, int, Task | None]] = PriorityQueue()
        self._arrivals = itertools.count()
        self._thread = threading.Thread(target=self._serve, name=spec.title, daemon=True)
        self._failures = 0
        self._cause = ""

    def post(self, urgency: Urgency, task: Task) -> None:
        """The caller keeps this apart from other calls of `post` and `close`."""
        self._tasks.put((urgency, next(self._arrivals), task))
        if self._thread.ident is None:
            self._thread.start()

    def warm_up(self) -> None:
        """A task. If the engine fails to load, the first sentence will tell."""
        try:
            self._worker.start()
        except EngineStartError as error:
            self._count(error)

    def render(self, sentence: Sentence, voice: Voice) -> Rendering:
        """For tasks. An engine that keeps failing is left alone, lest it delay every line."""
        if self._failures >= MAX_FAILURES_RUNNING:
            raise EngineError(self._cause)
        try:
            rendering = self._worker.call(render, sentence, voice)
        except EngineError as error:
            self._count(error)
            raise
        self._failures = 0
        return rendering

    def forgive(self) -> None:
        self._failures = 0

    def close(self) -> None:
        """Tasks still waiting are run, and find the worker closed."""
        self._worker.close()
        if self._thread.is_alive():
            self._tasks.put((LAST, next(self._arrivals), None))
            self._thread.join()

    def _count(self, error: EngineError) -> None:
        self._cause = str(error)
        self._failures += MAX_FAILURES_RUNNING if isinstance(error, EngineStartError) else 1

    def _serve(self) -> None:
        # Linux ends a worker when the thread that started it ends, so this one stays until closed.
        while task := self._tasks.get()[2]:
            task()
        self._worker.stop()
