import pytest

from game.headless import PatientStudio
from tests.game.voices.faults import faulty
from tests.support import hush, texts


@pytest.mark.parametrize("fault", ["hang", "die"])
def test_when_the_only_engine_fails_that_line_is_subtitled_and_the_next_spoken(
    play, tmp_path, fault
):
    game = play(voiced=True, settings={"speak_menus": False})
    studio = PatientStudio(tmp_path, "espeak", {"espeak": faulty(deadline=1)})
    game.stage.speaker.synthesiser = studio
    for text in ("first", fault, "third"):
        game.say("bob", text)
    hush(game)
    studio.close()
    assert [line.spoken for line in game.lines if line.speaker] == ["first", None, "third"]
    assert sum("could not speak" in text for text in texts(game, "narrator")) == 1
