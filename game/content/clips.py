"""Finds a world's recordings: clips/NAME in its own language, clips/LANGUAGE/NAME in others."""

from pathlib import Path

from components.definitions.spelling import fold
from game.content.checker import Checker
from game.content.files import WorldFolder

SOUND_ENDINGS = (".wav", ".ogg", ".mp3", ".flac")


def declare_clips(checker: Checker, files: WorldFolder) -> dict[str, dict[str, str]]:
    """By language, then by clip: the file. The world's own language is ""."""
    paths = files.paths_in("clips")
    folders = {fold(path.name).replace("_", "-"): path for path in paths if path.is_dir()}
    clips = {language: _sounds(files.paths_in(path)) for language, path in folders.items()}
    clips[""] = _sounds(paths)
    for sounds in clips.values():
        for name, file in sounds.items():
            checker.scope.ids["clip"] |= {name: name, fold(Path(file).name): name}
    return {language: sounds for language, sounds in clips.items() if sounds}


def check_clips(checker: Checker, files: WorldFolder, clips: dict[str, dict[str, str]]) -> None:
    if clips:
        from game.content.clip_files import check_clip_files

        check_clip_files(
            checker, files, (file for each in clips.values() for file in each.values())
        )


def _sounds(paths: list[Path]) -> dict[str, str]:
    return {
        fold(path.stem): str(path.resolve()) for path in paths if fold(path.suffix) in SOUND_ENDINGS
    }
