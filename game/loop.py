"""One running game. The window and the headless driver both call `frame`."""

from collections.abc import Callable
from contextlib import ExitStack
from datetime import UTC, datetime, timedelta
from uuid import uuid4

import esper

from components.definitions.world import World
from components.events import LevelEntered
from components.intents import Input
from components.units import FRAMES_PER_SECOND
from game.folders import Home
from game.preferences import Preferences
from game.saves.slot import Loaded, Slot
from game.shell import Outside, Shell
from systems.commentary.commentator import Commentator
from systems.event_queue import EventQueue
from systems.order import ORDER, SHOWING
from systems.play.screens.message import Message
from systems.play.screens.title import Title
from systems.play.screens.welcome import Welcome
from systems.sound.sounds import Sounds
from systems.stage import Stage
from systems.world import idler, levels
from systems.world.founding import found
from systems.world.read_write_sync import write
from systems.world.simulation import Simulation
from systems.world.village import Village

DEFAULT_SLOT = "main"
AUTOSAVE_FRAMES = 120 * FRAMES_PER_SECOND
SUSPEND = timedelta(seconds=5)
"""A longer gap between two frames is an absence."""


class Game:
    def __init__(
        self, world: World, home: Home, preferences: Preferences, outside: Outside, slot: str
    ) -> None:
        self.finished = False
        self._begun = True
        """A game that never gets past its title screen leaves no save."""
        self.after_frame: list[Callable[[], object]] = []
        """Work that replaces the stage waits until the systems have run."""
        self._home = home
        self._outside = outside
        self._village = Village(world)
        self._shell = Shell(self, world, home, preferences, outside)
        self._sounds = Sounds(outside.loudspeakers, self._shell.settings)
        self._ecs = f"hearsay {uuid4()}"
        self._unsaved_frames = 0
        self._last_seen = self._now()
        self.slot, loaded = self._load(slot)
        self._resume(loaded)

    def frame(self, given: Input) -> None:
        self.focus()
        now = self._now()
        if now - self._last_seen > SUSPEND:
            self._return_from_absence(self._last_seen)
        else:
            self._last_seen = now

        self.stage.input = given
        esper.process()
        while self.after_frame:
            self.after_frame.pop(0)()
        self._autosave()
        self._shell.tend(idle=self.stage.running)

    def focus(self) -> None:
        """esper has one current world to a process, and another game may have had it last."""
        if esper.current_world != self._ecs:
            esper.switch_world(self._ecs)

    def show(self) -> None:
        """Bring the scene up to date after a change made between frames."""
        for system in self._showing:
            system.process()

    def show_title(self) -> None:
        Title(self.stage, continued=self._continued).open()
        self._begun = self._continued
        if not self.stage.settings.welcomed:
            Welcome(self.stage).open()

    def write_save(self) -> None:
        self.slot.save(self._written(), self._last_seen)
        self._unsaved_frames = 0

    def start_over(self) -> None:
        self.slot.retire()
        self._resume(None)

    def open_slot(self, name: str, copy: bool) -> None:
        """If anything fails, play goes on in the slot that was open."""
        if self._begun:
            self.write_save()
        if name == self.slot.name:
            self.stage.screens.close_all()
            return
        slot, loaded = self._load(name)
        self.slot.close()
        self.slot = slot
        if copy and loaded is None:
            self.write_save()
            self.stage.screens.close_all()
        else:
            self._resume(loaded)

    def close(self) -> None:
        with ExitStack() as in_any_case:
            in_any_case.callback(self._drop_ecs)
            in_any_case.callback(self.slot.close)
            in_any_case.callback(self._shell.close)
            if self._begun:
                self.write_save()

    def _load(self, name: str) -> tuple[Slot, Loaded | None]:
        slot = Slot(self._home.saves, self._village, name, self._shell.tr)
        with ExitStack() as on_failure:
            on_failure.callback(slot.close)
            loaded = slot.load()
            on_failure.pop_all()
        return slot, loaded

    def _resume(self, loaded: Loaded | None) -> None:
        self._continued = loaded is not None
        events = EventQueue()
        simulation = loaded.simulation if loaded else found(self._village)
        simulation.listener = events.post
        if loaded is None:
            simulation.settle()
        self._set_stage(simulation, events)
        if loaded:
            self._return_from_absence(loaded.saved_at)
        if loaded and loaded.notices:
            Message(self.stage, self.stage.tr("About your save"), *loaded.notices).open()

    def _set_stage(self, simulation: Simulation, events: EventQueue) -> None:
        world, player, shell = self._village.world, simulation.state.player, self._shell
        self._drop_ecs()
        self.focus()
        shell.speaker.leave_level(simulation.state)
        commentator = Commentator(world, shell.tr)
        self.stage = Stage(
            world,
            shell.settings,
            shell.tr,
            shell,
            shell.speaker,
            self._sounds,
            commentator,
            events,
            simulation,
        )
        levels.enter(self.stage, world.levels[player.level], player.cell)
        systems = [system(self.stage) for system in ORDER]
        for position, system in enumerate(systems):
            esper.add_processor(system, priority=-position)
        self._showing = [system for system in systems if isinstance(system, SHOWING)]
        self.show()
        events.subscribe(LevelEntered, self._save_soon)

    def _return_from_absence(self, left: datetime) -> None:
        idler.catch_up(self.stage, left, self._now(), self._outside.progress)
        self._last_seen = self._now()
        self.show()
        self.stage.events.deliver()

    def _save_soon(self, event: LevelEntered) -> None:
        self._unsaved_frames = max(self._unsaved_frames, AUTOSAVE_FRAMES - FRAMES_PER_SECOND)

    def _autosave(self) -> None:
        for problem in self.slot.take_problems():
            self.stage.speaker.notify(problem)
        if self.stage.running:
            self._begun = True
            self._unsaved_frames += 1
        if self._unsaved_frames >= AUTOSAVE_FRAMES:
            self._unsaved_frames = 0
            self.slot.save_in_background(self._written(), self._last_seen)

    def _written(self) -> Simulation:
        self.focus()
        write(self.stage)
        return levels.true_simulation(self.stage)

    def _now(self) -> datetime:
        return self._outside.now().astimezone(UTC)

    def _drop_ecs(self) -> None:
        if self._ecs in esper.list_worlds():
            esper.switch_world("default")
            esper.delete_world(self._ecs)
