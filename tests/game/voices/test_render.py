"""Both real engines must follow a plan in the same way."""

from itertools import combinations

import numpy as np
import pytest

from game.voices.studio import Studio
from tests.game.voices.listening import between, loudness, marks, say, semitones, shapes

LINE = "Peter put the big map in the middle of the barn."


@pytest.fixture(scope="module", params=["espeak", "system"])
def engine(request):
    return request.param


@pytest.fixture(scope="module")
def running(engine, tmp_path_factory):
    studio = Studio(tmp_path_factory.mktemp("cache"), engine)
    yield studio
    studio.close()


@pytest.fixture
def studio(running):
    yield running
    assert running.take_problems() == []


def test_a_clip_starts_at_once_and_marks_every_word(studio):
    clip = say(studio, LINE)
    words = marks(clip, "word")
    assert clip.samples.dtype == np.int16
    assert np.abs(between(clip, 0, 10)).max() > 100
    assert [LINE[word.start : word.end] for word in words] == LINE.rstrip(".").split()
    assert len({word.time for word in words}) == len(words)
    assert shapes(clip).count("p") == 7


@pytest.mark.parametrize("rate", [0.01, 0.2, 0.5, 2, 3, 6, 50])
def test_marks_hold_at_any_rate(studio, rate):
    usual, clip = say(studio, LINE), say(studio, LINE, rate=rate)
    times = [mark.time for mark in clip.marks]
    assert times == sorted(times)
    assert times[0] >= 0 and times[-1] < clip.seconds * 1000
    assert clip.marks[-1].value == "sil"
    assert usual.seconds / clip.seconds == pytest.approx(np.clip(rate, 0.2, 6), rel=0.25)
    assert 0.7 < marks(clip, "word")[-1].time / (clip.seconds * 1000) < 0.9


@pytest.mark.parametrize("pitch", [-8, -3, 3, 11])
def test_pitch_changes_and_length_does_not(studio, pitch):
    usual, clip = say(studio, LINE, gender="woman"), say(studio, LINE, gender="woman", pitch=pitch)
    assert semitones(clip.samples) - semitones(usual.samples) == pytest.approx(pitch, abs=1)
    assert clip.seconds == pytest.approx(usual.seconds, rel=0.05)


def test_a_break_is_silent_with_the_mouth_at_rest(studio):
    clip = say(studio, '<speak>Wait <break time="1s"/><mark name="smile"/>now</speak>')
    now = marks(clip, "word")[1].time
    assert not between(clip, now - 990, now - 10).any()
    assert [m.value for m in marks(clip, "viseme") if m.time < now - 990][-1] == "sil"
    assert [(mark.value, mark.time) for mark in marks(clip, "ssml")] == [("smile", now)]


def test_one_word_is_restyled_where_it_stands(studio):
    def middle(attributes):
        clip = say(studio, f"<speak>Go on <prosody {attributes}>rolling</prosody> along</speak>")
        return between(clip, *[word.time for word in marks(clip, "word")[2:]])

    usual = middle("")
    assert len(middle('rate="50%"')) / len(usual) == pytest.approx(2, rel=0.1)
    assert loudness(middle('volume="-6dB"')) / loudness(usual) == pytest.approx(0.5, rel=0.1)
    assert semitones(middle('pitch="+4st"')) - semitones(usual) == pytest.approx(4, abs=1)


def test_ipa_replaces_the_written_word(studio):
    clip = say(studio, '<speak><phoneme alphabet="ipa" ph="ˈmuːv">cat</phoneme></speak>')
    assert [shape for shape in shapes(clip) if shape != "sil"] == ["p", "u", "f"]


def test_another_language_ends_with_its_tag(studio):
    clip = say(studio, '<speak><lang xml:lang="de-DE">Wind</lang> wind</speak>')
    assert [shape for shape in shapes(clip) if shape in "fu"] == ["f", "u"]


@pytest.mark.parametrize(
    ("text", "words"),
    [("-3", "minus three"), ("[[x]]", "x"), ("{x}", "x"), ("<Bob> & me", "Bob and me")],
)
def test_markup_characters_are_only_text(studio, text, words):
    assert shapes(say(studio, text)) == shapes(say(studio, words))


def test_the_end_of_a_very_long_word_is_heard(studio):
    assert "p" in shapes(say(studio, "la" * 110 + "mama"))


def test_twenty_villagers_differ_and_are_equally_loud(studio):
    def portrait(seed):
        clip = say(studio, LINE, seed=seed, gender=["man", "woman"][seed % 2])
        return semitones(clip.samples), clip.seconds, loudness(clip.samples)

    village = [portrait(seed) for seed in range(20)]
    alike = [
        (a, b)
        for a, b in combinations(village, 2)
        if abs(a[0] - b[0]) < 0.5 and abs(a[1] / b[1] - 1) < 0.03
    ]
    levels = [level for _, _, level in village]
    assert len(alike) <= 5
    assert max(levels) / min(levels) < 1.3
    assert portrait(3) == pytest.approx(village[3], rel=0.02)


def test_a_name_overrides_the_traits(studio, engine):
    names = ((engine, "en+m3" if engine == "espeak" else "English"),)
    man = say(studio, LINE, names=names)
    child = say(studio, LINE, names=names, age="child", seed=5)
    assert semitones(child.samples) == pytest.approx(semitones(man.samples), abs=0.3)


def test_an_unknown_name_is_told_once_and_the_line_is_spoken(studio, engine):
    assert all(say(studio, "Hi", names=((engine, "en+nobody"),)) for _ in range(2))
    (problem,) = studio.take_problems()
    assert 'no voice "en+nobody"' in problem


def test_an_unknown_language_is_told_and_harms_nothing(studio):
    assert [say(studio, "Hi", language="xx") for _ in range(4)] == [None] * 4
    (problem,) = studio.take_problems()
    assert 'no language "xx"' in problem
    assert say(studio, "Hi")


@pytest.mark.parametrize("language", ["en-GB", "en_US", "fr-FR", "cs", "pl", "de", "ru", "zh"])
def test_languages(studio, engine, language):
    assert "p" in shapes(say(studio, "mama 12", language=language))
    if engine == "system":
        # Its languages depend on the machine. Where one is lacking, the built-in voice stands in.
        assert all("no language" in problem for problem in studio.take_problems())
