"""The keys that work anywhere, and those that open something while the player walks about."""

from components.intents import Action, Intent, PointedAtCell
from components.lines import Line
from systems.play.conversation import Conversation, skip_line
from systems.play.openings import ANYWHERE, WHILE_WALKING
from systems.play.screen import Screen
from systems.play.screens.pause import Pause
from systems.play.targets import Target, target_at, target_in_reach
from systems.play.things import use
from systems.speech.arbiter import Meet
from systems.speech.spelling_out import spelt
from systems.speech.utterance import Lane
from systems.stage import Stage, System


class Commands(System):
    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self._hovered: Target | None = None
        self._keyed: Screen | None = None
        self._last = ""
        self._echo: Line | None = None

    def process(self) -> None:
        intents = self.stage.input.intents
        intents[:] = [intent for intent in intents if not self._obey(intent)]

    def _obey(self, intent: Intent) -> bool:
        stage, arbiter = self.stage, self.stage.speaker.arbiter
        match intent:
            case Action.STATUS:
                arbiter.clear(Lane.NARRATOR)
                stage.flags.say_status = True
            case Action.REPEAT | Action.SPELL:
                self._repeat(spell=intent is Action.SPELL)
            case Action() if intent in ANYWHERE or (intent in WHILE_WALKING and self._is_free()):
                self._toggle((ANYWHERE | WHILE_WALKING)[intent](stage))
            case Action.HUSH:
                arbiter.clear(*Lane)
            case Action.BACK if stage.running:
                arbiter.clear(Lane.NARRATOR)
                Pause(stage).open()
            case Action.INTERACT if stage.running:
                self._interact()
            case PointedAtCell(cell) if stage.running:
                self._hover(target_at(stage, cell))
            case _:
                return False
        return True

    def _repeat(self, *, spell: bool) -> None:
        """Spelling a line does not make its letters the last line."""
        speaker = self.stage.speaker
        history = speaker.arbiter.history
        if history and history[-1] is not self._echo:
            self._last = history[-1].text
        text = spelt(self.stage.tr, self._last) if spell else self._last
        self._echo = speaker.narrate(text, Meet.INTERRUPT).line

    def _is_free(self) -> bool:
        """No screen is open, or only one that such a key has opened."""
        screens = self.stage.screens.all
        return not screens or screens == [self._keyed]

    def _toggle(self, screen: Screen) -> None:
        top = self.stage.screens.top
        self.stage.speaker.arbiter.clear(Lane.NARRATOR)
        if top and (top is self._keyed or type(top) is type(screen)):
            top.close()
        if type(top) is not type(screen):
            self._keyed = screen
            screen.open()

    def _interact(self) -> None:
        stage = self.stage
        stage.speaker.arbiter.clear(Lane.NARRATOR)
        if skip_line(stage):
            return
        match target_in_reach(stage):
            case Target("person", who):
                Conversation(stage, who).open()
            case Target("thing", thing):
                use(stage, thing)
            case _:
                stage.speaker.narrate(stage.tr("Nothing here."), Meet.DROP)

    def _hover(self, target: Target | None) -> None:
        if target and target != self._hovered:
            self.stage.speaker.narrate(target.name, Meet.INTERRUPT_NO_REPEAT)
        self._hovered = target
