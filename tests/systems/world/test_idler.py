from datetime import UTC, datetime, timedelta, timezone
from tempfile import TemporaryDirectory
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.headless import Headless
from tests.support import HAMLET, NOON, SILENT, texts
from tests.worlds import BUSY

START = 7 * 60
HOUR = timedelta(hours=1)


def visit(home, now, world=HAMLET, **chosen):
    return Headless(world, home=home, now=now, settings=SILENT | chosen)


def whereabouts(game):
    """The cell of every villager, in whichever level."""
    simulation = game.stage.waking or game.stage.simulation
    cells = {}
    for routine, leg in simulation.roster.legs.items():
        steps = simulation.roster.steps_taken(routine)
        cells[routine.id] = simulation.village.legs.cells_after(leg, steps).tolist()
    return cells


MINUTES = st.integers(0, 90) | st.integers(0, 4000)
PLACES = st.sampled_from(["green.gate", "farm.barn", "dream.shore"])
STRETCHES = st.one_of(
    st.tuples(st.just("play"), st.integers(0, 12), PLACES),
    st.tuples(st.sampled_from(["skip", "suspend", "quit"]), MINUTES, PLACES),
)


@settings(max_examples=40)
@given(st.lists(STRETCHES, min_size=1, max_size=8))
def test_any_split_of_a_span_gives_the_same_world(stretches):
    with TemporaryDirectory() as home:
        game = visit(home, NOON, BUSY)
        for way, minutes, place in stretches:
            game.enter(place)
            later = game.now + timedelta(minutes=minutes)
            if way == "play":
                game.wait(minutes)
            elif way == "skip":
                game.skip(minutes)
            elif way == "suspend" and minutes:
                game.now = later
                game.tick()
            else:
                game.close()
                game = visit(home, later, BUSY)
            game.stage.screens.all.clear()
        with game, Headless(BUSY, settings=SILENT) as whole:
            whole.skip(sum(minutes for _, minutes, _ in stretches))
            assert game.snapshot() == whole.snapshot()
            assert whereabouts(game) == whereabouts(whole)


def test_a_day_played_a_day_away_and_24_absences_are_the_same(tmp_path):
    with visit(tmp_path / "played", NOON, BUSY) as game:
        game.wait(24 * 60)
        played = game.snapshot()
    assert len(played["chronicle"]) >= 3
    for name, steps in (("once", [24]), ("often", range(1, 25))):
        visit(tmp_path / name, NOON, BUSY).close()
        for hours in steps:
            with visit(tmp_path / name, NOON + hours * HOUR, BUSY) as game:
                away = game.snapshot()
        assert away == played


def test_an_absence_is_reported_aloud(tmp_path):
    visit(tmp_path, NOON).close()
    with visit(tmp_path, NOON + 50 * HOUR) as game:
        game.tick()
        assert texts(game) == [
            "While you were away",
            "Time gone by: 2 days, 2 hours. It is now Wednesday 09:00.",
            "Continue, button, 1 of 1",
        ]


def test_a_clock_set_back_gains_and_loses_nothing(tmp_path):
    visit(tmp_path, NOON).close()
    with visit(tmp_path, NOON - 8 * HOUR) as game:
        assert (game.minute, game.stage.running) == (START, True)
    with visit(tmp_path, NOON - 7 * HOUR) as game:
        assert game.minute == START + 60
        game.now -= 8 * HOUR
        game.tick()
        game.now += HOUR
        game.tick()
        assert game.minute == START + 120


@pytest.mark.parametrize("quits", [True, False])
@pytest.mark.parametrize(
    ("left", "back", "hours"),
    [
        (datetime(2030, 10, 27, 1), datetime(2030, 10, 27, 4), 4),
        (datetime(2030, 6, 1, 12), datetime(2030, 6, 1, 7, tzinfo=timezone(-4 * HOUR)), 1),
    ],
)
def test_only_time_that_really_passed_counts(tmp_path, left, back, hours, quits):
    prague = ZoneInfo("Europe/Prague")
    back = back.replace(tzinfo=back.tzinfo or prague)
    with visit(tmp_path, left.replace(tzinfo=prague)) as game:
        if not quits:
            game.now = back
            game.tick()
    with visit(tmp_path, back) as game:
        assert game.minute == START + hours * 60


def test_a_save_from_1970_is_capped_and_says_so(tmp_path):
    visit(tmp_path, datetime(1970, 1, 1, tzinfo=UTC)).close()
    with visit(tmp_path, NOON) as game:
        game.tick()
        assert game.minute == START + 365 * 24 * 60
        assert "Your absence was capped: only 365 days of it count." in texts(game)


def test_the_idler_can_be_turned_off(tmp_path):
    visit(tmp_path, NOON).close()
    with visit(tmp_path, NOON + 9 * HOUR, live_while_away=False) as game:
        assert (game.minute, game.stage.running) == (START, True)
    with visit(tmp_path, NOON + 9 * HOUR) as game:
        assert game.minute == START


def test_absences_that_nobody_has_seen_reported_make_one_page(play):
    game = play()
    for _ in range(3):
        game.now += HOUR
        game.tick()
    [screen] = game.stage.screens.all
    assert screen.page.texts == ("Time gone by: 3 hours. It is now Monday 10:00.",)
