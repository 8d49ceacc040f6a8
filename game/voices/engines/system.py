"""The system's voices by pyttsx3: SAPI 5 on Windows, the speech synthesiser on macOS, or eSpeak."""

import contextlib
import ctypes
import os
import sys
import tempfile
import threading
from collections.abc import Sequence
from pathlib import Path

import espeakng_loader
import pyttsx3

from components.errors import HearsayError
from components.plan import Span
from components.voice import Voice
from game.voices.alignment import align, by_loudness
from game.voices.audio_files import read_wave
from game.voices.casting import manner_of
from game.voices.engine import ESPEAK, Take, Timing, Wave
from game.voices.engines.espeak_library import enter_data_folder
from game.voices.engines.notation import respelt
from game.voices.engines.system_casting import NAME, cast, describe
from game.voices.samples import is_silent
from game.voices.worker import EngineError, EngineStartError, Worker
from systems.speech.words import join_spans

WORDS_A_MINUTE = 175
RATE_RANGE = (0.6, 2.0)
"""What every driver can do itself."""


class SystemVoices:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._is_espeak = sys.platform not in ("win32", "darwin")
        if self._is_espeak:
            _load_espeak()
        self._driver = pyttsx3.init()
        self._finished = threading.Event()
        self._error: Exception | None = None
        self._driver.connect("finished-utterance", self._finish)
        self._driver.connect("error", self._finish)
        usual = None if self._is_espeak else self._driver.getProperty("voice")
        voices = [describe(voice) for voice in self._driver.getProperty("voices")]
        self._voices = sorted(voices, key=lambda voice: (voice.id != usual, voice.id))
        # In a process of its own, since pyttsx3 may be using the same C library in this one.
        self._aligner = Worker(ESPEAK, folder)
        try:
            self._aligner.start()
        except EngineStartError:
            self._aligner.close()

    def speak(self, spans: Sequence[Span], voice: Voice) -> Take:
        voice_id, shift = cast(voice, self._voices, self._is_espeak)
        manner = manner_of(voice, NAME)
        rate = max(RATE_RANGE[0], min(manner.rate, RATE_RANGE[1]))
        text, _ = join_spans(respelt(span, voice.language) for span in spans)
        # SAPI takes any text that starts with "<" for XML.
        wave = self._record(text.lstrip("< "), voice_id, rate)
        timing = self._time(wave, spans, voice.language)
        return Take(wave, timing, manner.rate / rate, manner.pitch + shift)

    def names(self) -> list[str]:
        return [voice.name for voice in self._voices]

    def _record(self, text: str, voice_id: str, rate: float) -> Wave:
        self._folder.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=self._folder, ignore_cleanup_errors=True) as folder:
            path = Path(folder) / "line.wav"
            self._save(text or " ", voice_id, rate, path)
            with contextlib.suppress(HearsayError):
                wave = read_wave(path)
                if not is_silent(wave):
                    return wave
        raise OSError("it made no sound")

    def _save(self, text: str, voice_id: str, rate: float, path: Path) -> None:
        self._finished.clear()
        self._error = None
        # After its first run pyttsx3 stays idle and obeys at once, so that it would end its loop
        # before starting it. Marked busy, it queues commands as it does the first time.
        self._driver.proxy.setBusy(True)
        self._driver.setProperty("voice", voice_id)
        self._driver.setProperty("rate", round(WORDS_A_MINUTE * rate))
        self._driver.save_to_file(text, str(path))
        if self._is_espeak:
            # This driver ends its own loop. runAndWait would also stop the library first, which
            # at times throws away the rate that was just set.
            self._driver.proxy.startLoop(True)
        else:
            self._driver.runAndWait()
        # SAPI has written by now. The others may still be at it.
        if sys.platform != "win32":
            self._finished.wait()
        if self._error:
            raise self._error

    def _finish(self, exception: Exception | None = None, **_: object) -> None:
        self._error = self._error or exception
        self._finished.set()

    def _time(self, wave: Wave, spans: Sequence[Span], language: str) -> Timing:
        try:
            return self._aligner.call(align, wave, spans, language)
        except (EngineError, HearsayError):
            return by_loudness(wave, spans)


def _load_espeak() -> None:
    """pyttsx3 asks for the library by name, and gets the bundled one if that is already loaded."""
    try:
        ctypes.CDLL("libespeak-ng.so.1")
    except OSError:
        enter_data_folder()
        os.environ["ESPEAK_DATA_PATH"] = "."
        espeakng_loader.load_library()
