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


def test_a_sign_fills_them_in_too(play):
    game = play(story=f'readings.sign.text = "{TEXT}"\nevents.e.do.read = "sign"')
    game.tick()
    assert game.stage.screens.top.page.texts == (SHOWN,)


@pytest.mark.parametrize("context", ["", 'do.context.player = "player"'])
def test_any_voiceline_can_name_the_player(play, context):
    lines = '[voicelines.awk]\nvariants = "Awk! {player} did it!"'
    game = play(voicelines=lines, story=f'[events.e]\ndo.comment = "awk"\n{context}')
    until(game, lambda: "Awk! Traveller did it!" in texts(game))


def test_a_choice_can_carry_its_reply(play):
    game = play(story='talk.bob.choices = { text = "Well?", say = "Quite well, {player}." }')
    talk_to(game, "bob")
    pick(game, "Well?")
    until(game, lambda: game.stage.running)
    assert [(line.speaker, line.text) for line in game.lines if line.speaker] == [
        ("player", "Well?"),
        ("bob", "Quite well, Traveller."),
    ]


@pytest.mark.parametrize(
    ("activity", "heard"), [("steering", "steering"), ("sing", "here to sing")]
)
def test_an_activity_is_worded_to_suit_its_form(play, activity, heard):
    game = play(
        characters=f'[al]\nname = "Al"\nhome = "green.well"\nshifts.activity = "{activity}"'
    )
    game.press("nearby")
    assert f"Al, {heard}" in [control.label for control in game.stage.screens.top.page.controls]


def test_a_reply_is_about_the_rumour_of_its_talk(play):
    story = """
    rumours.a = { text = "the marrow is huge", known_by = "bob", secret = true }
    rumours.b = { text = "the well is dry", known_by = "bob", secret = true }
    talk.bob = { if.knows = "a", choices = { text = "Really?", say = "Yes, {rumour}." } }
    """
    game = play(story=story)
    talk_to(game, "bob")
    pick(game, "Really?")
    until(game, lambda: "Yes, the marrow is huge." in texts(game))
