"""Finds and reads the files of a world folder, and never one outside it."""

import os
import unicodedata
from collections.abc import Iterator
from functools import cached_property
from pathlib import Path, PureWindowsPath
from typing import Any, NamedTuple

from components.definitions.spelling import fold
from game.content.file_names import FILE_UNREAD, FOLDER_UNREAD, folder_meant, stray
from game.content.limits import MAX_FILE_BYTES, MAX_LEVELS, MAX_TEXT_FILE_BYTES, MAX_WORLD_BYTES
from game.content.mistakes import Mistake, Spot
from game.content.syntax import parse


class Source(NamedTuple):
    file: str
    """Inside the world folder."""
    stem: str
    text: str = ""
    data: dict[str, Any] | None = None
    """None if the file could not be read."""


class WorldFolder:
    def __init__(self, root: Path, mistakes: list[Mistake]) -> None:
        self.root = root
        self.sources: list[Source] = []
        """Every TOML file that has been asked for."""
        self._mistakes = mistakes
        self._bytes_read = 0
        self._entries = self._list(root)
        self._misnamed: dict[str, Path] = {}
        """They are read as what was meant, so that nothing in them is said to be missing."""

    def file(self, name: str) -> Source | None:
        path = self._find(f"{name}.toml")
        return self.read(path) if path else None

    def files_in(self, name: str) -> list[Source]:
        folder = self._find(name)
        if not folder or not self._is_inside(folder):
            return []
        entries = self._list(folder)
        for path in entries:
            if fold(path.name).endswith(".toml.txt"):
                self._report(path, FILE_UNREAD, f"did you mean {path.stem}?")
        paths = [path for path in entries if fold(path.suffix) == ".toml"]
        if len(paths) > MAX_LEVELS:
            self._report(folder, f"this holds more than {MAX_LEVELS} files", "use fewer")
            return [Source(self._name(path), path.stem) for path in paths]
        return [self.read(path) for path in paths]

    def paths_in(self, folder: str | Path) -> list[Path]:
        """What a subfolder holds. Links that lead outside the world are reported and left out."""
        found = self._find(folder) if isinstance(folder, str) else folder
        if not found or not self._is_inside(found):
            return []
        return [path for path in self._list(found) if self._is_inside(path)]

    def bytes_of(self, file: str, named_at: Spot) -> bytes | None:
        """A file that the world names, with either kind of slash."""
        name = PureWindowsPath(file)
        if name.anchor or ".." in name.parts or "\0" in file:
            cause, remedy = "this path leads outside the world folder", "put a copy inside it"
            self._mistakes.append(named_at.mistake(cause, remedy))
            return None
        path = self.root.joinpath(*name.parts)
        try:
            return path.read_bytes() if self._is_inside(path) and self._may_read(path) else None
        except OSError as error:
            self._report_unreadable(path, error)
            return None

    @cached_property
    def inner_worlds(self) -> list[str]:
        worlds = (
            path
            for path in self._entries
            if any(path.glob("[Ww][Oo][Rr][Ll][Dd].[Tt][Oo][Mm][Ll]"))
        )
        return [path.name for path in worlds if self._is_inside(path)]

    def report_strays(self) -> None:
        """A misnamed file would otherwise be passed over in silence."""
        for path in self._entries:
            slip = stray(path.name)
            if slip and not (slip.meant == "maps" and self._find("maps")):
                self._report(path, slip.cause, slip.remedy)
                self._misnamed[slip.meant] = path

    def stray_stories(self) -> list[Source]:
        strays = self._misnamed.items()
        return [self.read(path) for meant, path in strays if meant.startswith("story/")]

    def stray_folders(self) -> Iterator[Mistake]:
        """An author may keep folders of their own, so these are no more than suspect."""
        for path in filter(Path.is_dir, self._entries):
            meant = folder_meant(path.name)
            if meant and not self._find(meant) and path.name not in self.inner_worlds:
                yield Mistake(path.name, "", FOLDER_UNREAD, f"did you mean {meant}?")

    def _find(self, name: str) -> Path | None:
        paths = [path for path in self._entries if fold(path.name) == name]
        for path in paths[1:]:
            self._report(path, f"{paths[0].name} has the same name", "keep only one")
        return paths[0] if paths else self._misnamed.get(name)

    def _list(self, folder: Path) -> list[Path]:
        """Hidden files are left out: editors and macOS leave them beside the real ones."""
        try:
            return sorted(path for path in folder.iterdir() if not path.name.startswith("."))
        except OSError as error:
            cause = f"this folder cannot be opened ({error.strerror})"
            self._report(folder, cause, "check that it is a folder, and that you may read it")
            return []

    def _is_inside(self, path: Path) -> bool:
        inside = Path(os.path.realpath(path)).is_relative_to(os.path.realpath(self.root))
        if not inside:
            self._report(path, "this link leads outside the world folder", "put a copy here")
        return inside

    def read(self, path: Path) -> Source:
        self.sources.append(self._parse(path))
        return self.sources[-1]

    def _parse(self, path: Path) -> Source:
        source = Source(self._name(path), path.stem)
        text = self.text_of(path)
        if text is None:
            return source
        data = parse(source.file, text)
        if isinstance(data, Mistake):
            self._mistakes.append(data)
            return source._replace(text=text)
        return source._replace(text=text, data=data)

    def text_of(self, path: Path) -> str | None:
        try:
            if self._is_inside(path) and self._may_read(path, MAX_TEXT_FILE_BYTES):
                return unicodedata.normalize("NFC", path.read_text(encoding="utf-8-sig"))
        except UnicodeDecodeError as error:
            line = error.object.count(b"\n", 0, error.start) + 1
            spot = Spot(self._name(path), f"line {line}")
            remedy = "save it with the encoding UTF-8, not UTF-16 or ANSI"
            self._mistakes.append(spot.mistake("the file is not UTF-8 text", remedy))
        except OSError as error:
            self._report_unreadable(path, error)
        return None

    def _report_unreadable(self, path: Path, error: OSError) -> None:
        cause = f"this file cannot be read ({error.strerror})"
        self._report(path, cause, "check that it is there, and that you may read it")

    def _may_read(self, path: Path, most: int = MAX_FILE_BYTES) -> bool:
        size = path.stat().st_size
        if not path.is_file():
            self._report(path, "this is not a file", "put a text file in its place")
        elif size > most:
            self._report(path, f"the file is over {most >> 20} MB", "make it smaller")
        elif self._bytes_read + size > MAX_WORLD_BYTES:
            self._report(path, f"the world is over {MAX_WORLD_BYTES >> 20} MB", "make it smaller")
        else:
            self._bytes_read += size
            return True
        return False

    def _name(self, path: Path) -> str:
        return path.relative_to(self.root).as_posix()

    def _report(self, path: Path, cause: str, remedy: str) -> None:
        self._mistakes.append(Mistake(self._name(path), "", cause, remedy))
