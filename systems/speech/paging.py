"""Cuts a line into subtitle pages of two short rows."""

import re
from bisect import bisect_right
from collections.abc import Iterator

ROW_CHARACTERS = 42
SCRAP_CHARACTERS = 16
GLANCE_SECONDS = 0.4
"""To notice that a page has changed."""
SHORTEST_SECONDS = 1.2

_WORD = re.compile(rf"\S{{1,{ROW_CHARACTERS}}}")
_SENTENCE_END = re.compile(r"[.!?…][\"'”’»)]*(?=\s)")

Span = tuple[int, int]


class Pager:
    def __init__(self, text: str) -> None:
        self._text = text
        self._pages = list(_pages(text)) or [[(0, 0)]]
        self._starts = [rows[0][0] for rows in self._pages]
        self.page = 0
        self.word: Span | None = None
        """The word being spoken."""
        self.read = 0.0
        """Seconds for which this page has been up, less what earlier pages were owed."""

    @property
    def rows(self) -> tuple[str, ...]:
        return self._rows_of(self.page)

    @property
    def last_rows(self) -> tuple[str, ...]:
        return self._rows_of(-1)

    @property
    def on_last_page(self) -> bool:
        return self.page == len(self._pages) - 1

    @property
    def start(self) -> int:
        """Where this page begins in the text."""
        return self._starts[self.page]

    def page_of(self, offset: int) -> int:
        return max(0, bisect_right(self._starts, offset) - 1)

    def reading_time(self, characters_per_second: float) -> float:
        rows = self._pages[self.page]
        length = rows[-1][1] - rows[0][0] + 1
        return max(SHORTEST_SECONDS, GLANCE_SECONDS + length / characters_per_second)

    def turn(self, characters_per_second: float) -> None:
        """Reading time that the voice cut short is made up on the next page."""
        self.read = min(0.0, self.read - self.reading_time(characters_per_second))
        self.page += 1

    def word_on_page(self) -> tuple[int, int, int] | None:
        if self.word:
            for row, (start, end) in enumerate(self._pages[self.page]):
                if start <= self.word[0] < end:
                    return row, self.word[0] - start, min(self.word[1], end) - start
        return None

    def _rows_of(self, page: int) -> tuple[str, ...]:
        return tuple(self._text[start:end] for start, end in self._pages[page])


def _pages(text: str) -> Iterator[list[Span]]:
    start = 0
    while rows := _two_rows(text, start, len(text)):
        if _WORD.search(text, rows[-1][1]):
            rows = _two_rows(text, start, _page_end(text, start, rows[-1][1]))
        yield rows
        start = rows[-1][1]


def _page_end(text: str, start: int, full: int) -> int:
    """A page best ends with its sentence, and else leaves more than a scrap of it for the next."""
    stops = [stop.end() for stop in _SENTENCE_END.finditer(text, start, full + 1)]
    if stops and stops[-1] - start > ROW_CHARACTERS // 2:
        return stops[-1]
    if len(text[full : full + SCRAP_CHARACTERS + 1]) > SCRAP_CHARACTERS:
        return full
    gap = text.rfind(" ", start + ROW_CHARACTERS, len(text) - SCRAP_CHARACTERS)
    return gap if gap > 0 else full


def _two_rows(text: str, start: int, end: int) -> list[Span]:
    rows: list[Span] = []
    for word in _WORD.finditer(text, start, end):
        if rows and word.end() - rows[-1][0] <= ROW_CHARACTERS:
            rows[-1] = (rows[-1][0], word.end())
        elif len(rows) == 2:
            break
        else:
            rows.append(word.span())
    return rows
