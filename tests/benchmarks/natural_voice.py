"""What the natural voices cost: python -m tests.benchmarks.natural_voice"""

import os
import statistics
import tempfile
import time
from contextlib import closing
from pathlib import Path

from components.voice import Voice
from game.voices.studio import Studio
from systems.ports import Urgency
from systems.speech.planner import plan_speech
from tests.natural import cache_with_voices

LINE = "Peter put the big map in the middle of the old barn."
LONG_LINE = "They walked on and on " * 10
FRAME = 1 / 60  # seconds
VOICES = [Voice(gender=("woman", "man")[seed % 2], seed=seed) for seed in range(10)]


def ask(studio, text, voice, urgency=Urgency.NOW):
    return studio.request(plan_speech(text).sentences[0][1], voice, urgency)


def timed(studio, text, voice):
    start = time.perf_counter()
    assert ask(studio, text, voice).result() and not studio.take_problems()
    return (time.perf_counter() - start) * 1000


def report(what, milliseconds):
    print(f"{what}: median {statistics.median(milliseconds):.1f} ms, most {max(milliseconds):.1f}")


def load(studio):
    """How late a loop at 60 Hz wakes while both voices load and speak."""
    start, delays = time.perf_counter(), []
    studio.warm_up()
    futures = [ask(studio, "Hello.", voice) for voice in VOICES[:2]]
    while not all(future.done() for future in futures):
        before = time.perf_counter()
        time.sleep(FRAME)
        delays.append((time.perf_counter() - before - FRAME) * 1000)
    print(f"both voices load and speak in {time.perf_counter() - start:.1f} s")
    report("a 60 Hz loop meanwhile wakes late by", delays)


def behind_work_ahead(studio, voice):
    ahead = ask(studio, LONG_LINE, voice, Urgency.AHEAD)
    time.sleep(0.1)
    milliseconds = timed(studio, LINE.replace("old", "new"), voice)
    ahead.cancel()
    return milliseconds


def report_memory():
    for children in Path(f"/proc/{os.getpid()}/task").glob("*/children"):
        for pid in children.read_text().split():
            lines = Path(f"/proc/{pid}/status").read_text().splitlines()
            sizes = [line for line in lines if line.startswith(("VmRSS", "VmHWM"))]
            print("a worker:", *" ".join(sizes).split())


def main():
    with tempfile.TemporaryDirectory() as folder:
        cache = cache_with_voices(Path(folder))
        with closing(Studio(cache)) as studio:
            load(studio)
            report("a new line", [timed(studio, LINE, voice) for voice in VOICES])
            report("from memory", [timed(studio, LINE, voice) for voice in VOICES])
            report_memory()
            report("behind work ahead", [behind_work_ahead(studio, voice) for voice in VOICES])
        with closing(Studio(cache)) as studio:
            report("from disk", [timed(studio, LINE, voice) for voice in VOICES])


if __name__ == "__main__":
    main()
