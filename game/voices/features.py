"""Describes speech moment by moment (MFCCs), in a way that depends little on who is speaking."""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from components.voice import SAMPLE_RATE
from game.voices.engine import SAMPLES_PER_MS, Wave

HOP_SAMPLES = 220
FRAME_MS = HOP_SAMPLES / SAMPLES_PER_MS
WINDOW_SAMPLES = 512
BLOCK_FRAMES = 1024
BANDS = 26
BAND_RANGE_HZ = (80, 7000)
COEFFICIENTS = 9
FLOOR = 2e-3
"""Of the mean power. It makes digital silence and a quiet room look alike."""
QUIETEST_SHARE = 0.05
NOISE_MARGIN = 3.0
"""How far the power of steady noise strays above its mean."""
QUIET = 3e-4
"""Of the power of a loud frame."""
LOUDNESS_WEIGHT = 2.0
SLOPE_WEIGHT = 1.0

Features = NDArray[np.float32]
"""A row for each frame."""


def noise_in(power: Features) -> Features:
    """The power in each band at the quietest moments."""
    totals = power.sum(axis=1)
    noise: Features = power[totals <= np.quantile(totals, QUIETEST_SHARE)].mean(axis=0)
    return noise


def is_speech(power: Features, noise: Features) -> NDArray[np.bool_]:
    """Whether each frame stands out from the noise."""
    above = (power - noise * NOISE_MARGIN).clip(0).sum(axis=1)
    loud = np.median(above[above >= min(above.mean(), above.max())])
    speech: NDArray[np.bool_] = above > max(loud * QUIET, noise.sum())
    return speech


def features_of(power: Features) -> Features:
    levels = np.log(power + power.mean() * FLOOR + 1e-12)
    cosines = np.cos(np.outer(np.arange(BANDS) + 0.5, np.arange(COEFFICIENTS)) * np.pi / BANDS)
    cepstra = _standardised(levels @ cosines.astype(np.float32))
    cepstra[:, 0] *= LOUDNESS_WEIGHT
    padded = np.pad(cepstra, ((1, 1), (0, 0)), mode="edge")
    return np.hstack([cepstra, (padded[2:] - padded[:-2]) * SLOPE_WEIGHT])


def _standardised(columns: Features) -> Features:
    result: Features = (columns - columns.mean(axis=0)) / (columns.std(axis=0) + 1e-6)
    return result


def band_powers(wave: Wave) -> Features:
    """Block by block, so that a long recording's spectra are never all in memory."""
    # Padding with zeros would make a click where the wave has a constant offset.
    padded = np.pad(wave, WINDOW_SAMPLES // 2, mode="mean")
    frames = sliding_window_view(padded, WINDOW_SAMPLES)[::HOP_SAMPLES]
    window = np.hanning(WINDOW_SAMPLES).astype(np.float32)
    filters = _mel_filters()
    blocks = []
    for first in range(0, len(frames), BLOCK_FRAMES):
        spectra = np.fft.rfft(frames[first : first + BLOCK_FRAMES] * window)
        blocks.append((spectra.real**2 + spectra.imag**2) @ filters)
    return np.concatenate(blocks)


def _mel_filters() -> Features:
    mels = np.log1p(np.fft.rfftfreq(WINDOW_SAMPLES, 1 / SAMPLE_RATE) / 700)
    low, high = np.log1p(np.array(BAND_RANGE_HZ) / 700)
    centres, width = np.linspace(low, high, BANDS + 2, retstep=True)
    triangles = 1 - np.abs(mels[:, None] - centres[1:-1]) / width
    return np.asarray(triangles.clip(0), np.float32)
