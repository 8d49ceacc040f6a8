"""Reads the control codes for colour, alignment and position. See docs/reading.md."""

import re
from dataclasses import dataclass, field, replace
from typing import NamedTuple

SHEET_WIDTH = 320
LINE_HEIGHT = 10
"""In the units of the position codes."""
ALIGNMENTS = {"c": 0.5, "r": 1.0}
NO_BREAK_SPACE = "\xa0"

# A tab alone proves nothing: in ordinary text the number after it is meant to be read.
_SURE_SIGN = re.compile(r"[\x01-\x08\x0b\x0c]|\t[0-9]{3}[^\W\d_]{3}")
CODE = re.compile(
    r"""
      [\x03\x08][^\x00-\x1f]?
    | \t[0-9 ]{2}[0-9]
    | [\x04\x07\x0b](?:[0-9 ]{3}|[0-9]{0,2})
    | \x0c(?:d|[0-9 ]{2}|[0-9]?)
    | \r\n
    | [\x00-\x1f]
    """,
    re.VERBOSE,
)
_TOKEN = re.compile(rf"{CODE.pattern}|[^\x00-\x1f]+", re.VERBOSE)
_PLAIN_TOKEN = re.compile(r"\r\n|[\x00-\x1f]|[^\x00-\x1f]+")


class Ink(NamedTuple):
    """None is the page's own colour."""

    colour: int | None = None
    backing: int | None = None
    small: bool = False


class Run(NamedTuple):
    text: str
    ink: Ink
    start: int
    """Where it stands in the source."""


@dataclass(slots=True)
class Cell:
    """Text that is written in one go."""

    x: int | None = None
    y: int = 0
    align: float = 0.0
    runs: list[Run] = field(default_factory=list)

    @property
    def text(self) -> str:
        return "".join(run.text for run in self.runs).strip()

    @property
    def anchor(self) -> float:
        """Where its left edge, middle or right edge stands."""
        return self.x or self.align * SHEET_WIDTH


def is_coded(text: str) -> bool:
    return _SURE_SIGN.search(text) is not None


def cells_of(text: str) -> list[Cell]:
    """From top to bottom and left to right, whatever the order in which they are written."""
    coded = is_coded(text)
    cells, ink = [Cell()], Ink()
    for token in (_TOKEN if coded else _PLAIN_TOKEN).finditer(text):
        code, cell = token[0], cells[-1]
        if code == "\r" and coded:
            cells = [Cell(align=cell.align)]
        elif moved := _moved(cell, code):
            cells.append(moved)
        elif code[0] == "\x08":
            _erase(cell, code[1:])
        elif shown := _shown(code):
            cell.runs.append(Run(shown, ink, token.start()))
        else:
            ink = _inked(ink, code)
    return sorted((cell for cell in cells if cell.text), key=lambda cell: (cell.y, cell.anchor))


def without_codes(text: str) -> str:
    """In the order of writing, which markup around the codes depends on."""
    if not is_coded(text):
        return text
    return CODE.sub(lambda code: " " if _moved(Cell(), code[0]) else _shown(code[0]), text)


def _moved(cell: Cell, code: str) -> Cell | None:
    """The cell that a code begins, if it begins one."""
    fresh, number = replace(cell, runs=[]), _number(code, 3)
    match code[0]:
        case "\n" | "\r":
            return replace(fresh, x=None, y=cell.y + LINE_HEIGHT)
        case "\x03":
            x = None if cell.runs else cell.x
            return replace(fresh, x=x, align=ALIGNMENTS.get(code[1:], 0.0))
        case "\t" if number is not None:
            return replace(fresh, x=number)
        case "\x0b" if number is not None:
            return replace(fresh, y=number)
    return None


def _shown(code: str) -> str:
    """A position code that is broken still parts two words."""
    if code[0] >= " ":
        return code
    return {"\x06": NO_BREAK_SPACE, "\t": " ", "\x0b": " "}.get(code[0], "")


def _inked(ink: Ink, code: str) -> Ink:
    match code[0]:
        case "\x01" | "\x02":
            return ink._replace(small=code == "\x02")
        case "\x07":
            return ink._replace(backing=_number(code, 3) or None)
        case "\x0c":
            return ink._replace(colour=_number(code, 2))
    return ink


def _erase(cell: Cell, character: str) -> None:
    if cell.runs:
        last = cell.runs[-1]
        cell.runs[-1] = last._replace(text=last.text.removesuffix(character))


def _number(code: str, digits: int) -> int | None:
    if code[0] >= " " or code[0] in "\x03\x08" or len(code) != 1 + digits:
        return None
    return int(code[1:].replace(" ", "0"))
