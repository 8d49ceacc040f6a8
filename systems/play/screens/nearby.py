"""The lists of what there is to walk to."""

from abc import abstractmethod
from collections.abc import Iterator
from functools import partial
from itertools import islice

from components.guide import Guide, Target
from components.intents import Action
from components.page import Control, Page, Role
from systems.play.screen import Screen
from systems.stage import Stage
from systems.translation import join
from systems.wayfinding import survey
from systems.wayfinding.guiding import set_off

ENTRIES_AT_ONCE = 60


class Destinations(Screen):
    says_picks = False

    def __init__(self, stage: Stage, *, beacon: bool = False) -> None:
        super().__init__(stage)
        self._beacon = beacon
        self._first = 0

    @abstractmethod
    def entries(self) -> Iterator[survey.Entry]: ...

    def _listed(self) -> Iterator[Control]:
        entries = islice(self.entries(), self._first, None)
        for target, about, where in islice(entries, ENTRIES_AT_ONCE):
            label = join((target.name, about))
            yield Control(label, partial(self._choose, target), Role.ITEM, where)
        if next(entries, None):
            yield Control(self.tr("More"), partial(self._turn_page, ENTRIES_AT_ONCE))
        if self._first:
            yield Control(self.tr("Previous"), partial(self._turn_page, -ENTRIES_AT_ONCE))

    def _options(self) -> Iterator[Control]:
        tr = self.tr
        state = tr("on") if self._beacon else tr("off")
        label, hint = tr("Only set the beacon"), tr("Or press Right on an entry.")
        yield Control(label, self._switch, Role.SWITCH, state, self._beacon, hint=hint)
        if self.stage.guide.beacon:
            yield Control(tr("Stop the beacon"), self._forget)
        yield Control(tr("Close"), self.close)

    def _choose(self, target: Target) -> None:
        set_off(self.stage, target, beacon=self._beacon)

    def _turn_page(self, by: int) -> None:
        self._first += by
        self.focus = 0

    def _switch(self) -> None:
        self._beacon = not self._beacon

    def _forget(self) -> None:
        self.stage.guide = Guide()
        self.stage.screens.close_all()
        self.stage.speaker.narrate(self.tr("The beacon is off."))

    def handle(self, action: Action) -> bool:
        """Right is a short cut to the beacon."""
        if action is Action.RIGHT:
            entries = islice(self.entries(), self._first, self._first + ENTRIES_AT_ONCE)
            if entry := next(islice(entries, self.focus, None), None):
                set_off(self.stage, entry.target, beacon=True)
            return True
        return super().handle(action)


class Nearby(Destinations):
    def entries(self) -> Iterator[survey.Entry]:
        return survey.in_scene(self.stage)

    def build(self) -> Page:
        further = Control(self.tr("Elsewhere"), Elsewhere(self.stage, beacon=self._beacon).open)
        return Page(self.tr("Nearby"), controls=(*self._listed(), further, *self._options()))


class Elsewhere(Destinations):
    def entries(self) -> Iterator[survey.Entry]:
        return survey.elsewhere(self.stage)

    def build(self) -> Page:
        return Page(self.tr("Elsewhere"), controls=(*self._listed(), *self._options()))
