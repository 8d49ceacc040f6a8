"""How requests share work, and what is kept of it."""

from contextlib import closing
from dataclasses import replace

import pytest
import soundfile

from components.voice import SAMPLE_RATE, Voice
from game.voices.engine import ENGINES, ESPEAK
from game.voices.routing import route
from game.voices.studio import Studio
from systems.ports import Urgency
from systems.speech.planner import plan_speech
from tests.game.voices.faults import faulty
from tests.game.voices.listening import marks, say, sentence, shapes
from tests.game.voices.test_studio import wait_until

TABLE = {"slow": replace(faulty(deadline=60), slow=True), "espeak": ESPEAK}


@pytest.fixture
def studio(tmp_path):
    with closing(Studio(tmp_path, "slow", TABLE)) as studio:
        yield studio


def ask(studio, text, urgency=Urgency.NOW):
    return studio.request(sentence(text), Voice(), urgency)


def said(folder):
    return (folder / "said").read_text().split() if (folder / "said").exists() else []


def test_requests_join_and_cancel_alone(studio, tmp_path):
    first = ask(studio, "wait", Urgency.AHEAD)
    wait_until(lambda: said(tmp_path))
    futures = [ask(studio, word, Urgency.AHEAD) for word in ("early", "raised", "lowered")]
    futures += [ask(studio, "wait"), ask(studio, "raised")]
    assert first.cancel() and ask(studio, "lowered").cancel()
    assert say(studio, "Unhindered", instant=True)
    (tmp_path / "go").touch()
    assert all(future.result(60) for future in futures)
    assert said(tmp_path) == ["wait", "raised", "early", "lowered"]


def test_a_cached_line_waits_for_no_engine(studio, tmp_path):
    with closing(Studio(tmp_path, "slow", TABLE)) as earlier:
        say(earlier, "kept")
    ask(studio, "wait")
    wait_until(lambda: "wait" in said(tmp_path))
    assert say(studio, "kept")
    assert ask(studio, "kept").done()
    (tmp_path / "go").touch()
    say(studio, "kept", pitch=1)
    assert said(tmp_path) == ["kept", "wait", "kept"]


@pytest.mark.parametrize(
    ("chosen", "voice", "first"),
    [
        ("auto", Voice("en-GB"), "piper"),
        ("auto", Voice("cs"), "espeak"),
        ("auto", Voice(instant=True), "espeak"),
        ("auto", Voice(instant=True, names=(("piper", "john"),)), "piper"),
        ("auto", Voice(instant=True, names=(("system", "Zira"),)), "system"),
        ("piper", Voice(instant=True), "espeak"),
        ("piper", Voice(instant=True, names=(("piper", "john"),)), "piper"),
        ("system", Voice(instant=True), "system"),
    ],
)
def test_who_is_asked_first(monkeypatch, chosen, voice, first):
    monkeypatch.setattr("game.voices.routing.SYSTEM_VOICE_PLATFORMS", ())
    names = route(ENGINES, chosen, sentence("Hi"), voice)
    assert names[0] == first and set(names[1:]) <= {"espeak", "system"}


def test_a_recording_is_cached_by_content(studio, tmp_path):
    path, plan = tmp_path / "line.wav", plan_speech("Big map. Yes.")
    soundfile.write(path, say(studio, "Big map, yes", instant=True).samples, SAMPLE_RATE)

    def load(file):
        return studio.recording(str(file), plan, "en").result(60)

    assert [word.start for word in marks(load(path), "word")] == [0, 4, 9]
    path = path.rename(tmp_path / "moved.wav")
    assert load(path) and len(list((tmp_path / "clips").iterdir())) == 1
    path.with_suffix(".jsonl").write_text('{"time": 0, "type": "viseme", "value": "f"}')
    assert shapes(load(path)) == ["f", "sil"]
    path.write_text("not sound")
    assert load(path) is None and load(tmp_path / "gone.wav") is None
    unreadable, missing = studio.take_problems()
    assert "cannot be read as audio" in unreadable and "no sound file" in missing
