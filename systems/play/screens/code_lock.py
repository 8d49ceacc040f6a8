"""A lock that asks for an entry of a code sheet."""

from functools import partial
from random import Random

from components.definitions.readings import CodeLock
from components.page import Control, Page
from systems.play.editions import reading_of
from systems.play.screen import Screen
from systems.play.screens.code_sheets import sheet_screen
from systems.stage import Stage

MOST_ANSWERS = 6


class LockDial(Screen):
    """It always asks the same, so the player can go away and look the answer up."""

    def __init__(self, stage: Stage, lock: CodeLock) -> None:
        super().__init__(stage)
        self._lock = lock
        self._sheet = sheet_screen(stage, reading_of(stage, lock.sheet))
        chance = Random(f"{stage.world.seed} {lock.name} lock")
        riddles = self._sheet.riddles()
        chance.shuffle(riddles)
        self._riddle = riddles[0]
        self._sheet.question = self._riddle.question
        self._answers = list(dict.fromkeys(riddle.answer for riddle in riddles))[:MOST_ANSWERS]
        chance.shuffle(self._answers)

    def build(self) -> Page:
        tr, lock = self.tr, self._lock
        controls = [Control(answer, partial(self._try, answer)) for answer in self._answers]
        if lock.item and lock.item in self.stage.state.player.items:
            name = tr.of(self.stage.world.items[lock.item].name)
            controls.insert(0, Control(tr("Look at the sheet"), self._sheet.open, value=name))
        controls.append(Control(tr("Close"), self.close))
        texts = tuple(filter(None, (tr.of(lock.text), self._riddle.question)))
        return Page(tr.of(lock.name), texts, controls=tuple(controls))

    def _try(self, answer: str) -> None:
        right = answer == self._riddle.answer
        self.close()
        self.stage.speaker.notify(
            self.tr("The lock opens.") if right else self.tr("It stays shut.")
        )
        self.stage.simulation.effects.apply(self._lock.right if right else self._lock.wrong)
