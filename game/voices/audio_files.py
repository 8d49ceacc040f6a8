"""Reads audio files. Imported in workers only, as soundfile is slow to load."""

from pathlib import Path

import soundfile

from components.errors import HearsayError
from game.voices.engine import Wave
from game.voices.samples import resample


def read_wave(path: Path) -> Wave:
    """The format is told from the content, whatever the name says."""
    try:
        channels, rate = soundfile.read(path, dtype="float32", always_2d=True)
    except soundfile.LibsndfileError as error:
        raise HearsayError(
            f"{path} cannot be read as audio ({error.error_string}) Use WAV, Ogg, MP3 or FLAC."
        ) from None
    return resample(channels.mean(axis=1), rate)
