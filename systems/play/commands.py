"""The keys that work anywhere, and those that open something while the player walks about."""

from components.definitions.level import Cell
from components.guide import Guide, Target
from components.intents import Action, Intent, PointedAtCell
from components.lines import Line
from systems.inspector.switch import follow_pointer, step_inspector
from systems.play.interaction import interact_with
from systems.play.openings import ANYWHERE, WHILE_WALKING
from systems.play.screen import Screen
from systems.play.screens.pause import Pause
from systems.play.targets import obstacle_name, target_in_reach, target_under
from systems.play.walking import is_open
from systems.speech.arbiter import Meet
from systems.speech.spelling_out import spelt
from systems.speech.utterance import Lane
from systems.stage import Stage, System
from systems.talk.conversation import skip_line
from systems.wayfinding.bearings import cell_ahead, tile_at


class Commands(System):
    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self._hovered: Target | None = None
        self._followed: Target | None = None
        self._keyed: Screen | None = None
        self._last = ""
        self._echo: Line | None = None

    def process(self) -> None:
        intents = self.stage.input.intents
        guide = self.stage.guide
        self._followed = guide.target if guide.walking and guide.arrived else None
        if self.stage.running and any(isinstance(intent, Action) for intent in intents):
            guide.walking = False
        follow_pointer(self.stage)
        intents[:] = [intent for intent in map(self._meant, intents) if not self._obey(intent)]

    def _meant(self, intent: Intent) -> Intent:
        """On a screen with nothing to pick, a click anywhere goes on."""
        top = self.stage.screens.top
        clicked = isinstance(intent, PointedAtCell) and intent.clicked
        return Action.INTERACT if clicked and top and not top.page.controls else intent

    def _obey(self, intent: Intent) -> bool:
        stage, arbiter = self.stage, self.stage.speaker.arbiter
        match intent:
            case Action.STATUS:
                arbiter.clear(Lane.NARRATOR)
                stage.flags.say_status = True
            case Action.INSPECTOR:
                step_inspector(stage)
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
            case PointedAtCell(cell, clicked=True) if stage.running:
                self._click(cell)
            case PointedAtCell(cell) if stage.running:
                self._hover(target_under(stage, cell))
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
        """No screen is open but the pause menu, which lists these keys, or one that they opened."""
        return all(one is self._keyed or isinstance(one, Pause) for one in self.stage.screens.all)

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
        target, call = target_in_reach(stage), stage.speaker.arbiter.first(Lane.COMMENTARY)
        sought = target and (target.kind == "thing" or stage.guide.arrived)
        if call and stage.scene.scoreboard and not sought:
            # In a packed stand there is always someone in reach.
            stage.speaker.arbiter.end(call, cut=True)
        elif self._followed and target != self._followed:
            # They have just gone through a door.
            stage.guide = Guide(self._followed, walking=True, uses=True)
        elif target:
            interact_with(stage, target)
        elif is_open(stage, ahead := cell_ahead(stage)):
            stage.speaker.narrate(stage.tr("Nothing here."), Meet.DROP)
        else:
            stage.speaker.narrate(obstacle_name(stage, ahead), Meet.DROP)

    def _click(self, cell: Cell) -> None:
        stage = self.stage
        skip_line(stage)
        target = target_under(stage, cell)
        places = stage.scene.level.places
        door = next((place for place in places if place.exit and cell in place.cells), None)
        if door and (target is None or (target.kind == "thing" and is_open(stage, cell))):
            stage.guide = Guide(Target("place", door.id, stage.tr.of(door.name)), walking=True)
        elif target:
            stage.guide = Guide(target, walking=True, uses=True)
        elif tile := tile_at(stage, cell):
            spot = Target("spot", stage.scene.level.id, stage.tr.of(tile.name), cell)
            stage.guide = Guide(spot, walking=True)

    def _hover(self, target: Target | None) -> None:
        if target and target != self._hovered:
            self.stage.speaker.narrate(target.name, Meet.INTERRUPT_NO_REPEAT)
        self._hovered = target
