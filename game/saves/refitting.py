"""Carries a running game over into an edited world, as saving and loading would."""

from datetime import UTC, datetime

from game.saves.outline import outline_of
from game.saves.packing import pack, unpack
from game.saves.restoring import Restored, restore
from game.saves.schema import Absent
from systems.translation import Translator
from systems.world.simulation import Simulation
from systems.world.village import Village


def refit(simulation: Simulation, absent: Absent, village: Village, tr: Translator) -> Restored:
    parts = pack(simulation, "", datetime.now(UTC), outline_of(simulation.village.world), absent)
    saved = unpack({name: bytes(part) for name, part in parts.items()}, village)
    return restore(saved, village, outline_of(village.world), tr)
