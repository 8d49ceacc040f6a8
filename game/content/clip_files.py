"""Reads the header of each recording, and the speech marks beside it. It is slow to import."""

from collections.abc import Iterable
from pathlib import Path

from components.errors import HearsayError
from game.content.checker import Checker
from game.content.files import WorldFolder
from game.content.mistakes import Spot
from game.voices.audio_files import SAVE_AGAIN, SoundError, open_sound
from game.voices.polly_marks import read_marks
from game.voices.recordings import MAX_MARKS_BYTES, marks_file


def check_clip_files(checker: Checker, files: WorldFolder, clips: Iterable[str]) -> None:
    root = files.root.resolve()
    for path in map(Path, clips):
        if problem := _audio_problem(path):
            checker.report(Spot(path.relative_to(root).as_posix()), *problem)
        if marks := marks_file(path):
            _check_marks(checker, files, marks.relative_to(root))


def _audio_problem(path: Path) -> tuple[str, str] | None:
    try:
        with open_sound(path) as sound:
            return None if sound.frames else ("this recording is empty", SAVE_AGAIN)
    except SoundError as error:
        return error.brief


def _check_marks(checker: Checker, files: WorldFolder, name: Path) -> None:
    spot, path = Spot(name.as_posix()), files.root / name
    if path.stat().st_size > MAX_MARKS_BYTES:
        checker.report(spot, f"this has over {MAX_MARKS_BYTES:,} bytes", "split the recording")
        return
    try:
        read_marks(files.text_of(path) or "", name.name)
    except HearsayError as error:
        checker.report(spot, "these speech marks cannot be used", str(error))
