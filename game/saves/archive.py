"""A save as a file: a zip of named parts, each with its checksum. It holds data and no code."""

import errno
import os
import struct
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from zipfile import ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from game.saves.disk import flushed

MAX_SAVE_BYTES = 512 * 2**20
MAX_JSON_BYTES = 32 * 2**20  # in each part
ZIP_OVERHEAD_BYTES = 2**12

Parts = Mapping[str, bytes | memoryview]

# Besides its own error, zipfile lets all these out when it reads nonsense.
_NONSENSE = (BadZipFile, EOFError, KeyError, OverflowError, RuntimeError, ValueError, struct.error)


class DamagedError(Exception):
    """The file is not a whole and consistent save."""


def require(condition: object, what: str) -> None:
    if not condition:
        raise DamagedError(what)


def write_parts(path: Path, parts: Parts) -> None:
    """Refuses to write what would be refused on reading."""
    total = ZIP_OVERHEAD_BYTES + sum(map(len, parts.values()))
    if total > MAX_SAVE_BYTES or any(len(parts[name]) > _limit(name) for name in parts):
        raise OSError(errno.EFBIG, os.strerror(errno.EFBIG))
    # Compressing a large chronicle would take longer than all the rest of saving.
    with flushed(path) as file, ZipFile(file, "w") as archive:
        for name, content in parts.items():
            archive.writestr(ZipInfo(name), content)


@contextmanager
def open_archive(path: Path) -> Iterator[ZipFile]:
    """Raises DamagedError if the content is at fault, and OSError if the disk is."""
    require(path.stat().st_size <= MAX_SAVE_BYTES, "the file is too large")
    with _as_damage():
        archive = ZipFile(path)
    with archive:
        yield archive


def read_part(archive: ZipFile, name: str) -> bytes:
    with _as_damage():
        entry = archive.getinfo(name)
        require(entry.compress_type == ZIP_STORED, f"{name} is compressed")
        require(entry.compress_size == entry.file_size <= _limit(name), f"{name} is too large")
        require(0 <= entry.header_offset < MAX_SAVE_BYTES, f"{name} lies outside the file")
        return archive.read(entry)


def _limit(name: str) -> int:
    return MAX_JSON_BYTES if name.endswith(".json") else MAX_SAVE_BYTES


@contextmanager
def _as_damage() -> Iterator[None]:
    try:
        yield
    except _NONSENSE as error:
        raise DamagedError(str(error)) from error
