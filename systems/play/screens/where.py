"""Where am I?"""

from collections.abc import Iterator

from components.page import Control, Page
from components.scene import STEPS
from systems.play.screen import Screen
from systems.wayfinding.bearings import bearing, compass, nearest, steps_to, tile_at
from systems.wayfinding.survey import places_of
from systems.wayfinding.whereabouts import position


class Where(Screen):
    def build(self) -> Page:
        tr = self.tr
        texts = (*self._place(), *self._stance(), *self._target())
        close = Control(tr("Close"), self.close)
        return Page(tr.of(self.stage.scene.level.name), texts, controls=(close,))

    def _place(self) -> Iterator[str]:
        stage, tr = self.stage, self.tr
        spots = {place.name: nearest(stage, place.cells) for place in places_of(stage)}
        if not spots:
            return
        name = min(spots, key=lambda name: steps_to(stage, spots[name]))
        if spots[name] == stage.state.player.cell:
            yield tr("You are at: {place}.", place=tr.of(name))
        else:
            where = bearing(stage, spots[name])
            yield tr("Nearest place: {place}, {where}.", place=tr.of(name), where=where)

    def _stance(self) -> Iterator[str]:
        tr, player = self.tr, self.stage.state.player
        if tile := tile_at(self.stage, player.cell):
            yield tr("Underfoot: {ground}.", ground=tr.of(tile.name))
        yield tr("You face {direction}.", direction=compass(tr, *STEPS[player.facing]))

    def _target(self) -> Iterator[str]:
        stage, tr = self.stage, self.tr
        if target := stage.guide.target:
            point = position(stage, target)
            where = bearing(stage, point) if point else tr("out of sight")
            yield tr("Your target: {name}, {where}.", name=target.name, where=where)
