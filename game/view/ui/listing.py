"""A page's controls, as a list or a grid that scrolls with the focus.

Only the rows in view are ever measured, so the length of the list costs nothing.
"""

from collections.abc import Iterable
from functools import lru_cache
from math import ceil

import pygame

from components.intents import PointedAtControl
from components.page import Layout, Page
from game.view.ui import shapes
from game.view.ui.block import CENTRE, fit
from game.view.ui.layer import Target
from game.view.ui.pen import Face, Pen
from game.view.ui.widgets import Widget

GAP, TIGHT_GAP = 5, 2
MENU_ROWS = 16
"""A list of no more than this closes up before it scrolls."""
HEADING = Face(20, "Bold")
HEADING_SHARE = 0.2
"""Of the width, for the headings of a grid's rows."""
REMEMBERED_ROWS = 64


class Listing:
    def __init__(self, pen: Pen, page: Page, width: int, room: int) -> None:
        self._pen = pen
        self._page = page
        self._columns = max(1, page.columns)
        self._rows = ceil(len(page.controls) / self._columns)
        self._gap = pen.px(GAP)
        self._left = round(width * HEADING_SHARE) if page.headings else 0
        self._top = pen.line_height(HEADING) + self._gap if page.headings else 0
        self._pitch = (width - self._left + self._gap) // self._columns
        self._room = room - self._top
        self._widgets = lru_cache(REMEMBERED_ROWS)(self._make_widgets)
        self._tight = False
        first = self._fitting(range(self._rows))
        if self._columns == 1 and len(first) < self._rows <= MENU_ROWS:
            self._tight, self._gap, self._pitch = True, pen.px(TIGHT_GAP), width + pen.px(TIGHT_GAP)
            self._widgets.cache_clear()
            first = self._fitting(range(self._rows))
        self.height = max(0, sum(height + self._gap for height in first) - self._gap) + self._top
        if len(first) < self._rows:
            self.height = room

    def scroll(self, top: int, focus: int) -> int:
        """The nearest top row that shows the focus, so that rows stay still under the mouse."""
        last = self._rows - 1
        row = max(0, min(focus // self._columns, last))
        lowest = self._rows - len(self._fitting(range(last, -1, -1)))
        highest = row + 1 - len(self._fitting(range(min(row, last), -1, -1)))
        return max(0, min(max(top, highest), row, lowest))

    def draw(
        self, surface: pygame.Surface, box: pygame.Rect, top: int, focus: int, roll: int
    ) -> list[Target]:
        self._draw_column_headings(surface, box, roll)
        box = box.move_to(y=box.y + self._top, height=box.height - self._top)
        heights = self._fitting(range(top, self._rows))
        # The rows share out what is left over, so that a scrolling list fills its box.
        spare = box.height - sum(heights) - self._gap * (len(heights) - 1)
        heights = [height + min(spare // len(heights), height // 3) for height in heights]
        targets: list[Target] = []
        y = box.y
        for row, height in enumerate(heights, top):
            if (headings := self._page.headings) and row < len(headings.rows):
                beside = pygame.Rect(box.x, y, self._left - self._gap, height)
                self._draw_heading(surface, headings.rows[row], beside, roll)
            for column, widget in enumerate(self._widgets(row)):
                index = row * self._columns + column
                cell = self._cell(box, column, y, height)
                if headings and row >= len(headings.rows):
                    cell = cell.move_to(x=box.x, width=box.width)
                arrows = widget.draw(surface, cell, index == focus, roll)
                targets += [(at, PointedAtControl(index, step=step)) for step, at in arrows.items()]
                targets.append((cell.inflate(self._gap, self._gap), PointedAtControl(index)))
            y += height + self._gap
        if len(heights) < self._rows:
            shapes.scroll_bar(self._pen, surface, box, range(top, top + len(heights)), self._rows)
        return targets

    def _cell(self, box: pygame.Rect, column: int, y: int, height: int) -> pygame.Rect:
        x = box.x + self._left + column * self._pitch
        return pygame.Rect(x, y, self._pitch - self._gap, height)

    def _draw_column_headings(self, surface: pygame.Surface, box: pygame.Rect, roll: int) -> None:
        for column, text in enumerate(self._page.headings.columns if self._page.headings else ()):
            above = self._cell(box, column, box.y, self._top - self._gap)
            self._draw_heading(surface, text, above, roll)

    def _draw_heading(
        self, surface: pygame.Surface, text: str, box: pygame.Rect, roll: int
    ) -> None:
        block = fit(self._pen, text, HEADING, *box.size)
        block.draw(surface, box, self._pen.theme.accent, CENTRE, roll)

    def _fitting(self, rows: Iterable[int]) -> list[int]:
        """The heights of as many of these rows as there is room for, and of one at least."""
        heights: list[int] = []
        for row in rows:
            height = max(widget.height for widget in self._widgets(row))
            if heights and sum(heights) + len(heights) * self._gap + height > self._room:
                break
            heights.append(height)
        return heights

    def _make_widgets(self, row: int) -> list[Widget]:
        controls = self._page.controls[row * self._columns : (row + 1) * self._columns]
        centred = self._columns > 1 or self._page.layout is Layout.TITLE
        width = self._pitch - self._gap
        return [
            Widget(self._pen, control, width, self._room, centred, self._tight)
            for control in controls
        ]
