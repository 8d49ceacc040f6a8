"""A voice, and what it produces: samples plus timed marks."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

import numpy as np
from numpy.typing import NDArray

SAMPLE_RATE = 22_050
FULL_STOP_MS = 180
"""After a sentence, so that the next does not tread on it and the mouth can close."""
JOIN_SAMPLES = 176
"""A fragment fades in and out over this many (8 ms), and overlaps its neighbour by as many."""

Gender = Literal["woman", "man"]
Age = Literal["child", "adult", "old"]
Samples = NDArray[np.int16]
"""Mono, at SAMPLE_RATE."""


@dataclass(frozen=True, slots=True)
class Voice:
    """Traits from which each engine picks the same voice every time."""

    language: str = "en"
    gender: Gender = "man"
    age: Age = "adult"
    seed: int | None = None
    """Sets apart speakers of one gender and age. None is the engine's plainest voice."""
    rate: float = 1.0
    """A factor on the engine's usual speed."""
    pitch: float = 0.0
    """Semitones."""
    names: tuple[tuple[str, str], ...] = ()
    """(engine, voice) pairs that override the pick."""
    instant: bool = False
    """Keeps to an engine that answers at once."""


class Mark(NamedTuple):
    """A speech mark, with the names that Amazon Polly gives its fields and visemes."""

    time: int
    """Milliseconds into the clip."""
    type: Literal["sentence", "word", "viseme", "ssml"]
    value: str
    start: int = 0
    """Where a word or sentence begins in the text as shown, in characters."""
    end: int = 0


@dataclass(frozen=True, slots=True, eq=False)
class Clip:
    samples: Samples
    marks: tuple[Mark, ...] = ()
    """Ascending, inside the clip, and ending with the mouth at rest."""

    @property
    def seconds(self) -> float:
        return len(self.samples) / SAMPLE_RATE
