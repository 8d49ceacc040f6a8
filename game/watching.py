"""Loads a world again whenever one of its files is saved."""

import threading
from pathlib import Path
from queue import SimpleQueue

import watchfiles

from components.definitions.world import World
from game.content.clips import SOUND_ENDINGS
from game.content.loader import WorldError, check_world

WORLD_ENDINGS = (".toml", ".po", ".txt", ".png", ".jsonl", ".marks", *SOUND_ENDINGS)
SETTLE_MS = 80
"""Editors write a file in several steps."""


class Watcher:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._results: SimpleQueue[World | WorldError] = SimpleQueue()
        self._stop = threading.Event()
        self._watching = threading.Event()
        self._thread = threading.Thread(target=self._watch, name="watcher", daemon=True)
        self._thread.start()
        self._watching.wait()

    def take(self) -> World | WorldError | None:
        """The latest outcome since the last call."""
        result = None
        while not self._results.empty():
            result = self._results.get()
        return result

    def close(self) -> None:
        self._stop.set()
        self._thread.join()

    def _watch(self) -> None:
        batches = watchfiles.watch(
            self._folder,
            step=SETTLE_MS,
            stop_event=self._stop,
            rust_timeout=SETTLE_MS,
            yield_on_timeout=True,
            ignore_permission_denied=True,
        )
        try:
            for changes in batches:
                self._watching.set()
                if any(map(_is_of_the_world, (Path(path) for _, path in changes))):
                    self._results.put(self._load())
        finally:
            self._watching.set()

    def _load(self) -> World | WorldError:
        try:
            return check_world(self._folder)
        except WorldError as error:
            return error


def _is_of_the_world(path: Path) -> bool:
    """Saves and caches may be kept inside a world's folder, and are no edit."""
    return path.suffix.lower() in WORLD_ENDINGS and not path.name.startswith(".")
