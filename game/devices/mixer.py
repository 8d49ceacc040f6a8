"""The real loudspeakers, through pygame's mixer."""

import io
from typing import Self

import numpy as np
import pygame
import soundfile

from components.definitions.own_art import OwnSounds
from components.voice import SAMPLE_RATE, Clip
from game.devices.sound_bank import SoundBank
from game.voices.engine import Wave

BUFFER_SAMPLES = 256
"""11.6 ms."""
FIRST_CHANNELS = 16
"""Doubled whenever all are busy, so that no clip takes another's."""


class Mixer:
    """pygame has one mixer, so open one at a time. It takes over the music stream."""

    def __init__(self) -> None:
        self._bank = SoundBank(pygame.Sound)
        self._loops: dict[str, pygame.Channel] = {}

    @classmethod
    def open(cls) -> Self | None:
        """None if there is no audio device."""
        # pygame.init() opens the mixer in another format, and a second init would keep that.
        pygame.mixer.quit()
        try:
            pygame.mixer.init(SAMPLE_RATE, -16, 2, BUFFER_SAMPLES, allowedchanges=0)
        except pygame.error:
            return None
        pygame.mixer.set_num_channels(FIRST_CHANNELS)
        _start_clock()
        return cls()

    def play(self, clip: Clip, volume: float, pan: float) -> "MixerPlayback":
        return MixerPlayback(clip, volume, pan)

    def use_sounds(self, own: OwnSounds) -> None:
        self._bank.use(own, _sound_of)

    def sound(self, name: str, volume: float, pan: float) -> None:
        if sound := self._bank.take(name):
            _play(sound, stereo_gains(volume, pan))

    def loop(self, name: str, volume: float) -> None:
        if name not in self._loops:
            if volume and (sound := self._bank.take(name)):
                self._loops[name] = _play(sound, stereo_gains(volume, 0), loops=-1)
        elif volume:
            self._loops[name].set_volume(*stereo_gains(volume, 0))
        else:
            self._loops.pop(name).stop()

    def close(self) -> None:
        pygame.mixer.quit()


class MixerPlayback:
    """A hold gives up the channel, and the rest is then played afresh from the position.

    Pausing the channel would add up to a buffer of error at every hold.
    """

    def __init__(self, clip: Clip, volume: float, pan: float) -> None:
        self._clip = clip
        self._gains = stereo_gains(volume, pan)
        self._heard = 0.0
        self._began = 0.0
        self._held = False
        self._playing: tuple[pygame.Channel, pygame.Sound] | None = None
        self._start()

    @property
    def position(self) -> float:
        if self._channel():
            # Only the channel can say that it is over; until then a sample is left.
            nearly_all = self._clip.seconds - 1 / SAMPLE_RATE
            self._heard = max(self._heard, min(_clock() - self._began, nearly_all))
        elif self._playing:
            self._playing = None
            self._heard = self._clip.seconds
        return self._heard

    def hold(self, held: bool) -> None:
        if held and self._playing:
            self.stop()
            self._held = True
        elif self._held and not held:
            self._held = False
            self._start()

    def place(self, volume: float, pan: float) -> None:
        self._gains = stereo_gains(volume, pan)
        if channel := self._channel():
            channel.set_volume(*self._gains)

    def stop(self) -> None:
        self._heard = self.position
        if channel := self._channel():
            channel.stop()
        self._playing = None
        self._held = False

    def _start(self) -> None:
        rest = self._clip.samples[round(self._heard * SAMPLE_RATE) :]
        if not len(rest) or not pygame.mixer.get_init():
            self._heard = self._clip.seconds
            return
        sound = pygame.Sound(buffer=np.repeat(rest, 2).tobytes())
        channel = _play(sound, self._gains)
        self._began = _clock() - self._heard
        self._playing = channel, sound

    def _channel(self) -> pygame.Channel | None:
        """Its channel, unless the clip has ended and the channel may be another's."""
        if not self._playing or not pygame.mixer.get_init():
            return None
        channel, sound = self._playing
        return channel if channel.get_sound() is sound else None


def _sound_of(wave: Wave) -> pygame.Sound:
    samples = (wave.clip(-1, 1) * np.iinfo(np.int16).max).astype(np.int16)
    return pygame.Sound(buffer=np.repeat(samples, 2).tobytes())


def _start_clock() -> None:
    """A channel has no position, but pygame counts what is mixed while music plays."""
    silence = io.BytesIO()
    soundfile.write(silence, np.zeros((SAMPLE_RATE, 2), np.int16), SAMPLE_RATE, format="WAV")
    silence.seek(0)
    pygame.mixer.music.load(silence, "wav")
    pygame.mixer.music.play(loops=-1)


def _clock() -> float:
    """Seconds of sound that the device has taken."""
    return pygame.mixer.music.get_pos() / 1000


def _play(sound: pygame.Sound, gains: tuple[float, float], loops: int = 0) -> pygame.Channel:
    channel = _free_channel()
    # Set first, or the opening buffer could go out at full volume.
    channel.set_volume(*gains)
    channel.play(sound, loops)
    return channel


def _free_channel() -> pygame.Channel:
    while not (channel := pygame.mixer.find_channel()):
        pygame.mixer.set_num_channels(2 * pygame.mixer.get_num_channels())
    return channel


def stereo_gains(volume: float, pan: float) -> tuple[float, float]:
    """Left and right. The nearer side keeps the full volume."""
    volume = min(max(volume, 0), 1)
    return volume * min(max(1 - pan, 0), 1), volume * min(max(1 + pan, 0), 1)
