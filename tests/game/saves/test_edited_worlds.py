import pytest

from game.content.loader import load_world
from systems.world.snapshot import snapshot
from systems.world.village import Village
from tests.game.saves.villages import (
    CHARACTERS,
    NOW,
    STORY,
    everything,
    live_on,
    opened,
    played,
    village_in,
)

ANN, _, _, EVE, _ = CHARACTERS.split("\n\n")
ZED = '[zed]\nname = "Zed"\njob = "farmer"\nhome = "green.well"\n'
NO_WOLF = ("story", STORY[STORY.index("[rumours.wolf]") : STORY.index("[crops")], "")
NO_KEY = [("story", 'key = "a key"', ""), ("story", 'give = "key", ', "")]

EDITS = {
    "add a villager": [("characters", "[bob]", ZED + "[bob]")],
    "remove a teller": [("characters", ANN, ""), ("story", '"ann"', '"cat"')],
    "reorder": [("characters", EVE, ""), ("characters", "[bob]", EVE + "\n[bob]")],
    "rename a job": [("*", "farmer", "grower")],
    "delete a job": [("characters", 'job = "farmer"', ""), ("jobs", "farmer", "unused")],
    "delete a shift": [("jobs", '[[farmer.shifts]]\ndays = "mon', '[[other.shifts]]\ndays = "mon')],
    "move a shift": [("jobs", "farm.field", "green.gate")],
    "rename a place": [("*", "field", "acre")],
    "delete a rumour": [NO_WOLF],
    "shorten a rumour": [("story", "becomes =", "# becomes =")],
    "delete an item": NO_KEY,
    "rename a crop": [("story", "wheat", "rye")],
    "rename a shop": [("story", "bakery", "mill")],
    "rename a lock": [("story", "barn_door", "hatch")],
    "less memory": [("world", "[clock]", "[gossip]\nmemory = 64\n[clock]")],
    "more memory": [("world", "[clock]", "[gossip]\nmemory = 900\n[clock]")],
    "other weather": [("world", "[clock]", "[weather]\nash = 1\n[clock]")],
    "wall over walkers": [("green", "#..c...w", "#..#c..w")],
    "wall over the player": [("green", "#g==", "##g=")],
    "narrower map": [("farm", "##############", "#" * 11), ("farm", "ffffff", "fff")],
}
EDITS["narrower map"].append(("farm", "=========", "======"))


@pytest.fixture
def carry_over(tmp_path):
    """Save a game, and load it into the edited world."""

    def carry(simulation, edited):
        with opened(tmp_path / "saves", simulation.village) as slot:
            slot.save(simulation, NOW)
        with opened(tmp_path / "saves", edited) as slot:
            return slot.load()

    return carry


@pytest.mark.parametrize("edit", EDITS)
def test_an_edit_gives_a_notice_and_loses_nothing_else(tmp_path, village, carry_over, edit):
    before = played(village, days=84)
    edited = village_in(tmp_path, *EDITS[edit])
    loaded = carry_over(before, edited)
    assert "edited" in loaded.notices[0]
    old, new = snapshot(before), snapshot(loaded.simulation)
    for key in ("minute", "flags", "fired"):
        assert new[key] == old[key]
    for who in old["characters"].keys() & new["characters"].keys():
        for key in ("alive", "gold"):
            assert new["characters"][who][key] == old["characters"][who][key]
    state = loaded.simulation.state
    assert state.player.gold == before.state.player.gold
    assert set(state.player.heard) == {news.serial for news in state.chronicle.news}
    serials = [news.serial for news in state.chronicle.news[-64:]]
    assert serials == list(range(serials[0], serials[-1] + 1))

    again = carry_over(loaded.simulation, edited)
    assert again.notices == ()
    assert everything(again.simulation) == everything(loaded.simulation)
    live_on(loaded.simulation)


def test_reordering_keeps_who_told_whom(tmp_path, village, carry_over):
    before = played(village)
    loaded = carry_over(before, village_in(tmp_path, *EDITS["reorder"]))
    assert snapshot(loaded.simulation) == snapshot(before)


def test_a_removed_teller_is_bypassed(tmp_path, village, carry_over):
    before = played(village)
    loaded = carry_over(before, village_in(tmp_path, *EDITS["remove a teller"]))
    old, new = (snapshot(game)["chronicle"][0]["known_by"] for game in (before, loaded.simulation))
    assert "ann" in [one["teller"] for one in old.values()]
    del old["ann"]
    for one in old.values():
        one["teller"] = None if one["teller"] == "ann" else one["teller"]
    assert new == old


def test_a_renamed_level_is_known_by_its_floor_plan(tmp_path, village, carry_over):
    before = played(village)
    before.state.player.cell = (5, 3)
    village_in(tmp_path / "draft")
    folder = tmp_path / "draft" / "hamlet"
    (folder / "maps" / "green.toml").rename(folder / "maps" / "common.toml")
    for path in folder.rglob("*.toml"):
        path.write_text(path.read_text("utf-8").replace("green.", "common."), "utf-8")
    loaded = carry_over(before, Village(load_world(folder)))
    player = loaded.simulation.state.player
    assert (player.level, player.cell, len(loaded.notices)) == ("common", (5, 3), 1)
    assert loaded.simulation.state.chronicle.news[1].place == "common.cottage"
    live_on(loaded.simulation)


def test_a_player_who_is_walled_in_is_let_out(tmp_path, village, carry_over):
    before = played(village)
    before.state.player.cell = (14, 1)
    walls = [("green", "T...#", "T.#.#"), ("green", "w.......#", "w......##")]
    loaded = carry_over(before, village_in(tmp_path, *walls))
    assert loaded.simulation.state.player.cell in [(12, 1), (13, 2), (14, 3)]
    assert "The Green" in loaded.notices[1]


def test_only_new_opening_rumours_start(tmp_path, village, carry_over):
    before = played(village_in(tmp_path, NO_WOLF))
    chronicle = carry_over(before, village).simulation.state.chronicle
    assert chronicle.news[:-1] == before.state.chronicle.news
    assert chronicle.news[-1].subject == "wolf"


def test_the_dead_stay_dead_and_items_return(tmp_path, village):
    smaller = village_in(tmp_path, ("characters", EVE, ""), *NO_KEY)
    with opened(tmp_path / "saves", village) as slot:
        slot.save(played(village), NOW)
    for world in (smaller, smaller, village):
        with opened(tmp_path / "saves", world) as slot:
            simulation = slot.load().simulation
            slot.save(simulation, NOW)
    assert not snapshot(simulation)["characters"]["eve"]["alive"]
    assert simulation.state.player.items == {"key": 1}
