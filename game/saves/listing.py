"""The slots of a world, at a glance."""

from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

from components.definitions.world import World
from game.saves.archive import DamagedError, open_archive, read_part
from game.saves.names import folder_name
from game.saves.schema import Header, from_json
from game.saves.shelf import BACKUP, CURRENT


@dataclass(frozen=True, slots=True)
class SlotSummary:
    name: str
    minute: int
    level: str
    """The id of a level that the world has: the starting one, if the saved one is gone."""
    saved_at: datetime


def list_slots(folder: Path, world: World) -> list[SlotSummary]:
    """Newest first. Only headers are read, and a slot with no readable one is left out."""
    slots = []
    with suppress(OSError):
        slots = list((folder / folder_name(world.id)).iterdir())
    summaries = filter(None, (_summary(slot, world) for slot in slots))
    return sorted(summaries, key=lambda summary: summary.saved_at, reverse=True)


def _summary(slot: Path, world: World) -> SlotSummary | None:
    for file in (CURRENT, BACKUP):
        with suppress(OSError, DamagedError), open_archive(slot / file) as archive:
            header = from_json(Header, read_part(archive, "header.json"))
            if header.world != world.id:
                return None
            # A folder that the player has copied or renamed goes by its new name.
            name = header.name if folder_name(header.name) == slot.name else slot.name
            start = world.places[world.start.at].level
            level = header.level if header.level in world.levels else start
            return SlotSummary(name, header.minute, level, header.saved_at)
    return None
