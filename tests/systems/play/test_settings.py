import sys
from types import SimpleNamespace

import pytest

from components.intents import Action, KeyPressed
from components.settings import Settings
from game.headless import Headless
from systems.play.screens import settings as pages
from systems.play.screens.key_bindings import KeyBindings
from systems.play.screens.slots import Slots
from tests.support import HAMLET, NOON, SILENT, hush, pick, texts
from tests.systems.play.test_combat import ARENA


def visit(home):
    return Headless(HAMLET, home=home, now=NOON, settings=SILENT)


def test_a_setting_is_spoken_changed_and_kept(tmp_path):
    with visit(tmp_path) as game:
        game.press("back")
        for label in ("Settings", "Speech"):
            pick(game, label)
        for key in ("down", "down", "left"):
            game.press(key)
        assert texts(game)[-2:] == ["Speech rate, slider, 100%, 3 of 10", "90%"]
    with Headless(HAMLET, home=tmp_path) as game:
        assert (game.stage.settings.rate, game.stage.settings.speak_menus) == (0.9, True)


def test_every_setting_has_a_control_that_keeps_within_its_range(play):
    game, changed = play(), set()
    change = game.stage.host.change_setting
    game.stage.host.change_setting = lambda name, value: (
        changed.add(name) or name == "screen_reader" or change(name, value)
    )
    for name in (
        "SettingsMenu",
        "SpeechSettings",
        "VolumeSettings",
        "PictureSettings",
        "GameSettings",
    ):
        screen = getattr(pages, name)(game.stage)
        for index in range(len(screen.page.controls)):
            for step in [-1] * 32 + [1] * 32:
                if adjust := screen.build().controls[index].adjust:
                    adjust(step)
    assert set(Settings.model_fields) - changed == {"welcomed", "keys"}


def test_taking_another_actions_only_key_swaps_the_two(play):
    game = play()
    KeyBindings(game.stage).open()
    pick(game, "Journal")
    game._frame(KeyPressed("i"))
    keys = game.stage.settings.keys_for
    assert (keys(Action.JOURNAL), keys(Action.INVENTORY)) == (("i",), ("j",))
    assert texts(game)[-1].startswith("Journal, button, I,")


def test_a_broken_settings_file_is_kept_aside_and_explained(tmp_path):
    (tmp_path / "settings.json").write_text('{"rate": "fast"}')
    with visit(tmp_path) as game:
        hush(game)
        assert any("settings file is broken" in text for text in texts(game))
        assert game.stage.settings.rate == 1
    assert [file.read_text() for file in tmp_path.glob("*broken*")] == ['{"rate": "fast"}']


def test_slots_are_named_with_echo_copied_and_switched(tmp_path):
    with visit(tmp_path) as game:
        game.skip(60)
        Slots(game.stage).open()
        game.tick()
        for typed in ("A", "/", "x", "\b"):
            game.type(typed)
        assert texts(game)[-4:] == ["capital A", "solidus", "X", "X deleted"]
        pick(game, "Copy this game to a new slot")
        game.skip(60)
        Slots(game.stage).open()
        pick(game, "main")
        assert (game.minute, game.stage.host.slot) == (8 * 60, "main")
        Slots(game.stage).open()
        pick(game, "Start a new game in a new slot")
        assert (game.minute, game.stage.host.slot) == (7 * 60, "2")
    with Headless(HAMLET, home=tmp_path, now=NOON, settings=SILENT, slot="A/") as game:
        assert game.minute == 9 * 60


def test_a_slot_that_is_open_elsewhere_is_refused_and_play_goes_on(tmp_path):
    with (
        visit(tmp_path) as other,
        Headless(HAMLET, home=tmp_path, slot="b", settings=SILENT) as game,
    ):
        other.save()
        Slots(game.stage).open()
        pick(game, "main")
        game.tick()
        assert any("open in another copy" in text for text in texts(game))
        assert game.stage.host.slot == "b"


def test_repeat_spell_stop_and_history(play):
    game = play(voiced=True)
    game.say("bob", "Hi, Al.")
    hush(game)
    for key in ("spell", "repeat", "hush"):
        game.press(key)
    assert [(line.text, line.cut) for line in game.lines[-2:]] == [
        ("capital H, I, comma, space, capital A, L, full stop", True),
        ("Hi, Al.", True),
    ]
    game.press("history")
    hush(game)
    assert texts(game)[-2:] == ["History", "Bob: Hi, Al., 1 of 2"]


@pytest.fixture
def reader(monkeypatch):
    """Stands in for prism, since no screen reader runs where the tests do."""
    said = []
    backend = SimpleNamespace(
        said=said,
        speaking=False,
        features=SimpleNamespace(supports_is_speaking=False),
        output=said.append,
        stop=lambda: said.append(None),
    )
    context = SimpleNamespace(create_best=lambda: backend)
    monkeypatch.setitem(
        sys.modules, "prism", SimpleNamespace(PrismError=OSError, Context=lambda: context)
    )
    return backend


@pytest.mark.parametrize("knows", [True, False])
def test_a_fight_waits_for_a_screen_reader_or_else_for_a_key(play, reader, knows):
    reader.features.supports_is_speaking = knows
    game = play(story=ARENA % (12, 2), settings={"speak_menus": True, "screen_reader": True})
    game.press("interact")
    hush(game)
    assert "Fight: The wolf" in reader.said
    reader.speaking = True
    pick(game, "Attack")
    game.wait(30)
    assert len(game.stage.screens.top.page.texts) == 1
    reader.speaking = False
    game.wait(30)
    assert len(game.stage.screens.top.page.texts) == (2 if knows else 1)
    game.press("interact")
    assert reader.said.count(None) >= 3
    assert len(game.stage.screens.top.page.texts) >= 2


def test_without_the_extra_the_narrator_stays_and_says_why(play, monkeypatch):
    monkeypatch.setitem(sys.modules, "prism", None)
    game = play(voiced=True, settings={"screen_reader": True})
    hush(game)
    assert any("--extra screenreader" in line.spoken for line in game.lines)
