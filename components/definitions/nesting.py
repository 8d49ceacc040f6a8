"""Finds the definitions that stand inside a definition, whatever its kind."""

from collections.abc import Iterator
from typing import NamedTuple

from components.definitions.base import Definition

Steps = tuple[str | int, ...]


class Part(NamedTuple):
    definition: Definition
    steps: Steps = ()
    """The keys and list positions that lead to it."""
    around: tuple[Definition, ...] = ()
    """What it stands in, from the outermost."""


def parts_of(whole: Definition) -> Iterator[Part]:
    """The definition itself comes first."""
    parts = [Part(whole)]
    for part in parts:
        yield part
        outer = part.definition
        for name in sorted(outer.model_fields_set):
            for steps, inner in _definitions_in(getattr(outer, name)):
                key = type(outer).model_fields[name].alias or name
                parts.append(Part(inner, (*part.steps, key, *steps), (*part.around, outer)))


def _definitions_in(value: object) -> Iterator[tuple[Steps, Definition]]:
    if isinstance(value, Definition):
        yield (), value
    elif isinstance(value, tuple | dict):
        members = value.items() if isinstance(value, dict) else enumerate(value)
        yield from (((key,), each) for key, each in members if isinstance(each, Definition))
