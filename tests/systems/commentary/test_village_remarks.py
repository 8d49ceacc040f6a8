import pytest

from game.content.loader import WorldError, load_world
from tests.support import hamlet_with, hush, talk_to, texts

GREETING = """
[voicelines.villager_greets]
variants = [
  { if.job = "farmer", text = "Morning, {player}." },
  { if.job = "watch", text = "Halt." },
]
"""


def test_a_villager_greets_the_passing_player_once_by_a_voiceline(play):
    game = play(voicelines=GREETING, voiced=True)
    for key in ("right", "right", "left", "right"):
        game.press(key)
        hush(game)
    [line] = (line for line in game.lines if line.speaker)
    assert (line.speaker, line.channel, line.spoken) == ("bob", "dialogue", "Morning, Traveller.")


def test_gossip_is_told_in_the_worlds_own_words(play):
    game = play(
        voicelines='[voicelines.news_seen]\nvariants = ["One: {rumour}.", "Two: {rumour}."]',
        story="".join(f'rumours.{n} = {{ text = "{n}", known_by = "bob" }}\n' for n in "ab"),
    )
    first, second = (talk_to(game, "bob")[-1] for _ in range(2))
    assert ({first[:3], second[:3]}, first[-2], second[-2]) == ({"One", "Two"}, "b", "a")


def test_conditions_are_tested_again_just_before_a_line_is_spoken(play):
    game = play(voicelines='[voicelines.praise]\nif.alive = "bob"\nvariants = "Bob looks well."')
    game.say("bob", "I feel odd.")
    game.comment("praise")
    game.tick(5)
    game.kill("bob")
    game.wait(5)
    assert texts(game, "commentary") == []


def test_an_effect_enqueues_a_voiceline_with_an_id_or_a_text(play):
    game = play(
        story="""
        [events.hello]
        do = [
          { comment = "welcome", context.place = "upper_mill" },
          { comment = "welcome", context.place = "afar" },
        ]
        """
    )
    game.wait(12)
    assert {text.split("from ")[1] for text in texts(game, "commentary")} == {
        "the Upper Mill.",
        "afar.",
    }


@pytest.mark.parametrize(
    ("addition", "cause"),
    [
        ({"voicelines": '[voicelines.death_seen]\nvariants = "{nam} fell."'}, "did you mean name"),
        ({"voicelines": '[voicelines.lead_change]\nvariants = "{leadr}!"'}, "did you mean leader"),
        ({"voicelines": '[voicelines.x]\nvariants = "{a:sideways}"'}, "sideways"),
        ({"voicelines": '[voicelines.x]\nvariants = { text = "Hi", clips = "hi" }'}, "no clip"),
        ({"voicelines": '[interchangeables.x]\ntext = "X"\nup = "x_up"'}, "no clip"),
        ({"story": 'events.e.do.comment = "welcome"'}, 'needs a value for "place"'),
        (
            {"story": 'races.r = { when = "daily 9:00", course = "green.gate", runners = "bob" }'},
            "not a course",
        ),
    ],
)
def test_a_mistake_in_commentary_is_reported_at_load(tmp_path, addition, cause):
    with pytest.raises(WorldError, match=cause):
        load_world(hamlet_with(tmp_path, **addition))


def test_a_welcome_that_moves_the_player_does_not_set_itself_off(play):
    there_and_back = '[{ go = "green.gate" }, { go = "farm.lane" }]'
    game = play(voicelines=f'[voicelines.level_entered]\nvariants = "Hi."\ndo = {there_and_back}')
    game.wait(3)
    assert (texts(game, "commentary"), game.stage.scene.level.id) == (["Hi."], "farm")
    game.enter("green.gate")
    game.wait(3)
    assert texts(game, "commentary") == ["Hi.", "Hi."]
