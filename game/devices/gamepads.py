"""Game controllers: which are plugged in, and what their buttons and sticks mean."""

from contextlib import suppress

import pygame
from pygame._sdl2 import controller, sdl2

from components.intents import Action

FULL_TILT = 32767
PUSHED = 0.55
RELEASED = 0.35
"""Shares of full tilt. They differ so that a stick near the edge does not chatter."""

BUTTONS = {
    pygame.CONTROLLER_BUTTON_DPAD_UP: Action.UP,
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: Action.DOWN,
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: Action.LEFT,
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: Action.RIGHT,
    pygame.CONTROLLER_BUTTON_A: Action.INTERACT,
    pygame.CONTROLLER_BUTTON_B: Action.BACK,
    pygame.CONTROLLER_BUTTON_X: Action.NEARBY,
    pygame.CONTROLLER_BUTTON_Y: Action.INVENTORY,
    pygame.CONTROLLER_BUTTON_START: Action.BACK,
    pygame.CONTROLLER_BUTTON_BACK: Action.HELP,
    pygame.CONTROLLER_BUTTON_LEFTSHOULDER: Action.REPEAT,
    pygame.CONTROLLER_BUTTON_RIGHTSHOULDER: Action.HUSH,
    pygame.CONTROLLER_BUTTON_LEFTSTICK: Action.WHERE,
    pygame.CONTROLLER_BUTTON_RIGHTSTICK: Action.STATUS,
}
AXES: dict[int, tuple[Action | None, Action]] = {
    pygame.CONTROLLER_AXIS_LEFTX: (Action.LEFT, Action.RIGHT),
    pygame.CONTROLLER_AXIS_LEFTY: (Action.UP, Action.DOWN),
    pygame.CONTROLLER_AXIS_RIGHTX: (Action.SHEET, Action.JOURNAL),
    pygame.CONTROLLER_AXIS_RIGHTY: (Action.HISTORY, Action.SPELL),
    pygame.CONTROLLER_AXIS_TRIGGERLEFT: (None, Action.WAIT),
    pygame.CONTROLLER_AXIS_TRIGGERRIGHT: (None, Action.INTERACT),
}
"""What each axis means at its negative and its positive end."""


class Gamepads:
    """SDL sends a controller's events only while it is kept open."""

    def __init__(self) -> None:
        self._open: dict[int, controller.Controller] = {}
        # Without controller support the keyboard and mouse still work.
        with suppress(pygame.error):
            controller.init()
            for index in range(controller.get_count()):
                self.add(index)

    def add(self, index: int) -> None:
        # It may have been pulled out again since the event was sent.
        with suppress(pygame.error, sdl2.error):
            pad = controller.Controller(index)
            self._open[pad.as_joystick().get_instance_id()] = pad

    def remove(self, instance: int) -> None:
        self._open.pop(instance, None)


def tilted(axis: int, value: int, before: Action | None) -> Action | None:
    """What an axis means now, given what it meant before."""
    if axis not in AXES:
        return None
    action = AXES[axis][value > 0]
    threshold = RELEASED if action == before else PUSHED
    return action if abs(value) >= threshold * FULL_TILT else None
