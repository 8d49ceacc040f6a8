"""A line of prose, set and ready to draw."""

from dataclasses import dataclass
from typing import NamedTuple

import pygame

from components.definitions.people import Colour
from game.view.ui import shapes
from game.view.ui.pen import Face, Pen
from systems.text.codes import Ink

BAR_SHARE = 0.62
"""Of a line's height."""
DANGER_SHARE = 0.3
"""A bar with no more than this left changes colour."""


class Run(NamedTuple):
    text: str
    face: Face
    x: int
    ink: Ink = Ink()


class Bar(NamedTuple):
    x: int
    width: int
    fraction: float


@dataclass(slots=True)
class Line:
    runs: list[Run]
    height: int
    above: int = 0
    """The part of the height that lies above the text."""
    stripes: tuple[tuple[int, int], ...] = ()
    """The left edge and width of each shaded stretch."""
    marked: bool = False
    """It has a rule down its left edge."""
    faded: bool = False
    bar: Bar | None = None

    def draw(self, pen: Pen, surface: pygame.Surface, left: int, top: int) -> None:
        theme = pen.theme
        for x, width in self.stripes:
            surface.fill(theme.shade, (left + x, top, width, self.height))
        if self.marked:
            surface.fill(theme.accent, (left, top, pen.px(5), self.height))
        if self.bar:
            track = pygame.Rect(left + self.bar.x, 0, self.bar.width, self.height * BAR_SHARE)
            _draw_bar(
                pen, surface, track.move_to(centery=top + self.height // 2), self.bar.fraction
            )
        colour = theme.soft_ink if self.faded else theme.ink
        write_runs(pen, surface, self.runs, colour, (left, top + self.above))


def write_runs(
    pen: Pen, surface: pygame.Surface, runs: list[Run], colour: Colour, at: tuple[int, int]
) -> None:
    inks, backings = pen.theme.inks, pen.theme.backings
    height = max((pen.line_height(run.face) for run in runs), default=0)
    for text, face, x, ink in runs:
        if ink.backing is not None:
            behind = (at[0] + x, at[1], pen.width(text, face), height)
            surface.fill(backings[ink.backing % len(backings)], behind)
        own = colour if ink.colour is None else inks[ink.colour % len(inks)]
        # Small letters keep to the baseline of the others.
        drop = (height - pen.line_height(face)) * 3 // 4
        pen.write(surface, text, face, own, (at[0] + x, at[1] + drop))


def _draw_bar(pen: Pen, surface: pygame.Surface, track: pygame.Rect, fraction: float) -> None:
    theme = pen.theme
    shapes.tile(pen, surface, track, theme.shade, theme.ink)
    full = shapes.inset(track, pen.px(4))
    full.width = round(full.width * min(max(fraction, 0), 1))
    surface.fill(theme.accent if fraction <= DANGER_SHARE else theme.filled, full)
