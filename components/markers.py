"""The invisible entities of a level."""

from dataclasses import dataclass, field

from components.definitions.level import Cell


@dataclass(slots=True)
class ReadWriteManager:
    cell: Cell


@dataclass(slots=True)
class EntryPoint:
    place: int
    """An index into the world's places."""
    cell: Cell
    orders: list[int] = field(default_factory=list)
    """The rows of the characters that the manager wants spawned here."""
