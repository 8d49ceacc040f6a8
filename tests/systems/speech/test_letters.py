import pytest

from systems.speech.planner import plan_speech


@pytest.mark.parametrize(
    ("language", "text", "spoken"),
    [
        ("en-GB", "Dvořák, Łódź, Mára: £5", "Dvorak, Lodz, Mara: £5"),
        ("en", "Ma\u0301ra, Москва", "Mara, Moskva"),
        ("cs", "Dvořák Łódź", "Dvořák Lódz"),
        ("de", "Bär Straße Dvořák", "Bär Straße Dvorak"),
        ("el", "Αθήνα", "Αθήνα"),
        ("en", '<speak>Mára <lang xml:lang="cs">Mára</lang></speak>', "Mara Mára"),
    ],
)
def test_a_voice_gets_its_own_letters(language, text, spoken):
    assert plan_speech(text, language=language).spoken == spoken


def test_the_worlds_pronunciation_wins():
    assert plan_speech("Dvořák", {"dvořák": "Dvoržak"}, "en").spoken == "Dvoržak"


def test_a_line_keeps_its_letters_and_loses_its_codes(play):
    game = play(voiced=True)
    game.say("bob", "\x0c02Ł\x0cdódź, Mára!")
    game.tick(5)
    line = game.lines[-1]
    assert (game.subtitle, line.text, line.spoken) == ("Łódź, Mára!", "Łódź, Mára!", "Lodz, Mara!")
