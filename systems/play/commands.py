"""The keys that work anywhere, and those that open something while the player walks about."""

from components.intents import Action, Intent, PointedAtCell
from systems.play.conversation import Conversation, skip_line
from systems.play.screens.pause import Pause
from systems.play.targets import Target, target_at, target_in_reach
from systems.play.things import use
from systems.speech.arbiter import Meet
from systems.speech.utterance import Lane
from systems.stage import Stage, System


class Commands(System):
    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self._hovered: Target | None = None

    def process(self) -> None:
        intents = self.stage.input.intents
        intents[:] = [intent for intent in intents if not self._obey(intent)]

    def _obey(self, intent: Intent) -> bool:
        stage, arbiter = self.stage, self.stage.speaker.arbiter
        match intent:
            case Action.STATUS:
                arbiter.clear(Lane.NARRATOR)
                stage.flags.say_status = True
            case Action.REPEAT if arbiter.history:
                stage.speaker.narrate(arbiter.history[-1].text, Meet.INTERRUPT)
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
