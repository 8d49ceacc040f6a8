"""The game's handle on a process that holds one engine."""

import contextlib
import os
import pickle
import pkgutil
import subprocess
import sys
import threading
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeVar, cast

from components.errors import HearsayError
from game.voices.engine import EngineSpec

START_SECONDS = 30
SLOW_NICENESS = 10
# `python -m` imports from its working folder first, so that must be ours and not the user's.
PACKAGE_ROOT = Path(__file__).resolve().parents[2]
ENVIRONMENT = {
    # A pool of threads for numpy would slow the start and take cores from the game.
    "OPENBLAS_NUM_THREADS": "1",
    "ORT_DISABLE_TELEMETRY": "1",
    "HF_HUB_DISABLE_TELEMETRY": "1",
}

Result = TypeVar("Result")


class EngineError(Exception):
    """An engine hung, died or raised."""


class EngineStartError(EngineError):
    """An engine could not even be loaded."""


@dataclass(frozen=True)
class Named:
    """A function that only the worker imports, since importing it would cost the game a frame."""

    name: str
    """module:function"""

    def __call__(self, *arguments: object) -> Any:
        return pkgutil.resolve_name(self.name)(*arguments)


class Worker:
    """Starts on first need, and again after a failure.

    Only `interrupt` and `close` are safe from other threads.
    """

    def __init__(self, spec: EngineSpec, folder: Path) -> None:
        self._spec = spec
        self._folder = folder.absolute()
        self._process: subprocess.Popen[bytes] | None = None
        self._lock = threading.Lock()
        self._writing = threading.Lock()
        self._closed = False

    def start(self) -> None:
        if self._process and self._process.poll() is None:
            return
        self.stop()
        try:
            with self._lock:
                if self._closed:
                    raise EngineError("it was closed")
                self._process = _spawn(low_priority=self._spec.slow)
            self._exchange((self._spec.factory, self._folder), START_SECONDS)
        except (EngineError, HearsayError, OSError) as error:
            self.stop()
            raise EngineStartError(str(error)) from None

    def call(
        self, function: Callable[..., Result], *arguments: object, extra_seconds: float = 0
    ) -> Result:
        """Run `function(engine, *arguments)` in the process. A HearsayError comes back as it is."""
        self.start()
        seconds = self._spec.deadline + extra_seconds
        return cast(Result, self._exchange((function, arguments), seconds))

    def interrupt(self) -> None:
        """Ask the engine to drop what it is doing. The call then raises GaveWayError, or ends."""
        if process := self._process:
            # A ValueError means that the pipe has just been closed.
            with contextlib.suppress(OSError, ValueError):
                self._send(process, None)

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

    def _send(self, process: subprocess.Popen[bytes], message: object) -> None:
        assert process.stdin
        with self._writing:
            pickle.dump(message, process.stdin)
            process.stdin.flush()

    def _exchange(self, job: object, seconds: float) -> Any:
        process = self._process
        assert process and process.stdout
        late = threading.Event()
        deadline = threading.Timer(seconds, _give_up, (process, late))
        deadline.daemon = True
        deadline.start()
        try:
            self._send(process, (job, seconds))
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


def _spawn(low_priority: bool) -> subprocess.Popen[bytes]:
    priority = getattr(subprocess, "BELOW_NORMAL_PRIORITY_CLASS", 0) if low_priority else 0
    process = subprocess.Popen(
        [sys.executable, "-m", "game.voices.host"],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
        cwd=PACKAGE_ROOT,
        env=os.environ | ENVIRONMENT,
        creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0) | priority,
    )
    if low_priority and sys.platform != "win32":
        # It is refused if the game's own priority is lower still.
        with contextlib.suppress(OSError):
            os.setpriority(os.PRIO_PROCESS, process.pid, SLOW_NICENESS)
    return process
