from itertools import pairwise

import numpy as np
import pytest
import soundfile

from components.voice import SAMPLE_RATE, Voice
from game.headless import Headless
from game.voices.studio import Studio
from tests.game.voices.inflections import rise_and_fall
from tests.natural import cache_with_voices
from tests.support import SILENT, hamlet_with, hush

LINE = """
[voicelines.pass]
variants = "Now {leader:up} is past {trailer:level} and away, at {speed:down}."
"""


def clip_of(game, name, **context):
    hush(game)
    game.comment(name, **context)
    game.tick()
    return game.stage.speaker.arbiter.speaking.clip


def test_joins_have_no_click_or_gap_and_the_marks_are_stitched(play):
    game = play(voicelines=LINE, voiced=True)
    clip = clip_of(game, "pass", leader="bob", trailer="mara", speed=12)
    text = game.lines[-1].text
    words = [mark for mark in clip.marks if mark.type == "word"]
    assert [text[mark.start : mark.end] for mark in words] == text.replace(",", "")[:-1].split()
    times = [mark.time for mark in clip.marks]
    assert times == sorted(times)
    assert times[-1] <= clip.seconds * 1000

    wave, per_ms = clip.samples / 1.0, SAMPLE_RATE / 1000
    steps = np.abs(np.diff(wave))
    for word in (words[1], words[2], words[4], words[5]):
        at = int(word.time * per_ms)
        assert steps[at - 40 : at + 40].max() < np.percentile(steps, 99.9)
        assert np.abs(wave[at - 700 : at + 700]).max() > 500
        assert "sil" not in [m.value for m in clip.marks if abs(m.time - word.time) < 20]
    stretches = [wave[int(a.time * per_ms) : int(b.time * per_ms)] for a, b in pairwise(words)]
    loudness = [np.percentile(np.abs(stretch), 95) for stretch in stretches]
    assert max(loudness) / min(loudness) < 3


def test_each_part_is_made_once_and_reused(play):
    game = play(voicelines=LINE, voiced=True, settings={"speak_menus": False})
    clip_of(game, "pass", leader="bob", trailer="mara", speed=12)
    lane, made = game.studio._lanes["espeak"], []
    call = lane.call
    lane.call = lambda work, sentence, voice: made.append(sentence) or call(work, sentence, voice)
    clip_of(game, "pass", leader="mara", trailer="mara", speed=12)
    assert [(one.text, one.ending) for one in made if one.ending] == [("Mára", "up")]


def test_recorded_parts_are_played_and_not_synthesised(tmp_path):
    world = hamlet_with(
        tmp_path,
        voicelines="""
        [voicelines.hum]
        variants = { text = "Hum {tune:up}", clips = "low" }
        [interchangeables.tune]
        text = "hum"
        up = "high"
        """,
    )
    (world / "clips").mkdir()
    for name, hertz in (("low", 200), ("high", 400)):
        tone = 0.3 * np.sin(np.arange(SAMPLE_RATE) * 2 * np.pi * hertz / SAMPLE_RATE)
        soundfile.write(world / "clips" / f"{name}.wav", tone, SAMPLE_RATE)
    with Headless(world, settings=SILENT) as game:
        samples = clip_of(game, "hum", tune="tune").samples
    halves = (samples[2000:][: SAMPLE_RATE // 2], samples[SAMPLE_RATE + 2000 :][: SAMPLE_RATE // 2])
    assert [int(np.abs(np.fft.rfft(half)).argmax()) * 2 for half in halves] == [200, 400]


@pytest.mark.parametrize("engine", ["espeak", "piper"])
def test_up_ends_two_semitones_above_level_and_down_two_below(tmp_path, engine):
    studio = Studio(cache_with_voices(tmp_path) if engine == "piper" else tmp_path, engine)
    voices = [Voice(gender=gender, seed=3) for gender in ("man", "woman")]
    spans = [
        rise_and_fall(studio, text, v) for v in voices for text in ("Nell", "the Upper Mill", "12")
    ]
    studio.close()
    assert np.min(spans) >= 2
