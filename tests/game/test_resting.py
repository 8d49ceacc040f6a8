from unittest.mock import patch

import pygame
import pytest

from game.content.loader import load_world
from game.folders import Home
from game.window import Window
from tests.support import hamlet_with


@pytest.fixture
def window(tmp_path, monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    world = load_world(hamlet_with(tmp_path / "world"))
    with Window(world, Home.inside(tmp_path), "main", {"engine": "espeak"}) as window:
        window.game.stage.screens.close_all()
        while window._view.frames_to_a_picture(window.game.stage) == 1:
            window.step(1)
        yield window


def pictures_in(window, frames):
    with patch.object(pygame.display, "flip") as flip:
        for _ in range(frames):
            window.step(1)
    return flip.call_count


@pytest.mark.parametrize(("weather", "pictures"), [("clear", 3), ("rain", 6)])
def test_a_scene_at_rest_is_drawn_less_often(window, weather, pictures):
    stage = window.game.stage
    stage.state.weather = stage.scene.weather = weather
    assert pictures_in(window, 12) == pictures


@pytest.mark.parametrize("key", [pygame.KSCAN_RIGHT, pygame.KSCAN_ESCAPE])
def test_a_step_or_a_menu_is_drawn_from_its_first_frame(window, key):
    pictures_in(window, 2)
    pygame.event.post(pygame.Event(pygame.KEYDOWN, scancode=key, mod=0))
    assert pictures_in(window, 8) == 8
