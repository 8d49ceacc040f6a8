"""Says a whole text with exactly the engine and voice asked for. Nothing stands in for them."""

import os
import time
import wave
from collections.abc import Generator, Iterable
from contextlib import ExitStack, closing
from pathlib import Path
from typing import IO

from components.errors import HearsayError
from components.plan import Plan
from components.voice import SAMPLE_RATE, Clip, Mark, Voice
from game.voices import natural
from game.voices.engine import ENGINES, ESPEAK, SAMPLES_PER_MS
from game.voices.engines.espeak import Espeak
from game.voices.render import render
from game.voices.worker import EngineError, Worker
from systems.ports import Playback

SAMPLE_BYTES = 2
POLL_SECONDS = 0.005
# An engine words a problem for the game, where another voice takes over. Here none does.


def recite(plan: Plan, engine: str, voice: Voice, cache: Path) -> Generator[Clip, None, None]:
    """A clip for each sentence, made when it is asked for."""
    if engine == natural.NAME and not natural.installed(cache):
        raise HearsayError("The natural voices are not here yet. Run: hearsay voices --download")
    spec = ENGINES[engine]
    worker = Worker(spec, cache)
    try:
        if spec is ESPEAK:
            worker.call(Espeak.check_accent, voice)
        for _, sentence in plan.sentences:
            rendering = worker.call(render, sentence, voice)
            if rendering.problems:
                raise HearsayError(" ".join(rendering.problems))
            yield rendering.clip
    except (EngineError, HearsayError) as error:
        remedy = "`hearsay voices` lists what can be used."
        cause = str(error).rstrip(".")
        raise HearsayError(f"--engine {engine} cannot say this: {cause}. {remedy}") from None
    finally:
        worker.stop()


def record(plan: Plan, clips: Iterable[Clip], file: IO[bytes] | None) -> list[Mark]:
    """Lay the sentences end to end in a WAV file. The marks count characters of the whole text."""
    marks, written = [], 0
    with ExitStack() as stack:
        audio = stack.enter_context(wave.open(file, "wb")) if file else None
        if audio:
            audio.setparams((1, SAMPLE_BYTES, SAMPLE_RATE, 0, "NONE", ""))
        for (start, _), clip in zip(plan.sentences, clips, strict=True):
            now = round(written / SAMPLES_PER_MS)
            marks += [
                Mark(now + mark.time, mark.type, mark.value, start + mark.start, start + mark.end)
                for mark in clip.marks
            ]
            written += len(clip.samples)
            if audio:
                audio.writeframes(clip.samples.tobytes())
    return marks


def play_aloud(clips: Iterable[Clip]) -> None:
    """Each sentence is made while the one before it plays."""
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    from game.devices.mixer import Mixer

    mixer = Mixer.open()
    if not mixer:
        raise HearsayError("There is no audio device. Connect one, or write a file with --out.")
    with closing(mixer):
        playback, seconds = None, 0.0
        for clip in clips:
            _wait(playback, seconds)
            playback, seconds = mixer.play(clip, volume=1, pan=0), clip.seconds
        _wait(playback, seconds)


def _wait(playback: Playback | None, seconds: float) -> None:
    while playback and playback.position < seconds:
        time.sleep(POLL_SECONDS)
