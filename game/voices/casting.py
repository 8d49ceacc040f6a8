"""What sets one speaker apart from the next, on every engine alike."""

import hashlib
from collections.abc import Sequence
from typing import NamedTuple, TypeVar

from components.voice import Gender, Voice

SPREAD_SEMITONES = 3.0
SPREAD_RATE = 0.1
AGE_SEMITONES = {"child": 4.0, "adult": 0.0, "old": -1.0}
AGE_RATE = {"child": 1.05, "adult": 1.0, "old": 0.9}

Option = TypeVar("Option")


class Manner(NamedTuple):
    rate: float
    pitch: float
    """Semitones."""


def manner_of(voice: Voice, engine: str) -> Manner:
    """The voice's own rate and pitch, with its traits added unless it is chosen by name."""
    if name_for(voice, engine):
        return Manner(voice.rate, voice.pitch)
    return Manner(
        voice.rate * AGE_RATE[voice.age] * (1 + SPREAD_RATE * leaning(voice, "rate")),
        voice.pitch + AGE_SEMITONES[voice.age] + SPREAD_SEMITONES * leaning(voice, "pitch"),
    )


def name_for(voice: Voice, engine: str) -> str | None:
    return dict(voice.names).get(engine)


def sounds_like(voice: Voice) -> Gender:
    """A child's voice is made from a woman's."""
    return "woman" if voice.age == "child" else voice.gender


def pick(voice: Voice, options: Sequence[Option]) -> Option:
    """The same one every time. The first is the plainest."""
    if voice.seed is None:
        return options[0]
    return options[int((leaning(voice, "pick") + 1) / 2 * len(options))]


def leaning(voice: Voice, trait: str) -> float:
    """From -1 up to 1, the same on every machine and in every version of Python."""
    if voice.seed is None:
        return 0.0
    digest = hashlib.blake2s(f"{voice.seed} {trait}".encode(), digest_size=4).digest()
    return int.from_bytes(digest) / 2**31 - 1
