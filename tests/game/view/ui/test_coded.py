from itertools import pairwise, product

import pygame
import pytest
from hypothesis import given
from hypothesis import strategies as st

from components.page import Control, Page, Paper
from components.settings import Settings
from game.view.ui import Interface, Overlay
from game.view.ui.coded import coded_lines
from game.view.ui.pen import Face, Pen
from game.view.ui.theme import HIGH_CONTRAST, WARM
from systems.text.codes import cells_of

WIDTH = 600
PEN = Pen((1280, 720), WARM)
PIECES = [
    "\x02",
    "\x01",
    "\x03c",
    "\x03r",
    "\t300",
    "\t010",
    "\x0b020",
    "\n",
    "\x0c",
    "word ",
    "W" * 30,
]


def luminance(colour):
    linear = [c / 3294.6 if c <= 10 else ((c / 255 + 0.055) / 1.055) ** 2.4 for c in colour]
    return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]


@pytest.mark.parametrize("theme", [WARM, HIGH_CONTRAST])
def test_every_ink_can_be_read_on_every_backing(theme):
    for pair in product(theme.inks, (theme.paper, *theme.backings)):
        dark, light = sorted(map(luminance, pair))
        assert (light + 0.05) / (dark + 0.05) >= 4.5, pair


@given(st.lists(st.sampled_from(PIECES)).map("".join))
def test_all_is_drawn_and_nothing_overlaps(text):
    lines = coded_lines(PEN, text, Face(22), WIDTH)
    drawn = "".join(run.text for line in lines for run in line.runs)
    written = "".join(cell.text for cell in cells_of(text))
    assert drawn.replace(" ", "") == written.replace(" ", "")
    for line in lines:
        edges = [x for run in line.runs for x in (run.x, run.x + PEN.width(run.text, run.face))]
        assert all(left <= right for left, right in pairwise([0, *edges, WIDTH + 2]))


def test_a_fights_panel_holds_still():
    def outline(texts, controls):
        page = Page("Fight", texts, (("You", "3"),), controls, gauges=(0.5,), paper=Paper.LOG)
        surface = pygame.Surface((1280, 720), pygame.SRCALPHA)
        Interface().draw(surface, Overlay(page), Settings())
        return surface.get_bounding_rect()

    assert outline((), (Control("Attack", hint="Hard."),) * 4) == outline(("You hit.",) * 4, ())
