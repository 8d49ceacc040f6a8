"""Times audio that came without timing, by matching it to eSpeak's rendering of its text."""

from bisect import bisect_right
from collections.abc import Iterator, Sequence

import numpy as np
from numpy.typing import NDArray

from components.errors import HearsayError
from components.plan import Span
from components.voice import SAMPLE_RATE, Voice
from game.voices import samples
from game.voices.engine import SAMPLES_PER_MS, Engine, Timing, Wave
from game.voices.features import FRAME_MS, Features, band_powers, features_of, is_speech, noise_in
from game.voices.warping import Indices, warp
from systems.speech.phonemes import REST, Timed
from systems.speech.words import is_sayable

MARGIN_FRAMES = 10
"""Silence kept around speech, to match a stop's closure. The rest of a pause is left out."""
MARGIN_MS = MARGIN_FRAMES * FRAME_MS
SHORTEST_PAUSE_FRAMES = 30
MAX_CHARACTERS_A_SECOND = 50
"""Over three times the pace of ordinary speech."""
SPARE_CHARACTERS = 1000
SPANS_AT_ONCE = (100, 300)
"""The model is rendered in parts, cut at punctuation if there is any between these counts."""
FLAP_MS = 70
FLAP_SHAPES = (REST, "t", "@", "a")
FLAP_LEVELS = (0.1, 0.35, 0.7)
"""Of the loudest moment."""


def align(espeak: Engine, wave: Wave, spans: Sequence[Span], language: str) -> Timing:
    """Runs in eSpeak's worker, through `Worker.call`. The spans may be those of a long text."""
    at_rest = Timing([(0, REST)], [0.0] * len(spans))
    if not spans:
        return at_rest if samples.is_silent(wave) else by_loudness(wave, spans)
    _check_length(spans, len(wave) / SAMPLE_RATE)
    model, model_timing = _model(espeak, spans, language)
    if samples.is_silent(wave):
        return at_rest
    if not model.any():
        return by_loudness(wave, spans)
    heard = band_powers(wave)
    noise = noise_in(heard)
    speech = is_speech(heard, noise)
    if not speech.any():
        return at_rest

    # The same noise is put into the model, so that it hides the same sounds in both.
    model_speech = is_speech(model, np.zeros_like(noise))
    gain = (heard[speech] - noise).mean() / model[model_speech].mean()
    model_times, model_features = _without_pauses(model * gain + noise, model_speech, noise)
    times, features = _without_pauses(heard, speech, noise)
    model_frames, frames = warp(model_features, features)
    # Where one frame of the model lasts for many, a sound that begins there begins at the first.
    model_frames, firsts = np.unique(model_frames, return_index=True)
    timing = model_timing.warped(model_times[model_frames], times[frames[firsts]].clip(0))
    return _with_pauses(timing, np.flatnonzero(speech))


def by_loudness(wave: Wave, spans: Sequence[Span]) -> Timing:
    """For when eSpeak cannot help: the mouth opens with the sound, and words are spread evenly."""
    step = round(FLAP_MS * SAMPLES_PER_MS)
    peaks = np.maximum.reduceat(np.abs(wave), np.arange(0, len(wave), step))
    levels = np.digitize(peaks / max(peaks.max(), samples.SILENCE), FLAP_LEVELS)
    visemes: list[Timed] = [(i * FLAP_MS, FLAP_SHAPES[level]) for i, level in enumerate(levels)]
    if not spans:
        return Timing(visemes, [])
    sounding = np.array(samples.sounding_part(wave)) / SAMPLES_PER_MS
    times = np.interp([span.start for span in spans], [spans[0].start, spans[-1].end], sounding)
    return Timing(visemes, times.tolist())


def _check_length(spans: Sequence[Span], seconds: float) -> None:
    characters = sum(len(span.say) for span in spans)
    if characters > SPARE_CHARACTERS + seconds * MAX_CHARACTERS_A_SECOND:
        raise HearsayError(
            f"{characters:,} characters cannot be said in {seconds:.1f} s. "
            "Give only the text that the recording says."
        )


def _model(espeak: Engine, spans: Sequence[Span], language: str) -> tuple[Features, Timing]:
    powers, timing, now = [], Timing([], []), 0.0
    for part in _parts(spans):
        take = espeak.speak(part, Voice(part[0].style.language or language))
        powers.append(band_powers(np.pad(take.wave, (0, 1))))
        timing.visemes.extend((now + time, shape) for time, shape in take.timing.visemes)
        timing.spans.extend(now + time for time in take.timing.spans)
        now += len(powers[-1]) * FRAME_MS
    return np.concatenate(powers), timing


def _parts(spans: Sequence[Span]) -> Iterator[list[Span]]:
    part: list[Span] = []
    for span in spans:
        if part:
            most = SPANS_AT_ONCE[is_sayable(part[-1].say[-1:])]
            if len(part) >= most or span.style.language != part[0].style.language:
                yield part
                part = []
        part.append(span)
    yield part


def _without_pauses(
    power: Features, speech: NDArray[np.bool_], noise: Features
) -> tuple[NDArray[np.floating], Features]:
    """When each frame near speech is, and its features. A long pause would swamp the rest."""
    margin = np.tile(noise, (MARGIN_FRAMES, 1))
    kept = np.flatnonzero(np.convolve(speech, np.ones(2 * MARGIN_FRAMES + 1)))
    return (kept - MARGIN_FRAMES) * FRAME_MS, features_of(np.vstack([margin, power, margin])[kept])


def _with_pauses(timing: Timing, speech: Indices) -> Timing:
    """A speaker may pause where the text gives no sign of it. The mouth and the next word wait."""
    gaps = np.flatnonzero(np.diff(speech) > SHORTEST_PAUSE_FRAMES)
    starts = (np.append(speech[gaps], speech[-1]) + 1) * FRAME_MS
    ends = speech[gaps + 1] * FRAME_MS - MARGIN_MS
    times = [time for time, _ in timing.visemes]
    visemes: list[Timed] = []
    spans, done = np.array(timing.spans), 0
    for start, end in zip(starts.tolist(), [*ends.tolist(), None], strict=True):
        visemes += [*timing.visemes[done : bisect_right(times, start)], (start, REST)]
        if end is not None:
            done = bisect_right(times, end)
            visemes.append((end, timing.visemes[done - 1][1] if done else REST))
            spans[slice(*spans.searchsorted([start - MARGIN_MS / 2, end]))] = end
    return Timing(visemes, spans.tolist())
