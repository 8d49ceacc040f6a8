"""Loudspeakers that make no sound, on a virtual clock."""

from components.definitions.own_art import OwnSounds
from components.voice import Clip


class Silence:
    """Keeps no list of its playbacks: each works out its position from the clock."""

    def __init__(self) -> None:
        self.now = 0.0

    def advance(self, seconds: float) -> None:
        self.now += seconds

    def play(self, clip: Clip, volume: float, pan: float) -> "SilentPlayback":
        return SilentPlayback(self, clip.seconds)

    def use_sounds(self, own: OwnSounds) -> None:
        """They would not be heard."""

    def sound(self, name: str, volume: float, pan: float) -> None:
        """Nothing waits for a sound, so there is no time to keep."""

    def loop(self, name: str, volume: float) -> None:
        """Nor for a loop."""


class SilentPlayback:
    def __init__(self, clock: Silence, length: float) -> None:
        self._clock = clock
        self._length = length
        self._heard = 0.0
        self._running_since: float | None = clock.now

    @property
    def position(self) -> float:
        if self._running_since is None:
            return self._heard
        return min(self._length, self._heard + (self._clock.now - self._running_since))

    def hold(self, held: bool) -> None:
        if held:
            self._heard = self.position
            self._running_since = None
        elif self._running_since is None:
            self._running_since = self._clock.now

    def place(self, volume: float, pan: float) -> None:
        """Silence is the same everywhere."""

    def stop(self) -> None:
        self._length = self.position
