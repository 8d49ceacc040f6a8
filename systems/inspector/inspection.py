"""What the inspector keeps while it is on. None of it is saved."""

from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple

from components.guide import Target
from components.lines import SpeechFlags
from systems.inspector.report import Ground, Section

LOG_LENGTH = 8


class Topic(StrEnum):
    """The pages, in the order that the key steps through them."""

    SYNC = "Reads and writes"
    SCHEDULES = "Schedules"
    CONDITIONS = "Conditions"
    STORY = "Story"
    SPEECH = "Speech"
    COMMENTARY = "Commentary"
    TIMES = "System times"


class Access(NamedTuple):
    """One read or write of a character's record."""

    row: int
    wrote: bool
    what: str
    minute: int
    seconds: float
    """Of play."""


class WatchedFlags(SpeechFlags):
    """A flag is up for less than a frame, so it has to be caught as it is set."""

    def __init__(self, flags: SpeechFlags, clock: Callable[[], float]) -> None:
        self.clock = clock
        self.changes: dict[tuple[str, bool], float] = {}
        """When each flag was last raised (True) and lowered (False)."""
        super().__init__(flags.say_menu, flags.say_status)

    def __setattr__(self, name: str, value: object) -> None:
        if isinstance(value, bool) and value != getattr(self, name, False):
            self.changes[name, value] = self.clock()
        super().__setattr__(name, value)


@dataclass(slots=True, eq=False)
class Inspection:
    topic: Topic = Topic.SYNC
    sections: tuple[Section, ...] = ()
    ground: Ground = field(default_factory=Ground)
    pointed: Target | None = None
    """Under the mouse."""
    log: deque[Access] = field(default_factory=lambda: deque(maxlen=LOG_LENGTH))
    latest: dict[int, Access] = field(default_factory=dict)
    """By row."""
    times: dict[str, deque[float]] = field(default_factory=dict)
    """By system: the seconds that it took in each of the last frames. The shell measures them."""

    def note(self, access: Access) -> None:
        self.log.append(access)
        before = self.latest.get(access.row)
        # A write is read back in the same frame, and is the more telling of the two.
        if not (before and before.wrote and before.seconds == access.seconds):
            self.latest[access.row] = access
