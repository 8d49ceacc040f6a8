"""One running game. The window and the headless driver both call `frame`."""

from collections.abc import Callable
from contextlib import ExitStack
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from uuid import uuid4

import esper

from components.definitions.world import World
from components.errors import HearsayError
from components.events import LevelEntered
from components.intents import Action, Input
from components.units import FRAMES_PER_SECOND
from game.folders import Home
from game.natural_voices import NaturalVoices
from game.preferences import Preferences
from game.saves.slot import Slot
from game.voices.studio import Studio
from systems.commentary.commentator import Commentator
from systems.event_queue import EventQueue
from systems.order import ORDER, SHOWING
from systems.play.screens.message import Message
from systems.play.screens.title import Title
from systems.play.screens.welcome import Welcome
from systems.ports import Loudspeakers
from systems.speech.speaker import Speaker
from systems.stage import Stage
from systems.translation import Translator
from systems.world import idler, levels
from systems.world.founding import found
from systems.world.read_write_sync import write
from systems.world.simulation import Simulation
from systems.world.village import Village

DEFAULT_SLOT = "main"
AUTOSAVE_FRAMES = 120 * FRAMES_PER_SECOND
SUSPEND = timedelta(seconds=5)
"""A longer gap between two frames is an absence."""


@dataclass(frozen=True)
class Outside:
    """What differs between the window and the headless driver."""

    studio: Studio
    loudspeakers: Loudspeakers
    now: Callable[[], datetime]
    key_name: Callable[[Action], str]
    progress: idler.Progress = idler.no_progress


class Game:
    """It is the `Host` of its own stage."""

    def __init__(
        self, world: World, home: Home, preferences: Preferences, outside: Outside, slot: str
    ) -> None:
        self.finished = False
        self.natural_voices = NaturalVoices(home.cache)
        self._preferences = preferences
        self._settings = settings = preferences.settings
        self._outside = outside
        self._village = Village(world)
        self._tr = Translator(world.language)
        self._speaker = Speaker(world, settings, outside.studio, outside.loudspeakers)
        if preferences.problem:
            self._speaker.notify(preferences.problem)
        self._ecs = f"hearsay {uuid4()}"
        self._after_frame: list[Callable[[], object]] = []
        self._unsaved_frames = 0
        self._last_seen = outside.now().astimezone(UTC)
        self._slot = Slot(home.saves, self._village, slot, self._tr)
        with ExitStack() as on_failure:
            on_failure.callback(self._slot.close)
            self._resume()
            on_failure.pop_all()

    def frame(self, given: Input) -> None:
        self.focus()
        now = self._outside.now().astimezone(UTC)
        if now - self._last_seen > SUSPEND:
            self._return_from_absence(self._last_seen)
        self._last_seen = max(now, self._outside.now().astimezone(UTC))

        self.stage.input = given
        esper.process()
        while self._after_frame:
            self._after_frame.pop(0)()
        self._autosave()
        if outcome := self.natural_voices.take_outcome(self._tr):
            self._outside.studio.warm_up()
            self._speaker.notify(outcome)

    def focus(self) -> None:
        """esper has one current world to a process, and another game may have had it last."""
        if esper.current_world != self._ecs:
            esper.switch_world(self._ecs)

    def show(self) -> None:
        """Bring the scene up to date after a change made between frames."""
        for system in self._showing:
            system.process()

    def show_title(self) -> None:
        Title(self.stage, continued=self.begun).open()
        if not self._settings.welcomed:
            Welcome(self.stage).open()

    def write_save(self) -> None:
        self._slot.save(self._written(), self._last_seen)
        self._unsaved_frames = 0

    def close(self) -> None:
        """A game that never got past its title screen leaves no save."""
        self.focus()
        with ExitStack() as finally_:
            finally_.callback(self._drop_ecs)
            finally_.callback(self._slot.close)
            finally_.callback(self.natural_voices.close)
            finally_.callback(self._preferences.store)
            if self.begun:
                self.write_save()

    # What menus ask for.

    def change_setting(self, name: str, value: object) -> None:
        self._preferences.change(name, value)
        if name == "engine":
            self._outside.studio.choose(self._settings.engine)
            self._outside.studio.warm_up()

    def save(self) -> bool:
        try:
            self.write_save()
        except HearsayError as error:
            Message(self.stage, self._tr("Not saved"), str(error)).open()
            return False
        return True

    def start_over(self) -> None:
        self._after_frame += (self._slot.retire, self._start_afresh)

    def quit(self) -> None:
        self.finished = True

    def key_name(self, action: Action) -> str:
        return self._outside.key_name(action)

    def _resume(self) -> None:
        loaded = self._slot.load()
        self.begun = loaded is not None
        if loaded is None:
            self._start_afresh()
            return
        self._stage(loaded.simulation)
        self._return_from_absence(loaded.saved_at)
        if loaded.notices:
            Message(self.stage, self._tr("About your save"), *loaded.notices).open()

    def _start_afresh(self) -> None:
        simulation = found(self._village)
        events = EventQueue()
        simulation.listener = events.post
        simulation.settle()
        self._stage(simulation, events)

    def _stage(self, simulation: Simulation, events: EventQueue | None = None) -> None:
        world, player = self._village.world, simulation.state.player
        self._drop_ecs()
        self.focus()
        self._speaker.leave_level(simulation.state)
        self.stage = Stage(
            world,
            self._settings,
            self._tr,
            self,
            self._speaker,
            Commentator(world, self._tr),
            events or EventQueue(),
            simulation,
        )
        levels.enter(self.stage, world.levels[player.level], player.cell)
        systems = [system(self.stage) for system in ORDER]
        for position, system in enumerate(systems):
            esper.add_processor(system, priority=-position)
        self._showing = [system for system in systems if isinstance(system, SHOWING)]
        self.show()
        self.stage.events.subscribe(LevelEntered, self._save_soon)

    def _return_from_absence(self, left: datetime) -> None:
        idler.catch_up(self.stage, left, self._outside.now(), self._outside.progress)
        self._last_seen = self._outside.now().astimezone(UTC)
        self.show()
        self.stage.events.deliver()

    def _save_soon(self, event: LevelEntered) -> None:
        self._unsaved_frames = max(self._unsaved_frames, AUTOSAVE_FRAMES - FRAMES_PER_SECOND)

    def _autosave(self) -> None:
        for problem in self._slot.take_problems():
            self._speaker.notify(problem)
        if self.stage.running:
            self._store_settings()
            self.begun = True
            self._unsaved_frames += 1
        if self._unsaved_frames >= AUTOSAVE_FRAMES:
            self._unsaved_frames = 0
            self._slot.save_in_background(self._written(), self._last_seen)

    def _store_settings(self) -> None:
        try:
            self._preferences.store()
        except HearsayError as error:
            self._speaker.notify(str(error))

    def _written(self) -> Simulation:
        self.focus()
        write(self.stage)
        return levels.true_simulation(self.stage)

    def _drop_ecs(self) -> None:
        if self._ecs in esper.list_worlds():
            esper.switch_world("default")
            esper.delete_world(self._ecs)
