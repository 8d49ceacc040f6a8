"""The natural voices: which they are, whether they are here, and their download."""

import contextlib
import threading
from operator import methodcaller
from pathlib import Path
from typing import NamedTuple

from components.errors import HearsayError
from components.voice import Gender
from game.voices.engine import EngineSpec
from game.voices.worker import EngineError, Worker
from systems.speech.words import base_language

NAME = "piper"
REPOSITORY = "rhasspy/piper-voices"
MODELS: dict[Gender, str] = {"woman": "en_US-ljspeech-medium", "man": "en_US-john-medium"}
LANGUAGE = "en"
POLL_SECONDS = 0.1
FETCHER = EngineSpec("the download", "game.voices.fetcher:Fetcher", deadline=30, slow=True)


class File(NamedTuple):
    remote: str
    size: int
    sha256: str

    @property
    def name(self) -> str:
        return self.remote.rpartition("/")[2]


FILES = (
    File(
        "en/en_US/ljspeech/medium/en_US-ljspeech-medium.onnx.json",
        4972,
        "141d612cc0a95ed7efc1ca936b845c2364967f2e9217c5dbfcf69fc4d6c65860",
    ),
    File(
        "en/en_US/ljspeech/medium/en_US-ljspeech-medium.onnx",
        63_531_379,
        "6f52a751e2349abe7a76735eb09dc1875298c77ea2342ffd2fef79ff81b87f22",
    ),
    File(
        "en/en_US/john/medium/en_US-john-medium.onnx.json",
        4965,
        "af60f177b6b550f3d7a302720c0fb89e7f94a82b5dca464775ef63b1c69ba09a",
    ),
    File(
        "en/en_US/john/medium/en_US-john-medium.onnx",
        63_531_379,
        "789c6c875726e627ddee93d51d8727859abe9c091c3d141591f4b83c2072e988",
    ),
)
SIZE_BYTES = sum(file.size for file in FILES)
SIZE_MEGABYTES = round(SIZE_BYTES / 1e6)


def folder_in(cache: Path) -> Path:
    return cache / "voices"


def speaks(language: str) -> bool:
    return base_language(language) == LANGUAGE


def installed(cache: Path) -> bool:
    """A file gets its name only once it is verified, so sizes are enough here."""
    try:
        return all((folder_in(cache) / file.name).stat().st_size == file.size for file in FILES)
    except OSError:
        return False


def models_in(cache: Path) -> dict[str, tuple[int, int]]:
    """Each model's name, with the size and time that tell one version from the next."""
    models = {}
    with contextlib.suppress(OSError):
        for path in sorted(folder_in(cache).glob("*.onnx")):
            models[path.stem] = (path.stat().st_size, path.stat().st_mtime_ns)
    return models


class Download:
    """Fetches the voices in a process of its own. Poll `running`, `fraction` and `error`."""

    def __init__(self, cache: Path) -> None:
        self.fraction = 0.0
        self.error: str | None = None
        self._worker = Worker(FETCHER, cache)
        self._thread: threading.Thread | None = None
        self._closed = threading.Event()

    @property
    def running(self) -> bool:
        return self._thread is not None and self._thread.is_alive()

    def start(self) -> None:
        """Also tries again after an error. Files that arrived whole are kept."""
        if not self.running and not self._closed.is_set():
            self.fraction, self.error = 0.0, None
            self._thread = threading.Thread(target=self._watch, name="download", daemon=True)
            self._thread.start()

    def close(self) -> None:
        self._closed.set()
        self._worker.close()
        if self._thread:
            self._thread.join()

    def _watch(self) -> None:
        try:
            while self.fraction < 1 and not self._closed.wait(POLL_SECONDS):
                self.fraction = self._worker.call(methodcaller("progress"))
        except (EngineError, HearsayError) as error:
            if not self._closed.is_set():
                self.error = f"The natural voices could not be downloaded: {error}."
        finally:
            self._worker.stop()
