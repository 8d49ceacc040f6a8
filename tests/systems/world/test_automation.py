from collections import Counter

import pytest
from click.testing import CliRunner

from components.definitions.rules import Condition
from game.cli import main
from systems.world.conditions import Facts
from tests.support import HAMLET, hamlet_with, hush, texts

DAY = 24 * 60
FARM = """
items.turnip = "a turnip"
crops.turnip = { at = "farm.field", grows_in = 2, fails_in = 3, harvest.stall.turnip = 10 }
shops.stall = { keeper = "mara", stock.turnip = 2, sells.turnip = 1 }
"""


def daily(game, days, look):
    return [game.skip(DAY) or look(game.snapshot()) for _ in range(days)]


def test_a_crop_grows_with_work_rests_at_the_weekend_and_fills_the_shop(play):
    seen = daily(
        play(story=FARM),
        9,
        lambda w: (w["crops"]["turnip"]["stage"], w["stock"]["stall"]["turnip"]),
    )
    assert seen == [
        ("growing", 1), ("ripe", 0), ("bare", 9), ("growing", 8), ("ripe", 7),
        ("ripe", 6), ("ripe", 5), ("bare", 14), ("growing", 13),
    ]  # fmt: skip


def test_a_crop_fails_and_a_shop_stands_still_when_their_people_die(play):
    game = play(story=FARM)
    game.kill("bob")
    game.enter("farm.barn")
    game.kill("mara")
    assert daily(game, 3, lambda w: w["crops"]["turnip"]["stage"]) == ["bare", "bare", "weeds"]
    assert game.snapshot()["stock"] == {"stall": {"turnip": 2}}
    assert (game.character("bob").gold, game.character("mara").gold) == (12, 0)


def test_restocking_stops_at_the_opening_stock(play):
    game = play(
        story="""
        items.egg = "an egg"
        shops.stall = { stock.egg = 5, restock.egg = 2 }
        events.theft = { when = "mon 09:00", do.stock.stall.egg = -99 }
        """
    )
    assert daily(game, 4, lambda w: w["stock"]["stall"]["egg"]) == [2, 4, 5, 5]


def test_weather_follows_its_weights(play):
    kinds = Counter(daily(play(world="[weather]\nclear = 3\nfog = 1"), 800, lambda w: w["weather"]))
    assert kinds.keys() == {"clear", "fog"}
    assert 160 < kinds["fog"] < 240


@pytest.mark.parametrize(
    ("event", "least", "most"),
    [
        ('when = "mon 07:00"', 1, 1),
        ('when = "tue 23:00"', 1, 1),
        ('when = "daily 06:00"', 700, 700),
        ('when = "every sun 12:00"', 100, 100),
        ('when = "every sun 12:00", once = true', 1, 1),
        ('when = "daily 06:00", chance = 0.25', 135, 215),
        ('when = "daily 06:00", if.dead = "bob"', 0, 0),
        ('if.days = "sat"', 1, 1),
    ],
)
def test_how_often_an_event_happens_in_100_weeks(play, event, least, most):
    game = play(story=f"events.gift = {{ {event}, do.pay.old_tom = 1 }}")
    game.skip(700 * DAY)
    assert least <= game.character("old_tom").gold <= most


def test_events_set_each_other_off_within_the_minute_in_any_order(play):
    game = play(
        story="""
        [events]
        third = { if.flag = "b", do.end = "All is well." }
        second = { if.flag = "a", do.set = "b" }
        first = { when = "mon 07:01", do.set = "a" }
        """
    )
    game.wait(1)
    hush(game)
    assert texts(game)[1:3] == ["The end", "All is well."]


@pytest.mark.parametrize(
    ("condition", "expected"),
    [
        ('alive = "bob", dead = "old_tom"', True),
        ('alive = ["bob", "old_tom"]', False),
        ('at.bob = "green.cottage"', True),
        ('at.old_tom = "green.well"', False),
        ('time = "22:00-07:01", days = "mon"', True),
        ('time = "22:00-07:00"', False),
        ('dates = "apr 2", weather = ["rain", "clear"]', True),
        ('crop."farm.field" = "bare", stock.stall = "turnip"', True),
        ('has = "turnip"', False),
        ("gold = 10", True),
        ("gold = 11", False),
        ('any = [{ flag = "x" }, { alive = "bob" }]', True),
        ('none = [{ flag = "x" }, { alive = "bob" }]', False),
    ],
)
def test_conditions(play, condition, expected):
    game = play(story=f"{FARM}\nevents.probe = {{ if = {{ {condition} }}, do.set = 'x' }}")
    assert ("probe" in game.snapshot()["fired"]) is expected


def test_every_condition_key_has_a_test():
    assert all(hasattr(Facts, f"_is_{key}") for key in Condition.model_fields)


def test_simulate_prints_what_would_happen_and_touches_no_save(tmp_path):
    arguments = ["simulate", str(HAMLET), "--hours", "26"]
    result = CliRunner().invoke(main, arguments, env={"HEARSAY_HOME": str(tmp_path)})
    assert "Bob: plough at farm.field, 21 gold" in result.stdout
    assert "Old Tom: dead" in result.stdout
    assert list(tmp_path.iterdir()) == []


def test_simulate_tells_who_told_whom_and_who_was_locked_out(tmp_path):
    story = """
        things.gate = { at = "farm.lane", locked.except = "mara" }
        rumours.pig = { text = "a pig jumped", chain = ["mara", "bob"], becomes = "a pig flew" }
    """
    world = hamlet_with(tmp_path, story=story)
    printed = CliRunner().invoke(main, ["simulate", str(world), "--hours", "3"]).stdout
    assert '"a pig flew": bob from mara' in printed
    assert "12 gold; was locked out of farm.field" in printed
