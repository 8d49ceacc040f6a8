"""At listening pace, with the built-in voice."""

import pytest

from game.headless import Headless
from tests.story.crier import Crier
from tests.support import NOON, SILENT


@pytest.fixture(scope="module")
def lines():
    with Headless(now=NOON) as game:
        crier = Crier(game, hurried=False)
        crier.listen()
        crier.follow_journal(until="Ask Jory")
        return game.lines


def test_bob_speaks_within_twenty_seconds(lines):
    assert next(line for line in lines if line.speaker == "bob" and line.spoken).start < 20


def test_a_made_up_story_comes_back_changed_within_four_minutes(lines):
    told = next(line for line in lines if "shouted a goose off a roof" in line.text)
    back = next(line for line in lines if "shouted the roof off a church" in line.text)
    assert back.speaker == "dot"
    assert told.start < back.start < 4 * 60


def test_a_fortnight_of_idling_opens_no_screen_and_spares_bob():
    with Headless(now=NOON, settings=SILENT) as game:
        for _ in range(14):
            game.tick(5)
            assert game.stage.screens.top is None
            game.skip(24 * 60)
        assert game.character("bob").alive
