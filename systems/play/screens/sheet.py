"""The character sheet."""

from components.page import Control, Page
from systems.play.hero import health_of, stat_name, stats_of
from systems.play.screen import Screen


class Sheet(Screen):
    def build(self) -> Page:
        tr, world, player = self.tr, self.stage.world, self.stage.state.player
        stats = stats_of(world, player)
        values = {name: str(value) for name, value in stats.items()}
        values["health"] = tr("{now} of {most}", now=health_of(world, player), most=stats["health"])
        pairs = (
            *((stat_name(tr, name), value) for name, value in values.items()),
            (tr("Gold"), str(player.gold)),
        )
        controls = (Control(tr("Close"), self.close),)
        name = tr.of(world.player.name)
        return Page(name, pairs=pairs, controls=controls, portrait=world.player.looks)
