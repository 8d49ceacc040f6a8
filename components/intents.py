"""What the player asks for, whatever the device."""

from dataclasses import dataclass, field
from enum import StrEnum, auto

from components.definitions.level import Cell


class Action(StrEnum):
    UP = auto()
    DOWN = auto()
    LEFT = auto()
    RIGHT = auto()
    INTERACT = auto()
    BACK = auto()
    STATUS = auto()
    REPEAT = auto()
    SPELL = auto()
    HUSH = auto()
    HISTORY = auto()
    SHEET = auto()
    INVENTORY = auto()
    JOURNAL = auto()
    WHERE = auto()
    NEARBY = auto()
    WAIT = auto()
    HELP = auto()
    INSPECTOR = auto()
    INSPECTOR_TEXT = auto()


@dataclass(frozen=True, slots=True)
class Typed:
    text: str
    """A backspace is "\\b"."""


@dataclass(frozen=True, slots=True)
class KeyPressed:
    """Any key at all, while one is being chosen for an action."""

    key: str


@dataclass(frozen=True, slots=True)
class PointedAtControl:
    index: int
    clicked: bool = False
    step: int = 0
    """-1 or 1 for a click on the left or right arrow of a slider or a choice."""


@dataclass(frozen=True, slots=True)
class PointedAtCell:
    cell: Cell
    clicked: bool = False


Intent = Action | Typed | KeyPressed | PointedAtControl | PointedAtCell


@dataclass(slots=True)
class Input:
    """One frame's input."""

    intents: list[Intent] = field(default_factory=list)
    held: Action | None = None
    """The direction that is being held down."""
