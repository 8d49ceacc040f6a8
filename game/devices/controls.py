"""Turns the events of keyboard, mouse and controllers into intents."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

import pygame

from components.intents import (
    Action,
    Input,
    Intent,
    KeyPressed,
    PointedAtCell,
    PointedAtControl,
    Typed,
)
from components.settings import Settings
from game.devices import gamepads, keyboard

DIRECTIONS = (Action.UP, Action.DOWN, Action.LEFT, Action.RIGHT)
WHEEL = {pygame.BUTTON_WHEELUP: Action.UP, pygame.BUTTON_WHEELDOWN: Action.DOWN}
SHORTCUTS = pygame.KMOD_LALT | pygame.KMOD_CTRL | pygame.KMOD_GUI
"""A key pressed with one of these is meant for the desktop or a screen reader."""

Pointed = PointedAtControl | PointedAtCell
Locate = Callable[[tuple[int, int]], Pointed | None]


class Source(NamedTuple):
    """Something that can be held down."""

    kind: str
    code: int
    gamepad: int | None = None


class Controls:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._gamepads = gamepads.Gamepads()
        self._down: dict[Source, Action] = {}
        """In the order pressed."""
        self._hovered: Pointed | None = None
        self._layout: dict[int | None, str] = {}

    def read(self, events: Sequence[pygame.Event], typing: bool, locate: Locate) -> Input:
        """Call it once a frame, with all of that frame's events."""
        intents: list[Intent] = []
        for event in events:
            intents += self._from_keyboard(event, typing)
            intents += self._from_mouse(event, locate)
            intents += self._from_gamepad(event)
        directions = (action for action in reversed(self._down.values()) if action in DIRECTIONS)
        return Input(intents, next(directions, None))

    def read_any_key(self, events: Sequence[pygame.Event], locate: Locate) -> Input:
        """As `read`, but a key goes by its name and is no action."""
        others = [event for event in events if event.type != pygame.KEYDOWN]
        given = self.read(others, typing=False, locate=locate)
        names = (keyboard.name_at(e.scancode) for e in events if e.type == pygame.KEYDOWN)
        given.intents += [KeyPressed(name) for name in names if name]
        return given

    def key_name(self, action: Action) -> str:
        """The label of its first key on the player's keyboard; empty if it has no key."""
        self._layout = self._layout or keyboard.read_layout()
        names = self._settings.keys_for(action)
        return keyboard.label(names[0], self._layout) if names else ""

    def _from_keyboard(self, event: pygame.Event, typing: bool) -> Iterator[Intent]:
        match event.type:
            case pygame.TEXTINPUT if typing:
                yield Typed(event.text)
            case pygame.KEYDOWN if typing and event.scancode == pygame.KSCAN_BACKSPACE:
                yield Typed("\b")
            case pygame.KEYDOWN if not (event.mod & SHORTCUTS or (typing and _types(event))):
                action = keyboard.action_at(event.scancode, self._settings)
                yield from self._set(Source("key", event.scancode), action)
            case pygame.KEYUP:
                yield from self._set(Source("key", event.scancode), None)
            case pygame.WINDOWFOCUSLOST:
                self._down.clear()
            case pygame.KEYMAPCHANGED:
                self._layout = {}

    def _from_mouse(self, event: pygame.Event, locate: Locate) -> Iterator[Intent]:
        match event.type:
            case pygame.MOUSEMOTION:
                yield from self._hover(locate(event.pos))
            case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_LEFT:
                if target := locate(event.pos):
                    yield replace(target, clicked=True)
            case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_RIGHT:
                yield Action.BACK
            # pygame also reports each notch of the wheel as a button, which has a position.
            case pygame.MOUSEBUTTONDOWN if event.button in WHEEL:
                if isinstance(locate(event.pos), PointedAtControl):
                    yield WHEEL[event.button]

    def _from_gamepad(self, event: pygame.Event) -> Iterator[Intent]:
        match event.type:
            case pygame.CONTROLLERBUTTONDOWN:
                source = Source("button", event.button, event.instance_id)
                yield from self._set(source, gamepads.BUTTONS.get(event.button))
            case pygame.CONTROLLERBUTTONUP:
                yield from self._set(Source("button", event.button, event.instance_id), None)
            case pygame.CONTROLLERAXISMOTION:
                source = Source("axis", event.axis, event.instance_id)
                action = gamepads.tilted(event.axis, event.value, self._down.get(source))
                yield from self._set(source, action)
            case pygame.CONTROLLERDEVICEADDED:
                self._gamepads.add(event.device_index)
            case pygame.CONTROLLERDEVICEREMOVED:
                self._unplug(event.instance_id)

    def _set(self, source: Source, action: Action | None) -> Iterator[Action]:
        """Note what a source is doing now. Only a change is an intent, so nothing repeats."""
        if self._down.get(source) == action:
            return
        self._down.pop(source, None)
        if action:
            self._down[source] = action
            # The focus may move now, and the mouse must be able to take it back.
            self._hovered = None
            yield action

    def _hover(self, target: Pointed | None) -> Iterator[Pointed]:
        if isinstance(target, PointedAtControl):
            target = PointedAtControl(target.index)
        if target and target != self._hovered:
            yield target
        self._hovered = target

    def _unplug(self, gamepad: int) -> None:
        self._gamepads.remove(gamepad)
        for source in [source for source in self._down if source.gamepad == gamepad]:
            del self._down[source]


def _types(event: pygame.Event) -> bool:
    """Whether a key writes something. A dead key does too, though it has no text yet."""
    letters = pygame.KSCAN_A <= event.scancode <= pygame.KSCAN_0
    punctuation = pygame.KSCAN_SPACE <= event.scancode <= pygame.KSCAN_SLASH
    keypad = pygame.KSCAN_KP_1 <= event.scancode <= pygame.KSCAN_KP_PERIOD
    return bool(letters or punctuation or keypad)
