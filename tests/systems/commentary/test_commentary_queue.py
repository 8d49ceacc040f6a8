import pytest

from tests.support import hush, texts


def test_a_voiceline_is_filled_in_spoken_and_subtitled(play):
    game = play(voiced=True)
    hush(game)
    game.comment("welcome", place="upper_mill")
    game.tick()
    line = game.lines[-1]
    assert game.subtitle == line.text == "Our first runner comes from the Upper Mill."
    assert (line.channel, line.speaker, line.spoken) == ("commentary", None, line.text)


def test_the_higher_priority_goes_first_and_a_cooling_name_expires(play):
    game = play()
    game.comment("welcome", place=3)
    game.comment("overtake", leader="bob", trailer="mara")
    game.comment("overtake", leader="mara", trailer="bob")
    game.wait(30)
    first, second = texts(game, "commentary")
    assert "Mára" in first
    assert second == "Our first runner comes from 3."


def test_a_level_change_empties_the_queue(play):
    game = play()
    game.comment("welcome", place=1)
    game.enter("farm.lane")
    game.wait(10)
    assert texts(game, "commentary") == []


def test_the_commentator_remarks_on_events(play):
    game = play(voicelines='[voicelines.shift_began]\nvariants = "{name} is off to {activity}."')
    game.wait(65)
    assert texts(game, "commentary") == ["Bob is off to plough."]


@pytest.mark.parametrize(
    ("name", "context", "cause"),
    [
        ("nope", {}, "no voiceline 'nope'"),
        ("overtake", {"leader": "bob"}, "needs a value for {trailer}"),
        ("welcome", {"place": "atlantis"}, "'atlantis' is not"),
    ],
)
def test_a_bad_call_names_the_cause_and_queues_nothing(play, name, context, cause):
    game = play()
    with pytest.raises(ValueError, match=cause):
        game.comment(name, **context)
    assert len(game.stage.commentator.queue) == 0
