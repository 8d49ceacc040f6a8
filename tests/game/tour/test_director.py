import pytest

from components.errors import HearsayError
from game.headless import Headless
from game.tour import hands
from game.tour.director import SETTINGS, Director
from game.tour.script import load_script
from tests.support import SILENT

MEET = '{ walk = "Bob" }, { press = "interact", hear = "plum pie" }'


def follow(world, settings=SILENT):
    with Headless(world, settings=SETTINGS | settings, title=True) as game:
        for given in Director(load_script(world), lambda: game.stage).frames():
            game.frame(given)
        return list(game.stage.speaker.arbiter.history)


def test_a_caption_waits_for_silence_and_is_heard_whole(toured):
    lines = follow(
        toured('{ walk = "Bob" }, { press = "interact" }, { say = "That was Bob." }'), {}
    )
    bobs = next(line for line in lines if line.speaker == "bob")
    caption = lines[-1]
    assert caption.spoken == "That was Bob."
    assert caption.start >= bobs.end
    assert not bobs.cut and not caption.cut


@pytest.mark.parametrize(
    ("steps", "complaint"),
    [
        ('{ hear = "plum pie" }', '"plum pie" was not heard'),
        (MEET + ', { hear = "plum pie" }', '"plum pie" was not heard'),
        ('{ say = "Plums.", hear = "Plums" }', '"Plums" was not heard'),
        ('{ walk = "Bob" }, { press = "interact", wait = 1, never = "pie" }', "should not be"),
        ('{ press = "sheet", see = "Luck 99" }', '"Luck 99" was not on the screen'),
        ('{ walk = "Atlantis" }', '"Atlantis" was not listed'),
        ('{ press = "back", pick = "Fly" }', 'no menu offered "Fly"'),
        ('{ present = "zed" }', "did not appear"),
        ('{ absent = "bob" }', "did not go"),
        ('{ true = { dead = "bob" } }', "did not come true"),
        ('{ true = { dead = "zed" } }', "no 'zed'"),
    ],
)
def test_a_stop_that_does_not_show_what_it_should_is_named(toured, monkeypatch, steps, complaint):
    monkeypatch.setattr(hands, "PATIENCE_SECONDS", 6)
    with pytest.raises(HearsayError, match="Meeting Bob") as raised:
        follow(toured(steps))
    assert complaint in str(raised.value)


def test_a_mistake_in_the_script_names_its_file_and_spot(toured):
    with pytest.raises(HearsayError, match=r"1-green.toml, stops\[1\].steps\[2\].press"):
        load_script(toured('{ wait = 1 }, { press = "jump" }'))


def test_one_wing_is_played_after_the_way_in(toured):
    world = toured(MEET)
    (world / "tour" / "2-farm.toml").write_text('name = "Farm"\nstops = []')
    assert [wing.name for wing in load_script(world, "Farm")] == ["Way in", "Farm"]
    with pytest.raises(HearsayError, match="Choose from green, farm"):
        load_script(world, "attic")
