"""Finds every text of a world by the types of its definitions, so a new key cannot be missed."""

import dataclasses
import inspect
from collections.abc import Iterator
from functools import cache
from typing import Any, get_args

from components.definitions.base import Definition, Text, Word
from components.definitions.spelling import spaced
from components.definitions.world import World
from game.content.tiles import catalogue
from systems.play.hero import DEFAULT_STATS

TEXT_MARK = get_args(Text)[-1]
WORD_MARK = get_args(Word)[-1]


def texts_of(world: World) -> dict[str, str]:
    """Each text, with the first place at which it stands."""
    found = {world.title: "title"}
    # The names of the built-in tiles belong to the interface.
    usual = {tile.name for tile in catalogue().tiles.values()}
    own = {id: tile for id, tile in world.tiles.items() if tile.name not in usual}
    for where, text in _texts(dataclasses.replace(world, tiles=own), ""):
        found.setdefault(text, where.removeprefix("."))
    for kind in world.weather:
        found.setdefault(spaced(kind), "weather")
    return {text: where for text, where in found.items() if text.strip()}


def _texts(value: Any, where: str) -> Iterator[tuple[str, str]]:
    if isinstance(value, str):
        yield where, value
    elif _is_record(type(value)):
        record: type = type(value)
        for name, parts in _fields(record).items():
            yield from _in_field(getattr(value, name), parts, f"{where}.{name}")
    elif isinstance(value, dict):
        for key, member in value.items():
            yield from _texts(member, f"{where}.{key}")
    elif isinstance(value, tuple | list):
        for number, member in enumerate(value, 1):
            yield from _texts(member, f"{where}[{number}]")


def _in_field(field: Any, parts: list[object], where: str) -> Iterator[tuple[str, str]]:
    if WORD_MARK in parts:
        yield from ((where, spaced(word)) for _, word in _texts(field, where))
    elif where.endswith((".stats", ".gain")):
        stats = (stat for stat in field if stat not in DEFAULT_STATS)
        yield from ((where, spaced(stat.capitalize())) for stat in stats)
    elif TEXT_MARK in parts or (any(map(_is_record, parts)) and not isinstance(field, str)):
        yield from _texts(field, where)


def _is_record(kind: object) -> bool:
    if not isinstance(kind, type):
        return False
    return (
        issubclass(kind, Definition) or dataclasses.is_dataclass(kind) or hasattr(kind, "_fields")
    )


@cache
def _fields(record: type) -> dict[str, list[object]]:
    """For each field, all that its type is made of."""
    owners = [base for base in reversed(record.__mro__) if _is_record(base)]
    hints = {name: hint for base in owners for name, hint in inspect.get_annotations(base).items()}
    return {name: list(_parts(hint)) for name, hint in hints.items()}


def _parts(hint: object) -> Iterator[object]:
    yield hint
    for argument in get_args(hint):
        yield from _parts(argument)
