"""What is done to samples when an engine cannot do it itself."""

import math

import numpy as np
import soxr

from components.voice import SAMPLE_RATE, Samples
from game.voices.engine import Wave

FULL_SCALE = 32_767
SILENCE = 0.001
"""Of full scale. A wave that stays under this holds no speech."""
QUIET = 0.01
"""Of a wave's own peak."""
SPEECH_RMS = 0.11
LIMITER_KNEE = 0.8
HOP_SAMPLES = 256
SEARCH_SAMPLES = 160
"""Either way: together a period of the deepest voice."""
FADE_SAMPLES = 44


def is_silent(wave: Wave) -> bool:
    return not len(wave) or float(np.abs(wave).max()) < SILENCE


def sounding_part(wave: Wave) -> tuple[int, int]:
    """The first sample that sounds, and the one after the last."""
    if is_silent(wave):
        return 0, 0
    size = np.abs(wave)
    loud = size > size.max() * QUIET
    return int(loud.argmax()), len(wave) - int(loud[::-1].argmax())


def powers(wave: Wave) -> Wave:
    """The mean square of each whole hop."""
    hops = wave[: len(wave) // HOP_SAMPLES * HOP_SAMPLES].reshape(-1, HOP_SAMPLES)
    result: Wave = np.einsum("ij,ij->i", hops, hops) / HOP_SAMPLES
    return result


def levelling_gain(wave: Wave) -> float:
    """What brings speech to the common loudness. Its pauses do not count."""
    power = powers(wave)
    if is_silent(wave) or not power.any():
        return 1.0
    return SPEECH_RMS / math.sqrt(power[power > power.max() * QUIET].mean())


def to_samples(wave: Wave) -> Samples:
    """Peaks are rounded off, since clipping them would crackle."""
    over = np.flatnonzero(np.abs(wave) > LIMITER_KNEE)
    room = 1 - LIMITER_KNEE
    rounded = LIMITER_KNEE + room * np.tanh((np.abs(wave[over]) - LIMITER_KNEE) / room)
    scaled = wave * FULL_SCALE
    scaled[over] = np.copysign(rounded, wave[over]) * FULL_SCALE
    return scaled.astype(np.int16)


def resample(wave: Wave, from_rate: float) -> Wave:
    resampled: Wave = soxr.resample(wave, from_rate, SAMPLE_RATE)
    return resampled


def reshape(wave: Wave, rate: float, semitones: float, gain: float) -> Wave:
    """A copy with speed, pitch and volume changed, and ends that join without a click."""
    higher = 2 ** (semitones / 12)
    if not math.isclose(rate, higher):
        wave = _stretch(wave, rate / higher)
    if semitones:
        wave = resample(wave, SAMPLE_RATE * higher)
    return faded(wave * np.float32(gain), FADE_SAMPLES)


def faded(wave: Wave, length: int) -> Wave:
    """Fade both ends, in place."""
    ramp = np.linspace(0, 1, min(length, len(wave)), dtype=np.float32)
    wave[: len(ramp)] *= ramp
    wave[len(wave) - len(ramp) :] *= ramp[::-1]
    return wave


def _stretch(wave: Wave, rate: float) -> Wave:
    """Overlap-add (WSOLA): each grain is taken from where it best continues the one before."""
    grain = 2 * HOP_SAMPLES
    length = round(len(wave) / rate)
    hops = length // HOP_SAMPLES + 2
    margin = 2 * (grain + SEARCH_SAMPLES) + math.ceil(grain * rate)
    source = np.pad(wave, (HOP_SAMPLES + SEARCH_SAMPLES, margin))
    window = np.hanning(grain + 1)[:-1].astype(np.float32)
    result = np.zeros((hops + 1) * HOP_SAMPLES, np.float32)
    taken = SEARCH_SAMPLES
    for hop in range(hops):
        if hop:
            earliest = round(hop * HOP_SAMPLES * rate)
            choices = source[earliest : earliest + grain + 2 * SEARCH_SAMPLES]
            sequel = source[taken + HOP_SAMPLES :][:grain]
            taken = earliest + int(np.correlate(choices, sequel).argmax())
        result[hop * HOP_SAMPLES :][:grain] += source[taken : taken + grain] * window
    return result[HOP_SAMPLES : HOP_SAMPLES + length]
