"""The two code sheets: one is read line by line, the other cell by cell."""

from abc import abstractmethod
from typing import NamedTuple

from components.definitions.readings import GridSheet, LineSheet, Reading
from components.intents import Action
from components.page import Control, Headings, Page, Role
from systems.play.screen import Screen
from systems.stage import Stage


class Riddle(NamedTuple):
    question: str
    answer: str


class CodeSheet(Screen):
    question = ""
    """What the lock is asking, when the sheet was opened from one."""

    @abstractmethod
    def riddles(self) -> list[Riddle]:
        """One for each entry."""

    def _page_of(self, name: str, entries: list[Control], headings: Headings | None = None) -> Page:
        return Page(
            self.tr.of(name),
            (self.question,) if self.question else (),
            controls=(*entries, Control(self.tr("Close"), self.close)),
            columns=len(headings.columns) if headings else 1,
            headings=headings,
        )


class CodeLines(CodeSheet):
    def __init__(self, stage: Stage, sheet: LineSheet) -> None:
        super().__init__(stage)
        self._name = sheet.name
        self._lines = list(enumerate(map(self.tr.of, sheet.lines), 1))

    def build(self) -> Page:
        entries = [
            Control(self.tr("Line {number}", number=number), role=Role.ITEM, value=line)
            for number, line in self._lines
        ]
        return self._page_of(self._name, entries)

    def riddles(self) -> list[Riddle]:
        return [
            Riddle(self.tr("What is on line {number}?", number=number), line)
            for number, line in self._lines
        ]


class CodeGrid(CodeSheet):
    def __init__(self, stage: Stage, sheet: GridSheet) -> None:
        super().__init__(stage)
        of = self.tr.of
        self._name = sheet.name
        self._headings = Headings(tuple(map(of, sheet.rows)), tuple(map(of, sheet.columns)))
        self._cells = [of(cell) for row in sheet.cells for cell in row]

    def build(self) -> Page:
        entries = [Control(cell, role=Role.ITEM) for cell in self._cells]
        return self._page_of(self._name, entries, self._headings)

    def riddles(self) -> list[Riddle]:
        questions = [
            self.tr("What is in row {row}, column {column}?", row=row, column=column)
            for row in self._headings.rows
            for column in self._headings.columns
        ]
        return list(map(Riddle, questions, self._cells))

    def handle(self, action: Action) -> bool:
        """Up and down do not wrap round, which past the Close button would change the column."""
        columns, close = self.page.columns, len(self._cells)
        if action is Action.DOWN and self.focus + columns >= close:
            self.focus = close
        elif action is not Action.UP or self.focus >= columns:
            return super().handle(action)
        self.heard = self.heard and (self.heard[0], -1)
        self.stage.flags.say_menu = True
        return True


def sheet_screen(stage: Stage, sheet: Reading) -> CodeSheet:
    if isinstance(sheet, GridSheet):
        return CodeGrid(stage, sheet)
    assert isinstance(sheet, LineSheet), "the loader lets a lock name nothing but a sheet"
    return CodeLines(stage, sheet)
