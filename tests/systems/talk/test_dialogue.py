import pytest

from components.intents import Input, PointedAtCell
from tests.support import hush, pick, stand_by, talk_to, texts, until

CAST = "".join(f'[{who}]\nname = "{who.title()}"\nhome = "green.{home}"\n' for who, home in [
    ("ann", "well"), ("cal", "gate"), ("dot", "gate")
])  # fmt: skip
PIG = """
[rumours.pig]
text = "a pig jumped"
chain = ["ann", "bob", "cal"]
becomes = [{ text = "a pig hovered", chance = 0 }, { text = "a pig flew", chance = 0 }]
"""


def labels(game):
    return [control.label for control in game.stage.screens.top.page.controls]


def answer(game, *picks):
    """Returns what is said from the last pick until the next menu."""
    for label in picks:
        before = len(game.lines)
        pick(game, label)
        until(game, lambda: game.stage.running or labels(game))
    return [line.text for line in game.lines[before:] if line.channel == "dialogue"]


def ask(game, who, topic):
    talk_to(game, who)
    said = answer(game, "Ask about…", topic)
    game.press("back")
    return said


def test_asking_follows_a_rumour_back_to_its_source(play):
    game = play(
        characters=CAST, story=PIG + '[events.solved]\nif.traced = "pig"\ndo.set = "solved"'
    )
    assert talk_to(game, "cal")[-1] == "Bob told me that a pig flew."
    assert labels(game) == ["Ask about…", "Tell…", "Goodbye."]
    answer(game, "Goodbye.")
    assert ask(game, "dot", "A pig flew.")[-1] == "I have heard nothing about that."
    assert ask(game, "bob", "A pig flew.")[-1] == "Ann told me that a pig hovered."
    game.wait(1)
    assert game.snapshot()["flags"] == []
    assert ask(game, "ann", "A pig flew.")[-1] == "I know it for myself: a pig jumped."
    game.wait(1)
    assert game.snapshot()["flags"] == ["solved"]


def test_an_evasive_answer_gives_nothing_away_and_a_plain_one_names_the_teller(play):
    game = play(
        characters=CAST,
        story=PIG
        + """
        [[talk.bob]]
        asked = "pig"
        unless.flag = "pressed"
        evades = true
        say = "What pig?"
        do.set = "pressed"
        [[talk.bob]]
        asked = "pig"
        say = "Oh, that pig."
        """,
    )
    talk_to(game, "cal")
    game.press("back")
    assert ask(game, "bob", "A pig flew.")[1:] == ["What pig?"]
    assert list(game.stage.state.player.heard.values()) == [["cal"]]
    assert ask(game, "bob", "A pig flew.")[1:] == [
        "Oh, that pig.",
        "Ann told me that a pig hovered.",
    ]


def test_the_players_own_rumour_comes_back_changed(play):
    own = """
        [rumours.own]
        text = "I can juggle"
        invent = true
        becomes = { text = "you fly", chance = 1 }
    """
    game = play(characters=CAST, story=own)
    assert game.snapshot()["chronicle"] == []
    talk_to(game, "cal")
    assert answer(game, "Tell…", "Make up: I can juggle") == ["I can juggle.", "No! Really?"]
    assert answer(game, "Tell…", "I can juggle.")[-1] == "That is old news."
    game.press("back")
    game.skip(60)
    assert talk_to(game, "dot")[-1] == "Cal told me that you fly."
    assert game.snapshot()["chronicle"][0]["known_by"]["cal"]["teller"] == "player"


def test_a_secret_never_spreads_and_is_not_volunteered(play):
    game = play(
        characters=CAST, story='rumours.s = { text = "x", known_by = "cal", secret = true }'
    )
    game.skip(14 * 24 * 60)
    assert game.snapshot()["chronicle"][0]["known_by"].keys() == {"cal"}
    assert talk_to(game, "cal") == ["Good morning."]


def test_back_leaves_a_list_of_topics_and_then_the_conversation(play):
    game = play(characters=CAST, story=PIG)
    talk_to(game, "cal")
    answer(game, "Tell…")
    game.press("back")
    assert labels(game)[0] == "Ask about…"
    game.press("back")
    assert game.stage.running


@pytest.mark.parametrize(("key", "returns"), [("back = true", True), ("back = false", False)])
def test_a_choice_may_return_to_the_first_menu(play, key, returns):
    game = play(story=f'[[talk.bob]]\nchoices = {{ text = "Hm.", {key} }}')
    talk_to(game, "bob")
    answer(game, "Hm.")
    assert game.stage.running is not returns


def test_a_thing_opens_a_talk_in_which_the_player_cries_the_news(play):
    game = play(
        characters=CAST,
        story="""
        rumours.ok = "all is well"
        things.step = { at = "green.gate", on_step = true, do.talk = "cry" }
        [[talk.cry]]
        say = "Press {interact_key}."
        choices = { text = "Oyez!", do.cry = "ok" }
        """,
    )
    for key in ("right", "left"):
        game.press(key)
    until(game, lambda: game.stage.screens.top and labels(game))
    answer(game, "Oyez!")
    hush(game)
    assert texts(game, "dialogue") == ["Press Enter.", "Oyez!"]
    assert game.snapshot()["chronicle"][0]["known_by"].keys() == {"ann", "bob", "cal", "dot"}


def test_walking_away_in_mid_speech_keeps_the_clue(play):
    game = play(story='[[talk.bob]]\nsay = ["One.", "Two."]\ndo.set = "clue"\nchoices = "Bye."')
    stand_by(game, "bob")
    for key in ("interact", "back"):
        game.press(key)
    assert (game.stage.running, game.snapshot()["flags"]) == (True, ["clue"])
    assert game.stage.state.player.cell == (2, 2)


def test_walking_away_from_talk_that_never_stops_still_ends(play):
    game = play(story='[[talk.bob]]\nsay = "And another thing."\ngoto = "bob"')
    stand_by(game, "bob")
    for key in ("interact", "back"):
        game.press(key)
    assert game.stage.running


def test_a_click_on_a_head_talks_and_the_journal_walks_to_its_next_step(play):
    game = play(story='steps.s = { text = "Find Mára.", who = "mara" }')
    game.frame(Input([PointedAtCell((3, 1), clicked=True)]))
    until(game, lambda: "Good morning." in texts(game))
    game.press("back")
    game.press("journal")
    pick(game, "Walk to Mára")
    until(game, lambda: "You have reached Mára." in texts(game))


def test_an_ending_waits_for_the_line_that_leads_up_to_it(play):
    game = play(story='things.cat = { at = "green.gate", say = "A cat.", do.end = "You win." }')
    game.press("interact")
    until(game, lambda: "You win." in texts(game))
    [cat] = (line for line in game.lines if line.text == "A cat.")
    assert cat.end <= game.lines[-1].start
