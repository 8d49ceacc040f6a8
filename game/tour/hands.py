"""Works the keys as a player would. Each move yields the input of one frame after another."""

from collections.abc import Callable, Iterator

from components.intents import Action, Input, Intent, Typed
from components.page import Page
from components.units import FRAMES_PER_SECOND
from systems.play.player import player_body
from systems.stage import Stage
from systems.text.plain import plain

PATIENCE_SECONDS = 120
KEY_SECONDS = 0.15
LETTER_SECONDS = 0.06
LOOK_SECONDS = 0.35
"""An entry is shown in focus for this long before it is picked."""

Frames = Iterator[Input]


class LetDownError(Exception):
    """The game did not do what the script says. The text tells what was missing."""


class Hands:
    def __init__(self, stage: Callable[[], Stage]) -> None:
        """A visit has its own stage, so it is asked for each time."""
        self._stage = stage

    def pause(self, seconds: float) -> Frames:
        for _ in range(round(seconds * FRAMES_PER_SECOND)):
            yield Input()

    def until(self, holds: Callable[[], object], otherwise: str) -> Frames:
        for _ in range(PATIENCE_SECONDS * FRAMES_PER_SECOND):
            if holds():
                return
            yield Input()
        raise LetDownError(otherwise)

    def press(self, intent: Intent, seconds: float = KEY_SECONDS) -> Frames:
        yield Input([intent])
        yield from self.pause(seconds)
        yield from self.until(self._stands_still, "the player never stood still")

    def type(self, text: str) -> Frames:
        for letter in text:
            yield from self.press(Typed(letter), LETTER_SECONDS)

    def focus(self, label: str) -> Frames:
        """By the shorter way round."""
        yield from self.until(lambda: self.is_offered(label), f'no menu offered "{label}"')
        for _ in self._page().controls:
            screen, wanted = self._stage().screens.top, self._find(label)
            if screen is None or wanted is None or wanted == screen.focus:
                break
            yield from self.press(_key_towards(screen.page, screen.focus, wanted))

    def pick(self, label: str) -> Frames:
        yield from self.focus(label)
        yield from self.pause(LOOK_SECONDS)
        yield from self.press(Action.INTERACT)

    def walk(self, name: str) -> Frames:
        """Out of any screens, and then by the Nearby list, or else by Elsewhere."""
        for _ in self._stage().screens.all[:]:
            yield from self.press(Action.BACK)
        yield from self.press(Action.NEARBY, LOOK_SECONDS)
        if not self.is_offered(name):
            yield from self.pick(self._stage().tr("Elsewhere"))
        if not self.is_offered(name):
            raise LetDownError(f'"{name}" was not listed as somewhere to walk to')
        yield from self.pick(name)
        yield from self.until(self._has_arrived, f'the walk to "{name}" never ended')

    def is_offered(self, label: str) -> bool:
        return self._find(label) is not None

    def _stands_still(self) -> bool:
        stage = self._stage()
        return not stage.running or stage.guide.walking or not player_body()[1].frames_left

    def _has_arrived(self) -> bool:
        guide = self._stage().guide
        return guide.arrived or not guide.walking

    def _page(self) -> Page:
        screen = self._stage().screens.top
        return screen.page if screen else Page("")

    def _find(self, label: str) -> int | None:
        """The shortest label that starts so."""
        labels = [plain(control.label) for control in self._page().controls]
        fitting = [text for text in labels if text.startswith(label)]
        return labels.index(min(fitting, key=len)) if fitting else None


def _key_towards(page: Page, focus: int, wanted: int) -> Action:
    count = len(page.controls)
    if page.columns == 1:
        return Action.DOWN if (wanted - focus) % count <= count // 2 else Action.UP
    if abs(wanted - focus) >= page.columns:
        return Action.DOWN if wanted > focus else Action.UP
    return Action.RIGHT if wanted > focus else Action.LEFT
