import pytest

from game.headless import Headless
from tests.support import SILENT, hamlet_with

DAYS = ["mon", "tue", "wed", "thu", "fri", "sat", "sun"]


def go_to(game, day, time, week=0):
    hours, minutes = map(int, time.split(":"))
    game.skip(((week * 7 + DAYS.index(day)) * 24 + hours) * 60 + minutes - game.minute)


def with_shifts(play, *shifts, then="", **additions):
    lines = ",".join("{" + shift + "}" for shift in shifts)
    return play(
        characters=f'[ann]\nname = "Ann"\nhome = "green.well"\nshifts = [{lines}]\n{then}',
        **additions,
    )


def test_a_second_of_play_is_a_game_minute(play):
    game = play()
    game.wait(90)
    assert game.minute == 7 * 60 + 90


def test_an_awkward_clock_rate_does_not_drift(tmp_path):
    world = hamlet_with(tmp_path)
    file = world / "world.toml"
    file.write_text(file.read_text().replace("minutes_per_second = 1", "minutes_per_second = 0.33"))
    with Headless(world, settings=SILENT) as game:
        game.wait(100)
        assert game.stage.state.tick == (7 * 60 + 33) * 3600


@pytest.mark.parametrize(
    ("day", "time", "activity", "place", "gold"),
    [
        ("mon", "07:59", "rest", "green.cottage", 12),
        ("mon", "08:00", "plough", "farm.field", 12),
        ("mon", "16:59", "plough", "farm.field", 12),
        ("mon", "17:00", "rest", "green.cottage", 21),
        ("fri", "19:00", "chat", "green.well", 57),
        ("sat", "10:00", "rest", "green.cottage", 57),
    ],
)
def test_the_farmers_week(play, day, time, activity, place, gold):
    game = play()
    go_to(game, day, time)
    assert game.character("bob") == (True, activity, place, gold)


def test_a_shift_past_midnight_belongs_to_the_day_it_starts(play):
    game = with_shifts(
        play, 'days="fri", from="22:00", to="04:00", activity="bake", at="green.gate"'
    )
    moments = [("fri", "03:00"), ("fri", "22:00"), ("sat", "03:59"), ("sat", "04:00")]
    seen = [go_to(game, *moment) or game.character("ann").activity for moment in moments]
    assert seen == ["rest", "bake", "bake", "rest"]


def test_the_first_shift_that_fits_wins_and_only_the_one_in_force_is_paid(play):
    game = with_shifts(
        play,
        'from="11:00", to="13:00", activity="eat", pay=1',
        'from="08:00", to="12:00", activity="dig", at="green.gate", pay=100',
    )
    go_to(game, "mon", "11:30")
    assert game.character("ann") == (True, "eat", "green.well", 0)
    go_to(game, "mon", "14:00")
    assert game.character("ann").gold == 1


def test_a_shift_on_a_date(play):
    game = with_shifts(play, 'dates="apr 11", activity="dance", at="green.gate", pay=5')
    seen = [game.skip(24 * 60) or game.character("ann").activity for _ in range(400)]
    assert [day for day, activity in enumerate(seen, 1) if activity == "dance"] == [9, 374]
    assert game.character("ann").gold == 10


def test_a_shift_follows_the_weather_and_flags_as_they_change(play):
    game = with_shifts(
        play,
        'if.weather="rain", unless.flag="roofed", activity="bail", at="green.gate"',
        story="""
        [events]
        shower = { when = "mon 09:10", do.weather = "rain" }
        repair = { when = "mon 09:20", do.set = "roofed" }
        """,
    )
    times = ["09:09", "09:10", "09:19", "09:20"]
    seen = [go_to(game, "mon", time) or game.character("ann").activity for time in times]
    assert seen == ["rest", "bail", "bail", "rest"]


def test_a_menu_stops_game_time(play):
    game = play()
    game.press("back")
    game.wait(30)
    assert game.minute == 7 * 60


def test_one_shift_may_follow_another_whoever_is_listed_first(play):
    game = with_shifts(
        play,
        'if.at.cal = "green.gate", activity="follow"',
        jobs='[[lead.shifts]]\nif.time = "08:05-08:50"\nactivity = "lead"\nat = "green.gate"',
        then='[cal]\nname = "Cal"\nhome = "green.well"\njob = "lead"',
    )
    times = ["08:04", "08:05", "08:50"]
    seen = [go_to(game, "mon", time) or game.character("ann").activity for time in times]
    assert seen == ["rest", "follow", "rest"]


def test_a_shifts_effects_run_once_however_many_work_it(play):
    game = with_shifts(
        play,
        'days="sun", activity="nap"',
        jobs='[[bake.shifts]]\nto = "09:00"\nactivity = "bake"\ndo.pay.old_tom = 1',
        then='job = "bake"\n[cal]\nname = "Cal"\nhome = "green.well"\njob = "bake"',
    )
    game.skip(180)
    assert game.character("old_tom").gold == 1
