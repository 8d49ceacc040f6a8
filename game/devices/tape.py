"""Loudspeakers that mix into samples instead of a device, on a virtual clock."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from components.definitions.own_art import OwnSounds
from components.voice import SAMPLE_RATE, Clip
from game.devices.mixer import stereo_gains
from game.devices.silence import Silence, SilentPlayback
from game.devices.sound_bank import SoundBank
from game.voices.audio_files import read_wave
from game.voices.engine import Wave
from game.voices.samples import FULL_SCALE

Stereo = NDArray[np.float32]
"""A row for the left and one for the right, from -1 to 1."""


@dataclass(eq=False)
class Track:
    wave: Wave
    gains: tuple[float, float]
    loops: bool = False
    held: bool = False
    played: int = 0
    """In samples."""

    @property
    def over(self) -> bool:
        return not self.loops and self.played >= len(self.wave)

    def add_to(self, mix: Stereo) -> None:
        start, end = self.played, self.played + mix.shape[1]
        part = (
            self.wave.take(range(start, end), mode="wrap") if self.loops else self.wave[start:end]
        )
        mix[:, : len(part)] += np.outer(self.gains, part)
        self.played = end

    def stop(self) -> None:
        self.loops, self.played = False, len(self.wave)


class Tape(Silence):
    """Each stretch of time is mixed as it passes, and handed to `listener`."""

    def __init__(self, listener: Callable[[Stereo], object]) -> None:
        super().__init__()
        self._listener = listener
        self._bank = SoundBank(read_wave)
        self._tracks: list[Track] = []
        self._loops: dict[str, Track] = {}
        self._mixed_samples = 0

    def advance(self, seconds: float) -> None:
        super().advance(seconds)
        mix = np.zeros((2, round(self.now * SAMPLE_RATE) - self._mixed_samples), np.float32)
        self._mixed_samples += mix.shape[1]
        self._tracks = [track for track in self._tracks if not track.over]
        for track in self._tracks:
            if not track.held:
                track.add_to(mix)
        self._listener(mix.clip(-1, 1))

    def play(self, clip: Clip, volume: float, pan: float) -> "TapePlayback":
        wave = np.divide(clip.samples, FULL_SCALE, dtype=np.float32)
        return TapePlayback(self, clip.seconds, self._start(wave, volume, pan))

    def use_sounds(self, own: OwnSounds) -> None:
        self._bank.use(own, lambda wave: wave)

    def sound(self, name: str, volume: float, pan: float) -> None:
        if (wave := self._bank.take(name)) is not None:
            self._start(wave, volume, pan)

    def loop(self, name: str, volume: float) -> None:
        if name not in self._loops:
            if volume and (wave := self._bank.take(name)) is not None:
                self._loops[name] = self._start(wave, volume, 0, loops=True)
        elif volume:
            self._loops[name].gains = stereo_gains(volume, 0)
        else:
            self._loops.pop(name).stop()

    def _start(self, wave: Wave, volume: float, pan: float, *, loops: bool = False) -> Track:
        self._tracks.append(Track(wave, stereo_gains(volume, pan), loops and len(wave) > 0))
        return self._tracks[-1]


class TapePlayback(SilentPlayback):
    def __init__(self, clock: Silence, length: float, track: Track) -> None:
        super().__init__(clock, length)
        self._track = track

    def hold(self, held: bool) -> None:
        super().hold(held)
        self._track.held = held

    def place(self, volume: float, pan: float) -> None:
        self._track.gains = stereo_gains(volume, pan)

    def stop(self) -> None:
        super().stop()
        self._track.stop()
