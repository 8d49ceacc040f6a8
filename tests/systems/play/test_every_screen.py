import re

import pytest

from game.headless import Headless
from game.view.ui.pen import Pen
from systems.text.plain import plain
from tests.blind import BlindPlayer
from tests.screens import every_screen, open_screen
from tests.support import NOON, SILENT, texts, until
from tests.worlds import EVERYTHING

SCREENS = every_screen()


def words(text):
    return " ".join(re.findall(r"\w+", plain(text)))


@pytest.mark.parametrize("name", SCREENS)
def test_all_text_drawn_is_heard_once_in_reading_order(name, monkeypatch):
    drawn, write = [], Pen.write
    monkeypatch.setattr(Pen, "write", lambda *call: drawn.append(call[2]) or write(*call))
    with Headless(EVERYTHING, now=NOON, settings=SILENT) as game:
        game.tick()
        screen = open_screen(game, SCREENS[name])
        game.tick()
        until(game, lambda: screen.page.controls)
        page = screen.page
        for index in range(len(page.controls)):
            if index:
                game.press("down" if page.columns == 1 else "right")
            for _ in range(2):
                game.draw()
                game.tick()
        heard = texts(game)[1:]
        game.press("status")
        status = texts(game)[-1:]

    assert len(drawn) > len(page.controls)
    everything = words(" ".join(status + heard))
    assert [text for text in drawn if words(text) not in everything] == []
    assert len(set(heard)) == len(heard)

    in_order = [page.title, *page.texts, *(" ".join(pair) for pair in page.pairs)]
    in_order += [control.label for control in page.controls]
    pattern = ".*".join(re.escape(words(text)) for text in in_order)
    assert re.search(pattern, words(" ".join(heard)))


def test_by_ear_alone_change_a_setting_find_bob_buy_an_item_and_win_a_fight():
    with Headless(EVERYTHING, now=NOON) as game:
        player = BlindPlayer(game)
        player.press("back")
        player.choose("Settings")
        player.choose("Speech")
        player.find("Speech rate")
        assert player.press("right") == ["110%"]
        for _ in range(3):
            player.press("back")

        player.press("wait")
        player.choose("3 hours")
        player.use("Bob")
        assert "Bob's Farm" in texts(game)
        player.choose("Show me your wares")
        assert "You get a cudgel." in player.choose("a cudgel")
        player.choose("Leave")

        said = player.use("goose")
        while not any(text.startswith("Continue") for text in said):
            warned = any("winds up" in text for text in said)
            said = player.choose("Defend" if warned else "Attack")
        assert "The goose is beaten." in said
        assert {"hit", "coin"} <= {sound.name for sound in game.sounds}
