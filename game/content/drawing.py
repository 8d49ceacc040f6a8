"""The rows of a map, and where each stands in its file."""

import re
from collections import Counter
from dataclasses import dataclass
from functools import cached_property

from components.definitions.level import Cell
from game.content.checker import Checker
from game.content.files import Source
from game.content.limits import MAX_MAP_SIDE
from game.content.mistakes import Spot

MAP_KEY = re.compile(r"""^[ \t]*+["']?map["']?[ \t]*=[ \t]*["']+""", re.MULTILINE | re.IGNORECASE)


@dataclass(frozen=True)
class Drawing:
    source: Source
    rows: tuple[str, ...]

    def spot(self, cell: Cell) -> Spot:
        x, y = cell
        if y >= len(self._row_starts):
            return Spot(self.source.file, f"row {y + 1} of the map, column {x + 1}")
        line, column = self._row_starts[y]
        return Spot(self.source.file, f"line {line}, column {column + x}")

    @cached_property
    def _row_starts(self) -> list[tuple[int, int]]:
        """Lines and columns, up to the first row that is written with escapes."""
        text = self.source.text
        key = MAP_KEY.search(text)
        starts: list[tuple[int, int]] = []
        offset = key.end() if key else len(text)
        line = text.count("\n", 0, offset) + 1
        for row in self.rows:
            start = text.find(row, offset)
            if start < 0 or text[offset:start].strip():
                break
            line += text.count("\n", offset, start)
            starts.append((line, start - text.rfind("\n", 0, start)))
            offset = start + len(row)
        return starts


def read_drawing(checker: Checker, source: Source, text: str) -> Drawing | None:
    """Indentation, trailing spaces and blank lines mean nothing."""
    rows = tuple(filter(None, map(str.strip, text.split("\n"))))
    spot = Spot(source.file, "map")
    if not rows:
        checker.report(spot, "the map is empty", "draw it in rows of marks")
    elif max(len(rows), *map(len, rows)) > MAX_MAP_SIDE:
        cause = f"the map is more than {MAX_MAP_SIDE} tiles wide or high"
        checker.report(spot, cause, "split it into several levels")
    else:
        return Drawing(source, rows)
    return None


def check_rectangle(checker: Checker, drawing: Drawing) -> bool:
    width = Counter(map(len, drawing.rows)).most_common(1)[0][0]
    ragged = [(y, len(row)) for y, row in enumerate(drawing.rows) if len(row) != width]
    for y, length in ragged:
        cause = f"this row has {length} marks and the others have {width}"
        checker.report(drawing.spot((min(length, width), y)), cause, "make all rows equally long")
    return not ragged
