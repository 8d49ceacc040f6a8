import pytest

from game.folders import DEMO
from tests.random_player import RandomPlayer
from tests.worlds import EVERYTHING


@pytest.mark.parametrize("world", [DEMO, EVERYTHING], ids=["demo", "everything"])
def test_a_random_player_breaks_nothing(tmp_path, world):
    player = RandomPlayer(world, tmp_path, seed=1)
    _, *before = player.footprint()
    player.play(5000)
    _, *after = player.footprint()
    player.game.close()
    assert len(player.screens) > 12
    assert all(then <= now + 1 for then, now in zip(after, before, strict=True))
