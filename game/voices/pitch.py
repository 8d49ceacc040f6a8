"""Follows the pitch of speech, and gives it another without changing its length or its vowels."""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from components.voice import SAMPLE_RATE
from game.voices.engine import Wave

Track = NDArray[np.float64]
"""A value for each step."""

STEP_SAMPLES = 110
WINDOW_SAMPLES = 440
PERIOD_RANGE = (40, 400)
"""In samples: 550 Hz to 55 Hz."""
CANDIDATES = 160
LOW_BAND_HZ = 1000
OCTAVE_COST = 0.06
"""A wave is as like itself after two periods as after one, so the shorter is favoured."""
JUMP_COST = 2.0
"""For an octave, from one step to the next."""
VOICED_LIKENESS = 0.3
VOICED_POWER = 0.0003
"""Of the loudest step."""
SMOOTHING_STEPS = 5
PULSE_LEEWAY = 0.15
"""Of a period."""


def track(wave: Wave, highest_hz: float) -> tuple[Track, NDArray[np.bool_]]:
    """The period in samples at each step, and whether the voice sounds there."""
    periods = np.unique(np.geomspace(*PERIOD_RANGE, CANDIDATES).round().astype(int))
    periods = periods[periods >= SAMPLE_RATE / highest_hz]
    low = _low_band(wave)
    padded = np.pad(low, WINDOW_SAMPLES + PERIOD_RANGE[1])
    windows = sliding_window_view(padded, WINDOW_SAMPLES)
    likeness = np.empty((len(range(0, len(wave), STEP_SAMPLES)), len(periods)))
    for column, period in enumerate(periods):
        first = PERIOD_RANGE[1] + (WINDOW_SAMPLES - period) // 2
        early, late = (windows[at::STEP_SAMPLES][: len(likeness)] for at in (first, first + period))
        sizes = np.sqrt(_dots(early, early) * _dots(late, late))
        likeness[:, column] = _dots(early, late) / (sizes + 1e-9)
    path = _best_path(likeness, np.log2(periods))
    power = _power(low)[::STEP_SAMPLES]
    voiced = likeness[np.arange(len(path)), path] > VOICED_LIKENESS
    voiced &= power > power.max() * VOICED_POWER
    return periods[path].astype(float), _smoothed(voiced.astype(float), SMOOTHING_STEPS) > 0.5


def repitch(wave: Wave, periods: Track, wanted: Track, voiced: NDArray[np.bool_]) -> Wave:
    """Pitch-synchronous overlap-add (TD-PSOLA): the voice's pulses are laid at a new spacing."""
    steps, every = np.arange(len(periods)) * STEP_SAMPLES, np.arange(len(wave))
    margin = 3 * PERIOD_RANGE[1]
    source = np.pad(wave.astype(float), margin)
    old, new = (np.pad(np.interp(every, steps, one), margin, "edge") for one in (periods, wanted))
    laid = np.zeros(len(source))
    edges = np.flatnonzero(np.diff(voiced, prepend=False, append=False)) * STEP_SAMPLES
    for start, end in np.minimum(edges, len(wave)).reshape(-1, 2) + margin:
        pulses = _pulses(source, old, start, end)
        at = float(pulses[0])
        while at <= pulses[-1]:
            pulse, here = pulses[np.abs(pulses - at).argmin()], round(at)
            half = round(min(old[pulse], new[here]))
            grain = source[pulse - half : pulse + half + 1] * np.hanning(2 * half + 1)
            laid[here - half : here + half + 1] += grain
            at += new[here]
    laid = laid[margin:-margin]
    laid *= np.sqrt((_power(wave.astype(float)) + 1e-9) / (_power(laid) + 1e-9)).clip(max=2)
    share = np.interp(every, steps, voiced)
    return np.asarray(laid * share + wave * (1 - share), np.float32)


def _pulses(source: Track, periods: Track, start: int, end: int) -> NDArray[np.int64]:
    """From the strongest outwards, each where the wave is most like that at the one before."""
    strongest = start + int(np.abs(source[start:end]).argmax())
    found = [strongest]
    for direction in (-1, 1):
        at = strongest
        while start <= at < end:
            period = round(periods[at])
            half, leeway = period // 2, round(period * PULSE_LEEWAY)
            earliest = at + direction * period - leeway
            choices = source[earliest - half : earliest + 2 * leeway + half]
            at = earliest + int(np.correlate(choices, source[at - half : at + half]).argmax())
            found.append(at)
    return np.sort(found)


def _best_path(likeness: Track, octaves: Track) -> NDArray[np.int64]:
    """Viterbi's search for the periods that fit best and jump least."""
    jumps = JUMP_COST * np.abs(octaves[:, None] - octaves)
    score, origins = np.zeros(len(octaves)), []
    for fit in likeness - OCTAVE_COST * octaves:
        options = score - jumps
        origins.append(options.argmax(axis=1))
        score = options.max(axis=1) + fit
    path = [int(score.argmax())]
    for origin in origins[:0:-1]:
        path.append(origin[path[-1]])
    return np.array(path[::-1])


def _low_band(wave: Wave) -> Track:
    hertz = np.fft.rfftfreq(len(wave), 1 / SAMPLE_RATE)
    spectrum = np.fft.rfft(wave.astype(float)) / (1 + (hertz / LOW_BAND_HZ) ** 4)
    return np.fft.irfft(spectrum, len(wave))


def _dots(one: Track, other: Track) -> Track:
    return np.asarray(np.einsum("ij,ij->i", one, other))


def _power(wave: Track) -> Track:
    return _smoothed(wave**2, 2 * WINDOW_SAMPLES)


def _smoothed(values: Track, width: int) -> Track:
    window = np.hanning(width + 2)[1:-1]
    return np.convolve(values, window / window.sum())[width // 2 :][: len(values)]
