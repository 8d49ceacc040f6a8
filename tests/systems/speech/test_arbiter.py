import pytest

from systems.speech.arbiter import Meet
from tests.support import hush


@pytest.mark.parametrize(
    ("meet", "text", "heard"),
    [
        (Meet.INTERRUPT, "one", [("one", True), ("one", False)]),
        (Meet.INTERRUPT_NO_REPEAT, "one", [("one", False)]),
        (Meet.INTERRUPT_NO_REPEAT, "two", [("one", True), ("two", False)]),
        (Meet.QUEUE, "two", [("one", False), ("two", False), ("two", False)]),
        (Meet.QUEUE_NO_REPEAT, "two", [("one", False), ("two", False)]),
        (Meet.QUEUE_NO_REPEAT, "new", [("one", False), ("two", False), ("new", False)]),
        (Meet.DROP, "new", [("one", False), ("two", False)]),
    ],
)
def test_how_a_request_meets_current_speech(play, meet, text, heard):
    game = play(voiced=True)
    hush(game)
    speaker = game.stage.speaker
    speaker.narrate("one")
    speaker.narrate("two")
    game.tick(3)
    speaker.narrate(text, meet)
    hush(game)
    assert [(line.text, line.cut) for line in game.lines[1:]] == heard


def test_asking_the_time_holds_a_line_and_then_lets_it_finish(play):
    game = play(voiced=True)
    game.say("bob", "I was in the middle of saying something.")
    game.tick(20)
    game.press("status")
    hush(game)
    line, status = game.lines
    assert status.text == "Monday, 07:00, clear, The Green, 10 gold, Bob speaks"
    assert not line.cut
    assert line.end > status.end + 1


def test_dialogue_cuts_the_commentator_off(play):
    game = play()
    game.comment("welcome", place="upper_mill")
    game.tick(9)
    game.say("bob", "Hush.")
    hush(game)
    assert [(line.channel, line.cut) for line in game.lines[1:]] == [
        ("commentary", True),
        ("dialogue", False),
    ]
