"""Keys by position, and what the player's own keyboard calls them."""

import pygame

from components.intents import Action
from components.settings import Settings

SCANCODES = 512
CHARACTERS = range(0x21, 0x1100)
"""What a key may print: the alphabets from Latin to Georgian."""

PUNCTUATION = {
    "-": "minus", "=": "equals", "[": "leftbracket", "]": "rightbracket", "\\": "backslash",
    ";": "semicolon", "'": "apostrophe", "`": "grave", ",": "comma", ".": "period", "/": "slash",
}  # fmt: skip
MODIFIERS = (
    "lalt", "ralt", "lctrl", "rctrl", "lgui", "rgui", "lmeta", "rmeta", "lsuper", "rsuper",
    "capslock", "insert", "unknown",
)  # fmt: skip
LABELS = {
    "return": "Enter",
    "up": "Up arrow",
    "down": "Down arrow",
    "left": "Left arrow",
    "right": "Right arrow",
    "pageup": "Page up",
    "pagedown": "Page down",
}


def scancode(name: str) -> int | None:
    """Where a US keyboard has this key; None if it has no such key."""
    return getattr(pygame, f"KSCAN_{PUNCTUATION.get(name, name).upper()}", None)


def name_at(position: int) -> str | None:
    """None for the keys that the desktop and screen readers use as modifiers."""
    codes = (name for name in dir(pygame) if name.startswith("KSCAN_"))
    name = next((code[6:].lower() for code in codes if getattr(pygame, code) == position), None)
    return None if name in MODIFIERS else name


def action_at(position: int, settings: Settings) -> Action | None:
    # The player's own bindings come first, so that one may take another action's usual key.
    for action in (*settings.keys, *Action):
        if position in map(scancode, settings.keys_for(action)):
            return action
    return Action.INTERACT if position == pygame.KSCAN_KP_ENTER else None


def read_layout() -> dict[int | None, str]:
    """The character at each position of the keyboard in use."""
    if not pygame.display.get_init():
        return {}
    # pygame's only way to the layout: this wrapper turns a key code into a scancode to index by.
    positions = pygame.key.ScancodeWrapper(range(SCANCODES))  # type: ignore[arg-type]
    return {positions[code]: chr(code) for code in CHARACTERS if positions[code]}


def label(name: str, layout: dict[int | None, str]) -> str:
    printed = layout.get(scancode(name), "")
    if not printed.isprintable() or not printed:
        return LABELS.get(name.lower(), name.capitalize())
    # The capital of ß is two letters, which no key shows.
    return printed.upper() if len(printed.upper()) == 1 else printed
