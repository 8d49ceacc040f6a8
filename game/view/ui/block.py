"""Text fitted to a box. It wraps, then shrinks, and at last rolls by a line at a time."""

from collections.abc import Sequence
from dataclasses import dataclass

import pygame

from components.definitions.people import Colour
from game.view.ui.coded import inked, inks_of
from game.view.ui.line import write_runs
from game.view.ui.pen import Face, Pen
from systems.text.codes import Ink, is_coded
from systems.text.plain import runs_of

SHRINKING = (1, 0.86, 0.73)
"""The shares of its usual size that text may take."""
REST_STEPS = 2
"""How long rolling text stays at its start and at its end."""
LEFT, CENTRE, RIGHT = 0.0, 0.5, 1.0


@dataclass(frozen=True, slots=True)
class Block:
    pen: Pen
    face: Face
    lines: tuple[str, ...]
    shown: int
    """How many lines are in view at once."""
    inks: tuple[Ink, ...] = ()
    """Of a text with control codes."""

    @property
    def width(self) -> int:
        return max((self.pen.width(line, self.face) for line in self.lines), default=0)

    @property
    def height(self) -> int:
        return self.shown * self.pen.line_height(self.face)

    def draw(
        self, surface: pygame.Surface, box: pygame.Rect, colour: Colour, align: float, roll: int
    ) -> None:
        first = rolled(self.lines, self.shown, roll)
        y = box.centery - self.height // 2
        passed = sum(not letter.isspace() for line in self.lines[:first] for letter in line)
        # The inks are made for paper, and would be lost on wood or on a bright focus.
        inks = iter(self.inks[passed:]) if self.inks and colour == self.pen.theme.ink else None
        for line in self.lines[first : first + self.shown]:
            x = box.x + round(align * (box.width - self.pen.width(line, self.face)))
            if inks:
                write_runs(
                    self.pen, surface, inked(self.pen, line, inks, self.face), colour, (x, y)
                )
            else:
                self.pen.write(surface, line, self.face, colour, (x, y))
            y += self.pen.line_height(self.face)


def fit(pen: Pen, text: str, face: Face, width: int, height: int) -> Block:
    for smaller in shrunk(face):
        lines = pen.wrap(text, smaller, width)
        room = max(1, height // pen.line_height(smaller))
        if len(lines) <= room:
            break
    inks = tuple(inks_of(runs_of(text))) if is_coded(text) else ()
    return Block(pen, smaller, lines, min(room, len(lines)), inks)


def shrunk(face: Face) -> list[Face]:
    return [Face(round(face.size * share), face.weight) for share in SHRINKING]


def rolled(lines: Sequence[object], shown: int, roll: int) -> int:
    """The first line in view after so many steps. After the end it starts again."""
    hidden = len(lines) - shown
    step = roll % (hidden + 1 + 2 * REST_STEPS)
    return min(max(step - REST_STEPS, 0), hidden)
