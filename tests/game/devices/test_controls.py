import pygame
import pytest
from pygame import Event

from components.intents import Action, Input, PointedAtCell, PointedAtControl, Typed
from components.settings import KEYS, Settings
from game.devices import keyboard
from game.devices.controls import Controls

ARROW, ROW, GROUND = (1, 1), (2, 1), (9, 9)
SCREEN = {
    ARROW: PointedAtControl(3, step=1),
    ROW: PointedAtControl(3),
    GROUND: PointedAtCell((4, 5)),
}


@pytest.fixture
def settings():
    return Settings()


@pytest.fixture
def read(settings):
    controls = Controls(settings)
    return lambda *events, typing=False: controls.read(events, typing, SCREEN.get)


def down(name, mod=0):
    return Event(pygame.KEYDOWN, scancode=keyboard.scancode(name), mod=mod)


def up(name):
    return Event(pygame.KEYUP, scancode=keyboard.scancode(name))


def click(button, pos):
    return Event(pygame.MOUSEBUTTONDOWN, button=button, pos=pos)


def stick(value):
    axis = pygame.CONTROLLER_AXIS_LEFTX
    return Event(pygame.CONTROLLERAXISMOTION, instance_id=7, axis=axis, value=value)


def test_every_usual_key_gives_its_action(read):
    for action, names in KEYS.items():
        for name in names:
            assert read(down(name), up(name)) == Input([action])


def test_the_latest_direction_still_held_wins_and_nothing_repeats(read):
    assert read(down("w"), down("right")) == Input([Action.UP, Action.RIGHT], Action.RIGHT)
    assert read(down("right")) == Input([], Action.RIGHT)
    assert read(up("right")) == Input([], Action.UP)
    assert read(Event(pygame.WINDOWFOCUSLOST)) == Input()


def test_a_new_binding_takes_the_key_at_once(read, settings):
    settings.keys = {Action.HELP: ("no such key", "w", "[")}
    assert read(down("w"), down("["), down("f1")).intents == [Action.HELP, Action.HELP]


def test_switching_windows_is_no_action(read):
    assert read(down("tab", pygame.KMOD_LALT)) == Input()


def test_letters_are_text_only_while_typing(read):
    text = Event(pygame.TEXTINPUT, text="ż")
    keys = [down(name) for name in ("e", "space", "backspace", "return")]
    assert read(text, *keys, typing=True).intents == [Typed("ż"), Typed("\b"), Action.INTERACT]
    assert read(text, down("backspace")).intents == []


def test_hovering_reports_a_control_once_and_never_steps_it(read):
    moves = [Event(pygame.MOUSEMOTION, pos=pos) for pos in (ARROW, ROW, GROUND, (0, 0))]
    assert read(*moves).intents == [SCREEN[ROW], SCREEN[GROUND]]


def test_clicks_and_the_wheel(read):
    assert read(click(pygame.BUTTON_LEFT, ARROW)).intents == [PointedAtControl(3, True, 1)]
    assert read(click(pygame.BUTTON_RIGHT, GROUND)).intents == [Action.BACK]
    assert read(click(pygame.BUTTON_WHEELDOWN, ROW)) == Input([Action.DOWN])
    assert read(click(pygame.BUTTON_WHEELDOWN, GROUND)) == Input()


def test_a_wavering_stick_is_one_press(read):
    assert read(*map(stick, (9000, 19_000, 17_000, 19_000))) == Input([Action.RIGHT], Action.RIGHT)
    assert read(stick(-32_768), stick(0)) == Input([Action.LEFT])


def test_a_controller_added_twice_then_pulled_stops_the_walk(read):
    added = Event(pygame.CONTROLLERDEVICEADDED, device_index=0)
    removed = Event(pygame.CONTROLLERDEVICEREMOVED, instance_id=7)
    assert read(added, added, stick(30_000)).held == Action.RIGHT
    assert read(removed, removed) == Input()


def test_keys_have_names(settings):
    settings.keys = {Action.HUSH: ()}
    actions = (Action.INTERACT, Action.UP, Action.WAIT, Action.HUSH)
    assert list(map(Controls(settings).key_name, actions)) == ["Enter", "Up arrow", "Z", ""]


@pytest.mark.parametrize(("printed", "name"), [("w", "W"), ("я", "Я"), ("ß", "ß")])
def test_a_key_is_named_for_what_the_layout_prints(printed, name):
    assert keyboard.label("z", {pygame.KSCAN_Z: printed}) == name
