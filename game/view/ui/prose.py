"""A page's texts, and its pairs as a table."""

from dataclasses import dataclass
from itertools import zip_longest
from typing import NamedTuple

import pygame

from components.page import Layout, Page
from game.view.ui import shapes
from game.view.ui.block import CENTRE, LEFT, rolled, shrunk
from game.view.ui.pen import Face, Pen

TEXT = Face(22)
PARAGRAPH_GAP = 0.4
ROW_PADDING = 0.12
"""Shares of a line's height."""
CELL_PADDING = 10
GUTTER = 48
LONG_TABLE = 8
"""A table of more pairs than this takes two columns, if each pair then fits on a line."""


class Run(NamedTuple):
    text: str
    face: Face
    x: int


@dataclass(slots=True)
class Line:
    runs: list[Run]
    height: int
    above: int = 0
    """The part of the height that lies above the text."""
    stripes: tuple[tuple[int, int], ...] = ()
    """The left edge and width of each shaded stretch."""


class Prose:
    def __init__(self, pen: Pen, page: Page, width: int, room: int) -> None:
        self._pen = pen
        align = CENTRE if page.layout is Layout.TITLE else LEFT
        for face in shrunk(TEXT):
            self._lines = _paragraphs(pen, page.texts, face, width, align)
            self._lines += _table(pen, page.pairs, face, width)
            if not page.pairs:
                del self._lines[-1:]
            self.height = sum(line.height for line in self._lines)
            if self.height <= room:
                break
        self._shown = len(self._lines)
        if self.height > room and self._lines:
            self._shown = _always_fitting(self._lines, room)
            self.height = room

    @property
    def rolls(self) -> bool:
        return self._shown < len(self._lines)

    def draw(self, surface: pygame.Surface, box: pygame.Rect, roll: int) -> None:
        theme = self._pen.theme
        first = rolled(self._lines, self._shown, roll)
        y = box.y
        for line in self._lines[first : first + self._shown]:
            for x, width in line.stripes:
                surface.fill(theme.shade, (box.x + x, y, width, line.height))
            for text, face, x in line.runs:
                self._pen.write(surface, text, face, theme.ink, (box.x + x, y + line.above))
            y += line.height
        if self.rolls:
            view = range(first, first + self._shown)
            shapes.scroll_bar(self._pen, surface, box, view, len(self._lines))


def _always_fitting(lines: list[Line], room: int) -> int:
    return max(1, room // max(line.height for line in lines))


def _paragraphs(
    pen: Pen, texts: tuple[str, ...], face: Face, width: int, align: float
) -> list[Line]:
    """Each is followed by a gap."""
    height = pen.line_height(face)
    lines = []
    for text in texts:
        for line in pen.wrap(text, face, width):
            x = round(align * (width - pen.width(line, face)))
            lines.append(Line([Run(line, face, x)], height))
        lines.append(Line([], round(height * PARAGRAPH_GAP)))
    return lines


def _table(pen: Pen, pairs: tuple[tuple[str, str], ...], face: Face, width: int) -> list[Line]:
    half = (width - pen.px(GUTTER)) // 2
    if len(pairs) > LONG_TABLE:
        middle = (len(pairs) + 1) // 2
        left = _column(pen, pairs[:middle], face, 0, half)
        right = _column(pen, pairs[middle:], face, width - half, half)
        if len(left) + len(right) == len(pairs):
            for line, beside in zip(left, right, strict=False):
                line.runs += beside.runs
                line.stripes += beside.stripes
            return left
    return _column(pen, pairs, face, 0, width)


def _column(
    pen: Pen, pairs: tuple[tuple[str, str], ...], face: Face, x: int, width: int
) -> list[Line]:
    bold = Face(face.size, "SemiBold")
    side, height = pen.px(CELL_PADDING), pen.line_height(face)
    padding = round(height * ROW_PADDING)
    room = width - 4 * side
    lines = []
    for number, (label, value) in enumerate(pairs):
        values = pen.wrap(value, bold, max(room // 2, room - pen.width(label, face)))
        taken = max((pen.width(text, bold) for text in values), default=0)
        labels = pen.wrap(label, face, room - taken) or ("",)
        stripes = () if number % 2 else ((x, width),)
        row = []
        for left, right in zip_longest(labels, values, fillvalue=""):
            runs = [Run(left, face, x + side), Run(right, bold, x + width - side - taken)]
            row.append(Line(runs, height, stripes=stripes))
        row[0].above = padding
        row[0].height += padding
        row[-1].height += padding
        lines += row
    return lines
