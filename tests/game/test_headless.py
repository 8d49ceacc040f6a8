from datetime import datetime

import pytest

from game.headless import Headless
from tests.support import HAMLET, NOON, SILENT


def test_the_demo_is_the_default_and_draws():
    with Headless(settings=SILENT) as game:
        game.tick()
        assert game.draw().size == (1280, 720)
        assert "bob" in game.present


def test_two_drivers_are_independent(play):
    one, other = play(), play()
    one.kill("bob")
    other.enter("farm.lane")
    for _ in range(120):
        one.tick()
        other.tick(2)
    assert (one.present, one.minute) == (set(), 422)
    assert (other.present, other.minute, other.character("bob").alive) == ({"mara"}, 424, True)


@pytest.mark.parametrize(
    "mistake",
    [
        lambda game: game.enter("green.nowhere"),
        lambda game: game.character("nobody"),
        lambda game: game.kill("old_tom"),
        lambda game: game.say("mara", "I am in the barn."),
        lambda game: game.mouth("mara"),
        lambda game: game.press("jump"),
        lambda game: game.skip(-1),
    ],
)
def test_a_wrong_id_is_a_value_error(play, mistake):
    with pytest.raises(ValueError):
        mistake(play())


def test_a_clock_without_a_zone_is_refused():
    with pytest.raises(ValueError, match="time zone"):
        Headless(HAMLET, now=datetime(2030, 1, 1))


def test_leaving_the_block_saves(tmp_path):
    with Headless(HAMLET, home=tmp_path, now=NOON, settings=SILENT) as game:
        game.enter("farm.barn")
        game.skip(700)
        before = game.snapshot()
    with Headless(HAMLET, home=tmp_path, now=NOON, settings=SILENT) as game:
        assert (game.snapshot(), game.present) == (before, {"mara"})
        assert game.stage.running
