from itertools import pairwise

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.content.loader import load_world
from systems.world.village import Village
from tests.support import HAMLET, cell_of, stand_by, texts

LANE_GATE = '[things.gate]\nat = "farm.lane"\nlocked = { %s }\n'
VILLAGE = Village(load_world(HAMLET))


def trail(game, who, frames):
    """Where someone is in each frame, or None while they are not in the scene."""
    return [
        game.tick() or (cell_of(game, who) if who in game.present else None) for _ in range(frames)
    ]


def assert_smooth(cells):
    for a, b in pairwise(cells):
        assert not (a and b) or abs(a[0] - b[0]) + abs(a[1] - b[1]) < 0.06


def test_bob_walks_out_by_the_road_and_in_by_the_lane(play):
    green, farm = play(), play()
    farm.enter("farm.barn")
    green.skip(59), farm.skip(59)
    leaving, coming = trail(green, "bob", 900), trail(farm, "bob", 900)
    assert_smooth(leaving), assert_smooth(coming)
    assert [a is None for a in leaving] == [b is not None for b in coming]
    assert [cell for cell in leaving if cell][-1] == (14, 4)
    assert next(cell for cell in coming if cell) == (1, 3)
    assert coming[-1] in farm.stage.world.places["farm.field"].cells
    crowd = farm.stage.scene.crowd
    assert (crowd.activities[crowd.activity[0]], crowd.walking[0]) == ("plough", False)


def test_entering_in_mid_commute_finds_him_where_watching_would_have(play):
    watcher, latecomer = play(), play()
    watcher.wait(62.5)
    latecomer.enter("farm.lane")
    latecomer.skip(62.5)
    latecomer.enter("green.gate")
    assert cell_of(latecomer, "bob") == cell_of(watcher, "bob") != (3, 2)


def test_a_change_of_plan_in_mid_walk_turns_him_round_on_the_spot(play):
    shift = '{ from = "07:01", to = "07:03", activity = "fetch", at = "farm.barn" }'
    game = play(characters=f'[ann]\nname = "Ann"\nhome = "green.cottage"\nshifts = {shift}')
    cells = trail(game, "ann", 6 * 60)
    assert_smooth(cells)
    assert cells[-1] == (3, 2) != cells[3 * 60]


def test_nobody_blocks_anybody(play):
    game = play()
    game.enter("farm.field")
    game.skip(90)
    spot = cell_of(game, "bob")
    stand_by(game, "bob")
    game.skip(23 * 60)
    game.wait(60)
    assert cell_of(game, "bob") == spot == game.stage.state.player.cell


def test_a_shift_behind_a_locked_door_is_not_worked(play):
    game = play(story=LANE_GATE % 'unless.flag = "open"')
    game.skip(5 * 60)
    assert game.character("bob") == (True, "rest", "green.cottage", 12)
    game.skip(24 * 60)
    assert (game.character("bob").gold, game.character("mara").gold) == (12, 0)


def test_a_keyholder_passes(play):
    game = play(story=LANE_GATE % 'except = "bob"')
    game.skip(24 * 60)
    assert (game.character("bob").gold, game.character("mara").gold) == (21, 0)


def test_a_door_that_shuts_ahead_turns_him_back_until_it_opens(play):
    game = play(story=LANE_GATE % 'if.time = "08:03-08:20"')
    game.skip(59)
    cells = trail(game, "bob", 20 * 60)
    assert_smooth(cells)
    assert None not in cells
    assert cells[-1] == (3, 2)
    game.skip(20)
    assert game.character("bob").activity == "plough"


def test_whoever_is_locked_in_waits_there_and_leaves_when_it_opens(play):
    game = play(story=LANE_GATE % 'if.time = "16:00-20:00"')
    game.enter("farm.barn")
    game.skip(12 * 60)
    assert game.character("bob") == (True, "rest", "farm.field", 21)
    assert "bob" in game.present
    game.skip(90)
    assert "bob" not in game.present


def test_the_player_is_stopped_by_walls_and_by_a_lock_at_either_end_of_an_exit(play):
    game = play(story=LANE_GATE % 'unless.flag = "open"')
    game.press("left")
    assert game.stage.state.player.cell == (1, 4)
    for _ in range(20):
        game.press("right")
    assert (game.stage.scene.level.id, game.stage.state.player.cell) == ("green", (13, 4))


def test_an_exit_fires_when_stepped_onto_and_not_on_arrival(play):
    game = play()
    for _ in range(13):
        game.press("right")
    game.wait(1)
    assert (game.stage.scene.level.id, game.stage.state.player.cell) == ("farm", (1, 3))
    game.press("right")
    game.press("left")
    assert texts(game) == ["The Green", "Bob's Farm", "The Green"]


CELLS = st.sampled_from(np.flatnonzero(VILLAGE.atlas.walkable).tolist())


@given(CELLS, st.lists(st.tuples(CELLS, CELLS), min_size=1, max_size=6))
def test_any_tree_gives_any_walker_an_unbroken_route_that_never_doubles_back(root, trips):
    atlas = VILLAGE.atlas
    origins, goals = np.array(trips, np.int32).T
    doors = {atlas.anchor("farm.lane"), atlas.anchor("green.east_road")}
    routes = atlas.tree(root, frozenset()).routes(origins, goals)
    for route, (origin, goal) in zip(routes.T.tolist(), trips, strict=True):
        assert (route[0], route[-1]) == (origin, goal)
        walk = route[: route.index(goal) + 1]
        assert len(set(walk)) == len(walk)
        assert set(route[len(walk) :]) <= {goal}
        for a, b in pairwise(walk):
            (one, (ax, ay)), (other, (bx, by)) = atlas.locate(a), atlas.locate(b)
            assert {a, b} == doors or (one is other and abs(ax - bx) + abs(ay - by) == 1)


def test_a_door_that_the_player_shuts_stops_him_at_his_next_step(play):
    lever = '[things.lever]\nat = "green.gate"\ndo.set = "shut"'
    game = play(story=LANE_GATE % 'if.flag = "shut"' + lever)
    game.skip(64.05)
    game.press("interact")
    cells = trail(game, "bob", 6 * 60)
    assert_smooth(cells)
    assert cells[-1] == (3, 2)
    assert cells[40][0] < cells[20][0]


def test_a_lock_that_asks_where_someone_is_shuts_in_the_same_minute(play):
    shift = '{ from = "08:00", to = "18:00", activity = "guard", at = "green.gate" }'
    ann = f'[ann]\nname = "Ann"\nhome = "green.well"\nshifts = {shift}'
    game = play(characters=ann, story=LANE_GATE % 'if.at.ann = "green.gate"')
    game.skip(60)
    assert game.character("bob").place == "green.cottage"


@pytest.mark.parametrize("frames", range(21))
def test_the_scene_shows_a_door_open_in_whichever_frame_it_is_opened(play, frames):
    lever = '[things.lever]\nat = "green.gate"\ndo.set = "open"'
    game = play(story=LANE_GATE % 'unless.flag = "open"' + lever)
    game.tick(frames)
    game.press("interact")
    assert game.stage.scene.locked == set()
