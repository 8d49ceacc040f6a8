"""A shop."""

from functools import partial

from components.page import Control, Page, Role
from systems.play import trade
from systems.play.screen import Screen
from systems.play.screens.inventory import counted
from systems.stage import Stage


class Shop(Screen):
    of_scene = True

    def __init__(self, stage: Stage, shop: str) -> None:
        super().__init__(stage)
        self._shop = shop
        self._selling = False

    def build(self) -> Page:
        tr, world = self.tr, self.stage.world
        shop = world.shops[self._shop]
        mode = tr("Sell") if self._selling else tr("Buy")
        goods = self._offers() if self._selling else self._wares()
        controls = (
            *goods,
            Control(tr("Trade"), role=Role.CHOICE, value=mode, adjust=self._switch),
            Control(tr("Leave"), self.close),
        )
        purse = ((tr("Your gold"), str(self.stage.state.player.gold)),)
        face = world.characters[shop.keeper].looks if shop.keeper else None
        nothing = self._selling and not goods
        texts = (tr("You have nothing that is worth selling."),) if nothing else ()
        return Page(tr.of(shop.name), texts, purse, controls, portrait=face)

    def _wares(self) -> list[Control]:
        tr, controls = self.tr, []
        for name, count in self.stage.state.stock[self._shop].items():
            item = self.stage.world.items[name]
            offer = tr("{price} gold, {count} left", price=item.price, count=count)
            buy = partial(self._buy, name)
            value = offer if count else tr("sold out")
            controls.append(Control(tr.of(item.name), buy, value=value, hint=tr.of(item.about)))
        return controls

    def _offers(self) -> list[Control]:
        stage = self.stage
        return [
            Control(
                counted(self.tr, stage.world.items[name], count),
                partial(trade.sell, stage.simulation, self._shop, name),
                value=self.tr("sells for {price} gold", price=price),
            )
            for name, count in stage.state.player.items.items()
            if (price := trade.selling_price(stage.world, name))
        ]

    def _switch(self, step: int) -> None:
        self._selling = not self._selling
        self.focus = len(self._offers() if self._selling else self._wares())

    def _buy(self, item: str) -> None:
        if not self.stage.state.stock[self._shop][item]:
            self.stage.speaker.notify(self.tr("That is sold out."))
        elif not trade.buy(self.stage.simulation, self._shop, item):
            self.stage.speaker.notify(self.tr("You cannot afford that."))
