"""SDL's disk driver records exactly what the mixer plays."""

import time

import numpy as np
import pygame
import pytest

from components.voice import SAMPLE_RATE, Clip
from game.devices.mixer import Mixer

DEADLINE_SECONDS = 20


@pytest.fixture
def mixer(tmp_path, monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "disk")
    monkeypatch.setenv("SDL_DISKAUDIOFILE", str(tmp_path / "out.raw"))
    mixer = Mixer.open()
    yield mixer
    mixer.close()


@pytest.fixture
def recording(mixer, tmp_path):
    def finish():
        mixer.close()
        frames = np.fromfile(tmp_path / "out.raw", np.int16).reshape(-1, 2)
        return frames[frames.any(axis=1)]

    return finish


def level(value, seconds):
    return Clip(np.full(round(seconds * SAMPLE_RATE), value, np.int16))


def wait_for(playback, position):
    deadline = time.monotonic() + DEADLINE_SECONDS
    while playback.position < position:
        if time.monotonic() > deadline:
            pytest.fail("the playback is stuck")
        time.sleep(0.002)


def test_it_is_all_played_by_the_time_the_position_reaches_the_end(mixer, recording):
    clip = Clip(np.arange(1, 5001, dtype=np.int16))
    playback = mixer.play(clip, 1, 0)
    wait_for(playback, clip.seconds)
    assert playback.position == clip.seconds
    assert (recording() == clip.samples[:, None]).all()


def test_volume_and_pan_apply_from_the_first_sample(mixer, recording):
    wait_for(mixer.play(level(10_000, 0.1), 0.5, -1), 0.1)
    frames = recording()
    assert frames[:, 0] == pytest.approx(5000, abs=50)
    assert not frames[:, 1].any()


def test_a_hold_stands_still_and_resumes_from_the_position(mixer, recording):
    clip = Clip(np.arange(1, 15_001, dtype=np.int16))
    playback = mixer.play(clip, 1, 0)
    wait_for(playback, 0.05)
    playback.hold(True)
    held_at = playback.position
    time.sleep(0.1)
    assert playback.position == held_at
    playback.hold(False)
    wait_for(playback, clip.seconds)
    rest = clip.samples[round(held_at * SAMPLE_RATE) :]
    assert (recording()[-len(rest) :, 0] == rest).all()


def test_many_clips_all_get_a_channel(mixer, recording):
    playbacks = [mixer.play(level(100, 0.2), 1, 0) for _ in range(40)]
    wait_for(playbacks[-1], 0.2)
    assert recording()[:, 0].sum() == 40 * level(100, 0.2).samples.sum()


def test_a_finished_playback_leaves_its_old_channel_alone(mixer, recording):
    old = mixer.play(level(1, 0.02), 1, 0)
    while pygame.mixer.get_busy():
        time.sleep(0.002)
    new = mixer.play(level(500, 0.1), 1, 0)
    old.place(0, 0)
    old.stop()
    wait_for(new, 0.1)
    assert (recording()[:, 0] == 500).sum() == 0.1 * SAMPLE_RATE


def test_stopped_empty_and_outlived_playbacks_are_harmless(mixer):
    stopped, outlived = (mixer.play(level(1, 30), 1, 0) for _ in range(2))
    stopped.stop()
    stopped.hold(False)
    assert sum(pygame.Channel(n).get_busy() for n in range(4)) == 1
    assert mixer.play(level(1, 0), 1, 0).position == 0
    mixer.close()
    outlived.stop()
    assert outlived.position == 30


def test_there_is_no_mixer_without_an_audio_device(monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "absent")
    assert Mixer.open() is None
