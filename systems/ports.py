"""The little that the rules ask of the outside."""

from concurrent.futures import Future
from enum import IntEnum
from typing import Protocol

from components.definitions.own_art import OwnSounds
from components.plan import Plan, Sentence
from components.voice import Clip, Voice


class Urgency(IntEnum):
    NOW = 0
    """A listener is waiting for it."""
    NEXT = 1
    """A later part of a line that has begun."""
    AHEAD = 2
    """It may be wanted soon."""


class Voices(Protocol):
    def request(
        self, sentence: Sentence, voice: Voice, urgency: Urgency = Urgency.NOW
    ) -> Future[Clip | None]:
        """Never blocks. The result is None if no engine could speak; cancel what is not needed."""

    def recording(
        self, file: str, plan: Plan, language: str, urgency: Urgency = Urgency.NOW
    ) -> Future[Clip | None]:
        """A sound file that says the plan's text. Its word marks count characters of that text."""


class Synthesiser(Voices, Protocol):
    def take_problems(self) -> list[str]:
        """What the player should be told, each thing once."""


class Playback(Protocol):
    """One clip on its way through the loudspeakers."""

    @property
    def position(self) -> float:
        """Seconds of it that have been heard. It ends at exactly the clip's length."""

    def hold(self, held: bool) -> None: ...

    def place(self, volume: float, pan: float) -> None:
        """`pan` runs from -1 at the left to 1 at the right."""

    def stop(self) -> None: ...


class Loudspeakers(Protocol):
    def play(self, clip: Clip, volume: float, pan: float) -> Playback: ...

    def use_sounds(self, own: OwnSounds) -> None:
        """From now on these come before the game's sounds, in place of any given earlier."""

    def sound(self, name: str, volume: float, pan: float) -> None:
        """Play one of the game's sounds once."""

    def loop(self, name: str, volume: float) -> None:
        """Keep a sound going round at this volume. Zero ends it."""


class NaturalVoices(Protocol):
    megabytes: int

    @property
    def installed(self) -> bool: ...

    @property
    def progress(self) -> float | None:
        """From 0 to 1 while they are downloading."""

    def start(self) -> None: ...


class Reader(Protocol):
    """The player's screen reader."""

    knows_when_done: bool

    @property
    def speaking(self) -> bool: ...

    def speak(self, text: str) -> bool:
        """False if it did not take the text."""

    def stop(self) -> None: ...
