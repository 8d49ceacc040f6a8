"""The steps by which a file survives a kill or a power cut."""

import errno
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

KEPT_ASIDE = 10  # files of each label


@contextmanager
def flushed(path: Path) -> Iterator[BinaryIO]:
    """A file to write, which is on the disk once the block ends."""
    with path.open("wb") as file:
        yield file
        file.flush()
        os.fsync(file.fileno())


def sync_folder(folder: Path) -> None:
    """Make new names last. Windows and some network disks have no way to."""
    if sys.platform == "win32":
        return
    descriptor = os.open(folder, os.O_RDONLY)
    try:
        os.fsync(descriptor)
    except OSError as error:
        if error.errno not in (errno.EINVAL, errno.ENOTSUP):
            raise
    finally:
        os.close(descriptor)


def make_folder(folder: Path) -> None:
    missing = [step for step in (folder, *folder.parents) if not step.exists()]
    folder.mkdir(parents=True, exist_ok=True)
    for step in missing:
        sync_folder(step.parent)


def keep_aside(path: Path, label: str) -> Path:
    """Rename a file to LABEL-N, and let the oldest of that label go."""
    found = (old.stem.removeprefix(f"{label}-") for old in path.parent.glob(f"{label}-*"))
    numbers = sorted(int(number) for number in found if number.isdecimal())

    def numbered(number: int) -> Path:
        return path.with_name(f"{label}-{number}{path.suffix}")

    kept = path.replace(numbered(max(numbers, default=0) + 1))
    for number in numbers[: 1 - KEPT_ASIDE]:
        numbered(number).unlink(missing_ok=True)
    sync_folder(path.parent)
    return kept


def cause_of(error: OSError) -> str:
    return error.strerror or str(error)
