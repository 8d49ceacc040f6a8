import os
import subprocess
import sys

import numpy as np
import pytest
from scipy.ndimage import uniform_filter1d
from scipy.signal import correlate

from game.content.loader import load_world
from game.headless import Headless
from game.voices.studio import Studio
from systems.speech.planner import plan_speech
from tests.desktop import HEARSAY, desktop, eventually
from tests.support import HAMLET, SILENT, hamlet_with

LINE = "Mama may bake a plum pie, or maybe a big apple tart for you."
PORTRAIT_MOUTH = np.s_[150:420, 600:680]
SUBTITLE = np.s_[420:1000, 600:700]


@pytest.fixture
def slow_hamlet(tmp_path):
    """Bob stays at home for as long as the test may take."""
    world = hamlet_with(tmp_path, story=f'[[talk.bob]]\nsay = "{LINE}"')
    file = world / "world.toml"
    file.write_text(file.read_text().replace("per_second = 1", "per_second = 0.1"))
    return world


def likeness(heard, clip):
    """The best match of the two loudness curves, from -1 to 1. eSpeak's waveforms vary."""
    whole, part = (uniform_filter1d(np.abs(s / 1.0), 660)[::55] for s in (heard, clip))
    if len(whole) < len(part):
        return 0
    start = correlate(whole, part - part.mean(), "valid").argmax()
    return np.corrcoef(whole[start : start + len(part)], part)[0, 1]


def test_walk_to_bob_and_hear_him_in_a_real_window(tmp_path, slow_hamlet):
    studio = Studio(tmp_path, "espeak")
    [(_, sentence)] = plan_speech(LINE).sentences
    bobs = studio.request(sentence, load_world(slow_hamlet).characters["bob"].voice).result()
    studio.close()

    with desktop(tmp_path) as screen, screen.game("play", slow_hamlet) as game:
        # The wall and a tree stop the walk beside Bob's door, however many presses count.
        screen.keys("Return", *["Up"] * 6, *["Right"] * 4)
        before = screen.look()
        assert likeness(screen.heard(), bobs.samples) < 0.9
        screen.keys("Return")
        looks = []
        eventually(
            lambda: looks.append(screen.look()) or likeness(screen.heard(), bobs.samples) > 0.9
        )
        talking = [look for look in looks if np.abs(look - before)[SUBTITLE].mean() > 10]
        assert len({look[PORTRAIT_MOUTH].tobytes() for look in talking}) >= 2

        screen.run("xdotool", "windowsize", screen.window, "800", "500")
        eventually(lambda: np.abs(screen.look() - before)[SUBTITLE].mean() > 10)
        screen.keys("x", "Escape", "Up", "Return")
        assert game.wait(60) == 0, game.stderr.read()

    with Headless(slow_hamlet, home=tmp_path, settings=SILENT) as saved:
        assert saved.stage.state.player.cell == (2, 1)


def test_with_no_audio_device_the_game_plays_on_subtitles(tmp_path, slow_hamlet):
    with desktop(tmp_path) as screen:
        screen.environment["SDL_AUDIODRIVER"] = "no such device"
        with screen.game("play", slow_hamlet, "--level", "green.cottage") as game:
            screen.keys("Return")
            before = screen.look()
            screen.keys("x", "Return")
            eventually(lambda: np.abs(screen.look() - before)[SUBTITLE].mean() > 10)
            assert game.poll() is None


def hearsay(*arguments, home):
    unset = ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER")
    environment = {name: value for name, value in os.environ.items() if name not in unset}
    environment["HEARSAY_HOME"] = str(home)
    command = [*HEARSAY, *arguments]
    return subprocess.run(command, env=environment, capture_output=True, text=True, timeout=60)


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_with_no_display_it_says_so_and_exits(tmp_path):
    result = hearsay("play", HAMLET, home=tmp_path)
    assert result.returncode == 1
    assert "no display" in result.stderr
    assert "Traceback" not in result.stderr


def test_a_broken_world_names_the_file_the_spot_and_the_cause(tmp_path):
    world = hamlet_with(tmp_path, characters='[ann]\nname = "Ann"\nhome = "farm.feild"')
    result = hearsay("play", world, home=tmp_path)
    assert result.returncode == 1
    assert all(part in result.stderr for part in ("characters.toml", "ann.home", "farm.field"))
    assert "Traceback" not in result.stderr
