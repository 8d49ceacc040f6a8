"""What an engine must do, and the list of those that there are."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple, Protocol

import numpy as np
from numpy.typing import ArrayLike, NDArray

from components.errors import HearsayError
from components.plan import Span
from components.voice import SAMPLE_RATE, Voice
from systems.speech.phonemes import Timed

SAMPLES_PER_MS = SAMPLE_RATE / 1000

Wave = NDArray[np.float32]
"""Mono, at SAMPLE_RATE, from -1 to 1."""


class Timing(NamedTuple):
    visemes: list[Timed]
    spans: list[float]
    """When each span begins, in milliseconds."""

    def warped(self, before: ArrayLike, after: ArrayLike) -> "Timing":
        """Move every time as the ascending moments `before` have moved to `after`."""
        times = [time for time, _ in self.visemes] + self.spans
        moved = np.interp(times, np.asarray(before), np.asarray(after)).tolist()
        visemes = [(time, shape) for time, (_, shape) in zip(moved, self.visemes, strict=False)]
        return Timing(visemes, moved[len(visemes) :])


class Take(NamedTuple):
    """One phrase as an engine said it."""

    wave: Wave
    timing: Timing
    rate_left: float = 1.0
    """The factor of speed that the engine could not give. It is done to the samples."""
    pitch_left: float = 0.0
    """Likewise, in semitones."""


class Engine(Protocol):
    """Made in a worker process, from the path of a folder that it may write in."""

    def speak(self, spans: Sequence[Span], voice: Voice) -> Take:
        """Say the spans in one breath, ignoring their styles.

        Raises UnknownVoiceError for a name that it lacks, and HearsayError for a language.
        """


class UnknownVoiceError(HearsayError):
    """`Voice.names` asks for a voice that the engine does not have."""


class GaveWayError(HearsayError):
    """An engine dropped its work because its `interrupt` method was called."""


@dataclass(frozen=True)
class EngineSpec:
    title: str
    """As in "the built-in voice failed"."""
    factory: str
    """module:class"""
    deadline: float
    """Seconds for one sentence."""
    lister: str = "game.voices.engines.variants:variant_names"
    """module:function that takes the engine, and gives the names of its voices."""
    slow: bool = False
    """It runs at low priority, is cached on disk, and never stands in for another."""


ESPEAK = EngineSpec("the built-in voice", "game.voices.engines.espeak:Espeak", deadline=4)
SYSTEM = EngineSpec(
    "the system voice",
    "game.voices.engines.system:SystemVoices",
    deadline=8,
    lister="game.voices.engines.system:SystemVoices.names",
)
PIPER = EngineSpec(
    "the natural voice",
    "game.voices.engines.piper:Piper",
    deadline=45,
    lister="game.voices.engines.piper:Piper.names",
    slow=True,
)
POLLY = EngineSpec(
    "the Polly voice",
    "game.voices.engines.polly:Polly",
    deadline=20,
    lister="game.voices.engines.polly:Polly.names",
    slow=True,
)
ENGINES = {"espeak": ESPEAK, "system": SYSTEM, "piper": PIPER, "polly": POLLY}
"""The quick ones are in the order in which they stand in for one that fails."""
