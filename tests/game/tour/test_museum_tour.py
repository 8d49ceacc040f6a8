from itertools import pairwise

import pytest

from game.content.loader import load_visited, load_world
from game.folders import DEMO
from game.headless import Headless
from game.tour.director import SETTINGS, Director
from game.tour.script import load_script

CHECKS = {"cut", "hear", "unspoken", "see", "present", "absent", "true"}


@pytest.fixture(scope="module")
def museum():
    demo = load_world(DEMO)
    return load_visited(demo, demo.visits["museum"])


@pytest.fixture(scope="module")
def lines():
    """Of the whole tour. The director raises at any stop that does not show what it should."""
    with Headless(settings=SETTINGS, title=True) as game:
        for given in Director(load_script(DEMO), lambda: game.stage).frames():
            game.frame(given)
        return list(game.stage.speaker.arbiter.history)


def test_every_stop_shows_what_it_should_and_every_caption_is_heard_whole(lines):
    steps = (step for wing in load_script(DEMO) for stop in wing.stops for step in stop.steps)
    heard = {line.text for line in lines if line.spoken and not line.cut}
    assert {step.say for step in steps if step.say} - heard == set()


def test_it_lasts_under_a_quarter_of_an_hour_of_play(lines):
    assert lines[-1].end < 15 * 60


def test_no_compliment_comes_twice_running(lines, museum):
    praise = {variant.text for variant in museum.voicelines["praise"].variants}
    paid = [line.text for line in lines if line.text in praise]
    assert len(paid) >= 5
    assert all(one != other for one, other in pairwise(paid))


def test_every_exhibit_has_a_stop_that_goes_there_with_a_caption_and_a_check(museum):
    shown = {
        step.use or step.walk
        for wing in load_script(DEMO)
        for stop in wing.stops
        if any(step.say for step in stop.steps)
        and any(step.model_fields_set & CHECKS for step in stop.steps)
        for step in stop.steps
    }
    exhibits = {thing.name for thing in museum.things.values() if not thing.on_step}
    assert exhibits - shown == set()
