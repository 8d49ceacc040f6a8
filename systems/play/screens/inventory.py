"""What the player carries."""

from collections.abc import Callable
from functools import partial

from components.definitions.rules import Effect
from components.definitions.story import Item
from components.page import Control, Page, Role
from systems.play.screen import Screen
from systems.stage import Stage
from systems.translation import Translator, join

READ_OUT_ITEMS = 12
"""A longer list is left to be stepped through."""


class Inventory(Screen):
    def __init__(self, stage: Stage, used: Callable[[], object] | None = None) -> None:
        """With `used`, it closes and calls that once an item has been used."""
        super().__init__(stage)
        self._used = used

    def build(self) -> Page:
        tr, items, owned = self.tr, self.stage.world.items, self.stage.state.player.items
        names = [counted(tr, items[item], count) for item, count in owned.items()]
        if not owned:
            summary = tr("You carry nothing.")
        elif len(owned) > READ_OUT_ITEMS:
            summary = tr("Kinds of thing that you carry: {count}.", count=len(owned))
        else:
            summary = tr("You carry: {items}.", items=join(names))
        controls = (
            *map(self._control, owned, names),
            Control(tr("Close"), self.close),
        )
        return Page(tr("Inventory"), (summary,), controls=controls)

    def _control(self, name: str, label: str) -> Control:
        item = self.stage.world.items[name]
        about = self.tr.of(item.about)
        if item.heals or item.do:
            return Control(label, partial(self._use, name), value=self.tr("use"), hint=about)
        return Control(label, role=Role.ITEM, hint=about)

    def _use(self, name: str) -> None:
        """Food is used up. Anything else is kept, unless its own effects take it."""
        item = self.stage.world.items[name]
        eaten = [Effect(take=(name,), heal=item.heals)] if item.heals else []
        self.stage.simulation.effects.apply((*eaten, *item.do))
        if self._used:
            self.close()
            self._used()


def counted(tr: Translator, item: Item, count: int) -> str:
    return join((tr.of(item.name), f"({count})" if count > 1 else ""), " ")
