import shutil
import subprocess
from itertools import pairwise

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from components.voice import SAMPLE_RATE
from game.voices.alignment import align, by_loudness
from game.voices.audio_files import read_wave
from game.voices.engine import ESPEAK
from game.voices.warping import warp
from game.voices.worker import Worker
from tests.game.voices.listening import sentence
from tests.support import need

LINES = (
    "A bumpy path leads from the mill to the pond.",
    "Somebody dropped my best hammer in the brambles.",
    "Maybe the baker will remember to pay me tomorrow.",
)


@pytest.fixture(scope="module")
def espeak(tmp_path_factory):
    worker = Worker(ESPEAK, tmp_path_factory.mktemp("cache"))
    yield worker
    worker.stop()


def stretches(starts, wanted):
    return [(start, end) for (start, name), (end, _) in pairwise(starts) if name in wanted]


def flite(text, voice, path):
    """Speak into a file, and return when the lips are shut by flite's own account."""
    command = ["flite", "-voice", voice, "-psdur", "-t", text, "-o", path]
    ends = [entry.split(":") for entry in subprocess.check_output(command, text=True).split()]
    starts = [(float(end) * 1000, name) for (_, end), (name, _) in pairwise(ends)]
    return stretches(starts, ("p", "b", "m"))


def test_lips_close_with_another_synthesisers_speech(espeak, tmp_path):
    need(shutil.which("flite"), "flite")
    hits, ours, theirs = [], [], []
    for voice in ("slt", "rms", "awb"):
        for text in LINES:
            shut = flite(text, voice, tmp_path / "line.wav")
            wave = read_wave(tmp_path / "line.wav")
            closed = stretches(espeak.call(align, wave, sentence(text).pieces, "en").visemes, ["p"])
            hits += [any(a <= sum(sound) / 2 < b for a, b in closed) for sound in shut]
            ours += closed
            theirs += shut
    assert np.mean(hits) >= 0.85
    assert np.diff(ours).sum() <= 1.5 * np.diff(theirs).sum()


@pytest.mark.parametrize("length", [0, SAMPLE_RATE])
def test_silent_audio_gives_a_mouth_at_rest(espeak, length):
    timing = espeak.call(align, np.zeros(length, np.float32), sentence("Bob").pieces, "en")
    assert timing.visemes == [(0, "sil")]


def test_without_espeak_the_mouth_opens_with_the_sound():
    wave = np.repeat(np.float32([0, 0.5, 0]), SAMPLE_RATE)
    timing = by_loudness(wave, sentence("Ah").pieces)
    open_times = [time for time, shape in timing.visemes if shape != "sil"]
    assert (open_times[0], open_times[-1]) == pytest.approx((1000, 2000), abs=70)
    assert timing.spans == [1000]


def test_a_long_warp_is_recovered_within_its_band():
    random = np.random.default_rng(1)
    frames = random.normal(size=(800, 20)).astype(np.float32).repeat(5, axis=0)
    source = np.arange(len(frames)).repeat(np.repeat([1, 3, 1, 2], 1000))
    rows, columns = warp(frames, frames[source])
    assert np.abs(source[columns] - rows).max() < 5


@given(st.integers(1, 900), st.integers(1, 900))
def test_a_path_joins_the_corners_step_by_step(height, width):
    random = np.random.default_rng(height)
    path = np.array(warp(*(random.random((n, 3), np.float32) for n in (height, width))))
    assert path[:, [0, -1]].tolist() == [[0, height - 1], [0, width - 1]]
    assert set(np.diff(path).flat) <= {0, 1}
