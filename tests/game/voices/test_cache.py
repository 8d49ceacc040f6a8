import os
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

from components.voice import Clip, Mark
from game.voices.cache import DiskCache, MemoryCache

MARKS = (Mark(0, "word", "žlu\nť", 0, 4), Mark(5, "viseme", "sil"))


def clip(value=10):
    return Clip(np.full(1000, value, np.int16), MARKS)


def files(folder):
    return list((folder / "clips").iterdir())


def test_a_clip_comes_back_in_another_game(tmp_path):
    DiskCache(tmp_path).put("a", clip())
    found = DiskCache(tmp_path).get("a")
    assert found.marks == MARKS
    assert np.array_equal(found.samples, clip().samples)
    assert DiskCache(tmp_path).get("b") is None


def test_the_longest_unused_goes_first(tmp_path):
    cache = DiskCache(tmp_path, limit=8000)
    for key in "abc":
        cache.put(key, clip())
        for file in files(tmp_path):
            os.utime(file, (0, file.stat().st_mtime - 60))
    cache.get("a")
    cache.put("d", clip())
    assert [key for key in "abcd" if cache.get(key)] == ["a", "c", "d"]


@pytest.mark.parametrize("damage", [lambda _: b"", lambda d: d[:-2], lambda d: d[:-1] + b"!"])
def test_a_damaged_entry_is_missing_until_it_is_replaced(tmp_path, damage):
    cache = DiskCache(tmp_path)
    cache.put("a", clip())
    (file,) = files(tmp_path)
    file.write_bytes(damage(file.read_bytes()))
    assert cache.get("a") is None
    cache.put("a", clip())
    assert cache.get("a")


def test_a_folder_that_cannot_be_written_is_harmless(tmp_path):
    (tmp_path / "clips").touch()
    cache = DiskCache(tmp_path)
    cache.put("a", clip())
    assert cache.get("a") is None


def test_silence_is_not_kept(tmp_path):
    for cache in (DiskCache(tmp_path), MemoryCache()):
        cache.put("a", clip(0))
        assert cache.get("a") is None


def test_two_games_share_a_folder(tmp_path):
    def play(_):
        cache = DiskCache(tmp_path, limit=50_000)
        for number in range(1, 200):
            cache.put(number, clip(number))
            found = cache.get(number)
            assert found is None or set(found.samples) == {number}

    with ThreadPoolExecutor(2) as games:
        list(games.map(play, range(2)))
    assert 0 < sum(file.stat().st_size for file in files(tmp_path)) <= 55_000


def test_memory_is_bounded():
    cache = MemoryCache(limit=4000)
    for key in "abac":
        if not cache.get(key):
            cache.put(key, clip())
    assert [key for key in "abc" if cache.get(key)] == ["a", "c"]
