"""Clips kept for another time: a few in memory, and more on disk. Both drop the longest unused."""

import contextlib
import functools
import hashlib
import json
import os
import threading
import uuid
import zlib
from collections import OrderedDict
from collections.abc import Hashable
from importlib import metadata
from pathlib import Path

import numpy as np

from components.voice import Clip, Mark
from game.voices.worker import PACKAGE_ROOT

MEMORY_BYTES = 48_000_000
"""Eighteen minutes: the 400 pieces of a race, also at half speed."""
DISK_BYTES = 200_000_000
TRIMMED_SHARE = 0.9
CHECKSUM_BYTES = 4
SOURCES = ("game/voices/**/*.py", "systems/speech/phonemes.py", "systems/speech/words.py")
LIBRARIES = ("piper-tts", "onnxruntime", "espeakng-loader", "soxr")


class MemoryCache:
    def __init__(self, limit: int = MEMORY_BYTES) -> None:
        self._room = limit
        self._clips: OrderedDict[Hashable, Clip] = OrderedDict()
        self._lock = threading.Lock()

    def get(self, key: Hashable) -> Clip | None:
        with self._lock:
            if key in self._clips:
                self._clips.move_to_end(key)
            return self._clips.get(key)

    def put(self, key: Hashable, clip: Clip) -> None:
        with self._lock:
            if key in self._clips or not clip.samples.any():
                return
            self._clips[key] = clip
            self._room -= clip.samples.nbytes
            while self._room < 0:
                self._room += self._clips.popitem(last=False)[1].samples.nbytes


class DiskCache:
    """Never fails: what cannot be read is missing, and what cannot be written is not kept.

    A key is anything whose repr is the same in every run.
    """

    def __init__(self, cache: Path, limit: int = DISK_BYTES) -> None:
        self._folder = cache.absolute() / "clips"
        self._limit = limit
        self._room = 0
        """Bytes that may be written before the folder is measured again."""

    def get(self, key: object) -> Clip | None:
        try:
            path = self._path(key)
            data = path.read_bytes()
        except OSError:
            return None
        with contextlib.suppress(OSError):
            os.utime(path)
        return _decode(data)

    def put(self, key: object, clip: Clip) -> None:
        data = _encode(clip)
        if not clip.samples.any() or len(data) > self._limit * TRIMMED_SHARE:
            return
        draft = self._folder / f"{uuid.uuid4().hex}.draft"
        with contextlib.suppress(OSError):
            self._folder.mkdir(parents=True, exist_ok=True)
            try:
                draft.write_bytes(data)
                draft.replace(self._path(key))
            finally:
                draft.unlink(missing_ok=True)
            self._room -= len(data)
            if self._room < 0:
                self._trim()

    def _path(self, key: object) -> Path:
        name = hashlib.sha256(ascii((_makers(), key)).encode()).hexdigest()
        return self._folder / f"{name}.clip"

    def _trim(self) -> None:
        """Drafts count too, so one that a killed game left goes in its turn."""
        files = []
        for entry in os.scandir(self._folder):
            # Another game may be trimming as well.
            with contextlib.suppress(OSError):
                files.append((entry.stat().st_mtime_ns, entry.stat().st_size, entry.path))
        total = 0
        for _, size, path in sorted(files, reverse=True):
            total += size
            if total > self._limit * TRIMMED_SHARE:
                with contextlib.suppress(OSError):
                    Path(path).unlink()
        self._room = round(self._limit * (1 - TRIMMED_SHARE))


@functools.cache
def _makers() -> str:
    """Stands for the code that makes clips, so that none outlives a change to it."""
    digest = hashlib.sha256(" ".join(map(metadata.version, LIBRARIES)).encode())
    for pattern in SOURCES:
        for path in sorted(PACKAGE_ROOT.glob(pattern)):
            digest.update(path.read_bytes())
    return digest.hexdigest()


def _encode(clip: Clip) -> bytes:
    """A checksum, the marks as a line of JSON, and the samples."""
    body = json.dumps(clip.marks).encode() + b"\n" + clip.samples.tobytes()
    return zlib.crc32(body).to_bytes(CHECKSUM_BYTES) + body


def _decode(data: bytes) -> Clip | None:
    checksum, body = data[:CHECKSUM_BYTES], data[CHECKSUM_BYTES:]
    if not body or zlib.crc32(body).to_bytes(CHECKSUM_BYTES) != checksum:
        return None
    marks, _, samples = body.partition(b"\n")
    return Clip(np.frombuffer(samples, np.int16), tuple(Mark(*mark) for mark in json.loads(marks)))
