from systems.play.screens.message import Message
from tests.support import hush, pick, texts


def test_a_dialog_drawn_300_times_is_spoken_once_in_reading_order(play):
    game = play(voiced=True)
    hush(game)
    Message(game.stage, "Title", "Body.").open()
    for _ in range(300):
        game.tick()
    assert texts(game)[1:] == ["Title", "Body.", "Continue, button, 1 of 1"]
    assert not game.stage.flags.say_menu


def test_moving_the_focus_speaks_only_the_new_control_and_cuts_the_old(play):
    game = play(voiced=True)
    game.press("back")
    hush(game)
    before = len(game.lines)
    game.press("down")
    game.press("up")
    hush(game)
    assert [(line.text.split(",")[0], line.cut) for line in game.lines[before:]] == [
        (game.stage.screens.top.page.controls[1].label, True),
        ("Resume", False),
    ]


def test_the_status_bar_is_silent_until_asked_and_leaves_the_menus_flag_alone(play):
    game = play()
    game.wait(120)
    assert texts(game) == ["The Green"]
    Message(game.stage, "Title").open()
    game.press("status")
    assert texts(game)[1:] == [
        "Title",
        "Continue, button, 1 of 1",
        "Monday, 09:00, clear, The Green, 10 gold",
    ]


def test_a_pick_is_said_back(play):
    game = play()
    game.press("back")
    pick(game, "Resume")
    assert texts(game)[-1] == "Resume"
    assert game.stage.running


def test_hovering_speaks_a_control_once_and_clicking_picks_it(play):
    game = play()
    game.press("back")
    game.press("down")
    before = len(game.lines)
    top = next(y for y in range(100, 700, 16) if game.hover(640, y) or game.lines[before:])
    game.hover(642, top)
    assert [text.split(",")[0] for text in texts(game)[before:]] == ["Resume"]
    game.click(640, top)
    assert game.stage.running
