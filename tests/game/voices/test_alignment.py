import shutil
from itertools import product

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from components.errors import HearsayError
from components.voice import SAMPLE_RATE, Voice
from game.voices.alignment import align, by_loudness
from game.voices.audio_files import read_wave
from game.voices.engine import ESPEAK
from game.voices.recordings import aligned_marks
from game.voices.render import render
from game.voices.warping import warp
from game.voices.worker import Worker
from systems.speech.planner import plan_speech
from tests.benchmarks.alignment import joined, noisy
from tests.benchmarks.lip_sentences import SENTENCES
from tests.benchmarks.lips import score, shut_by_flite, shut_in
from tests.game.voices.listening import sentence
from tests.support import need


@pytest.fixture(scope="module")
def espeak(tmp_path_factory):
    worker = Worker(ESPEAK, tmp_path_factory.mktemp("cache"))
    yield worker
    worker.stop()


@pytest.fixture(scope="module")
def lines(tmp_path_factory):
    need(shutil.which("flite"), "flite")
    path, found = tmp_path_factory.mktemp("flite") / "line.wav", []
    for voice, text in product(("slt", "rms"), SENTENCES["tuning"][:4]):
        shut = shut_by_flite(text, voice, path)
        found.append((text, read_wave(path), shut))
    return found


def aligned(espeak, text, wave, language="en"):
    return espeak.call(aligned_marks, wave, plan_speech(text), language)


@pytest.mark.parametrize(
    "spoil",
    [
        pytest.param(lambda lines: lines, id="clean"),
        pytest.param(lambda lines: [noisy(joined(lines, pause=3), 20)], id="noisy pauses"),
        pytest.param(lambda lines: [(t, wave / 100, s) for t, wave, s in lines], id="quiet"),
        pytest.param(lambda lines: [joined(lines * 5)], id="a model in several parts"),
    ],
)
def test_lips_close_with_another_synthesisers_speech(espeak, lines, spoil):
    pairs = [
        (shut_in(aligned(espeak, text, wave.astype(np.float32))), reference)
        for text, wave, reference in spoil(lines)
    ]
    closure, time_shut, _ = score(pairs)
    assert closure >= 0.9
    assert time_shut <= 1.5


def test_the_mouth_rests_in_a_pause_that_the_text_does_not_show(espeak, lines):
    text, wave, _ = lines[0]
    paused = np.insert(wave, SAMPLE_RATE, np.zeros(3 * SAMPLE_RATE))
    visemes = [mark for mark in aligned(espeak, text, paused) if mark.type == "viseme"]
    assert [mark.value for mark in visemes if mark.time < 1100][-1] == "sil"
    assert not [mark for mark in visemes if 1100 <= mark.time < 3850]


@pytest.mark.parametrize(
    ("language", "text"),
    [
        ("cs", "Babička peče makové buchty pro pana mlynáře."),
        ("pl", "Babcia piecze makowiec dla pana młynarza."),
        ("de", "Meine Oma backt am Abend Pflaumenkuchen."),
        ("ru", "Бабушка печёт пироги для мамы и папы."),
        ("fi", "Mummo leipoo pullaa pojalle."),
    ],
)
def test_other_languages_follow_another_voice_at_another_pace(espeak, language, text):
    voice = Voice(language, gender="woman", rate=0.75)
    clip = espeak.call(render, sentence(text), voice).clip
    marks = aligned(espeak, text, clip.samples / np.float32(32_768), language)
    assert score([(shut_in(marks), shut_in(clip.marks))])[0] >= 0.8


@pytest.mark.parametrize("offset", [0, 0.2])
def test_steady_noise_gives_a_mouth_at_rest(espeak, offset):
    hiss = np.random.default_rng(0).normal(offset, 0.01, 2 * SAMPLE_RATE).astype(np.float32)
    assert espeak.call(align, hiss, sentence("Bob").pieces, "en").visemes == [(0, "sil")]


def test_far_too_much_text_is_refused(espeak):
    with pytest.raises(HearsayError, match=r"cannot be said in 1\.0 s"):
        aligned(espeak, "Bob bakes. " * 500, np.ones(SAMPLE_RATE, np.float32))


@given(st.integers(1, 9000), st.integers(0, 9000), st.sampled_from(["a", "Bob, pay up!", "☃"]))
def test_any_burst_of_sound_gives_marks_inside_it(espeak, length, silence, text):
    burst = np.random.default_rng(length).normal(0, 0.2, length).astype(np.float32)
    marks = aligned(espeak, text, np.pad(burst, (silence, 0)))
    assert 0 <= marks[0].time <= marks[-1].time <= (length + silence) * 1000 / SAMPLE_RATE
    assert [mark.value for mark in marks if mark.type == "viseme"][-1] == "sil"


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
