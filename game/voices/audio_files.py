"""Reads audio files. Imported only where needed, as soundfile is slow to load."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import numpy as np
import soundfile
import soxr

from components.errors import HearsayError
from components.voice import SAMPLE_RATE
from game.voices.engine import Wave

MAX_MINUTES = 30
RATE_RANGE_HZ = (4_000, 384_000)
BLOCK_SAMPLES = 2**17
"""Of all channels together."""
SAVE_AGAIN = "save it again as WAV, Ogg, MP3 or FLAC"
UNREADABLE = "this cannot be read as audio", SAVE_AGAIN


class SoundError(HearsayError):
    """`brief` is the cause and the remedy, for a list of mistakes that names the file already."""

    def __init__(self, message: str, brief: tuple[str, str] = UNREADABLE) -> None:
        super().__init__(message)
        self.brief = brief


def read_wave(path: Path) -> Wave:
    with open_sound(path) as sound:
        return _mono(sound)


@contextmanager
def open_sound(path: Path) -> Iterator[soundfile.SoundFile]:
    """The format is told from the content, whatever the name says."""
    if not path.is_file():
        raise SoundError(
            f"There is no sound file at {path}. Check the name.",
            ("this is not a file", "put a recording in its place"),
        )
    try:
        # By descriptor, or soundfile would take a name ending in .raw to mean bare samples.
        with path.open("rb") as file, soundfile.SoundFile(file.fileno(), closefd=False) as sound:
            _check(path, sound)
            yield sound
            return
    except soundfile.LibsndfileError as error:
        cause = error.error_string.rstrip(".")
    except OSError as error:
        cause = error.strerror
    raise SoundError(f"{path} cannot be read as audio ({cause}). Use WAV, Ogg, MP3 or FLAC.")


def _check(path: Path, sound: soundfile.SoundFile) -> None:
    if not RATE_RANGE_HZ[0] <= sound.samplerate <= RATE_RANGE_HZ[1]:
        raise SoundError(
            f"{path} is sampled at {sound.samplerate:,} Hz. Save it at 44,100 Hz.",
            (f"this is sampled at {sound.samplerate:,} Hz", "save it at 44,100 Hz"),
        )
    if sound.frames > MAX_MINUTES * 60 * sound.samplerate:
        raise SoundError(
            f"{path} lasts over {MAX_MINUTES} minutes, or does not state its length. "
            "Save it again, in shorter parts.",
            (f"this lasts over {MAX_MINUTES} minutes, or does not say", "save it in shorter parts"),
        )


def _mono(sound: soundfile.SoundFile) -> Wave:
    """Block by block, so that a long file is never in memory at its own rate."""
    resampler = soxr.ResampleStream(sound.samplerate, SAMPLE_RATE, 1)
    shares = np.full(sound.channels, 1 / sound.channels, np.float32)
    parts = []
    while len(block := sound.read(BLOCK_SAMPLES // sound.channels, "float32", always_2d=True)):
        # A file of floats can hold anything.
        parts.append(resampler.resample_chunk(np.nan_to_num(block.clip(-1, 1) @ shares)))
    parts.append(resampler.resample_chunk(np.zeros(0, np.float32), last=True))
    return np.concatenate(parts)
