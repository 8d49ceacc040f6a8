"""A page's texts, and its pairs as a table."""

from itertools import zip_longest

import pygame

from components.page import Layout, Page, Paper
from game.view.ui import shapes
from game.view.ui.block import CENTRE, LEFT, rolled, shrunk
from game.view.ui.coded import coded_lines
from game.view.ui.line import Bar, Line, Run
from game.view.ui.pen import Face, Pen
from systems.text.codes import is_coded

TEXT = Face(22)
PARAGRAPH_GAP = 0.4
ROW_PADDING = 0.12
"""Shares of a line's height."""
CELL_PADDING = 10
GUTTER = 48
SLIP_INDENT = 20
LOG_LINES = 5
GAUGE_SHARES = (0.36, 0.1)
"""Of the width, for a gauge's label and for its value."""
LONG_TABLE = 8
"""A table of more pairs than this takes two columns, if each pair then fits on a line."""


class Prose:
    def __init__(self, pen: Pen, page: Page, width: int, room: int) -> None:
        self._pen = pen
        for face in shrunk(TEXT):
            self._lines = _texts(pen, page, face, width)
            if page.gauges:
                self._lines += _gauges(pen, page, face, width)
            else:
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
        first = rolled(self._lines, self._shown, roll)
        y = box.y
        for line in self._lines[first : first + self._shown]:
            line.draw(self._pen, surface, box.x, y)
            y += line.height
        if self.rolls:
            view = range(first, first + self._shown)
            shapes.scroll_bar(self._pen, surface, box, view, len(self._lines))


def _always_fitting(lines: list[Line], room: int) -> int:
    return max(1, room // max(1, *(line.height for line in lines)))


def _texts(pen: Pen, page: Page, face: Face, width: int) -> list[Line]:
    """Each is followed by a gap."""
    gap = Line([], round(pen.line_height(face) * PARAGRAPH_GAP))
    if page.paper is Paper.LOG:
        return [*_log(pen, page.texts, face, width), gap, gap]
    align = CENTRE if page.layout is Layout.TITLE or page.picture else LEFT
    lines = []
    for text in page.texts:
        if page.paper is Paper.NOTICES:
            lines += [*_slip(pen, text, face, width), gap]
        else:
            lines += [*_paragraph(pen, text, face, width, align), gap]
    return lines


def _paragraph(pen: Pen, text: str, face: Face, width: int, align: float) -> list[Line]:
    if is_coded(text):
        return coded_lines(pen, text, face, width)
    height = pen.line_height(face)
    return [
        Line([Run(line, face, round(align * (width - pen.width(line, face))))], height)
        for line in pen.wrap(text, face, width)
    ]


def _indented(pen: Pen, text: str, face: Face, width: int) -> list[Line]:
    indent = pen.px(SLIP_INDENT)
    lines = _paragraph(pen, text, face, width - 2 * indent, LEFT)
    for line in lines:
        line.runs = [run._replace(x=run.x + indent) for run in line.runs]
    return lines


def _slip(pen: Pen, text: str, face: Face, width: int) -> list[Line]:
    margin = Line([], pen.px(CELL_PADDING))
    lines = [margin, *_indented(pen, text, face, width), margin]
    for line in lines:
        line.stripes, line.marked = ((0, width),), True
    return lines


def _log(pen: Pen, texts: tuple[str, ...], face: Face, width: int) -> list[Line]:
    """The newest text stands at the foot of a space that keeps its height. Old ones make room."""
    height = LOG_LINES * pen.line_height(face)
    lines = _slip(pen, texts[-1], Face(face.size, "Bold"), width) if texts else []
    for text in reversed(texts[:-1]):
        older = _indented(pen, text, face, width)
        if sum(line.height for line in older + lines) > height:
            break
        for line in older:
            line.faded = True
        lines = older + lines
    return [Line([], max(0, height - sum(line.height for line in lines))), *lines]


def _gauges(pen: Pen, page: Page, face: Face, width: int) -> list[Line]:
    bold, height = Face(face.size, "SemiBold"), pen.line_height(face)
    left, right = (round(width * share) for share in GAUGE_SHARES)
    padding = round(height * ROW_PADDING)
    lines = []
    for (label, value), fraction in zip(page.pairs, page.gauges, strict=True):
        first, *rest = pen.wrap(label, bold, left - pen.px(CELL_PADDING)) or ("",)
        runs = [Run(first, bold, 0), Run(value, bold, width - pen.width(value, bold))]
        bar = Bar(left, width - left - max(right, pen.width(f" {value}", bold)), fraction)
        lines.append(Line(runs, height + 2 * padding, padding, bar=bar))
        lines += [Line([Run(more, bold, 0)], height) for more in rest]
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
