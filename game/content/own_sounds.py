"""Reads a world's own sounds: sounds/NAME.wav, or NAME.1.wav and NAME.2.wav for several takes."""

import io
from pathlib import Path

from components.definitions.own_art import OwnSounds
from components.definitions.spelling import fold
from components.errors import HearsayError
from game.content.checker import Checker
from game.content.clips import SOUND_ENDINGS
from game.content.files import WorldFolder
from game.content.mistakes import Spot
from game.folders import ASSETS
from game.voices.engine import Wave

MAX_SOUND_SECONDS = 120
MAX_TOTAL_SECONDS = 600
MAX_SOUNDS = 500
SAVE_AGAIN = "save it again as WAV, Ogg, MP3 or FLAC, at 44,100 Hz"


def load_sounds(checker: Checker, files: WorldFolder) -> OwnSounds:
    """Also puts them in scope, with the game's own."""
    paths = [path for path in files.paths_in("sounds") if fold(path.suffix) in SOUND_ENDINGS]
    names = map(name_of, [*sorted((ASSETS / "sounds").iterdir()), *paths])
    checker.scope.ids["sound"] = {name: name for name in names}
    if len(paths) > MAX_SOUNDS:
        checker.report(Spot("sounds"), f"this holds more than {MAX_SOUNDS} sounds", "use fewer")
        return {}
    lengths = {path: _seconds(checker, files, path) for path in paths}
    if sum(lengths.values()) > MAX_TOTAL_SECONDS:
        cause = f"these sounds last over {MAX_TOTAL_SECONDS} seconds in all"
        checker.report(Spot("sounds"), cause, "use fewer or shorter ones")
        return {}
    sounds: dict[str, tuple[Wave, ...]] = {}
    for path in paths:
        if lengths[path] and (wave := _decode(checker, path)) is not None:
            sounds[name_of(path)] = (*sounds.get(name_of(path), ()), wave)
    return sounds


def name_of(path: Path) -> str:
    return fold(path.name).partition(".")[0]


def _spot(path: Path) -> Spot:
    return Spot(f"{path.parent.name}/{path.name}")


def _seconds(checker: Checker, files: WorldFolder, path: Path) -> float:
    """0 for one that has been reported. A small file can unpack to hours, so this comes first."""
    import soundfile  # Slow, and most worlds can do without it.

    spot = _spot(path)
    data = files.bytes_of(spot.file, spot)
    if data is None:
        return 0
    try:
        seconds: float = soundfile.info(io.BytesIO(data)).duration
    except soundfile.LibsndfileError:
        checker.report(spot, "this is not a sound, or it is damaged", SAVE_AGAIN)
        return 0
    if not 0 < seconds <= MAX_SOUND_SECONDS:
        remedy = f"use one of up to {MAX_SOUND_SECONDS} seconds"
        checker.report(spot, "this sound is too long" if seconds else "this sound is empty", remedy)
        return 0
    return seconds


def _decode(checker: Checker, path: Path) -> Wave | None:
    from game.voices.audio_files import read_wave

    try:
        if len(wave := read_wave(path)):
            return wave
    except HearsayError:
        pass
    checker.report(_spot(path), "this sound cannot be played", SAVE_AGAIN)
    return None
