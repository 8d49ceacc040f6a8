"""What can be read: books, notice boards, posters, code sheets and their locks."""

from dataclasses import dataclass
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from components.definitions.base import (
    Count,
    Definition,
    ItemId,
    Keyword,
    Language,
    Many,
    Name,
    Number,
    ReadingId,
    Table,
    Text,
)
from components.definitions.rules import Effect, Guarded, Rule
from components.definitions.spelling import BadValueError
from components.definitions.templates import BoardText

MAX_CHANNELS = 6
MAX_COLUMNS = 8
MAX_ROWS = 100
MAX_CYCLE_SECONDS = 3600

Kind = Literal[
    "book", "sign", "sheet", "board", "poster", "lines", "grid", "lock", "panel", "desk", "faces"
]
Entry = Annotated[Text, Field(min_length=1)]


class Reading(Definition):
    kind: Keyword[Kind] = "book"
    name: Text
    """By default the id, with spaces for underscores."""


class Button(Rule):
    caption: Annotated[Count, Field(gt=0)]
    """The number of its line in `captions`."""


class Book(Reading):
    """Also a sign, or a sheet with a table and buttons."""

    text: Text = ""
    file: str | None = None
    encoding: Name = "utf-8"
    language: Language | None = None
    """Of the text, if it is not the world's."""
    labels: Text = ""
    values: Text = ""
    captions: Text = ""
    buttons: Many[Button] = ()

    @model_validator(mode="after")
    def _is_whole(self) -> Self:
        if self.text and self.file:
            raise BadValueError("this has both a text and a file", "remove one")
        if not (self.text or self.file or self.labels or self.buttons):
            raise BadValueError("there is nothing to read", "add a text or a file")
        lines = self.captions.split("\n")
        for button in self.buttons:
            if button.caption > len(lines) or not lines[button.caption - 1].strip():
                remedy = "give the number of a line of captions, counting from 1"
                raise BadValueError(f"there is no caption {button.caption}", remedy)
        return self


class Notice(Guarded):
    shorthand = "text"

    text: BoardText


class Channel(Definition):
    name: Text = ""
    texts: Many[Notice]
    every: Number | None = Field(default=None, gt=0, le=MAX_CYCLE_SECONDS)
    """Seconds for which each text that holds has its turn. Without it, the first one stays."""


class Board(Reading):
    channels: Annotated[Many[Channel], Field(min_length=1, max_length=MAX_CHANNELS)]


class Poster(Reading):
    picture: Name


class LineSheet(Reading):
    lines: Annotated[Many[Entry], Field(min_length=2, max_length=MAX_ROWS)]


class GridSheet(Reading):
    columns: Annotated[Many[Entry], Field(min_length=2, max_length=MAX_COLUMNS)]
    rows: Annotated[Many[Entry], Field(min_length=1, max_length=MAX_ROWS)]
    cells: Many[Many[Entry]]

    @model_validator(mode="after")
    def _is_full(self) -> Self:
        rows, columns = len(self.rows), len(self.columns)
        if [len(row) for row in self.cells] != [columns] * rows:
            remedy = f"write {rows} lists of {columns} cells"
            raise BadValueError("the cells do not match the headings", remedy)
        return self


class CodeLock(Reading):
    sheet: ReadingId
    text: Text = ""
    item: ItemId | None = None
    """Whoever carries it can look at the sheet from the lock."""
    right: Many[Effect] = ()
    wrong: Many[Effect] = ()


class Edition(Definition):
    readings: Table[ReadingId, ReadingId] = Field(default_factory=dict)
    """Each with the one that takes its place."""


@dataclass(frozen=True, slots=True)
class Picture:
    png: bytes
    texts: dict[str, str]
    """What is written in it, by language."""
