"""The components of a person in the scene."""

from dataclasses import dataclass, field

from components.definitions.people import REST
from components.voice import Voice


@dataclass(slots=True)
class Identity:
    """Ties an entity to its record. A blank human has no id yet."""

    id: str = ""
    name: str = ""


@dataclass(slots=True)
class Alive:
    alive: bool = True


@dataclass(slots=True)
class Job:
    name: str | None = None
    activity: str = REST
    place: str = ""
    """Where the schedule wants them."""


@dataclass(slots=True)
class Purse:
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
