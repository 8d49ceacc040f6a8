import pytest

from game.headless import Headless
from tests.support import NOON, SILENT, cell_of, hamlet_with, hush, pick, texts


def is_beside_and_facing_bob(game):
    (x, y), (bob_x, bob_y) = game.stage.state.player.cell, cell_of(game, "bob")
    game.press("interact")
    hush(game)
    return abs(x - bob_x) + abs(y - bob_y) == 1 and "Good morning." in texts(game, "dialogue")


def sent_to(play, place, story=""):
    game = play(story=f'events.summons = {{ when = "mon 07:01", do.go = "{place}" }}\n{story}')
    game.wait(1.5)
    return game


def test_the_player_is_put_beside_whoever_stands_at_a_place(play):
    assert is_beside_and_facing_bob(sent_to(play, "green.cottage"))


def test_a_visit_begins_beside_whoever_stands_there(tmp_path):
    world = hamlet_with(tmp_path, world='[visits.call]\nname = "Call on Bob"\nat = "green.cottage"')
    with Headless(world, now=NOON, settings=SILENT, title=True) as game:
        game.tick()
        pick(game, "Built-in voices")
        pick(game, "Call on Bob")
        game.tick()
        assert is_beside_and_facing_bob(game)


@pytest.mark.parametrize("place", ["green.well", "farm.lane"])
def test_an_empty_place_or_that_of_the_dead_is_stood_on(play, place):
    game = sent_to(play, place)
    assert game.stage.state.player.cell == game.stage.world.places[place].cells[0]


def test_the_player_is_not_put_on_the_far_side_of_a_lock(play):
    lock = 'things.door = { at = "green.cottage", locked.except = "bob" }'
    game = sent_to(play, "green.cottage", lock)
    assert game.stage.state.player.cell == cell_of(game, "bob")


def test_the_player_is_put_beside_a_thing_that_can_be_seen(play):
    game = sent_to(play, "green.well", 'things.chest = { at = "green.well", look = "chest" }')
    assert game.stage.state.player.cell not in game.stage.world.places["green.well"].cells
    game.press("interact")
    assert texts(game)[-1] == "chest"


def test_a_thing_that_is_absent_takes_no_room(play):
    chest = 'things.chest = { at = "green.well", look = "chest", if.dead = "bob" }'
    game = sent_to(play, "green.well", chest)
    assert game.stage.state.player.cell in game.stage.world.places["green.well"].cells
