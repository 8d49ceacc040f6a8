"""What the player should be told about speech, each thing once."""

import threading
from collections.abc import Hashable, Mapping

from components.errors import HearsayError


class Problems:
    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._untold: list[str] = []
        self._matters: set[Hashable] = set()
        self._closed = False

    def tell(self, message: str, matter: Hashable = None) -> None:
        with self._lock:
            if (matter or message) not in self._matters and not self._closed:
                self._matters.add(matter or message)
                self._untold.append(message)

    def tell_failures(self, failures: Mapping[str, Exception], outcome: str) -> None:
        """The failures are by the engine's title."""
        if not failures:
            return
        causes = [
            f"{opening(title)} could not speak: {str(error).rstrip('.')}."
            for title, error in failures.items()
        ]
        # One engine's breakdowns are one matter, however they show. Each refusal is its own.
        refusals = [str(e) for e in failures.values() if isinstance(e, HearsayError)]
        self.tell(" ".join([*causes, outcome]), (*failures, *refusals))

    def take(self) -> list[str]:
        with self._lock:
            untold, self._untold = self._untold, []
        return untold

    def close(self) -> None:
        """Engines fail as they are shut down, which is no news."""
        self._closed = True


def opening(title: str) -> str:
    return title[0].upper() + title[1:]
