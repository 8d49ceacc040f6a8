import errno
import json
import os
import zipfile
from contextlib import suppress
from itertools import count
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from components.errors import HearsayError
from game.headless import Headless
from game.saves.archive import write_parts
from game.saves.listing import list_slots
from game.saves.schema import JSON_PARTS, PARTS
from systems.world.idler import ticks_away
from tests.game.saves.villages import DAY, NOW, everything, file_in, live_on, opened, played
from tests.support import HAMLET, SILENT

STEPS = [(Path, "open"), (Path, "replace"), (os, "fsync"), (zipfile.ZipFile, "writestr")]
ODD_VALUES = st.sampled_from(
    [None, True, -1, 0, 1, 7, 300, 2**31, 2**59, 2**63, -(2**63), 10**30, 0.5, [], {}, [99, 99]]
) | st.sampled_from(["", "ann", "death", "farm", "farm.barn", "wolf", "0001-01-01T00:00:00+09:00"])
FUZZ = settings(max_examples=120, deadline=None, derandomize=True)


@pytest.fixture(scope="module")
def good(tmp_path_factory, village):
    folder = tmp_path_factory.mktemp("good")
    with opened(folder, village) as slot:
        slot.save(played(village), NOW)
    return file_in(folder, "current.save")


def fail_at(patch, number):
    """Fill the disk at one step of saving. The list that is returned says whether it came."""
    calls, struck = count(), []

    def failing(real):
        def step(*arguments, **options):
            if next(calls) == number:
                struck.append(real)
                raise OSError(errno.ENOSPC, "No space left on device")
            return real(*arguments, **options)

        return step

    for owner, name in STEPS:
        patch.setattr(owner, name, failing(getattr(owner, name)))
    return struck


@pytest.mark.parametrize("damaged_first", [False, True])
def test_a_fault_at_any_step_leaves_a_good_save(tmp_path, village, monkeypatch, damaged_first):
    old, new = played(village), played(village, days=4)
    for number in count():
        folder = tmp_path / str(number)
        with opened(folder, village) as slot:
            slot.save(old, NOW)
            slot.save(old, NOW)
            if damaged_first:
                file_in(folder, "current.save").write_bytes(b"")
            with monkeypatch.context() as patch:
                struck = fail_at(patch, number)
                try:
                    slot.save(new, NOW)
                except HearsayError as error:
                    assert "No space left" in str(error)
                else:
                    assert not struck
                    break
            assert everything(slot.load().simulation) in (everything(old), everything(new))
            slot.save(new, NOW)
            assert slot.load().notices == ()
    assert number > len(PARTS) + 3


def test_a_background_failure_is_reported_once(tmp_path, village, monkeypatch):
    with opened(tmp_path, village) as slot:
        fail_at(monkeypatch, 0)
        slot.save_in_background(played(village), NOW)
    [problem] = slot.take_problems()
    assert "No space left" in problem
    assert slot.take_problems() == []


def test_a_disk_that_is_still_full_on_leaving_is_told(tmp_path, monkeypatch):
    def full(descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    game = Headless(HAMLET, home=tmp_path, settings=SILENT)
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(HearsayError, match="No space left"):
        game.close()


@pytest.mark.parametrize("load_first", [True, False])
def test_a_truncated_save_is_kept_and_spares_the_backup(tmp_path, village, load_first):
    old = played(village)
    with opened(tmp_path, village) as slot:
        slot.save(old, NOW)
        slot.save(played(village, days=4), NOW)
        backup = file_in(tmp_path, "backup.save").read_bytes()
        stump = file_in(tmp_path, "current.save").read_bytes()[:900]
        file_in(tmp_path, "current.save").write_bytes(stump)
        if load_first:
            loaded = slot.load()
            assert everything(loaded.simulation) == everything(old)
            assert "damaged-1.save" in loaded.notices[0]
        slot.save(played(village, days=5), NOW)
    assert file_in(tmp_path, "damaged-1.save").read_bytes() == stump
    assert file_in(tmp_path, "backup.save").read_bytes() == backup


def test_with_no_good_save_a_new_game_begins(tmp_path, village):
    with opened(tmp_path, village) as slot:
        for name in ("current", "backup", "pending"):
            file_in(tmp_path, f"{name}.save").write_text(name)
        loaded = slot.load()
        slot.save(loaded.simulation, NOW)
    assert "new game" in loaded.notices[-1]
    assert loaded.simulation.state.tick < DAY
    assert ticks_away(village.world.clock, loaded.saved_at, NOW) == (0, False)
    kept = [
        file_in(tmp_path, f"{name}.save") for name in ("damaged-1", "damaged-2", "unfinished-1")
    ]
    assert [path.read_text() for path in kept] == ["current", "backup", "pending"]


@FUZZ
@given(data=st.data())
def test_changed_bytes_are_noticed_or_harmless(tmp_path_factory, village, good, data):
    content = bytearray(good.read_bytes())
    # The zip's own directory is at the end.
    at = data.draw(st.integers(0, len(content) - 1) | st.integers(-500, -1)) % len(content)
    content[at : at + data.draw(st.integers(0, 4))] = data.draw(st.binary(max_size=4))
    folder = tmp_path_factory.mktemp("saves")
    with opened(folder, village) as slot:
        file_in(folder, "current.save").write_bytes(content)
        list_slots(folder, village.world)
        loaded = slot.load()
    if loaded.notices:
        assert file_in(folder, "damaged-1.save").read_bytes() == content
    else:
        assert everything(loaded.simulation) == everything(played(village))


def spots_in(value):
    for key in list(value) if isinstance(value, dict) else range(len(value)):
        yield value, key
        if isinstance(value[key], dict | list):
            yield from spots_in(value[key])


def mutated(data, name, content):
    if name not in JSON_PARTS:
        at = data.draw(st.integers(0, len(content) - 1))
        return content[:at] + data.draw(st.binary(min_size=1, max_size=1)) + content[at + 1 :]
    whole = json.loads(content)
    spots = list(spots_in(whole))
    holder, key = spots[data.draw(st.integers(0, len(spots) - 1))]
    if data.draw(st.integers(0, 4)):
        holder[key] = data.draw(ODD_VALUES)
    else:
        del holder[key]
    return json.dumps(whole).encode()


@FUZZ
@given(name=st.sampled_from(PARTS) | st.just("state.json"), data=st.data())
def test_nonsense_with_right_checksums_never_crashes(tmp_path_factory, village, good, name, data):
    with zipfile.ZipFile(good) as archive:
        parts = {part: archive.read(part) for part in PARTS}
    parts[name] = mutated(data, name, parts[name])
    folder = tmp_path_factory.mktemp("saves")
    with opened(folder, village) as slot:
        write_parts(file_in(folder, "current.save"), parts)
        list_slots(folder, village.world)
        with suppress(HearsayError):
            loaded = slot.load()
            ticks_away(village.world.clock, loaded.saved_at, NOW)
            live_on(loaded.simulation)
            slot.save(loaded.simulation, NOW)
