"""Measures inflections with Praat's pitch tracker, which shares nothing with the shaping."""

from dataclasses import replace

import numpy as np
import parselmouth

from components.voice import SAMPLE_RATE
from tests.game.voices.listening import sentence

END_SHARE = 0.2


def melody(clip):
    """Semitones, every 5 ms of voice."""
    sound = parselmouth.Sound(np.pad(clip.samples / 32_768, 1000), SAMPLE_RATE)
    hertz = sound.to_pitch(0.005, 50, 500).selected_array["frequency"]
    return 12 * np.log2(hertz[hertz > 0])


def end_pitch(clip):
    """The median of the last fifth of the voiced frames."""
    voiced = melody(clip)
    return np.median(voiced[int(len(voiced) * (1 - END_SHARE)) :])


def fragment_of(studio, text, voice, ending):
    return studio.request(replace(sentence(text), ending=ending), voice).result(120)


def rise_and_fall(studio, text, voice):
    """How far up ends above level, and down below it."""
    endings = ("up", "level", "down")
    up, level, down = (end_pitch(fragment_of(studio, text, voice, one)) for one in endings)
    return up - level, level - down
