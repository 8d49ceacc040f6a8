"""Reads the header of each recording, and the speech marks beside it. It is slow to import."""

from collections.abc import Iterable
from pathlib import Path

import soundfile

from components.errors import HearsayError
from game.content.checker import Checker
from game.content.files import WorldFolder
from game.content.mistakes import Spot
from game.voices.audio_files import MAX_MINUTES, RATE_RANGE_HZ
from game.voices.polly_marks import read_marks
from game.voices.recordings import MAX_MARKS_BYTES, marks_file

SAVE_AGAIN = "save it again as WAV, Ogg, MP3 or FLAC"


def check_clip_files(checker: Checker, files: WorldFolder, clips: Iterable[str]) -> None:
    root = files.root.resolve()
    for path in map(Path, clips):
        if problem := _audio_problem(path):
            checker.report(Spot(path.relative_to(root).as_posix()), *problem)
        if marks := marks_file(path):
            _check_marks(checker, files, marks.relative_to(root))


def _audio_problem(path: Path) -> tuple[str, str] | None:
    if not path.is_file():
        return "this is not a file", "put a recording in its place"
    try:
        with path.open("rb") as file:
            header = soundfile.info(file)
    except (soundfile.LibsndfileError, OSError):
        return "this cannot be read as audio", SAVE_AGAIN
    if not RATE_RANGE_HZ[0] <= header.samplerate <= RATE_RANGE_HZ[1]:
        return f"this is sampled at {header.samplerate:,} Hz", "save it at 44,100 Hz"
    if header.duration > MAX_MINUTES * 60:
        return f"this lasts over {MAX_MINUTES} minutes, or does not say", "save it in shorter parts"
    return None if header.frames else ("this recording is empty", SAVE_AGAIN)


def _check_marks(checker: Checker, files: WorldFolder, name: Path) -> None:
    spot, path = Spot(name.as_posix()), files.root / name
    if path.stat().st_size > MAX_MARKS_BYTES:
        checker.report(spot, f"this has over {MAX_MARKS_BYTES:,} bytes", "split the recording")
        return
    try:
        read_marks(files.text_of(path) or "", name.name)
    except HearsayError as error:
        checker.report(spot, "these speech marks cannot be used", str(error))
