from concurrent.futures import Future

from systems.ports import Urgency
from tests.support import pick, talk_to, texts, until
from tests.systems.talk.test_conversation import STORY


def spy_on(game):
    orders, request = [], game.studio.request

    def note(sentence, voice, urgency):
        orders.append((sentence.text, urgency))
        return request(sentence, voice, urgency)

    game.studio.request = note
    return orders


def test_each_line_of_a_conversation_is_ordered_before_it_is_needed(play):
    story = STORY.replace("It is {time}", "Hello")
    game = play(story=story, voiced=True, settings={"speak_menus": False})
    orders = spy_on(game)
    game.wait(1)
    assert game.stage.state.speech is None
    talk_to(game, "bob")
    pick(game, "Your key?")
    until(game, lambda: game.stage.running)
    assert len(texts(game, "dialogue")) == 4
    for text in texts(game, "dialogue"):
        assert orders.index((text, Urgency.AHEAD)) < orders.index((text, Urgency.NOW))


def test_a_line_skipped_while_it_is_being_made_is_never_heard(play):
    game = play(voiced=True, settings={"speak_menus": False})
    slow = Future()
    game.studio.request = lambda *order: slow
    game.say("bob", "Wait for it.")
    game.tick(2)
    game.press("interact")
    assert slow.cancelled()
    assert (game.lines[-1].spoken, game.lines[-1].cut) == (None, True)
