"""A sequence narrates one event: one line, a list of lines, or a kind that directs the scene."""

from collections.abc import Callable, Generator
from enum import Enum, auto
from typing import TYPE_CHECKING, NamedTuple

from components.definitions.voicelines import Voiceline
from systems.commentary.voicelines import Context

if TYPE_CHECKING:
    from systems.stage import Stage


class Interruption(Enum):
    NONE = auto()
    BETWEEN_LINES = auto()
    AT_ONCE = auto()


class Say(NamedTuple):
    voiceline: str
    context: Context


Script = Generator[Say | None]
"""Yields a line and resumes when it has been said, or yields None to wait a frame."""


def always() -> bool:
    return True


class Sequence:
    def __init__(
        self,
        name: str,
        voiceline: Voiceline,
        context: Context,
        still_true: Callable[[], bool] = always,
        speaker: str | None = None,
    ) -> None:
        self.name = name
        self.voiceline = voiceline
        self.priority = voiceline.priority
        self.expires = voiceline.expires
        self.cooldown = voiceline.cooldown
        self.context = context
        self.still_true = still_true
        self.speaker = speaker

    def script(self, stage: "Stage") -> Script:
        """If it is interrupted the generator is closed, so `finally` can tidy up."""
        for name in (self.name, *self.voiceline.then):
            if not self.still_true():
                return
            yield Say(name, self.context)

    def each_frame(self, stage: "Stage") -> None:
        """Called while it plays."""

    def interruption_by(self, best: "Sequence") -> Interruption:
        """A look at the best one waiting."""
        if best.priority <= self.priority:
            return Interruption.NONE
        if best.voiceline.cuts_in:
            return Interruption.AT_ONCE
        return Interruption.BETWEEN_LINES if self.voiceline.gives_way else Interruption.NONE
