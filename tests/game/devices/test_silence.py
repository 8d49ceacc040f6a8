import weakref

import numpy as np

from components.voice import Clip
from game.devices.silence import Silence

CLIP = Clip(np.zeros(30_001, np.int16))


def test_a_held_playback_stands_still_then_ends_at_exactly_its_length():
    silence = Silence()
    silence.advance(7)
    playback = silence.play(CLIP, 1, 0)
    for held in (False, True, True, False):
        playback.hold(held)
        silence.advance(0.25)
    assert playback.position == 0.5
    silence.advance(1)
    assert playback.position == CLIP.seconds


def test_a_stopped_playback_never_resumes():
    silence = Silence()
    playback = silence.play(CLIP, 1, 0)
    silence.advance(0.25)
    playback.stop()
    playback.hold(False)
    silence.advance(1)
    assert playback.position == 0.25


def test_playbacks_are_not_kept():
    silence = Silence()
    playback = weakref.ref(silence.play(CLIP, 1, 0))
    assert playback() is None
