import json
from contextlib import closing

import numpy as np
import pytest
import soundfile
import soxr
from hypothesis import given
from hypothesis import strategies as st

from components.errors import HearsayError
from components.voice import SAMPLE_RATE, Voice
from game.voices.engine import ESPEAK
from game.voices.recordings import MAX_MARKS_BYTES, load_recording
from game.voices.render import render
from game.voices.worker import Worker
from systems.speech.planner import plan_speech
from tests.game.voices.listening import marks, sentence, shapes

TEXT = "Émile, stop! Bob pays."
MARKS = [
    {"time": 0, "type": "sentence", "start": 7, "end": 20, "value": "Émile, stop!"},
    {"time": 6, "type": "word", "start": 7, "end": 13, "value": "Émile"},
    {"time": 6, "type": "viseme", "value": "EE"},
    {"time": 100, "type": "viseme", "value": "SS"},
    {"time": 200, "type": "word", "start": 15, "end": 33, "value": '<break time="1s"/>'},
    {"time": 300.0, "type": "word", "start": 33, "end": 37, "value": "stop"},
    {"time": 300, "type": "viseme", "value": "&"},
    {"time": 700, "type": "word", "start": 43, "end": 47, "value": "pays"},
    {"time": 500, "type": "ssml", "start": 0, "end": 0, "value": "smile"},
    {"time": 600, "type": "viseme", "value": "unheard of"},
    {"time": 700, "type": "viseme", "value": "p"},
]


def as_lines(entries):
    return "".join(json.dumps(entry, ensure_ascii=False) + "\r\n" for entry in entries).encode()


@pytest.fixture(scope="module")
def espeak(tmp_path_factory):
    with closing(Worker(ESPEAK, tmp_path_factory.mktemp("cache"))) as worker:
        yield worker
        worker.stop()


@pytest.fixture(scope="module")
def said(espeak):
    return espeak.call(render, sentence("Émile, stop, Bob pays."), Voice(gender="woman")).clip


@pytest.fixture
def path(said, tmp_path):
    soundfile.write(tmp_path / "line.wav", said.samples, SAMPLE_RATE)
    return tmp_path / "line.wav"


def load(espeak, path, text=TEXT):
    return espeak.call(load_recording, path, plan_speech(text), "en")


def words(clip):
    return [(mark.time, TEXT[mark.start : mark.end]) for mark in marks(clip, "word")]


@pytest.mark.parametrize("kind", ["wav", "ogg", "mp3", "flac"])
def test_every_format_is_aligned_with_its_text(espeak, said, tmp_path, kind):
    wave = soxr.resample(said.samples / 32_768, SAMPLE_RATE, 48_000)
    soundfile.write(tmp_path / "line.raw", np.column_stack([wave, wave]), 48_000, format=kind)
    clip = load(espeak, tmp_path / "line.raw")
    times, found = zip(*words(clip), strict=True)
    assert found == ("Émile", "stop", "Bob", "pays")
    assert times == pytest.approx([mark.time for mark in marks(said, "word")], abs=120)
    assert clip.seconds == pytest.approx(said.seconds, abs=0.06)


@pytest.mark.parametrize("suffix", [".jsonl", ".marks"])
def test_a_marks_file_is_followed_with_all_its_quirks(espeak, path, suffix):
    path.with_suffix(suffix).write_bytes(b"\xef\xbb\xbf" + as_lines(MARKS) + b"\n\n")
    clip = load(espeak, path)
    assert shapes(clip) == ["sil", "E", "S", "@", "sil", "p", "sil"]
    assert words(clip) == [(6, "Émile"), (300, "stop"), (700, "pays")]
    assert [(mark.time, mark.value) for mark in marks(clip, "ssml")] == [(500, "smile")]


def test_what_a_marks_file_lacks_is_aligned(espeak, path):
    path.with_suffix(".jsonl").write_bytes(as_lines(MARKS[-1:]))
    clip = load(espeak, path, '<speak>Émile, stop! <mark name="frown"/>Bob pays.</speak>')
    assert shapes(clip) == ["sil", "p", "sil"]
    assert [mark.time for mark in marks(clip, "ssml")] == [words(clip)[2][0]]


@pytest.mark.parametrize(
    "line",
    [
        b"{",
        b"[" * 100_000,
        b"\xff",
        b'{"time":NaN,"type":"viseme","value":"p"}',
        b'{"time":-1,"type":"viseme","value":"p"}',
        b'{"time":1,"type":[],"value":"p"}',
        b'{"time":1,"type":"viseme"}',
    ],
    ids=lambda line: repr(line[:30]),
)
def test_a_mistake_gives_the_file_and_line(espeak, path, line):
    path.with_suffix(".jsonl").write_bytes(as_lines(MARKS[:2]) + line)
    with pytest.raises(HearsayError, match=r"line\.jsonl, line 3: "):
        load(espeak, path)


def test_a_link_out_of_the_folder_is_not_followed(espeak, path, tmp_path_factory):
    outside = tmp_path_factory.mktemp("outside") / "secret"
    outside.write_text("not marks")
    path.with_suffix(".jsonl").symlink_to(outside)
    assert "p" in shapes(load(espeak, path))


def test_silent_audio_gives_a_mouth_at_rest_whatever_its_marks_say(espeak, path):
    soundfile.write(path, np.zeros(SAMPLE_RATE), SAMPLE_RATE)
    path.with_suffix(".jsonl").write_bytes(as_lines(MARKS))
    assert shapes(load(espeak, path)) == ["sil"]


def test_a_recording_with_no_words_still_moves_the_mouth(espeak, path):
    assert "a" in shapes(load(espeak, path, "..."))


def test_what_is_unreadable_or_too_big_is_refused(espeak, path):
    path.with_suffix(".jsonl").write_bytes(b"\n" * (MAX_MARKS_BYTES + 1))
    with pytest.raises(HearsayError, match="Split the recording"):
        load(espeak, path)
    soundfile.write(path, np.zeros(31 * 60 * 4000, np.int16), 4000)
    with pytest.raises(HearsayError, match="over 30 minutes"):
        load(espeak, path)
    path.write_text("no sound")
    with pytest.raises(HearsayError, match=r"line\.wav cannot be read as audio"):
        load(espeak, path)
    with pytest.raises(HearsayError, match="no sound file"):
        load(espeak, path.parent)


@given(
    index=st.integers(0, len(MARKS) - 1),
    key=st.sampled_from(["time", "type", "value", "start"]),
    value=st.none() | st.integers() | st.floats() | st.text() | st.lists(st.booleans()),
    cut=st.integers(0, 2000),
)
def test_mutated_marks_give_a_sound_clip_or_a_clear_error(
    espeak, said, tmp_path_factory, index, key, value, cut
):
    path = tmp_path_factory.getbasetemp() / "mutated.wav"
    soundfile.write(path, said.samples, SAMPLE_RATE)
    data = as_lines([*MARKS[:index], MARKS[index] | {key: value}, *MARKS[index + 1 :]])
    path.with_suffix(".jsonl").write_bytes(data[:cut] + data[cut + 1 :])
    try:
        clip = load(espeak, path)
    except HearsayError as error:
        assert "mutated.jsonl, line " in str(error)
        return
    times = [mark.time for mark in clip.marks]
    assert times == sorted(times)
    assert 0 <= times[0] <= times[-1] < clip.seconds * 1000
    assert shapes(clip)[-1] == "sil"
    assert all(TEXT[mark.start : mark.end] == mark.value for mark in marks(clip, "word"))
