"""The files of one slot, and the order of steps that always leaves a good save among them."""

from pathlib import Path

from components.errors import HearsayError
from game.saves.archive import DamagedError, Parts, open_archive, read_part, write_parts
from game.saves.disk import keep_aside, sync_folder
from game.saves.schema import PARTS, VERSION, Stamp, from_json
from systems.translation import Translator

CURRENT = "current.save"
BACKUP = "backup.save"
PENDING = "pending.save"


class Shelf:
    def __init__(self, folder: Path, world: str, tr: Translator) -> None:
        self.folder = folder
        self.current = folder / CURRENT
        self.backup = folder / BACKUP
        self.pending = folder / PENDING
        self._world = world
        self._tr = tr

    def read(self, path: Path) -> dict[str, bytes]:
        with open_archive(path) as archive:
            self._refuse_strangers(path, from_json(Stamp, read_part(archive, "header.json")))
            # Upgrades from older versions belong here, each taking the parts one version on.
            return {name: read_part(archive, name) for name in PARTS}

    def write(self, parts: Parts) -> None:
        fit_for_backup = self._vet_current()
        write_parts(self.pending, parts)
        if fit_for_backup:
            self.current.replace(self.backup)
        self.pending.replace(self.current)
        sync_folder(self.folder)

    def retire(self) -> None:
        # The newest goes last, so that a kill half way does not turn back time.
        for path in (self.pending, self.backup, self.current):
            if path.exists():
                keep_aside(path, "retired")

    def _vet_current(self) -> bool:
        if not self.current.exists():
            return False
        try:
            self.read(self.current)
        except DamagedError:
            keep_aside(self.current, "damaged")
            return False
        return True

    def _refuse_strangers(self, path: Path, stamp: Stamp) -> None:
        if stamp.version > VERSION:
            message = self._tr(
                "The save {file} is from a newer Hearsay: its format is {theirs}, and this game "
                "reads {ours}. Update the game, or choose another slot.",
                file=path,
                theirs=stamp.version,
                ours=VERSION,
            )
            raise HearsayError(message)
        if stamp.world != self._world:
            message = self._tr(
                "The save {file} belongs to the world “{theirs}”, not to “{ours}”. "
                "Move it away, or choose another slot.",
                file=path,
                theirs=stamp.world,
                ours=self._world,
            )
            raise HearsayError(message)
