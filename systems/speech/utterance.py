"""One line, from the request to the end of its subtitle."""

from collections.abc import Callable, Sequence
from concurrent.futures import Future
from dataclasses import dataclass, field
from enum import Enum, auto

from components.definitions.people import Looks
from components.face import Viseme
from components.lines import Line
from components.voice import Clip
from systems.ports import Playback, Urgency
from systems.speech.paging import Pager


class Lane(Enum):
    """Kinds of speech, the most pressing first."""

    NARRATOR = auto()
    """Answers what the player has just done."""
    DIALOGUE = auto()
    NOTICE = auto()
    COMMENTARY = auto()
    OVERHEARD = auto()


@dataclass(slots=True)
class Part:
    """A stretch of a line that is heard as one clip."""

    start: int
    """Where it begins in the line's text."""
    fetch: Callable[[Urgency], Future[Clip | None]]
    future: Future[Clip | None] | None = None


@dataclass(slots=True)
class Caption:
    name: str
    looks: Looks | None
    pager: Pager


@dataclass(slots=True, eq=False)
class Utterance:
    """With no parts it is silent, and with no caption it has no subtitle."""

    lane: Lane
    line: Line
    spoken: str | None = None
    """What the engine gets; None for a recording."""
    parts: Sequence[Part] = ()
    caption: Caption | None = None
    viseme: Viseme = field(default_factory=Viseme)
    placement: Callable[[], tuple[float, float]] | None = None
    """Gives the loudness and the pan of a speaker in the scene."""
    for_reader: bool = False
    """It goes to the player's screen reader."""

    begun: bool = False
    over: bool = False
    next_part: int = 0
    clip: Clip | None = None
    playback: Playback | None = None
    seconds: float = 0.0
    """Since it began, not counting holds."""

    @property
    def sounding(self) -> bool:
        """Some of it is being heard, or is still to come."""
        return self.playback is not None or self.next_part < len(self.parts)

    def skip_to(self, offset: int) -> None:
        """Leave out the parts that end before this point of the text."""
        wanted = sum(part.start <= offset for part in self.parts) - 1
        if wanted >= self.next_part:
            self._stop(self.parts[self.next_part : wanted])
            self.next_part = wanted

    def silence(self) -> None:
        self._stop(self.parts[self.next_part :])
        self.parts, self.next_part = (), 0

    def _stop(self, unheard: Sequence[Part]) -> None:
        if self.playback:
            self.playback.stop()
        for part in unheard:
            if part.future:
                part.future.cancel()
        self.clip = self.playback = None
