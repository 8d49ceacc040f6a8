"""Reads the tables of story.toml and story/."""

import re
from collections.abc import Iterator

from components.definitions.spelling import fold, nearest, spaced
from components.definitions.story import Talk
from game.content.checker import Checker, Entry, peek
from game.content.declarations import declare_tables
from game.content.file_names import STORY_TABLES
from game.content.files import Source
from game.content.mistakes import Spot

ANYONE = "anyone"


def declare_story(checker: Checker, sources: list[Source]) -> dict[str, list[Entry]]:
    """Characters must be in scope already, since their talk takes their spelling."""
    kinds = {table: re.sub("ie$", "y", table.removesuffix("s")) for table in STORY_TABLES}
    story = declare_tables(checker, kinds, sources)
    story["talk"] = [
        each._replace(id=talker(checker, each.id) or each.id) for each in story["talk"]
    ]
    checker.scope.ids["talk"] = {fold(entry.id): entry.id for entry in story["talk"]}
    return story


def named(entries: list[Entry]) -> Iterator[Entry]:
    """Whatever has no name is called by its id."""
    for entry in entries:
        if isinstance(entry.raw, dict) and peek(entry.raw, "name") is None:
            yield entry._replace(raw={**entry.raw, "name": spaced(entry.id)})
        else:
            yield entry


def check_talk(checker: Checker, entries: list[Entry]) -> dict[str, tuple[Talk, ...]]:
    talk = {entry.id: tuple(_check_options(checker, entry)) for entry in entries}
    for id, spot, _ in entries:
        if talker(checker, id) or ("talk", id) in checker.scope.used:
            continue
        if meant := nearest(id, [ANYONE, *checker.scope.candidates("character")]):
            cause = "no character has this id, and no goto leads here"
            checker.report(spot, cause, f"did you mean {meant}?")
            checker.doubt(id)
    return talk


def talker(checker: Checker, id: str) -> str | None:
    return ANYONE if fold(id) == ANYONE else checker.scope.find("character", id)


def _check_options(checker: Checker, entry: Entry) -> Iterator[Talk]:
    file, key = entry.spot
    options = [(entry.raw, entry.spot)]
    if isinstance(entry.raw, list):
        options = [(raw, Spot(file, f"{key}[{n}]")) for n, raw in enumerate(entry.raw, 1)]
    for raw, spot in options:
        if talk := checker.check(Talk, raw, spot, entry.id):
            yield talk
