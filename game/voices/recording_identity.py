"""What is learnt of a recording before it is loaded. Runs in a worker."""

import hashlib
from pathlib import Path

import soundfile

from game.voices.audio_files import MAX_MINUTES, read_wave
from game.voices.recordings import marks_file


def identify(_engine: object, path: Path) -> tuple[list[str], float]:
    """Digests of the file and of its marks, and its length in seconds."""
    try:
        with path.open("rb") as file, soundfile.SoundFile(file.fileno(), closefd=False) as sound:
            seconds = sound.frames / sound.samplerate
    except (OSError, soundfile.LibsndfileError):
        # The reader words the fault.
        read_wave(path)
        raise
    files = filter(None, [path, marks_file(path)])
    return [_digest(file) for file in files], min(seconds, MAX_MINUTES * 60)


def _digest(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()
