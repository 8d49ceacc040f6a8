"""Does for the menus what only the shell can do."""

from collections.abc import Callable, Sequence
from concurrent.futures import Future
from dataclasses import dataclass
from datetime import datetime
from typing import TYPE_CHECKING

from components.definitions.world import Visit, World
from components.errors import HearsayError
from components.intents import Action
from game.devices.screen_reader import ScreenReader
from game.folders import Home
from game.languages import Languages
from game.natural_voices import NaturalVoices
from game.preferences import Preferences
from game.saves.listing import SlotSummary, list_slots
from game.settings_file import load_settings
from game.voices.studio import Studio
from systems.play.screens.message import Message
from systems.ports import Loudspeakers
from systems.sound.sounds import Sounds
from systems.speech.speaker import Speaker
from systems.translation import Translator
from systems.world import idler

if TYPE_CHECKING:
    from game.loop import Game


@dataclass(frozen=True)
class Outside:
    """What differs between the window and the headless driver."""

    studio: Studio
    loudspeakers: Loudspeakers
    now: Callable[[], datetime]
    key_name: Callable[[Action], str]
    progress: idler.Progress = idler.no_progress


class Shell:
    """The stage's `Host`. It holds what outlasts any one saved game: settings and speech."""

    def __init__(
        self, game: "Game", world: World, home: Home, preferences: Preferences, outside: Outside
    ) -> None:
        self._game = game
        self._world = world
        self.home = home
        self._preferences = preferences
        self.outside = outside
        self._voices: Future[dict[str, list[str]]] | None = None
        self.settings = preferences.settings
        self.tr = Translator(world.language)
        self.speaker = Speaker(world, self.settings, outside.studio, outside.loudspeakers)
        self.sounds = Sounds(outside.loudspeakers, self.settings)
        self.natural_voices = NaturalVoices(home.cache)
        self._languages = Languages(world)
        self._settle_language()
        self._set_language()
        self._set_reader()
        if preferences.problem:
            self.speaker.notify(preferences.problem)

    def set_world(self, world: World) -> None:
        self._world = self.speaker.world = world
        self.tr.world_language = world.language
        self._languages = Languages(world)
        self._set_language()

    def tend(self, *, idle: bool) -> None:
        """Once a frame. Settings are written when the player has left the menus."""
        if outcome := self.natural_voices.take_outcome(self.tr):
            self._voices = None
            self.outside.studio.warm_up()
            self.speaker.notify(outcome)
        if idle:
            try:
                self._preferences.store()
            except HearsayError as error:
                self.speaker.notify(str(error))

    def close(self) -> None:
        self.natural_voices.close()
        self._preferences.store()

    def change_setting(self, name: str, value: object) -> None:
        self._preferences.change(name, value)
        if name == "engine":
            self.outside.studio.choose(self.settings.engine)
            self.outside.studio.warm_up()
        elif name == "language":
            self._set_language()
        elif name == "screen_reader":
            self._set_reader()

    def languages(self) -> dict[str, str]:
        return dict(self._languages.names)

    def voice_names(self) -> tuple[str, ...]:
        self._voices = self._voices or self.outside.studio.voices()
        found = self._voices.result() if self._voices.done() else {}
        return tuple(f"{engine}:{name}" for engine, names in found.items() for name in names)

    def key_name(self, action: Action) -> str:
        return self.outside.key_name(action)

    @property
    def slot(self) -> str | None:
        return self._game.play.slot.name if self._game.play.slot else None

    def slots(self) -> Sequence[SlotSummary]:
        return list_slots(self.home.saves, self._world)

    def save(self) -> bool:
        return self._attempt(self._game.play.write_save)

    def open_slot(self, name: str, *, copy: bool) -> None:
        self._after_frame(self._game.play.open_slot, name, copy)

    def start_over(self) -> None:
        self._after_frame(self._game.play.start_over)

    def visit(self, visit: Visit) -> None:
        self._after_frame(self._game.visit, visit)

    def quit(self) -> None:
        self._after_frame(self._game.leave)

    def _after_frame(self, work: Callable[..., object], *arguments: object) -> None:
        self._game.after_frame.append(lambda: self._attempt(work, *arguments))

    def _attempt(self, work: Callable[..., object], *arguments: object) -> bool:
        try:
            work(*arguments)
        except HearsayError as error:
            Message(self._game.stage, self.tr("That did not work"), str(error)).open()
            return False
        return True

    def _settle_language(self) -> None:
        """A language asked for this run must be on offer. A stored one may be another world's."""
        if not (wanted := self.settings.language):
            return
        self.settings.language = self._languages.find(wanted)
        if not self.settings.language:
            stored, _ = load_settings(self.home.settings, self.tr)
            if wanted != stored.language:
                self._languages.require(wanted)

    def _set_language(self) -> None:
        self._languages.switch(self.tr, self.settings.language)

    def _set_reader(self) -> None:
        """Without a reader the game's own narrator goes on, so nobody is left in silence."""
        self.speaker.delivery.reader = None
        if self.settings.screen_reader:
            try:
                self.speaker.delivery.reader = ScreenReader()
            except HearsayError as error:
                self.settings.screen_reader = False
                self.speaker.notify(str(error))
