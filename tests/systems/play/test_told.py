"""Variables in the texts that are otherwise plain."""

import pytest

from tests.support import hush, pick, talk_to, texts, until

TEXT = "{player} at {time}, with {socks} and a } or {{two}}."
SHOWN = "Traveller at 07:00, with {socks} and a } or {{two}}."


@pytest.mark.parametrize("effect", ["notice", "narrate", "end"])
def test_known_variables_are_filled_in_and_other_braces_stay(play, effect):
    game = play(story=f'things.mat = {{ at = "green.gate", do.{effect} = "{TEXT}" }}')
    game.tick()
    game.press("interact")
    hush(game)
    assert any(SHOWN in text for text in texts(game))


def test_the_journal_fills_them_in_too(play):
    game = play(story=f'steps.one = "{TEXT}"\nnotes.one = "{TEXT}"')
    game.press("journal")
    page = game.stage.screens.top.page
    assert (page.texts, page.controls[0].label) == ((f"Next: {SHOWN}",), SHOWN)


def test_an_ending_closes_the_conversation(play):
    story = """
    rumours.tale = { text = "it rains", invent = true }
    talk.bob = { say = "Farewell.", do.end = "All was well." }
    """
    game = play(story=story)
    talk_to(game, "bob")
    until(game, lambda: game.stage.screens.top)
    pick(game, "Continue")
    assert game.stage.running
