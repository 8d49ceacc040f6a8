import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from components.units import FRAME_SECONDS
from components.voice import SAMPLE_RATE, Clip
from game.devices.tape import Tape
from game.folders import ASSETS
from game.voices.audio_files import read_wave

RAMP = Clip(np.arange(1, 4001, dtype=np.int16), ())


@pytest.fixture
def blocks():
    return []


@pytest.fixture
def tape(blocks):
    return Tape(blocks.append)


def samples(blocks):
    return np.rint(np.hstack(blocks) * 32_767)


@settings(max_examples=10)
@given(st.lists(st.booleans(), max_size=20))
def test_however_it_is_held_a_clip_is_heard_whole_and_its_position_is_true(holds):
    blocks = []
    tape = Tape(blocks.append)
    playback = tape.play(RAMP, 1, 0)
    for held in [*holds, *[False] * 12]:
        playback.hold(held)
        tape.advance(FRAME_SECONDS)
        assert samples(blocks).max() == pytest.approx(playback.position * SAMPLE_RATE, abs=6)
    left = samples(blocks)[0]
    assert left[left > 0].tolist() == RAMP.samples.tolist()
    assert len(left) == pytest.approx(tape.now * SAMPLE_RATE, abs=1)


def test_a_clip_is_placed_and_stopped(tape, blocks):
    playback = tape.play(RAMP, 1, -1)
    tape.advance(0.02)
    playback.place(0.5, 1)
    tape.advance(0.02)
    playback.stop()
    tape.advance(0.02)
    peaks = [samples([block]).max(axis=1).tolist() for block in blocks]
    assert peaks == [[441, 0], [0, 441], [0, 0]]


def test_a_loop_goes_round_until_its_volume_is_zero(tape, blocks):
    rain = read_wave(next((ASSETS / "sounds").glob("rain.*")))
    tape.loop("rain", 0.5)
    tape.advance(2 * len(rain) / SAMPLE_RATE)
    tape.loop("rain", 0)
    tape.advance(0.1)
    assert np.allclose(blocks[0][0], np.tile(rain, 2) / 2)
    assert not blocks[1].any()


def test_sounds_add_up_without_passing_full_scale(tape, blocks):
    for name in ["no such sound", *["bump"] * 200]:
        tape.sound(name, 1, 0)
    tape.advance(0.2)
    assert np.abs(blocks[0]).max() == 1
