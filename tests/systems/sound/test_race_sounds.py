from collections import Counter

import pytest

from components.definitions.people import PLAYER
from components.race import Stride
from systems.race.live_race import live_race
from tests.race_day import at_the_races, to_lineup
from tests.support import until


@pytest.fixture
def game():
    with at_the_races() as game:
        to_lineup(game)
        game.skip(34)
        game.tick()
        yield game


def heard(game, seconds):
    game.sounds.clear()
    game.wait(seconds)
    return Counter(sound.name for sound in game.sounds)


def test_a_spectator_hears_two_bells_and_a_crowd_that_swells(game):
    live, loops = live_race(), game.stage.sounds.loops
    game.wait(1)
    assert loops["crowd"] > 0
    assert "cheering" not in loops
    until(game, lambda: live.seconds > 30, seconds=40)
    halfway = loops["cheering"]
    until(game, lambda: live.results(), seconds=60)
    assert loops["cheering"] > 2 * halfway
    names = [sound.name for sound in game.sounds]
    assert [name for name in names if name.startswith("race")] == ["race_start", "race_last_lap"]


def test_footfalls_tell_the_pace(game):
    live_race().heat.player = Stride()
    game.wait(2)
    game.press("down")
    counts = []
    for _ in range(3):
        counts.append(heard(game, 3)["race_step"])
        game.press("up")
    assert 1.3 * counts[0] < counts[1] < counts[2] / 1.3


def test_a_sprinter_is_warned_in_time_and_hears_places_come_and_go(game):
    live = live_race()
    stride = live.heat.player = Stride()
    game.press("down")
    until(game, lambda: live.seconds > 3)
    assert PLAYER in live.order()[-2:]
    game.press("up")
    game.press("up")
    game.sounds.clear()
    until(game, lambda: stride.spent, seconds=30)
    names = [sound.name for sound in game.sounds]
    assert names.count("stamina_low") >= 4
    assert names.count("stamina_spent") == 1
    assert "place_gained" in names
    assert names.index("breath_light") < names.index("breath_heavy") < names.index("stamina_low")
    assert heard(game, 12)["place_lost"]
