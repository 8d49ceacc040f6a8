from datetime import timedelta

import pytest

from game.headless import Headless
from tests.support import NOON, SILENT, hamlet_with, hush, pick, talk_to, texts, until

RAT = 'enemies.rat.name = "the rat"\n'


def heard_out(game, text):
    return [line.cut for line in game.lines if line.text == text and line.end] == [False]


def use_the_mat(play, keys):
    game = play(story=f'{RAT}things.mat = {{ at = "green.gate", {keys} }}')
    hush(game)
    game.press("interact")
    return game


@pytest.mark.parametrize(
    "keys",
    [
        'say = "Look out.", do = [{ go = "farm.barn" }, { say = "Landed." }]',
        'do = [{ say = "Look out.", go = "farm.barn" }, { say = "Landed." }]',
        'do = [{ say = "Look out." }, { go = "farm.barn" }, { say = "Landed." }]',
    ],
)
def test_a_line_is_heard_out_before_the_player_is_moved(play, keys):
    game = use_the_mat(play, keys)
    until(game, lambda: heard_out(game, "Landed."))
    assert heard_out(game, "Look out.")
    assert (texts(game, "dialogue"), game.stage.scene.level.id) == (
        ["Look out.", "Landed."],
        "farm",
    )


def test_a_line_in_a_talks_effect_is_heard_out_too(play):
    game = play(
        story='talk.bob.choices = { text = "Up!", do = { say = "Whee.", go = "farm.barn" } }'
    )
    talk_to(game, "bob")
    pick(game, "Up!")
    until(game, lambda: game.stage.scene.level.id == "farm")
    assert heard_out(game, "Whee.")


@pytest.mark.parametrize("key", [None, "interact", "back"])
def test_a_fight_follows_its_line_whether_or_not_that_is_skipped(play, key):
    game = use_the_mat(play, 'say = "It bares its teeth.", do.fight = "rat"')
    game.tick(5)
    assert game.subtitle == "It bares its teeth."
    if key:
        game.press(key)
    until(game, lambda: game.stage.screens.top.page.controls)
    pick(game, "Attack")
    until(game, lambda: game.stage.screens.top.page.controls)
    assert game.stage.screens.top.page.texts[-1].startswith("The rat")


ARREST = (
    'events.arrest.do = [{ say = "Come.", go = "green.well" }, { say = "On.", go = "farm.barn" }]'
)


def test_held_effects_outlast_quitting(tmp_path):
    world = hamlet_with(tmp_path, story=ARREST)
    for level in ("green", "farm"):
        with Headless(world, home=tmp_path, now=NOON, settings=SILENT) as game:
            game.tick(5)
            assert game.stage.scene.level.id == level


def test_held_effects_outlast_a_suspend(play):
    game = play(story=ARREST)
    game.tick(5)
    game.now += timedelta(minutes=20)
    game.tick()
    game.press("back")
    until(game, lambda: game.stage.scene.level.id == "farm")


def test_a_line_behind_another_is_heard_out(play):
    game = play(story='events.e = { when = "mon 07:01", do = { say = "Come.", go = "farm.barn" } }')
    game.say("bob", "I have a good deal to say this morning, and no hurry to say it in.")
    until(game, lambda: game.stage.scene.level.id == "farm")
    assert heard_out(game, "Come.")


def test_an_items_line_is_heard_out(play):
    story = """
    items.ring = { name = "a ring", do = { say = "Pop.", go = "farm.barn" } }
    events.gift.do.give = "ring"
    """
    game = play(story=story)
    hush(game)
    game.press("inventory")
    game.press("interact")
    until(game, lambda: game.stage.scene.level.id == "farm")
    assert heard_out(game, "Pop.")


def test_a_welcome_that_speaks_and_moves_the_player_on_is_said_once(play):
    welcome = 'variants = "Welcome."\ndo = { say = "Off you go.", go = "farm.barn" }'
    game = play(voicelines=f"[voicelines.level_entered]\n{welcome}")
    game.wait(30)
    assert (texts(game).count("Welcome."), game.stage.scene.level.id) == (1, "farm")
