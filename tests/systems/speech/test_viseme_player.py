from itertools import accumulate

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from components.face import BLENDSHAPES, Viseme
from components.voice import Mark
from systems.speech.viseme_player import VisemePlayer
from systems.speech.viseme_tables import TABLES

NAMES = [*TABLES["default"], "sil", "sil", "unknown", *"ppppff"]
LIPS = BLENDSHAPES.index("phoneme_p_b_m")


def marks(script):
    """From "0:a 100:p", in which a name that starts with # is an SSML mark."""
    pairs = (item.split(":") for item in script.split())
    return [Mark(int(t), "ssml" if v[0] == "#" else "viseme", v.lstrip("#")) for t, v in pairs]


def posed(player, seconds):
    face = Viseme()
    player.pose(seconds, face)
    return face


def shapes(player, seconds):
    weights = zip(BLENDSHAPES, posed(player, seconds).weights.tolist(), strict=True)
    return {name.removeprefix("phoneme_"): weight for name, weight in weights if weight}


@st.composite
def speech(draw, shortest=0):
    sound = st.tuples(st.integers(shortest, 250), st.sampled_from(NAMES))
    gaps, names = zip(*draw(st.lists(sound, min_size=1, max_size=12)), strict=True)
    return [Mark(t, "viseme", name) for t, name in zip(accumulate(gaps), names, strict=True)]


def test_a_long_sound_reaches_its_shape_and_blends_into_the_next():
    player = VisemePlayer(marks("0:a 300:i 600:sil"))
    assert shapes(player, 0.15) == {"aa": 1}
    assert shapes(player, 0.29).keys() == {"aa", "y_iy_ih_ix"}
    assert sum(shapes(player, 0.29).values()) == pytest.approx(1)
    assert [posed(player, t).group for t in (-0.1, 0.15, 0.4, 0.6)] == list("XDBX")


def test_the_table_chooses_the_shape_and_an_unknown_name_rests():
    player = VisemePlayer(marks("0:a 300:what 600:l 900:sil"), TABLES["didimo"])
    assert [shapes(player, t) for t in (0.15, 0.45, 0.75)] == [{"ae_ax_ah": 1}, {}, {}]


def test_lips_close_before_a_plosive_and_open_for_the_vowel_between_two():
    player = VisemePlayer(marks("0:a 200:p 260:a 330:p 390:a 600:sil"))
    assert shapes(player, 0.19) == {"p_b_m": 1}
    assert shapes(player, 0.283)["aa"] > 0.7


def test_rounding_comes_earlier_than_spreading():
    assert "w_uw" in shapes(VisemePlayer(marks("0:s 300:u 600:sil")), 0.23)
    assert shapes(VisemePlayer(marks("0:s 300:i 600:sil")), 0.23) == {"s_z": 1}


def test_only_a_long_pause_rests_the_mouth():
    assert shapes(VisemePlayer(marks("0:a 200:sil 250:sil 320:a 600:sil")), 0.25) == {"aa": 1}
    assert shapes(VisemePlayer(marks("0:a 200:sil 500:a 800:sil")), 0.3) == {}


def test_a_last_sound_with_no_silence_after_it_shows_and_ends():
    player = VisemePlayer(marks("0:s 200:a"))
    assert shapes(player, 0.25) == {"aa": 1}
    assert shapes(player, 0.33) == {}


def test_moods_ease_from_their_marks_and_carry_over():
    player = VisemePlayer(marks("100:#frown 500:#bell 1000:#neutral 2000:#smile"), mood="smile")
    assert shapes(player, 0) == {"smile": 1}
    assert shapes(player, 0.225) == pytest.approx({"smile": 0.5, "frown": 0.5})
    assert [shapes(player, t) for t in (0.9, 1.5, 9)] == [{"frown": 1}, {}, {"smile": 1}]
    assert player.final_mood == "smile"
    assert VisemePlayer([], mood="frown").final_mood == "frown"
    assert VisemePlayer(marks("0:#neutral"), mood="frown").final_mood == ""


@given(speech())
def test_weights_are_shares_of_one_mouth_whatever_was_posed_before(spoken):
    player, face = VisemePlayer(spoken), Viseme()
    for seconds in np.linspace(spoken[-1].time / 1000 + 0.2, -0.1, 60):
        player.pose(seconds, face)
        assert face.weights.min() >= 0
        assert face.weights.sum() <= 1 + 1e-6
        assert np.array_equal(face.weights, posed(VisemePlayer(spoken), seconds).weights)


@given(speech(), st.floats(0, 1))
def test_every_p_closes_fully_on_some_frame(spoken, phase):
    player = VisemePlayer(spoken)
    frames = (np.arange(spoken[-1].time * 60 // 1000 + 30) + phase) / 60
    faces = {seconds: posed(player, seconds) for seconds in frames}
    closed = [t for t, face in faces.items() if face.weights[LIPS] == 1 and face.group == "A"]
    for mark in spoken:
        if mark.value == "p":
            assert any(abs(seconds - mark.time / 1000) < 0.06 for seconds in closed)


@given(speech(shortest=30))
def test_the_mouth_rests_outside_the_clip(spoken):
    end = spoken[-1].time + 30
    player = VisemePlayer([*spoken, Mark(end, "viseme", "sil")])
    for seconds in (-0.001, end / 1000, 1e9):
        assert shapes(player, seconds) == {}
        assert posed(player, seconds).group == "X"


@given(speech(shortest=75))
def test_the_mouth_never_jumps(spoken):
    player = VisemePlayer(spoken)
    weights = [posed(player, ms / 1000).weights for ms in range(0, spoken[-1].time + 200, 2)]
    assert np.abs(np.diff(weights, axis=0)).max() < 0.3
