import pygame
import pytest

from game.content.loader import load_world
from game.folders import Home
from game.tour.live import TourWindow
from game.tour.script import load_script
from tests.desktop import desktop

ESCAPE = {"key": pygame.K_ESCAPE, "scancode": pygame.KSCAN_ESCAPE, "mod": 0, "unicode": ""}
JOURNAL = {"key": pygame.K_j, "scancode": pygame.KSCAN_J, "mod": 0, "unicode": "j"}


@pytest.fixture
def window(toured, tmp_path):
    world = toured("{ wait = 1 }")
    (world / "tour" / "0-entrance.toml").write_text(
        'name = "Way in"\n[[stops]]\nname = "Title"\nsteps = [{ pick = "New game" }]'
    )
    with TourWindow(load_world(world), Home.inside(tmp_path), load_script(world)) as opened:
        yield opened


def test_the_players_keys_do_nothing_and_the_tour_ends_by_itself(window):
    window.step(40)
    pygame.event.post(pygame.Event(pygame.KEYDOWN, JOURNAL))
    window.step(10)
    assert window.game.stage.running and not window.game.finished
    window.step(60)
    assert window.game.finished


@pytest.mark.parametrize("event", [(pygame.KEYDOWN, ESCAPE), (pygame.QUIT,)])
def test_escape_or_closing_ends_it(window, event):
    pygame.event.post(pygame.Event(*event))
    window.step(1)
    assert window.game.finished


def test_in_a_real_window_it_touches_no_save_or_setting(tmp_path):
    with desktop(tmp_path) as screen:
        before = (tmp_path / "settings.json").read_text()
        with screen.game("tour") as game:
            screen.keys("Escape")
            assert game.wait(60) == 0, game.stderr.read()
    assert (tmp_path / "settings.json").read_text() == before
    assert not (tmp_path / "saves").exists()
