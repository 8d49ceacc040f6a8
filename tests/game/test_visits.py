import shutil
from datetime import timedelta

import pytest

from game.content.loader import WorldError, load_world
from game.headless import Headless
from tests.support import NOON, SILENT, hamlet_with, pick, texts
from tests.worlds import BUSY

VISITS = """
[visits]
evening = { name = "Friday night", at = "green.well", time = "fri 20:00", flags = "late" }
other = { name = "Elsewhere", world = "inner" }
"""


@pytest.fixture
def world(tmp_path):
    folder = hamlet_with(tmp_path, world=VISITS, story='events.hello.do.notice = "Hello."')
    shutil.copytree(BUSY, folder / "inner")
    return folder


def at_title(world, home):
    return Headless(world, home=home, now=NOON, title=True, settings=SILENT | {"welcomed": True})


def test_a_visit_touches_no_save_and_costs_no_time(world, tmp_path):
    with Headless(world, home=tmp_path, now=NOON, settings=SILENT) as game:
        game.skip(60)
        before = game.snapshot()
    with at_title(world, tmp_path) as game:
        pick(game, "Friday night")
        assert (game.character("bob").gold, game.snapshot()["flags"]) == (57, ["late"])
        game.kill("bob")
        game.save()
        game.now += timedelta(hours=5)
        game.tick()
        game.stage.screens.close_all()
        game.press("back")
        pick(game, "Leave")
        game.tick()
        assert texts(game)[-3] == "Hamlet"
        pick(game, "Elsewhere")
        game.draw()
        assert game.stage.world.title == "Busy"
    with Headless(world, home=tmp_path, now=NOON + timedelta(hours=5), settings=SILENT) as game:
        assert game.snapshot() == before
    assert [folder.name for folder in (tmp_path / "saves").iterdir()] == ["hamlet"]


def test_the_opening_waits_behind_the_title_and_an_unplayed_game_is_not_saved(world, tmp_path):
    with at_title(world, tmp_path) as game:
        game.wait(5)
        assert "Hello." not in texts(game)
    assert list(tmp_path.rglob("*.save")) == []
    with at_title(world, tmp_path) as game:
        pick(game, "New game")
        game.tick()
        assert "Hello." in texts(game)


def test_natural_voices_are_the_first_choice_of_the_first_run(tmp_path):
    with Headless(BUSY, home=tmp_path, title=True, settings=SILENT) as game:
        game.tick()
        assert texts(game)[-1].startswith("Natural voices, button, 127 MB download, 1 of")
        pick(game, "Built-in voices")
    with Headless(BUSY, home=tmp_path, title=True, settings=SILENT) as game:
        game.tick()
        assert texts(game)[0] == "Busy"


def test_a_visit_cannot_lead_outside_the_folder(tmp_path):
    with pytest.raises(WorldError, match="there is no world"):
        load_world(hamlet_with(tmp_path, world='[visits.x]\nworld = "../hamlet"'))
