"""The game's handle on a process that holds one engine."""

import contextlib
import os
import pickle
import subprocess
import sys
import threading
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar, cast

from components.errors import HearsayError
from game.voices.engine import EngineSpec

START_SECONDS = 30
# `python -m` imports from its working folder first, so that must be ours and not the user's.
PACKAGE_ROOT = Path(__file__).resolve().parents[2]

Result = TypeVar("Result")


class EngineError(Exception):
    """An engine hung, died or raised."""


class EngineStartError(EngineError):
    """An engine could not even be loaded."""


class Worker:
    """Starts on first need, and again after a failure. Only `close` is safe from other threads."""

    def __init__(self, spec: EngineSpec, folder: Path) -> None:
        self._spec = spec
        self._folder = folder.absolute()
        self._process: subprocess.Popen[bytes] | None = None
        self._lock = threading.Lock()
        self._closed = False

    def start(self) -> None:
        if self._process and self._process.poll() is None:
            return
        self.stop()
        try:
            with self._lock:
                if self._closed:
                    raise EngineError("it was closed")
                self._process = _spawn()
            self._exchange((self._spec.factory, self._folder), START_SECONDS)
        except (EngineError, HearsayError, OSError) as error:
            self.stop()
            raise EngineStartError(str(error)) from None

    def call(self, function: Callable[..., Result], *arguments: object) -> Result:
        """Run `function(engine, *arguments)` in the process. A HearsayError comes back as it is."""
        self.start()
        return cast(Result, self._exchange((function, arguments), self._spec.deadline))

    def stop(self) -> None:
        process, self._process = self._process, None
        if process:
            # Leaving the block closes the pipes and reaps the process.
            with contextlib.suppress(OSError), process:
                process.kill()

    def close(self) -> None:
        """End the process for good, even in the middle of a call."""
        with self._lock:
            self._closed = True
            if process := self._process:
                process.kill()

    def _exchange(self, job: object, seconds: float) -> Any:
        process = self._process
        assert process and process.stdin and process.stdout
        late = threading.Event()
        deadline = threading.Timer(seconds, _give_up, (process, late))
        deadline.daemon = True
        deadline.start()
        try:
            pickle.dump((job, seconds), process.stdin)
            process.stdin.flush()
            answer = pickle.load(process.stdout)
        except (OSError, EOFError, pickle.UnpicklingError):
            self.stop()
            cause = f"it gave no answer in {seconds:g} s" if late.is_set() else "its process died"
            raise EngineError(cause) from None
        finally:
            deadline.cancel()
        if isinstance(answer, Exception):
            raise answer
        return answer


def _give_up(process: subprocess.Popen[bytes], late: threading.Event) -> None:
    late.set()
    process.kill()


def _spawn() -> subprocess.Popen[bytes]:
    return subprocess.Popen(
        [sys.executable, "-m", "game.voices.host"],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
        cwd=PACKAGE_ROOT,
        # A pool of threads for numpy would slow the start and take cores from the game.
        env=os.environ | {"OPENBLAS_NUM_THREADS": "1"},
        creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
    )
