from math import dist

import pytest

from tests.support import cell_of, stand_by, until

SOWER = """
[sam]
name = "Sam"
home = "farm.field"
shifts = [{{ from = "07:00", to = "12:00", activity = "sow", at = "farm.field", roam = {roam} }},
          {{ from = "12:00", to = "13:00", activity = "eat", at = "farm.barn" }}]
"""


@pytest.fixture
def farm(play):
    def open_farm(roam=3):
        game = play(characters=SOWER.format(roam=roam))
        game.enter("farm.lane")
        game.tick()
        return game

    return open_farm


def trail(game, seconds):
    cells = []
    for _ in range(seconds * 60):
        game.tick()
        cells.append(cell_of(game, "sam"))
    return cells


@pytest.mark.parametrize("roam", [0, 1, 3])
def test_a_roamer_ambles_on_open_ground_within_their_limit(farm, roam):
    game = farm(roam)
    spot, cells = cell_of(game, "sam"), trail(game, 120)
    assert max(dist(spot, cell) for cell in cells) == roam
    assert all(game.stage.scene.level.walkable[round(y), round(x)] for x, y in cells)
    assert max(map(dist, cells, cells[1:])) < 0.02


def test_roaming_changes_no_record(farm):
    still, roaming = farm(0), farm(3)
    for game in (still, roaming):
        game.wait(90)
    assert still.snapshot() == roaming.snapshot()


def test_a_roamer_waits_for_a_player_who_is_near(farm):
    game = farm()
    spot = cell_of(game, "sam")
    until(game, lambda: dist(spot, cell_of(game, "sam")) > 0.9)
    stand_by(game, "sam")
    game.wait(1)
    assert len(set(trail(game, 20))) == 1


def test_a_roamer_is_at_the_next_place_after_time_is_skipped(farm):
    game = farm()
    spot = cell_of(game, "sam")
    until(game, lambda: dist(spot, cell_of(game, "sam")) > 0.9)
    game.skip(12 * 60 + 30 - game.minute)
    game.tick()
    assert cell_of(game, "sam") == game.stage.world.places["farm.barn"].cells[0]
