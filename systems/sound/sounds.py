"""Plays sounds by name, as the settings allow."""

from collections import deque
from collections.abc import Mapping

from components.definitions.own_art import OwnSounds
from components.settings import Settings
from components.sounds import Sounded
from components.units import FRAME_SECONDS
from systems.ports import Loudspeakers

HISTORY_SOUNDS = 200
DUCKED = 0.35
"""The share of their volume that loops keep under speech."""
SOFTENED = 0.6
"""The same for short sounds, which still have something to tell."""
FALL_SECONDS = 0.25
RISE_SECONDS = 1.5
"""From silence to full volume. It is slow, so that loops do not swell between sentences."""


class Sounds:
    def __init__(self, out: Loudspeakers, settings: Settings) -> None:
        self._out = out
        self._settings = settings
        self._under_speech = False
        self._own: OwnSounds = {}
        self.history: deque[Sounded] | list[Sounded] = deque(maxlen=HISTORY_SOUNDS)
        """Put a list here to keep them all."""
        self.loops: dict[str, float] = {}
        """The volume of each loop that is sounding."""

    def use(self, own: OwnSounds) -> None:
        """Take up a world's own sounds. Loops begin again, as their names may mean new sounds."""
        if own is self._own or not (own or self._own):
            return
        self._own = own
        self._out.use_sounds(own)
        for name, volume in self.loops.items():
            self._out.loop(name, 0)
            self._out.loop(name, volume)

    def play(self, name: str, pan: float = 0.0) -> None:
        volume = self._settings.sound_volume * (SOFTENED if self._under_speech else 1)
        if volume:
            sounded = Sounded(name, volume, 0.0 if self._settings.mono else pan)
            self.history.append(sounded)
            self._out.sound(*sounded)

    def step(self, levels: Mapping[str, float], *, under_speech: bool) -> None:
        """One frame. The loops fade towards these levels, from 0 to 1, and all others out."""
        self._under_speech = under_speech
        scale = self._settings.sound_volume * (DUCKED if under_speech else 1)
        for name in {*self.loops, *levels}:
            before = self.loops.pop(name, 0.0)
            volume = _faded(before, levels.get(name, 0.0) * scale)
            if volume:
                self.loops[name] = volume
            if volume != before:
                self._out.loop(name, volume)


def _faded(volume: float, wanted: float) -> float:
    lowest = volume - FRAME_SECONDS / FALL_SECONDS
    highest = volume + FRAME_SECONDS / RISE_SECONDS
    return min(max(wanted, lowest), highest)
