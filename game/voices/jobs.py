"""Work that passes from lane to lane, shared by all who ask for the same thing."""

import itertools
import threading
from collections.abc import Callable, Hashable
from concurrent.futures import Future
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from game.voices.lane import LAST, Lane
from systems.ports import Urgency


class Step(NamedTuple):
    """The action returns the next step, or else the job's result."""

    lane: Lane
    action: Callable[[], object]


@dataclass(eq=False)
class _Job:
    key: Hashable
    turn: int
    waiting: Step | None
    """None while a step is under way."""
    if_closed: object
    askers: list[tuple[Urgency, Future[Any]]] = field(default_factory=list)

    @property
    def urgency(self) -> int:
        """LAST once everyone has cancelled."""
        wanted = (urgency for urgency, future in self.askers if not future.cancelled())
        return min(wanted, default=LAST)


class Jobs:
    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._turns = itertools.count()
        self._open: dict[Hashable, _Job] = {}
        self._under_way: dict[Lane, _Job] = {}
        self._closed = False

    def ask(
        self, key: Hashable, urgency: Urgency, first: Step, if_closed: object = None
    ) -> Future[Any]:
        """Start a job, or join the open one that has this key. Each asker can cancel alone."""
        future: Future[Any] = Future()
        with self._lock:
            if self._closed:
                future.set_result(if_closed)
                return future
            job = self._open.setdefault(key, _Job(key, next(self._turns), first, if_closed))
            before = job.urgency
            job.askers.append((urgency, future))
            if urgency < before:
                job.turn = next(self._turns)
                self._post(job)
        return future

    def close(self) -> None:
        with self._lock:
            self._closed = True
            jobs, self._open = list(self._open.values()), {}
        for job in jobs:
            _answer(job, job.if_closed)

    def _post(self, job: _Job) -> None:
        """A job may stand in a queue twice. Only the entry that is still true of it counts."""
        if not (step := job.waiting):
            return
        urgency, turn = job.urgency, job.turn
        step.lane.post(urgency, turn, lambda: self._run(job, step, urgency, turn))
        other = self._under_way.get(step.lane)
        if other and urgency == Urgency.NOW and other.urgency >= Urgency.AHEAD:
            step.lane.interrupt()

    def _run(self, job: _Job, step: Step, urgency: int, turn: int) -> None:
        with self._lock:
            if self._closed or job.waiting is not step or job.turn != turn:
                return
            if urgency < job.urgency < LAST:
                self._post(job)
                return
            job.waiting = None
            abandoned = job.urgency == LAST
            if abandoned:
                del self._open[job.key]
            else:
                self._under_way[step.lane] = job
        if abandoned:
            _answer(job, None)
        else:
            self._follow(job, step.lane, step.action())

    def _follow(self, job: _Job, lane: Lane, outcome: object) -> None:
        with self._lock:
            del self._under_way[lane]
            if self._closed:
                return
            if isinstance(outcome, Step):
                job.waiting = outcome
                self._post(job)
                return
            del self._open[job.key]
        _answer(job, outcome)


def _answer(job: _Job, result: object) -> None:
    for _, future in job.askers:
        # Never marked as running before now, so that it can be cancelled to the last moment.
        if future.set_running_or_notify_cancel():
            future.set_result(result)
