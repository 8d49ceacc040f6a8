"""Queues of work, each served by urgency on a thread of its own."""

import contextlib
import itertools
import threading
from collections.abc import Callable
from pathlib import Path
from queue import PriorityQueue

from components.errors import HearsayError
from game.voices.engine import EngineSpec
from game.voices.worker import EngineError, EngineStartError, Result, Worker
from systems.ports import Urgency

MAX_FAILURES_RUNNING = 3
LAST = max(Urgency) + 1

Task = Callable[[], None]


class Lane:
    def __init__(self, name: str) -> None:
        self._tasks: PriorityQueue[tuple[int, int, int, Task | None]] = PriorityQueue()
        self._arrivals = itertools.count()
        self._thread = threading.Thread(target=self._serve, name=name, daemon=True)

    def post(self, urgency: int, turn: int, task: Task) -> None:
        """The caller keeps this apart from other calls of `post` and `close`."""
        self._tasks.put((urgency, turn, next(self._arrivals), task))
        if self._thread.ident is None:
            self._thread.start()

    def interrupt(self) -> None:
        """Have the task under way end early, if it can."""

    def close(self) -> None:
        """Tasks still waiting are run first."""
        if self._thread.is_alive():
            self._tasks.put((LAST + 1, 0, next(self._arrivals), None))
            self._thread.join()

    def _serve(self) -> None:
        while task := self._tasks.get()[-1]:
            task()


class EngineLane(Lane):
    """A lane whose tasks share a worker."""

    def __init__(self, spec: EngineSpec, folder: Path) -> None:
        super().__init__(spec.title)
        self.spec = spec
        self._worker = Worker(spec, folder)
        self._failures = 0
        self._cause = ""

    def call(
        self, function: Callable[..., Result], *arguments: object, extra_seconds: float = 0
    ) -> Result:
        """For tasks. An engine that keeps failing is left alone, lest it delay every line."""
        if self._failures >= MAX_FAILURES_RUNNING:
            raise EngineError(self._cause)
        try:
            result = self._worker.call(function, *arguments, extra_seconds=extra_seconds)
        except EngineError as error:
            self._cause = str(error)
            self._failures += MAX_FAILURES_RUNNING if isinstance(error, EngineStartError) else 1
            raise
        self._failures = 0
        return result

    def attempt(self, function: Callable[..., Result], *arguments: object) -> Result | None:
        """A call whose failure need not be told."""
        with contextlib.suppress(EngineError, HearsayError):
            return self.call(function, *arguments)
        return None

    def forgive(self) -> None:
        self._failures = 0

    def interrupt(self) -> None:
        if self.spec.slow:
            self._worker.interrupt()

    def close(self) -> None:
        self._worker.close()
        super().close()

    def _serve(self) -> None:
        # Linux ends a worker when the thread that started it ends, so this one stays until closed.
        super()._serve()
        self._worker.stop()
