"""The save slots of this world."""

from functools import partial
from itertools import count

from components.page import Control, Page, Role
from systems.play.screen import Screen
from systems.stage import Stage
from systems.translation import join
from systems.world import wording

LONGEST_NAME = 40


class Slots(Screen):
    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self._slots = stage.host.slots()
        self._name = ""

    def build(self) -> Page:
        tr, host, levels = self.tr, self.stage.host, self.stage.world.levels
        saved = (
            Control(
                slot.name,
                partial(host.open_slot, slot.name, copy=False),
                value=join((wording.dated(tr, slot.minute), tr.of(levels[slot.level].name))),
                hint=tr("Loads this game. The one you are in is saved first."),
            )
            for slot in self._slots
        )
        controls = (
            *saved,
            Control(tr("Name of a new slot"), role=Role.FIELD, value=self._name),
            Control(tr("Copy this game to a new slot"), partial(self._create, copy=True)),
            Control(tr("Start a new game in a new slot"), partial(self._create, copy=False)),
            Control(tr("Close"), self.close),
        )
        playing = tr("You are playing in {name}.", name=host.slot)
        return Page(tr("Save slots"), (playing,), controls=controls)

    def type(self, text: str) -> None:
        self._name = self.edited(self._name, text, LONGEST_NAME)

    def _create(self, *, copy: bool) -> None:
        """Without a name it is numbered, so no keyboard is needed."""
        taken = {slot.name for slot in self._slots} | {self.stage.host.slot}
        numbered = (name for number in count(2) if (name := str(number)) not in taken)
        name = self._name.strip() or next(numbered)
        if name in taken:
            self.stage.speaker.notify(self.tr("There is already a slot of that name."))
        else:
            self.stage.host.open_slot(name, copy=copy)
