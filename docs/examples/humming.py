"""A speech engine that hums one note for each word."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np

from components.plan import Span
from components.voice import Voice
from game.voices.engine import SAMPLES_PER_MS, Take, Timing

WORD_MS = 250
NOTE_HZ = 220


class Humming:
    def __init__(self, folder: Path) -> None:
        """An engine may write in this folder."""

    def speak(self, spans: Sequence[Span], voice: Voice) -> Take:
        starts = [float(WORD_MS * word) for word in range(len(spans))]
        ms = np.arange(WORD_MS * len(spans) * SAMPLES_PER_MS) / SAMPLES_PER_MS
        wave = np.sin(2 * np.pi * NOTE_HZ * ms / 1000) * np.sin(np.pi * ms / WORD_MS) / 2
        timing = Timing(visemes=[(start, "p") for start in starts], spans=starts)
        return Take(wave.astype(np.float32), timing, voice.rate, voice.pitch)

    def names(self) -> list[str]:
        return ["hum"]
