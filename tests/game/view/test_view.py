"""What the view writes over the scene."""

import pytest

from game.headless import Headless
from game.view.ui.pen import Pen
from tests.support import NOON, SILENT, hamlet_with, until

GREETING = '[voicelines.villager_greets]\nvariants = "Fine day."'
PUMP = 'things.pump = { at = "green.well", name = "Old pump" }'


@pytest.fixture
def written(monkeypatch):
    """Draws a frame afresh, and gives each text written, with the surface it was written on."""
    texts, write = {}, Pen.write

    def note(pen, surface, text, *rest):
        texts[text] = surface
        write(pen, surface, text, *rest)

    monkeypatch.setattr(Pen, "write", note)
    return lambda game: game.draw() and texts


@pytest.mark.parametrize("size", [1, 2])
def test_a_passing_remark_is_in_a_named_bubble_not_in_the_dialogue_box(play, written, size):
    game = play(voicelines=GREETING, settings={"subtitle_size": size})
    game.press("right")
    game.press("right")
    until(game, lambda: game.subtitle)
    texts = written(game)
    bubble = texts["Fine day."]
    assert texts["Bob"] is bubble
    assert 100 * size < bubble.width < 200 * size

    game.say("bob", "Now listen.")
    until(game, lambda: game.subtitle == "Now listen.")
    assert written(game)["Now listen."].width > 600


@pytest.mark.parametrize("labels", [True, False])
def test_a_level_with_labels_names_its_things_and_exits(tmp_path, written, labels):
    world = hamlet_with(tmp_path, story=PUMP)
    file = world / "maps" / "green.toml"
    file.write_text(f"labels = {str(labels).lower()}\n{file.read_text()}")
    with Headless(world, now=NOON, settings=SILENT) as game:
        texts = written(game)
    assert ("Old pump" in texts, "Bob's Farm" in texts) == (labels, labels)
