import numpy as np
import pytest
import soundfile

from game.folders import ASSETS
from tests.blind import BlindPlayer
from tests.support import hush, texts

FILES = sorted((ASSETS / "sounds").iterdir())
NAMES = {path.name.partition(".")[0] for path in FILES}


def names(game):
    return [sound.name for sound in game.stage.sounds.history]


def test_footsteps_tell_the_ground_and_a_second_bump_names_the_obstacle(play):
    game = play()
    for key in ("right", "down", "down"):
        game.press(key)
    assert names(game) == ["step_dirt", "step_grass", "bump"]
    assert "wall" not in texts(game)
    game.press("down")
    game.tick()
    assert texts(game)[-1] == "wall"


def test_every_ground_has_footsteps(play):
    assert {f"step_{tile.ground}" for tile in play().stage.world.tiles.values()} <= NAMES


def test_the_lesson_plays_every_sound_there_is(play):
    game = play()
    player = BlindPlayer(game)
    player.press("help")
    player.choose("Learn the sounds")
    game.stage.sounds.history.clear()
    heard = set()
    for _ in game.stage.screens.top.page.controls[:-1]:
        player.press("interact")
        heard |= {*names(game), *game.stage.sounds.loops}
        player.press("down")
    assert heard == NAMES


def test_ambience_follows_the_hour_and_ducks_under_speech(play):
    game = play(voiced=True)
    hush(game)
    game.wait(2)
    assert game.stage.sounds.loops == {"birds": 0.6}
    game.say("bob", "What a fine morning it is today.")
    game.wait(0.5)
    assert game.stage.sounds.loops == {"birds": pytest.approx(0.21)}
    game.skip(16 * 60)
    game.wait(2)
    assert set(game.stage.sounds.loops) == {"crickets"}


def test_no_volume_is_no_sound(play):
    game = play(settings={"sound_volume": 0})
    game.press("right")
    assert not names(game) and not game.stage.sounds.loops


@pytest.mark.parametrize("path", FILES, ids=lambda path: path.name)
def test_no_sound_clicks_at_its_ends(path):
    samples, _ = soundfile.read(path)
    if path.suffix == ".ogg":
        assert abs(samples[0] - samples[-1]) <= np.abs(np.diff(samples)).max()
    else:
        assert max(abs(samples[0]), abs(samples[-1])) < 0.002
