"""The worker process: holds one engine, and runs one job at a time on its main thread."""

import ctypes
import faulthandler
import os
import pickle
import pkgutil
import signal
import sys
import threading
from collections.abc import Callable
from queue import SimpleQueue
from typing import Any, BinaryIO

from components.errors import HearsayError
from game.voices.worker import EngineError

PR_SET_PDEATHSIG = 1
GRACE_SECONDS = 2


def main() -> None:
    # Ctrl-C in a terminal is for the game to handle.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.platform == "linux":
        ctypes.CDLL(None).prctl(PR_SET_PDEATHSIG, signal.SIGKILL)
    requests, answers = _take_pipes()
    jobs: SimpleQueue[Any] = SimpleQueue()
    engine: object = None

    def interrupt() -> None:
        if method := getattr(engine, "interrupt", None):
            method()

    threading.Thread(target=_listen, args=(requests, jobs, interrupt), daemon=True).start()
    while True:
        job, seconds = jobs.get()
        # This timer needs no GIL, so it ends even an orphan that is stuck in C.
        faulthandler.dump_traceback_later(seconds + GRACE_SECONDS, exit=True)
        engine, answer = _run(engine, job)
        faulthandler.cancel_dump_traceback_later()
        pickle.dump(answer, answers)
        answers.flush()


def _run(engine: object, job: Any) -> tuple[object, object]:
    """The first job makes the engine. Returns the engine and the answer."""
    try:
        if engine is None:
            factory, folder = job
            return pkgutil.resolve_name(factory)(folder), None
        function, arguments = job
        return engine, function(engine, *arguments)
    except HearsayError as error:
        return engine, error
    except Exception as error:
        return engine, EngineError(str(error) or type(error).__name__)


def _take_pipes() -> tuple[BinaryIO, BinaryIO]:
    """Move the pipes off stdin and stdout, where engines chatter."""
    pipes = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    nowhere = os.open(os.devnull, os.O_RDWR)
    os.dup2(nowhere, 0)
    os.dup2(nowhere, 1)
    return pipes


def _listen(requests: BinaryIO, jobs: SimpleQueue[Any], interrupt: Callable[[], None]) -> None:
    """The pipe closes when the game ends, however it ends, and then so does this process."""
    try:
        while True:
            if job := pickle.load(requests):
                jobs.put(job)
            else:
                interrupt()
    finally:
        os._exit(0)


if __name__ == "__main__":
    main()
