"""One game in one world: its stage, its esper world and, unless it is a throwaway, its slot."""

from collections import deque
from contextlib import ExitStack
from datetime import UTC, datetime, timedelta
from time import perf_counter
from uuid import uuid4

import esper

from components.definitions.world import Visit, World
from components.events import LevelEntered
from components.intents import Input
from components.units import FRAMES_PER_SECOND
from game.saves.refitting import refit
from game.saves.schema import Absent
from game.saves.slot import Loaded, Slot
from game.shell import Shell
from systems.commentary.commentator import Commentator
from systems.event_queue import EventQueue
from systems.inspector.inspection import Inspection
from systems.inspector.switch import show_topic
from systems.order import ORDER, SHOWING
from systems.play.screens.message import Message
from systems.play.screens.prelude import release_held_effects
from systems.stage import Stage
from systems.world import idler, levels
from systems.world.founding import found, prepare
from systems.world.read_write_sync import write
from systems.world.simulation import Simulation
from systems.world.village import Village

AUTOSAVE_FRAMES = 120 * FRAMES_PER_SECOND
TIMED_FRAMES = FRAMES_PER_SECOND
"""The inspector shows each system's mean time over this many."""
SUSPEND = timedelta(seconds=5)
"""A longer gap between two frames is an absence."""


class Playthrough:
    def __init__(self, world: World, shell: Shell, source: str | Visit) -> None:
        """`source` is the name of a slot, or a visit, which touches no save."""
        self.begun = True
        """A game that never gets past its title screen leaves no save."""
        self.slot: Slot | None = None
        self._shell = shell
        self._village = Village(world)
        self._ecs = f"hearsay {uuid4()}"
        self._unsaved_frames = 0
        self._last_seen = self._now()
        if isinstance(source, Visit):
            self._begin(source)
        else:
            self.slot, loaded = self._load(source)
            self._resume(loaded)

    def frame(self, given: Input) -> None:
        self.focus()
        now = self._now()
        if now - self._last_seen > SUSPEND:
            self._return_from_absence(self._last_seen)
        else:
            self._last_seen = now
        self.stage.input = given
        if self.stage.inspection:
            self._process_timed(self.stage.inspection)
        else:
            esper.process()
        self.begun = self.begun or self.stage.running
        if self.slot:
            self._autosave(self.slot)

    def focus(self) -> None:
        """esper has one current world to a process, and another game may have had it last."""
        if esper.current_world != self._ecs:
            esper.switch_world(self._ecs)

    def show(self) -> None:
        """Bring the scene up to date after a change made between frames."""
        for system in self._showing:
            system.process()

    def carry_on(self) -> None:
        """After a visit elsewhere, which costs no more game time than a menu does."""
        self._last_seen = self._now()
        self.focus()
        if screen := self.stage.screens.top:
            screen.heard = None
            screen.refresh()

    def refit(self, world: World) -> None:
        """Go on in an edited world, with the same player, time and state."""
        old, village, topic = self._written(), Village(world), self.stage.inspection
        if self.slot:
            simulation = self.slot.refit(old, village)
        else:
            simulation = refit(old, Absent(), village, self._shell.tr).simulation
        self._village = village
        self._shell.speaker.leave_level(self.stage.state)
        self._set_stage(simulation, EventQueue())
        show_topic(self.stage, topic.topic if topic else None)

    def write_save(self) -> None:
        if self.slot:
            self.slot.save(self._written(), self._last_seen)
        self._unsaved_frames = 0

    def start_over(self) -> None:
        if self.slot:
            self.slot.retire()
        self._resume(None)

    def open_slot(self, name: str, copy: bool) -> None:
        """If anything fails, play goes on in the slot that was open."""
        assert self.slot
        if self.begun:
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
            if self.slot:
                in_any_case.callback(self.slot.close)
            if self.begun:
                self.write_save()

    def _process_timed(self, inspection: Inspection) -> None:
        """As esper.timed_process, which rounds to whole milliseconds."""
        esper.clear_dead_entities()
        for system in self._systems:
            start = perf_counter()
            system.process()
            took = perf_counter() - start
            name = type(system).__name__
            inspection.times.setdefault(name, deque(maxlen=TIMED_FRAMES)).append(took)

    def _load(self, name: str) -> tuple[Slot, Loaded | None]:
        slot = Slot(self._shell.home.saves, self._village, name, self._shell.tr)
        with ExitStack() as on_failure:
            on_failure.callback(slot.close)
            loaded = slot.load()
            on_failure.pop_all()
        return slot, loaded

    def _resume(self, loaded: Loaded | None) -> None:
        if loaded is None:
            self._begin(Visit())
            return
        self.continued = True
        self._set_stage(loaded.simulation, EventQueue())
        self._return_from_absence(loaded.saved_at)
        if loaded.notices:
            Message(self.stage, self.stage.tr("About your save"), *loaded.notices).open()

    def _begin(self, visit: Visit) -> None:
        self.continued = False
        simulation, events = found(self._village), EventQueue()
        prepare(simulation, visit, events.post)
        self._set_stage(simulation, events)

    def _set_stage(self, simulation: Simulation, events: EventQueue) -> None:
        world, player, shell = self._village.world, simulation.state.player, self._shell
        self._drop_ecs()
        self.focus()
        shell.speaker.leave_level(simulation.state)
        self.stage = Stage(
            world,
            shell.settings,
            shell.tr,
            shell,
            shell.speaker,
            shell.sounds,
            Commentator(world, shell.tr),
            events,
            simulation,
        )
        levels.enter(self.stage, world.levels[player.level], player.cell)
        self._systems = systems = [system(self.stage) for system in ORDER]
        for position, system in enumerate(systems):
            esper.add_processor(system, priority=-position)
        self._showing = [system for system in systems if isinstance(system, SHOWING)]
        self.show()
        events.subscribe(LevelEntered, self._save_soon)

    def _return_from_absence(self, left: datetime) -> None:
        idler.catch_up(self.stage, left, self._now(), self._shell.outside.progress)
        self._last_seen = self._now()
        self.show()
        self.stage.events.deliver()

    def _save_soon(self, event: LevelEntered) -> None:
        self._unsaved_frames = max(self._unsaved_frames, AUTOSAVE_FRAMES - FRAMES_PER_SECOND)

    def _autosave(self, slot: Slot) -> None:
        for problem in slot.take_problems():
            self.stage.speaker.notify(problem)
        self._unsaved_frames += self.stage.running
        if self._unsaved_frames >= AUTOSAVE_FRAMES:
            self._unsaved_frames = 0
            slot.save_in_background(self._written(), self._last_seen)

    def _written(self) -> Simulation:
        self.focus()
        release_held_effects(self.stage)
        write(self.stage)
        return levels.true_simulation(self.stage)

    def _now(self) -> datetime:
        return self._shell.outside.now().astimezone(UTC)

    def _drop_ecs(self) -> None:
        if self._ecs in esper.list_worlds():
            esper.switch_world("default")
            esper.delete_world(self._ecs)
