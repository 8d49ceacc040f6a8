from dataclasses import replace

import numpy as np
import pygame
import pytest

from components.race import Scoreboard
from components.settings import Settings
from components.subtitle import Subtitle
from game.view.ui import Interface, Overlay

BOARD = Scoreboard("Lap 1 of 3", tuple(f"Runner {n}" for n in range(13)), 12, ("Run", 0.5))
GREEN = (1, 200, 1)


def drawn(interface, overlay, size=(1280, 720), **settings):
    surface = pygame.Surface(size)
    surface.fill(GREEN)
    interface.draw(surface, overlay, Settings(**settings))
    return pygame.surfarray.array3d(surface)


@pytest.mark.parametrize("size", [(640, 360), (1280, 720), (700, 1100)])
@pytest.mark.parametrize("replay", [False, True])
def test_the_board_covers_neither_subtitle_nor_notice(size, replay):
    subtitle = Subtitle("Percy", None, ("They are off, and what a start it is", "for all."))
    bare = Overlay(subtitle=subtitle, notices=("You have backed Wren.",))
    board = replace(bare, scoreboard=replace(BOARD, replay=replay))
    without, with_it = (drawn(Interface(), one, size) for one in (bare, board))
    used = (without != GREEN).any(axis=2)
    assert (with_it != without).any()
    assert (with_it[used] == without[used]).all()


@pytest.mark.parametrize("still", [False, True])
def test_rows_slide_to_their_places_unless_motion_is_reduced(still):
    interface = Interface()
    passed = Overlay(scoreboard=replace(BOARD, rows=("Runner 1", "Runner 0", *BOARD.rows[2:])))
    settled = drawn(Interface(), passed)
    drawn(interface, Overlay(scoreboard=BOARD), reduced_motion=still)
    soon = drawn(interface, replace(passed, seconds=0.05), reduced_motion=still)
    assert np.array_equal(soon, settled) == still
    assert np.array_equal(drawn(interface, replace(passed, seconds=1)), settled)
