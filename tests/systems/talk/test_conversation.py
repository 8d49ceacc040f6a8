import pytest

from tests.support import hush, pick, stand_by, talk_to, texts, until

STORY = """
[items]
key = "a brass key"

[[talk.bob]]
if.has = "key"
say = "Mind you bring it back."

[[talk.bob]]
say = ["It is {time}, {name} speaking.", { player = "So it is." }]
choices = [
  { text = "Your key?", do.give = "key", goto = "lent" },
  { text = "Secret.", if.flag = "never" },
  { text = "Goodbye." },
]

[[talk.lent]]
say = "Here."
do.set = "lent"
"""


def test_walking_up_to_bob_and_talking(play):
    game = play(voiced=True)
    for key in ("right", "right", "up", "interact"):
        game.press(key)
    minute = game.minute
    until(game, lambda: game.stage.running)
    line = next(line for line in game.lines if line.speaker == "bob")
    assert (line.text, line.spoken, game.minute) == ("Good morning.", "Good morning.", minute)
    assert "Bob" in texts(game, "narrator")


def test_choices_conditions_and_effects(play):
    game = play(story=STORY)
    assert talk_to(game, "bob") == ["It is 07:00, Bob speaking.", "So it is."]
    assert [c.label for c in game.stage.screens.top.page.controls] == ["Your key?", "Goodbye."]
    pick(game, "Your key?")
    until(game, lambda: game.stage.running)
    assert texts(game, "dialogue")[-2:] == ["Your key?", "Here."]
    assert game.snapshot()["flags"] == ["lent"]
    assert talk_to(game, "bob") == ["Mind you bring it back."]
    assert "You get a brass key." in texts(game, "narrator")


def test_a_name_stays_text_in_a_template_and_in_ssml(play):
    game = play(
        characters="[odd]\nname = '{time} <b> & \"co\"'\nhome = 'green.well'",
        story="[[talk.odd]]\nsay = ['I am {name}.', '<speak>Yes, {name}.</speak>']",
    )
    assert talk_to(game, "odd") == ['I am {time} <b> & "co".', 'Yes, {time} <b> & "co".']


def test_a_name_that_looks_like_ssml_does_not_make_a_line_ssml(play):
    game = play(
        characters="[odd]\nname = '<speak>'\nhome = 'green.well'",
        story="[[talk.odd]]\nsay = '{name} here.'",
    )
    assert talk_to(game, "odd") == ["<speak> here."]


def test_a_silent_loop_in_the_talk_ends(play):
    game = play(story='[[talk.bob]]\ngoto = "again"\n[[talk.again]]\ngoto = "bob"')
    assert talk_to(game, "bob") == []
    assert game.stage.running


def test_walking_away_cuts_the_line_and_an_absence_ends_the_talk(play):
    game = play(story=STORY)
    stand_by(game, "bob")
    game.press("interact")
    game.press("back")
    assert (game.stage.running, game.lines[-1].cut) == (True, True)
    talk_to(game, "bob")
    game.skip(120)
    assert game.stage.running


def test_a_thing_speaks_and_acts(play):
    game = play(story='[things.post]\nat = "green.gate"\nsay = "Keep out."\ndo.gold = -3')
    game.press("interact")
    hush(game)
    assert texts(game)[-2:] == ["Keep out.", "You now have 7 gold."]


def test_people_who_share_a_tile_take_turns(play):
    game = play(characters='[ann]\nname = "Ann"\nhome = "green.cottage"')
    stand_by(game, "bob")
    for _ in range(3):
        game.press("interact")
        game.press("back")
    assert [line.speaker for line in game.lines if line.speaker] == ["bob", "ann", "bob"]


LONG = (
    "Cry that on Saturday, and there is fifty gold in it. No need to trouble with the ledger, "
    "which is long, and dull, and in any case has gone away to be cleaned and pressed. Good day."
)


@pytest.mark.parametrize("voiced", [True, False])
def test_the_talk_key_shows_every_page_of_a_line(play, voiced):
    game = play(story=f'talk.bob.say = "{LONG}"', voiced=voiced)
    stand_by(game, "bob")
    hush(game)
    game.press("interact")
    pages = []
    while not game.stage.running:
        game.tick(10)
        pages.append(game.subtitle or "")
        game.press("interact")
    assert " ".join(pages).split() == LONG.split()


def test_a_turned_page_is_spoken_from_its_own_sentence(play):
    game = play(story=f'talk.bob.say = "{LONG}"', voiced=True)
    stand_by(game, "bob")
    hush(game)
    game.press("interact")
    game.tick(20)
    game.press("interact")
    game.tick(20)
    pager = game.stage.speaker.arbiter.speaking.caption.pager
    assert LONG[pager.word[0] :].startswith(("No need", "need to"))
