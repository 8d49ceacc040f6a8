from concurrent.futures import Future
from contextlib import closing

import numpy as np
import pytest

from components.lines import Phrase
from components.voice import Clip, Voice
from game.content.loader import load_world
from game.voices.studio import Studio
from systems.commentary.stitching import order, stitched
from systems.commentary.voicelines import Piece
from systems.ports import Urgency
from systems.speech.planner import plan_plain
from tests.game.voices.listening import marks
from tests.support import HAMLET

HUM = Clip(np.full(2000, 1000, np.int16))


class Held:
    """Answers only when the test does."""

    def __init__(self):
        self.asked, self.futures = [], []

    def request(self, sentence, voice, urgency):
        self.asked.append((sentence, voice))
        self.futures.append(Future())
        return self.futures[-1]


@pytest.fixture(scope="module")
def world():
    return load_world(HAMLET)


def pieces(line):
    """Bars set off the interchangeables."""
    return [
        Piece(Phrase(text, "en"), "up" if index % 2 else None)
        for index, text in enumerate(line.split("|"))
        if text
    ]


def stitch(world, voices, line):
    return stitched(world, voices, Voice(), pieces(line), Urgency.NOW)


def test_a_line_is_done_as_soon_as_its_last_part_is(world):
    held = Held()
    line = stitch(world, held, "|Bob| passes |Ann|!")
    for future in held.futures:
        assert not line.done()
        future.set_result(HUM)
    assert len(line.result(0).samples) > 3 * len(HUM.samples)


def test_cancelling_is_passed_on(world):
    held = Held()
    assert stitch(world, held, "|Bob| passes |Ann|!").cancel()
    assert [future.cancelled() for future in held.futures] == [True] * 3


def test_a_failed_part_gives_none(world):
    held = Held()
    line = stitch(world, held, "|Bob| passes |Ann|!")
    held.futures[1].set_result(None)
    assert line.result(0) is None


def test_each_fragment_gets_the_ending_of_its_place(world):
    held = Held()
    stitch(world, held, "|Bob|'s away. Look! It is Mr. |Finch|, at last.")
    assert [(sentence.text, sentence.ending) for sentence, _ in held.asked] == [
        ("Bob's", "up"),
        ("away.", "closed"),
        ("Look!", "closed"),
        ("It is Mr.", "onward"),
        ("Finch", "up"),
        ("at last.", "closed"),
    ]


def test_a_line_asks_for_what_was_ordered_ahead_in_each_piece_s_language(world):
    parts, ahead, now = [*pieces(", and "), Piece(Phrase("Jiří", "cs"), "down")], Held(), Held()
    for piece in parts:
        order(world, ahead, Voice(), piece, Urgency.AHEAD)
    stitched(world, now, Voice(), parts, Urgency.NOW)
    assert now.asked == ahead.asked
    assert [voice.language for _, voice in now.asked] == ["en", "cs"]


@pytest.mark.parametrize(("between", "ms"), [(" ", 0), (", ", 100), (". ", 180), ("! ", 180)])
def test_punctuation_alone_is_a_pause(world, between, ms):
    held = Held()
    line = stitch(world, held, f"|Bob|{between}|Ann|")
    for future in held.futures:
        future.set_result(HUM)
    silent = np.trim_zeros(line.result(0).samples) == 0
    assert silent.sum() / 22.05 == pytest.approx(ms, abs=1)


@pytest.mark.parametrize(
    "line",
    [
        "|the Mill|'s  own |Mára|, |Bob| and |3|. Well! On they go",
        'He cries "|Bob|!" (|12| - |Ann|)…  |-5|',
    ],
)
def test_word_marks_are_those_of_the_line_said_whole(world, tmp_path, line):
    text = line.replace("|", "")
    with closing(Studio(tmp_path, "espeak")) as studio:
        words = marks(stitch(world, studio, line).result(60), "word")
        whole = [
            (mark.value, start + mark.start)
            for start, sentence in plan_plain(text[0].upper() + text[1:]).sentences
            for mark in marks(studio.request(sentence, Voice()).result(60), "word")
        ]
    assert [(mark.value, mark.start) for mark in words] == whole
