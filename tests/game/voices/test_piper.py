import shutil
from contextlib import closing
from dataclasses import replace

import numpy as np
import pytest

from components.voice import Voice
from game.voices.studio import Studio
from systems.ports import Urgency
from tests.game.voices.listening import marks, say, semitones, sentence, shapes
from tests.natural import cache_with_voices

LINE = "Peter put the big map in the middle of the barn."


@pytest.fixture(scope="module")
def cache(tmp_path_factory):
    return cache_with_voices(tmp_path_factory.mktemp("cache"))


@pytest.fixture(scope="module")
def running(cache):
    with closing(Studio(cache, "piper")) as studio:
        yield studio


@pytest.fixture
def studio(running):
    yield running
    assert running.take_problems() == []


def test_words_begin_with_their_sounds(studio):
    clip = say(studio, "In 1999 the big map of our barn.")
    words = {word.value: word.time for word in marks(clip, "word")}
    shut = np.array([mark.time for mark in marks(clip, "viseme") if mark.value == "p"])
    assert len(set(words.values())) == 8
    assert all(np.abs(shut - words[word]).min() < 40 for word in ("big", "map", "barn"))
    assert shapes(say(studio, LINE)).count("p") == 7


def test_ipa_is_followed_and_brackets_are_words(studio):
    clip = say(studio, '<speak>Ask <phoneme ph="bˈʌmp">Sue</phoneme>, then.</speak>')
    assert "p" in shapes(clip) and len(marks(clip, "word")) == 3
    assert shapes(say(studio, "Say [[x]] now")) == shapes(say(studio, "Say x now"))


def test_traits_set_speakers_apart_and_a_name_overrides_them(studio):
    line = "Good morning, Anna."
    cast = [{"age": "old"}, {}, {"gender": "woman"}, {"age": "child"}]
    pitches = [semitones(say(studio, line, **traits).samples) for traits in cast]
    assert pitches == sorted(pitches) and pitches[-1] - pitches[-2] > 2
    named = say(studio, line, age="child", seed=4, names=(("piper", "john"),))
    assert np.array_equal(named.samples, say(studio, line).samples)
    assert say(studio, line, names=(("piper", "../nobody"),))
    assert "en_US-john-medium" in studio.take_problems()[0]


@pytest.mark.parametrize("rate", [0.5, 1.2, 3])
def test_rate_changes_length_and_not_pitch(studio, rate):
    usual, changed = say(studio, LINE), say(studio, LINE, rate=rate)
    assert usual.seconds / changed.seconds == pytest.approx(rate, rel=0.12)
    assert semitones(changed.samples) == pytest.approx(semitones(usual.samples), abs=2)


def test_work_ahead_gives_way_in_mid_sentence(studio):
    order = []
    ahead = studio.request(sentence("and on " * 30), Voice(), Urgency.AHEAD)
    ahead.add_done_callback(lambda _: order.append("ahead"))
    assert say(studio, "Quick", instant=True)
    assert say(studio, "Now!")
    order.append("now")
    assert ahead.result(60) and order[0] == "now"


def test_another_language_is_explained_when_piper_is_chosen(studio):
    assert say(studio, "Ahoj", language="cs")
    assert 'no language "cs"' in studio.take_problems()[0]


def test_auto_notices_the_voices_and_they_repeat_exactly(studio, cache, tmp_path):
    voice = Voice(seed=5)
    wanted = studio.request(sentence(LINE), voice).result(60).samples
    with closing(Studio(tmp_path)) as auto:

        def is_natural(**changes):
            clip = auto.request(sentence(LINE), replace(voice, **changes)).result(60)
            return np.array_equal(clip.samples, wanted)

        assert not is_natural()
        shutil.copytree(cache / "voices", tmp_path / "voices", symlinks=True)
        assert is_natural()
        assert not is_natural(instant=True) and not is_natural(language="cs")
        assert auto.take_problems() == []


def test_choosing_them_before_the_download_says_what_to_do(tmp_path):
    with closing(Studio(tmp_path, "piper")) as studio:
        assert say(studio, "Hi")
        assert "hearsay voices --download" in studio.take_problems()[0]
