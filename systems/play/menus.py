"""Gives the player's input to the top screen."""

from components.intents import Action, Intent, KeyPressed, PointedAtControl, Typed
from components.page import Control, Role
from systems.play.screen import Screen
from systems.speech.arbiter import Meet
from systems.speech.utterance import Lane
from systems.stage import Stage, System

REPEAT_AFTER_FRAMES = 24
REPEAT_EVERY_FRAMES = 5


class Menus(System):
    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self._held_frames = 0

    def process(self) -> None:
        stage = self.stage
        if stage.running:
            self._held_frames = 0
            return
        intents, stage.input.intents = [*stage.input.intents, *self._repeats()], []
        for intent in intents:
            if screen := stage.screens.top:
                self._obey(screen, intent)
        if screen := stage.screens.top:
            screen.update()

    def _repeats(self) -> list[Action]:
        """Only a key that went down on a screen repeats, not one still held from walking."""
        held = self.stage.input.held
        if held in self.stage.input.intents:
            self._held_frames = 1
        elif held is None or not self._held_frames:
            self._held_frames = 0
        else:
            self._held_frames += 1
            late = self._held_frames - REPEAT_AFTER_FRAMES
            if late >= 0 and late % REPEAT_EVERY_FRAMES == 0:
                return [held]
        return []

    def _obey(self, screen: Screen, intent: Intent) -> None:
        match intent:
            case Action():
                self._hush()
                if not screen.handle(intent) and screen.page.controls:
                    self._navigate(screen, intent)
            case PointedAtControl() if intent.index < len(screen.page.controls):
                self._point(screen, intent)
            case Typed(text) if screen.typing:
                screen.type(text)
            case KeyPressed(key):
                screen.take_key(key)

    def _navigate(self, screen: Screen, action: Action) -> None:
        page = screen.page
        control = page.controls[screen.focus]
        step = -1 if action in (Action.UP, Action.LEFT) else 1
        match action:
            case Action.INTERACT:
                self._pick(screen, control)
            case Action.UP | Action.DOWN:
                self._focus(screen, (screen.focus + step * page.columns) % len(page.controls))
            case Action.LEFT | Action.RIGHT if control.adjust:
                self._adjust(screen, control, step)
            case Action.LEFT | Action.RIGHT if page.columns > 1:
                self._focus(screen, (screen.focus + step) % len(page.controls))

    def _point(self, screen: Screen, pointed: PointedAtControl) -> None:
        control = screen.page.controls[pointed.index]
        if pointed.clicked:
            self._hush()
            screen.focus = pointed.index
            screen.heard = screen.heard and (screen.heard[0], pointed.index)
            if pointed.step and control.adjust:
                self._adjust(screen, control, pointed.step)
            else:
                self._pick(screen, control)
        elif pointed.index != screen.focus:
            self._hush()
            self._focus(screen, pointed.index)

    def _focus(self, screen: Screen, index: int) -> None:
        if index == screen.focus and screen.heard:
            screen.heard = (screen.heard[0], -1)
        screen.focus = index
        self.stage.flags.say_menu = True

    def _adjust(self, screen: Screen, control: Control, step: int) -> None:
        if control.adjust:
            control.adjust(step)
        screen.refresh()
        # At the end of its range the value is the same, and is still the answer to the key.
        if screen.page.controls[screen.focus].value == control.value:
            self.stage.speaker.narrate(control.value)

    def _pick(self, screen: Screen, control: Control) -> None:
        if control.activate is None:
            if control.adjust:
                self._adjust(screen, control, 1)
            else:
                self._focus(screen, screen.focus)
            return
        if screen.says_picks and control.role is not Role.SWITCH:
            self.stage.speaker.narrate(control.label, Meet.INTERRUPT)
        control.activate()
        screen.refresh()

    def _hush(self) -> None:
        self.stage.speaker.arbiter.clear(Lane.NARRATOR)
