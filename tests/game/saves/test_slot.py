import shutil
import threading
from dataclasses import replace
from pathlib import PureWindowsPath

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from components.errors import HearsayError
from game.saves import archive, packing, shelf
from game.saves.disk import KEPT_ASIDE
from game.saves.listing import SlotSummary, list_slots
from game.saves.names import folder_name, tidy
from systems.world.village import Village
from tests.game.saves.villages import DAY, NOW, everything, file_in, files_in, opened, played


def test_an_empty_slot_has_nothing_to_load(tmp_path, village):
    with opened(tmp_path, village) as slot:
        assert slot.load() is None
    assert list_slots(tmp_path, village.world) == []


@settings(max_examples=12, deadline=None, derandomize=True)
@given(days=st.sampled_from([0, 3, 150]), ticks=st.integers(0, DAY) | st.just(0))
def test_a_loaded_game_is_the_same_now_and_later(tmp_path_factory, village, days, ticks):
    simulation = played(village, days)
    simulation.advance(ticks)
    with opened(tmp_path_factory.mktemp("saves"), village) as slot:
        slot.save(simulation, NOW)
        loaded = slot.load()
    assert (loaded.saved_at, loaded.notices) == (NOW, ())
    assert everything(loaded.simulation) == everything(simulation)
    for game in (simulation, loaded.simulation):
        game.advance(4 * DAY)
    assert everything(loaded.simulation) == everything(simulation)


def test_locks_and_disturbance_are_saved_but_not_speech(tmp_path, village):
    simulation = played(village)
    simulation.state.speech = threading.Lock()
    with opened(tmp_path, village) as slot:
        slot.save(simulation, NOW)
        state = slot.load().simulation.state
    assert (state.locked, state.disturbed, state.speech) == ({"barn_door"}, True, None)


def test_a_second_copy_is_refused_until_the_first_closes(tmp_path, village):
    with opened(tmp_path, village) as slot:
        slot.save(played(village), NOW)
        before = files_in(tmp_path)
        with pytest.raises(HearsayError, match="another copy"):
            opened(tmp_path, village)
        assert files_in(tmp_path) == before
    with opened(tmp_path, village) as slot:
        assert slot.load()


def test_any_name_is_its_own_slot_inside_the_folder(tmp_path, village):
    names = ["../../x", "/a", "CON", "nul", "", ".", "a", "A", "{n}\0", "é" * 999, "\udcff"]
    strange = Village(replace(village.world, id="../aux"))
    simulation = played(strange)
    for name in names:
        with opened(tmp_path / "saves", strange, name) as slot:
            slot.save(simulation, NOW)
    assert {path.parents[2] for path in files_in(tmp_path)} == {tmp_path / "saves"}
    listed = list_slots(tmp_path / "saves", strange.world)
    assert sorted(summary.name for summary in listed) == sorted(map(tidy, names))


@settings(derandomize=True)
@given(st.text() | st.sampled_from(["con", "com1", "lpt9.txt", "aux ", "prn\n"]))
def test_folder_names_suit_windows(text):
    name = folder_name(text)
    assert not set(name) & set('<>:"/\\|?*. \n')
    assert PureWindowsPath(name).stem not in ("", "con", "com1", "lpt9", "aux", "prn")


def test_listing_passes_over_damage_and_follows_a_copied_folder(tmp_path, village):
    simulation = played(village)
    with opened(tmp_path, village) as slot:
        slot.save(simulation, NOW)
        slot.save(simulation, NOW)
    file_in(tmp_path, "current.save").write_bytes(b"PK")
    (tmp_path / "hamlet" / "stray.txt").touch()
    shutil.copytree(tmp_path / "hamlet" / "main", tmp_path / "hamlet" / "copy")
    assert set(list_slots(tmp_path, village.world)) == {
        SlotSummary(name, simulation.state.minute, "green", NOW) for name in ("main", "copy")
    }


@pytest.mark.parametrize("stranger", ["newer", "elsewhere"])
def test_a_stranger_is_refused_by_name_and_untouched(tmp_path, village, monkeypatch, stranger):
    theirs = village
    with monkeypatch.context() as patch:
        if stranger == "newer":
            patch.setattr(packing, "VERSION", 2)
        else:
            theirs = Village(replace(village.world, id="elsewhere"))
        with opened(tmp_path, village) as slot:
            slot.save(played(theirs), NOW)
    before = files_in(tmp_path)
    with opened(tmp_path, village) as slot:
        with pytest.raises(HearsayError, match=f"current.save.*{stranger}"):
            slot.load()
        with pytest.raises(HearsayError, match=f"current.save.*{stranger}"):
            slot.save(played(village), NOW)
    assert files_in(tmp_path) == before


def test_retired_games_are_kept_within_bounds(tmp_path, village):
    simulation = played(village)
    with opened(tmp_path, village) as slot:
        for _ in range(KEPT_ASIDE + 2):
            simulation.advance(1)
            slot.save_in_background(simulation, NOW)
            slot.retire()
            assert slot.load() is None
        assert len(files_in(tmp_path)) == KEPT_ASIDE
        newest = file_in(tmp_path, f"retired-{KEPT_ASIDE + 2}.save")
        newest.rename(newest.with_name("current.save"))
        assert slot.load().simulation.state.tick == simulation.state.tick


def test_background_saves_copy_at_once_and_keep_their_order(tmp_path, village, monkeypatch):
    disk_is_free = threading.Event()

    def slow_write(path, parts):
        assert disk_is_free.wait(30)
        archive.write_parts(path, parts)

    monkeypatch.setattr(shelf, "write_parts", slow_write)
    simulation = played(village)
    with opened(tmp_path, village) as slot:
        for _ in range(4):
            simulation.advance(DAY)
            slot.save_in_background(simulation, NOW)
        expected = everything(simulation.fork())
        simulation.effects.kill("ann")
        simulation.advance(DAY)
        disk_is_free.set()
    assert slot.take_problems() == []
    with opened(tmp_path, village) as slot:
        assert everything(slot.load().simulation) == expected


def test_a_folder_that_cannot_be_made_is_explained(tmp_path, village):
    (tmp_path / "saves").touch()
    with pytest.raises(HearsayError, match="cannot be used"):
        opened(tmp_path / "saves", village)


def test_the_size_limit_holds_both_ways(tmp_path, village, monkeypatch):
    with opened(tmp_path, village) as slot:
        slot.save(played(village), NOW)
        monkeypatch.setattr(archive, "MAX_SAVE_BYTES", 1000)
        assert "damaged" in slot.load().notices[0]
        with pytest.raises(HearsayError, match="too large"):
            slot.save(played(village), NOW)
