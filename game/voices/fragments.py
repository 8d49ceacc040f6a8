"""Readies a clip to be joined to others: trimmed, levelled, and with the ending asked for."""

import numpy as np

from components.plan import Ending
from components.voice import JOIN_SAMPLES, SAMPLE_RATE, Clip, Voice
from game.voices import pitch, samples
from game.voices.casting import sounds_like
from game.voices.engine import SAMPLES_PER_MS, Wave
from game.voices.marks import settle

END_SEMITONES = {"up": 4.5, "level": 0.0, "onward": 0.0, "down": -4.5}
"""From the fragment's middle pitch."""
HIGHEST_HZ = {"man": 260, "woman": 550}
"""Above this, what the tracker hears is a vowel's resonance."""
LOWEST_LEVEL_HZ = 112
"""A deeper voice is lifted, or it would have no room to fall."""
GLIDE_SHARE = 0.85
GLIDE_STEPS = 64
"""The glide takes that share of the voiced steps, and at most this many (320 ms)."""
GLIDE_ARRIVES = 0.55
"""How far through the glide the end pitch is reached."""
OWN_MELODY = 0.6
"""How much of its own melody an interchangeable keeps before the glide."""
EDGE_POWER = 0.002
"""Of the loudest hop. A quieter edge would be heard as a gap."""
SMALL_WORD_MS = 400
SMALL_WORD_GAIN = 0.75
"""Alone, "and" is said with a stress that it would not have in a sentence."""


def fragment(clip: Clip, ending: Ending, voice: Voice | None) -> Clip:
    """A recording has no voice, and keeps the melody that it was given."""
    wave = (clip.samples / samples.FULL_SCALE).astype(np.float32)
    power = samples.powers(wave)
    if samples.is_silent(wave) or not power.any():
        return clip
    loud = np.flatnonzero(power > power.max() * EDGE_POWER) * samples.HOP_SAMPLES
    wave = wave[loud[0] : loud[-1] + samples.HOP_SAMPLES]
    if ending in END_SEMITONES and voice:
        wave = _inflected(wave, ending, voice)
    cut_ms, length_ms = loud[0] / SAMPLES_PER_MS, len(wave) / SAMPLES_PER_MS
    is_small = ending == "onward" and length_ms < SMALL_WORD_MS
    gain = samples.levelling_gain(wave) * (SMALL_WORD_GAIN if is_small else 1)
    moved = [mark._replace(time=round(mark.time - cut_ms)) for mark in clip.marks]
    visemes = [(mark.time, mark.value) for mark in moved if mark.type == "viseme"]
    marks = settle([mark for mark in moved if mark.type != "viseme"], visemes, length_ms)
    return Clip(samples.to_samples(samples.faded(wave * np.float32(gain), JOIN_SAMPLES)), marks)


def _inflected(wave: Wave, ending: Ending, voice: Voice) -> Wave:
    highest = HIGHEST_HZ[sounds_like(voice)] * 2 ** (max(0, voice.pitch) / 12)
    periods, voiced = pitch.track(wave, highest)
    if not voiced.any():
        return wave
    middle = np.median(periods[voiced])
    lift = 0 if ending == "onward" else max(0, 12 * np.log2(LOWEST_LEVEL_HZ * middle / SAMPLE_RATE))
    own = 12 * np.log2(middle / periods) * (1 if ending == "onward" else OWN_MELODY)
    steps_left = voiced.sum() - np.cumsum(voiced)
    through = 1 - steps_left / min(GLIDE_SHARE * voiced.sum(), GLIDE_STEPS)
    glide = np.sin(np.clip(through / GLIDE_ARRIVES, 0, 1) * np.pi / 2) ** 2
    semitones = lift + own * (1 - glide) + END_SEMITONES[ending] * glide
    if ending == "onward":
        voiced &= through > 0
    return pitch.repitch(wave, periods, middle / 2 ** (semitones / 12), voiced)
