"""Turns raw tables into definitions, and pydantic's errors into mistakes."""

import re
from collections.abc import Collection, Iterable, Iterator
from typing import Any, NamedTuple, TypeVar

from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails

from components.definitions.base import MAX_ID, Definition
from components.definitions.nesting import Part, parts_of
from components.definitions.scope import Scope
from components.definitions.spelling import BadValueError, advise, fold, nearest, quoted
from game.content.mistakes import Mistake, Spot

Model = TypeVar("Model", bound=BaseModel)

QUOTED = re.compile(r"""(?<=["'])[^"'\n]{1,300}+(?=["'])""")

NOT_A_TABLE = "this must be a table", "write its keys under a [heading], or between braces"
NOT_TEXT = "this must be one text", "put it in quotes"
NOT_WHOLE = "this must be a whole number", "write it like 12"
NOT_A_NUMBER = "this must be an ordinary number", "write it like 2 or 0.5"
NOT_A_SWITCH = "this must be a switch", "write true or false"
NOT_A_DATE = "this must be a date", "write it like 2001-04-02"

# Keys that people reach for, and those that they may mean.
SYNONYMS = {
    "title": ("name",),
    "name": ("title",),
    "text": ("say", "variants"),
    "say": ("text",),
    "description": ("about", "say"),
    "place": ("at",),
    "location": ("at", "home"),
    "cost": ("price",),
    "hp": ("health",),
}

# By the start of pydantic's name for the error.
EXPLANATIONS = {
    "missing": ("this key is required", "add it"),
    "model": NOT_A_TABLE,
    "dict": NOT_A_TABLE,
    "string_too_long": ("this is too long", "use at most {max_length} characters"),
    "string_too_short": ("this is empty", "write a word"),
    "too_short": ("this list is too short", "give it at least {min_length}"),
    "too_long": ("this list is too long", "give it at most {max_length}"),
    "string": NOT_TEXT,
    "int": NOT_WHOLE,
    "float": NOT_A_NUMBER,
    "finite": NOT_A_NUMBER,
    "bool": NOT_A_SWITCH,
    "date": NOT_A_DATE,
    "greater_than_equal": ("this is too small", "use {ge} or more"),
    "greater_than": ("this is too small", "use more than {gt}"),
    "less_than_equal": ("this is too large", "use {le} or less"),
}


class Entry(NamedTuple):
    """Something that a file declares, still as it was written."""

    id: str
    spot: Spot
    raw: Any


class Checked(NamedTuple):
    """An entry that is sound in itself."""

    id: str
    spot: Spot
    raw: Any
    definition: Definition

    def spot_of(self, part: Part, *keys: str) -> Spot:
        return _locate(self.spot, self.raw, (*part.steps, *keys))


class Checker:
    """The state of one run: what is declared, and what is wrong so far."""

    def __init__(self, scope: Scope) -> None:
        self.scope = scope
        self.mistakes: list[Mistake] = []
        self.advice: list[Mistake] = []
        """What may be meant, and so refuses no world."""
        self.checked: list[Checked] = []
        self.unsound: set[str] = set()
        """The ids of entries that could not be read."""
        self.is_blind = False
        """A file could not even be opened, so it may hold anything."""
        self._doubts: set[str] = set()
        self._parts: list[tuple[Checked, Part]] = []

    def doubt(self, raw: object) -> None:
        """Note the words of something unreadable, so that none is said to be missing."""
        if isinstance(raw, str):
            self._doubts.update(map(fold, [raw[:MAX_ID], *QUOTED.findall(raw)]))
        elif isinstance(raw, dict | list):
            for member in [*raw, *raw.values()] if isinstance(raw, dict) else raw:
                self.doubt(member)

    def is_in_doubt(self, word: str) -> bool:
        return self.is_blind or fold(word) in self._doubts or fold(word) in self.scope.meant

    def parts(self) -> list[tuple[Checked, Part]]:
        """Every definition, however deep. Ask only once all are checked."""
        self._parts = self._parts or [
            (entry, part) for entry in self.checked for part in parts_of(entry.definition)
        ]
        return self._parts

    def report(self, spot: Spot, cause: str, remedy: str) -> None:
        self.mistakes.append(spot.mistake(cause, remedy))

    def advise(self, spot: Spot, cause: str, remedy: str) -> None:
        self.advice.append(spot.mistake(cause, remedy))

    def check(self, model: type[Model], raw: object, spot: Spot, id: str = "") -> Model | None:
        self.scope.spot = spot
        try:
            definition = model.model_validate(raw, context=self.scope)
        except ValidationError as error:
            file_keys = () if spot.key else model.model_fields
            for details in _without_echoes(error.errors(include_url=False)):
                self.report(_locate(spot, raw, details["loc"]), *_explain(details, file_keys))
            self.unsound.add(id)
            self.doubt([id, raw])
            return None
        if isinstance(definition, Definition):
            self.checked.append(Checked(id, spot, raw, definition))
        return definition

    def check_all(self, model: type[Model], entries: Iterable[Entry]) -> dict[str, Model]:
        checked = ((id, self.check(model, raw, spot, id)) for id, spot, raw in entries)
        return {id: definition for id, definition in checked if definition is not None}


def peek(raw: object, key: str) -> Any:
    """The value of a key in any spelling, in something that may not even be a table."""
    if not isinstance(raw, dict):
        return None
    return next((value for each, value in raw.items() if fold(each) == fold(key)), None)


def _without_echoes(errors: list[ErrorDetails]) -> Iterator[ErrorDetails]:
    """A misspelt key is one mistake, although it also leaves a required key missing."""
    missing = {each["loc"] for each in errors if each["type"] == "missing"}
    misspelt = {
        (*each["loc"][:-1], nearest(str(each["loc"][-1]), each["input"].known))
        for each in errors
        if missing and each["type"] == "extra_forbidden"
    }
    return (each for each in errors if each["loc"] not in missing & misspelt)


def _locate(spot: Spot, raw: Any, path: tuple[int | str, ...]) -> Spot:
    """Members of a list count from 1. One that was written without brackets has no number."""
    for step in path:
        if isinstance(step, int):
            if isinstance(raw, list):
                spot, raw = Spot(spot.file, f"{spot.key}[{step + 1}]"), raw[step]
        elif step != "[key]" and isinstance(raw, dict):
            spot = spot.at(step)
            raw = raw[step] if step in raw else peek(raw, step)
    return spot


def _explain(details: ErrorDetails, file_keys: Collection[str]) -> tuple[str, str]:
    context = details.get("ctx", {})
    if isinstance(error := context.get("error"), BadValueError):
        return error.cause, error.remedy
    if details["type"] == "extra_forbidden":
        key = str(details["loc"][-1])
        known = details["input"].known
        synonym = next((each for each in SYNONYMS.get(fold(key), ()) if each in known), key)
        remedy = advise(synonym, known)
        if len(details["loc"]) > 1 and fold(key) in file_keys:
            remedy = f"if it belongs further out, move it above this [heading]; or {remedy}"
        return f"there is no key {quoted(key)} here", remedy
    for start, (cause, remedy) in EXPLANATIONS.items():
        if details["type"].startswith(start):
            return cause, remedy.format_map(context)
    return "this cannot be used", details["msg"]
