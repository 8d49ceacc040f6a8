"""Times audio that came without timing, by matching it to eSpeak's rendering of its text."""

from collections.abc import Sequence

import numpy as np

from components.plan import Span
from components.voice import Voice
from game.voices import samples
from game.voices.engine import SAMPLES_PER_MS, Engine, Timing, Wave
from game.voices.features import FRAME_MS, features_of
from game.voices.warping import warp
from systems.speech.phonemes import REST, Timed

MARGIN_MS = 100
"""Silence put around both, to match a stop's closure at either end."""
FLAP_MS = 70
FLAP_SHAPES = (REST, "t", "@", "a")
FLAP_LEVELS = (0.1, 0.35, 0.7)
"""Of the loudest moment."""


def align(espeak: Engine, wave: Wave, spans: Sequence[Span], language: str) -> Timing:
    """Runs in eSpeak's worker, through `Worker.call`. The spans may be those of a long text."""
    if samples.is_silent(wave):
        return Timing([(0, REST)], [0.0] * len(spans))
    model = espeak.speak(spans, Voice(language))
    if samples.is_silent(model.wave):
        return by_loudness(wave, spans)
    model_start, model_speech = _speech_in(model.wave)
    start, speech = _speech_in(wave)
    model_frames, frames = warp(features_of(model_speech), features_of(speech))
    # Where one frame of the model lasts for many, a sound that begins there begins at the first.
    model_frames, firsts = np.unique(model_frames, return_index=True)
    before, after = model_start + model_frames * FRAME_MS, start + frames[firsts] * FRAME_MS
    timing = model.timing.warped(before, after.clip(0))
    end = start + len(speech) / SAMPLES_PER_MS - MARGIN_MS
    return timing._replace(visemes=[*(v for v in timing.visemes if v[0] < end), (end, REST)])


def by_loudness(wave: Wave, spans: Sequence[Span]) -> Timing:
    """For when eSpeak cannot help: the mouth opens with the sound, and words are spread evenly."""
    step = round(FLAP_MS * SAMPLES_PER_MS)
    peaks = np.maximum.reduceat(np.abs(wave), np.arange(0, len(wave), step))
    levels = np.digitize(peaks / max(peaks.max(), samples.SILENCE), FLAP_LEVELS)
    visemes: list[Timed] = [(i * FLAP_MS, FLAP_SHAPES[level]) for i, level in enumerate(levels)]
    sounding = np.array(samples.sounding_part(wave)) / SAMPLES_PER_MS
    times = np.interp([span.start for span in spans], [spans[0].start, spans[-1].end], sounding)
    return Timing(visemes, times.tolist())


def _speech_in(wave: Wave) -> tuple[float, Wave]:
    """The sounding part between its margins, and when that starts."""
    first, last = samples.sounding_part(wave)
    padded = np.pad(wave[first:last], round(MARGIN_MS * SAMPLES_PER_MS))
    return first / SAMPLES_PER_MS - MARGIN_MS, padded
