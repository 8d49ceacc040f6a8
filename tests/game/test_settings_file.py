import errno
import json
import os

import pytest

from components.errors import HearsayError
from components.intents import Action
from components.settings import Settings
from game.settings_file import MAX_SETTINGS_BYTES, load_settings, save_settings
from systems.translation import Translator

TR = Translator("en")
BROKEN = {
    "empty": b"",
    "cut": b'{"rate": 1.',
    "range": b'{"rate": 99}',
    "unknown": b'{"{x}": 1}',
    "list": b"[]",
    "bytes": b"\xff\xfe",
    "deep": b"[" * 9000,
    "large": b"{}" + b" " * MAX_SETTINGS_BYTES,
}


def test_no_file_means_the_defaults(tmp_path):
    assert load_settings(tmp_path / "settings.json", TR) == (Settings(), None)


def test_only_differences_are_written_and_come_back(tmp_path):
    path = tmp_path / "new" / "settings.json"
    chosen = Settings(rate=2, voice="Mára", keys={Action.UP: ("k",)})
    save_settings(path, chosen)
    assert set(json.loads(path.read_bytes())) == {"rate", "voice", "keys"}
    assert load_settings(path, TR) == (chosen, None)


@pytest.mark.parametrize("fault", BROKEN)
def test_a_broken_file_is_kept_aside(tmp_path, fault):
    path = tmp_path / "settings.json"
    path.write_bytes(BROKEN[fault])
    settings, message = load_settings(path, TR)
    assert settings == Settings()
    assert "settings-broken-1.json" in message
    assert (tmp_path / "settings-broken-1.json").read_bytes() == BROKEN[fault]
    assert load_settings(path, TR) == (Settings(), None)


def test_a_full_disk_leaves_the_old_settings(tmp_path, monkeypatch):
    def full(descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    path = tmp_path / "settings.json"
    save_settings(path, Settings(rate=2))
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(HearsayError, match="No space left"):
        save_settings(path, Settings(rate=3))
    assert load_settings(path, TR) == (Settings(rate=2), None)
    assert list(tmp_path.iterdir()) == [path]
