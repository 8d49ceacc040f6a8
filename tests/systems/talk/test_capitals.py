import pytest

from tests.support import pick, talk_to, texts

THRICE = "{rumour}! Yes. {rumour}, I said: {rumour}."
RUMOUR = 'rumours.tale = {{ text = "{text}", known_by = "bob" }}\n'


@pytest.mark.parametrize(
    ("text", "told"),
    [
        ("An alien is aboard.", "an alien is aboard"),
        ("There is a leak", "there is a leak"),
        ("the well is dry", "the well is dry"),
        ("London is burning", "London is burning"),
        ("The Queen is here", "The Queen is here"),
        ("No one is safe", "No one is safe"),
        ("IT is down", "IT is down"),
    ],
)
def test_a_rumour_inside_a_sentence_keeps_only_the_capital_of_a_name(play, text, told):
    odysseus = '[nobody]\nname = "No one"\nhome = "farm.barn"'
    game = play(story=RUMOUR.format(text=text), characters=odysseus)
    assert talk_to(game, "bob")[-1] == f"I know it for myself: {told}."


@pytest.mark.parametrize("text", ["A goose is loose", "a goose is loose"])
@pytest.mark.parametrize(
    "addition",
    [
        {"story": f'talk.bob.say = "{THRICE}"'},
        {"story": f'talk.bob.say = "<speak><s>{THRICE}</s></speak>"'},
        {"voicelines": f'[voicelines.news_seen]\nvariants = "{THRICE}"'},
    ],
)
def test_a_variable_that_opens_a_sentence_gets_a_capital(play, text, addition):
    game = play(**{**addition, "story": RUMOUR.format(text=text) + addition.get("story", "")})
    said = "A goose is loose! Yes. A goose is loose, I said: a goose is loose."
    assert said in talk_to(game, "bob")


@pytest.mark.parametrize("text", ["A ghost walks.", "a ghost walks", "A ghost walks!"])
def test_a_rumours_own_stop_stays_out_of_a_question(play, text):
    game = play(story=RUMOUR.format(text=text))
    talk_to(game, "bob")
    pick(game, "Ask about…")
    game.tick()
    game.press("interact")
    game.tick(2)
    assert texts(game, "dialogue")[-1] == "Have you heard that a ghost walks?"
