"""Sets a text that has control codes: its cells where they belong, in their own inks."""

from collections.abc import Iterable, Iterator
from itertools import groupby

from game.view.ui.line import Line, Run
from game.view.ui.pen import Face, Pen
from systems.text import codes
from systems.text.codes import LINE_HEIGHT, SHEET_WIDTH, Cell, Ink

SMALL_SHARE = 0.8
CELL_GAP = 12
MOST_BLANK_LINES = 2


def coded_lines(pen: Pen, text: str, face: Face, width: int) -> list[Line]:
    """Cells never cover each other: one that has no room goes to the next line."""
    height = pen.line_height(face)
    lines: list[Line] = []
    for y, row, above in _rows(text):
        if blank := min(MOST_BLANK_LINES, max(0, (y - above) / LINE_HEIGHT - 1)):
            lines.append(Line([], round(blank * height / 2)))
        free = width + 1
        for cell in row:
            inks = inks_of(cell.runs)
            small = all(run.ink.small for run in cell.runs)
            for number, words in enumerate(pen.wrap(cell.text, _sized(face, small), width)):
                runs = inked(pen, words, inks, face)
                length = sum(pen.width(run.text, run.face) for run in runs)
                if number or free + length > width:
                    lines.append(Line([], height))
                    free = 0
                left = max(free, _left(cell, length, width))
                lines[-1].runs += [run._replace(x=run.x + left) for run in runs]
                free = left + length + pen.px(CELL_GAP)
    return lines


def inks_of(runs: Iterable[codes.Run]) -> Iterator[Ink]:
    """One for each character but the spaces, which wrapping may drop."""
    return (run.ink for run in runs for character in run.text if not character.isspace())


def inked(pen: Pen, line: str, inks: Iterator[Ink], face: Face) -> list[Run]:
    """Cut a line wherever its ink changes."""
    ink = Ink()
    letters = [(one, ink := ink if one.isspace() else next(inks, ink)) for one in line]
    runs, x = [], 0
    for ink, group in groupby(letters, key=lambda letter: letter[1]):
        run = Run("".join(letter for letter, _ in group), _sized(face, ink.small), x, ink)
        runs.append(run)
        x += pen.width(run.text, run.face)
    return runs


def _rows(text: str) -> Iterator[tuple[int, list[Cell], int]]:
    """Each with its y, and that of the row above."""
    above = None
    for y, row in groupby(codes.cells_of(text), key=lambda cell: cell.y):
        yield y, list(row), y if above is None else above
        above = y


def _left(cell: Cell, length: int, width: int) -> int:
    return min(round(cell.anchor * width / SHEET_WIDTH - cell.align * length), width - length)


def _sized(face: Face, small: bool) -> Face:
    return Face(round(face.size * SMALL_SHARE), face.weight) if small else face
