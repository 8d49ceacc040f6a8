"""A save slot: one player's game in one world."""

from collections import deque
from collections.abc import Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path

from filelock import FileLock, Timeout

from components.errors import HearsayError
from game.saves.archive import DamagedError, Parts
from game.saves.disk import cause_of, keep_aside, make_folder
from game.saves.names import folder_name, tidy
from game.saves.outline import outline_of
from game.saves.packing import pack, prepare_formats, unpack
from game.saves.refitting import refit
from game.saves.restoring import restore
from game.saves.schema import Absent, Saved
from game.saves.shelf import Shelf
from systems.translation import Translator
from systems.world.founding import found
from systems.world.simulation import Simulation
from systems.world.village import Village

NO_ABSENCE = datetime.max.replace(tzinfo=UTC)
"""The date of a game begun in place of a lost one. No clock is later, so no time is owed."""


@dataclass(frozen=True, slots=True)
class Loaded:
    simulation: Simulation
    saved_at: datetime
    notices: tuple[str, ...]


class Slot:
    """Holds the slot's lock until it is closed, or the process ends."""

    def __init__(self, folder: Path, village: Village, name: str, tr: Translator) -> None:
        self.name = tidy(name)
        self._village = village
        self._tr = tr
        own_folder = folder / folder_name(village.world.id) / folder_name(name)
        self._shelf = Shelf(own_folder, village.world.id, tr)
        self._outline = outline_of(village.world)
        self._absent = Absent()
        self._writer = ThreadPoolExecutor(1, "saves")
        self._writes: deque[Future[None]] = deque()
        self._lock = self._take_lock()
        prepare_formats()

    def load(self) -> Loaded | None:
        """None if nothing was ever saved here."""
        self._finish_writes()
        with self._explained():
            saved, damaged = self._newest_good()
            notices = self._clear_up(saved, damaged)
        if saved is None:
            return self._begin_again(notices) if notices else None
        simulation, self._absent, changes = restore(saved, self._village, self._outline, self._tr)
        return Loaded(simulation, saved.header.saved_at, (*notices, *changes))

    def save(self, simulation: Simulation, now: datetime) -> None:
        self._submit(simulation, now).result()

    def save_in_background(self, simulation: Simulation, now: datetime) -> None:
        write = self._submit(simulation, now)
        # On a slow disk only the newest copy waits, so memory stays bounded.
        if self._writes:
            self._writes[-1].cancel()
        self._writes.append(write)

    def take_problems(self) -> list[str]:
        """Why background saves have failed since the last call."""
        problems = []
        while self._writes and self._writes[0].done():
            write = self._writes.popleft()
            try:
                if not write.cancelled():
                    write.result()
            except HearsayError as error:
                problems.append(error.args[0])
        return problems

    def refit(self, simulation: Simulation, village: Village) -> Simulation:
        """Go on in an edited world, and save it as that from now on."""
        restored = refit(simulation, self._absent, village, self._tr)
        self._village, self._outline = village, outline_of(village.world)
        self._absent = restored.absent
        return restored.simulation

    def retire(self) -> None:
        """Make way for a new game. The old one's files are kept aside."""
        self._finish_writes()
        with self._explained():
            self._shelf.retire()
        self._absent = Absent()

    def close(self) -> None:
        self._writer.shutdown()
        self._lock.release()

    def _take_lock(self) -> FileLock:
        with self._explained():
            make_folder(self._shelf.folder)
            lock = FileLock(self._shelf.folder / "lock", thread_local=False)
            try:
                lock.acquire(blocking=False)
            except Timeout:
                message = self._tr(
                    "The slot “{name}” is open in another copy of the game. "
                    "Close that one, or choose another slot.",
                    name=self.name,
                )
                raise HearsayError(message) from None
        return lock

    def _submit(self, simulation: Simulation, now: datetime) -> Future[None]:
        parts = pack(simulation, self.name, now, self._outline, self._absent)
        return self._writer.submit(self._write, parts)

    def _write(self, parts: Parts) -> None:
        try:
            self._shelf.write(parts)
        except OSError as error:
            message = self._tr(
                "The game could not be saved: {cause}. "
                "Check that {folder} has free space and can be written to.",
                cause=cause_of(error),
                folder=self._shelf.folder,
            )
            raise HearsayError(message) from error

    def _finish_writes(self) -> None:
        self._writer.submit(lambda: None).result()

    def _newest_good(self) -> tuple[Saved | None, list[Path]]:
        """With the damaged files that were passed over. Nothing is touched yet."""
        damaged: list[Path] = []
        for path in filter(Path.exists, (self._shelf.current, self._shelf.backup)):
            try:
                return unpack(self._shelf.read(path), self._village), damaged
            except DamagedError:
                damaged.append(path)
        return None, damaged

    def _clear_up(self, saved: Saved | None, damaged: list[Path]) -> list[str]:
        tr, shelf = self._tr, self._shelf
        notices: list[str] = []
        if shelf.pending.exists():
            keep_aside(shelf.pending, "unfinished")
            notices.append(tr("The last save was cut short."))
        for path in damaged:
            file = keep_aside(path, "damaged").name
            notices.append(tr("A save was damaged. It is kept as {file}.", file=file))
        if saved and (notices or not shelf.current.exists()):
            notices.append(tr("The last good save has been loaded."))
        return notices

    def _begin_again(self, notices: list[str]) -> Loaded:
        simulation = found(self._village)
        simulation.state.disturbed = True
        self._absent = Absent()
        outcome = self._tr("There is no good save to load, so a new game has begun.")
        return Loaded(simulation, NO_ABSENCE, (*notices, outcome))

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            message = self._tr(
                "The saves in {folder} cannot be used: {cause}. "
                "Check that folder, or set HEARSAY_HOME to another.",
                folder=self._shelf.folder,
                cause=cause_of(error),
            )
            raise HearsayError(message) from error
