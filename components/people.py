"""The components of a person in the scene."""

from dataclasses import dataclass, field
from typing import ClassVar

from components.definitions.people import REST
from components.voice import Voice


@dataclass(slots=True)
class Identity:
    """Ties an entity to its record. A blank human has no id yet."""

    id: str = ""
    name: str = ""


class Written:
    """A component whose changes go back into the record."""

    __slots__ = ()
    edits: ClassVar[int] = 0
    """Counts every change to any of them, so that a quiet frame looks at none of thousands."""

    def __setattr__(self, name: str, value: object) -> None:
        Written.edits += 1
        object.__setattr__(self, name, value)


@dataclass(slots=True)
class Alive(Written):
    alive: bool = True


@dataclass(slots=True)
class Job:
    name: str | None = None
    activity: str = REST
    place: str = ""
    """Where the schedule wants them."""


@dataclass(slots=True)
class Purse(Written):
    gold: int = 0
    read: int = 0
    """What the record said at the last sync. Only the difference is written back."""


@dataclass(slots=True)
class SpeechSource:
    voice: Voice = field(default_factory=Voice)


@dataclass(slots=True)
class Walker:
    """The player's steps from tile to tile."""

    frames_left: int = 0
    """Of the step in progress."""
    frames: int = 1
    """That the whole step takes."""
