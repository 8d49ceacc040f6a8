"""Entry points put people into the scene."""

import esper
import numpy as np

from components.definitions.people import BLANK
from components.markers import EntryPoint
from components.people import Identity
from systems.stage import System
from systems.world.read_write_sync import awaited, entry_places, read


class EntryPointSpawner(System):
    def process(self) -> None:
        stage = self.stage
        if not len(rows := awaited(stage)):
            return
        places = np.array(entry_places(stage, rows))
        for _, point in sorted(esper.get_component(EntryPoint), key=lambda found: found[0]):
            if stage.scene.level.spawn == "entry_points":
                point.orders = rows[places == point.place].tolist()
            for row in point.orders:
                self._spawn(stage.simulation.village.characters[row].id)
            point.orders.clear()

    def _spawn(self, who: str) -> None:
        identity = Identity()
        entity = esper.create_entity(identity, BLANK)
        identity.id = who
        read(self.stage, entity)
