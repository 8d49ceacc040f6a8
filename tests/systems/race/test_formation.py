from itertools import combinations, pairwise
from math import dist

import numpy as np
import pytest

from components.definitions.people import PLAYER
from components.race import Stride
from systems.race.formation import TRACK_WIDTH_TILES, formation
from systems.race.live_race import live_race
from tests.race_day import at_the_races, to_lineup
from tests.support import cell_of, until

WIDTH, HEIGHT = 1, 1.5  # of a sprite, in tiles


def hidden(cells):
    """The largest share of one sprite that another covers."""
    return max(
        max(0, 1 - abs(x - u) / WIDTH) * max(0, 1 - abs(y - v) / HEIGHT)
        for (x, y), (u, v) in combinations(cells, 2)
    )


def cells_at(live, seconds):
    spots, course = formation(live, seconds), live.course
    return [course.spot(along / course.tiles, aside)[:2] for along, aside in spots.values()]


@pytest.fixture(scope="module")
def races():
    found = []
    with at_the_races() as game:
        for _ in range(12):
            to_lineup(game)
            game.tick()
            found.append(live_race())
            game.skip(24 * 60)
        yield found


def test_runners_seldom_hide_one_another_in_a_race(races):
    shares = [hidden(cells_at(live, at)) for live in races for at in np.arange(0, 60, 0.5)]
    assert np.mean(np.array(shares) > 0.5) < 0.04


@pytest.mark.parametrize(("seconds", "most"), [(-20, 0), (-0.5, 0.4), (75, 0.1)])
def test_everyone_is_seen_in_the_line_up_on_their_marks_and_after(races, seconds, most):
    assert max(hidden(cells_at(live, seconds)) for live in races) <= most


def test_they_stop_in_the_order_in_which_they_finished(races):
    for live in races:
        spots = formation(live, 75)
        assert sorted(spots, key=lambda who: -spots[who].along) == live.order(75)
        assert min(spot.along for spot in spots.values()) > live.course.tiles


def test_nobody_jumps_or_leaves_the_width_of_the_track(races):
    frames = [formation(races[0], at) for at in np.arange(-6, 70, 1 / 30)]
    for before, after in pairwise(frames):
        assert all(dist(before[who], after[who]) < 0.3 for who in before)
        assert all(abs(spot.aside) <= TRACK_WIDTH_TILES / 2 for spot in after.values())


def test_those_who_wait_at_the_start_and_a_player_who_joins_them_are_seen():
    with at_the_races() as game:
        to_lineup(game, early=1)
        game.tick()
        assert (
            hidden([cell_of(game, who) for who in game.stage.world.races["saturday"].runners]) == 0
        )
        until(game, live_race)
        live = live_race()
        live.heat.player = Stride()
        assert PLAYER in formation(live, -0.5)
        assert hidden(cells_at(live, -0.5)) <= 0.4
