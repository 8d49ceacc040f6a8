"""What is learnt of a recording before it is loaded. Runs in a worker."""

import hashlib
from pathlib import Path

from game.voices.audio_files import open_sound
from game.voices.recordings import marks_file


def identify(_engine: object, path: Path) -> tuple[list[str], float]:
    """Digests of the file and of its marks, and its length in seconds."""
    with open_sound(path) as sound:
        seconds = sound.frames / sound.samplerate
    files = filter(None, [path, marks_file(path)])
    return [_digest(file) for file in files], seconds


def _digest(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()
