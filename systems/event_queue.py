"""An ordered queue of typed events."""

from collections import defaultdict
from collections.abc import Callable
from typing import Any, TypeVar

E = TypeVar("E")
Post = Callable[[object], None]


class EventQueue:
    def __init__(self) -> None:
        self._waiting: list[object] = []
        self._handlers: dict[type, list[Callable[[Any], object]]] = defaultdict(list)

    def subscribe(self, kind: type[E], handler: Callable[[E], object]) -> None:
        self._handlers[kind].append(handler)

    def post(self, event: object) -> None:
        self._waiting.append(event)

    def deliver(self) -> None:
        """What a handler posts is delivered in the same call, after all that came before it."""
        while self._waiting:
            batch, self._waiting = self._waiting, []
            for event in batch:
                for handler in self._handlers[type(event)]:
                    handler(event)
