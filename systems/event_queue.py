"""An ordered queue of typed events."""

from collections import defaultdict
from collections.abc import Callable
from typing import Any, TypeVar

E = TypeVar("E")
Post = Callable[[object], None]

MOST_ROUNDS = 16
"""Of handlers answering each other in one delivery. An endless chain must not hang a frame."""


class EventQueue:
    def __init__(self) -> None:
        self._waiting: list[object] = []
        self._handlers: dict[type, list[Callable[[Any], object]]] = defaultdict(list)

    def subscribe(self, kind: type[E], handler: Callable[[E], object]) -> None:
        self._handlers[kind].append(handler)

    def post(self, event: object) -> None:
        self._waiting.append(event)

    def deliver(self) -> None:
        """What a handler posts comes in the next round. After the last, it waits for a new call."""
        for _ in range(MOST_ROUNDS):
            if not self._waiting:
                return
            batch, self._waiting = self._waiting, []
            for event in batch:
                for handler in self._handlers[type(event)]:
                    handler(event)
