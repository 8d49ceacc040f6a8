from itertools import pairwise

import pytest

from tests.museum.visitor import commentary, meters, values, visit
from tests.support import pick, texts, until


def test_the_commentator_notices_the_weather_and_has_the_name_from_the_world_file(game):
    visit(game, "The weather machine")
    pick(game, "Make fog")
    assert "fog" in commentary(game, 0.5)[0]
    assert game.stage.speaker.arbiter.in_world().caption.name == "The Commentator"


def test_no_variant_comes_twice_running(game):
    visit(game, "Never the same twice")
    for _ in range(3):
        pick(game, "Five compliments")
    said = commentary(game, 45)
    assert len(said) == 15
    assert all(one != other for one, other in pairwise(said))


@pytest.mark.parametrize(
    ("exhibit", "button", "openings"),
    [
        ("Fill in the blanks", "Hob and forty geese", ["Here comes Hob, carrying 40 geese."]),
        ("Up and down", "Rising", ["Could it be Ivy?"]),
        ("The three-line story", "Tell the story", ["Once", "She got", "It was"]),
        ("The heckler", "A story and a goose", ["Once", "Goose!"]),
        ("The heckler", "A story and big news", ["Once", "Big news!"]),
    ],
)
def test_a_desk_plays_its_lines(game, exhibit, button, openings):
    visit(game, exhibit)
    pick(game, button)
    said = commentary(game, 15)
    assert [text[: len(start)] for text, start in zip(said, openings, strict=True)] == openings


def test_a_held_queue_shows_its_timers_and_plays_by_priority(game):
    visit(game, "The queue")
    for label in ("Make the commentator wait", "Small talk", "An advert", "An advert", "A hiccup"):
        pick(game, label)
    pick(game, "Big news")
    heard = len(game.lines)
    game.wait(2.5)
    assert values(game)["A hiccup"] == "importance 5, 1 waiting, stale in 4 seconds"
    game.wait(4)
    assert len(game.lines) == heard
    pick(game, "Make the commentator wait")
    assert [text[:4] for text in commentary(game, 9)] == ["Big ", "Do v", "Nice"]
    assert values(game)["An advert"].startswith("importance 3, 1 waiting, rests for")
    assert commentary(game, 9)[3:] == ["Do visit the gift shop."]


def test_a_flood_blocks_nothing_and_a_level_change_empties_the_queue(game):
    visit(game, "The flood")
    pick(game, "Ten thousand drips")
    game.wait(2)
    pick(game, "Big news")
    assert [text[:4] for text in commentary(game, 1)] == ["Drip", "Big "]
    assert len(game.stage.commentator.queue) == 9999
    visit(game, "The clean slate")
    pick(game, "Step out and back")
    assert meters(game) == {"Remarks waiting": "0"}


def test_a_third_output_writes_down_what_is_subtitled(game):
    visit(game, "The scribe")
    pick(game, "Say something")
    game.wait(0.5)
    assert values(game)["Written down"] == game.subtitle


def test_the_little_race_is_introduced_and_replayed(game):
    visit(game, "The little race")
    pick(game, "Start a race")
    until(game, lambda: game.lines[-1].text.startswith("Once more, slowly"), seconds=150)
    assert texts(game, "commentary")[0].startswith("Welcome to the Museum Sprint")
