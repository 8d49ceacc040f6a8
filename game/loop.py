"""The running game. The window and the headless driver both call `frame`."""

import sys
from collections.abc import Callable
from contextlib import ExitStack
from dataclasses import replace
from pathlib import Path

from components.definitions.world import Visit, World
from components.intents import Input
from game.content.loader import WorldError, load_visited
from game.folders import Home
from game.playthrough import Playthrough
from game.preferences import Preferences
from game.shell import Outside, Shell
from game.watching import Watcher
from systems.play.screens.title import Title
from systems.play.screens.welcome import Welcome
from systems.stage import Stage

DEFAULT_SLOT = "main"
MISTAKES_SHOWN = 2


class Game:
    def __init__(
        self,
        world: World,
        home: Home,
        preferences: Preferences,
        outside: Outside,
        source: str | Visit,
    ) -> None:
        self.finished = False
        self.after_frame: list[Callable[[], object]] = []
        """Work that replaces the stage waits until the systems have run."""
        self._watcher: Watcher | None = None
        self.shell = Shell(self, world, home, preferences, outside)
        self._plays = [Playthrough(world, self.shell, source)]
        """The player's own game, and over it any that is only being visited."""

    @property
    def play(self) -> Playthrough:
        return self._plays[-1]

    @property
    def stage(self) -> Stage:
        """Reading it also makes this game esper's current world."""
        self.play.focus()
        return self.play.stage

    def frame(self, given: Input) -> None:
        self.play.frame(given)
        while self.after_frame:
            self.after_frame.pop(0)()
        if self._watcher and len(self._plays) == 1 and (edited := self._watcher.take()):
            self._apply(edited)
        self.shell.tend(idle=self.stage.running)

    def show_title(self) -> None:
        Title(self.stage, continued=self.play.continued).open()
        self.play.begun = self.play.continued
        if not self.stage.settings.welcomed:
            Welcome(self.stage).open()

    def visit(self, visit: Visit) -> None:
        world = load_visited(self.stage.world, visit)
        self.shell.set_world(world)
        self._plays.append(Playthrough(world, self.shell, visit))

    def watch(self) -> None:
        """From now on, apply each edit of the world's files as it is saved."""
        self._watcher = Watcher(Path(self.stage.world.folder))

    def leave(self) -> None:
        """End a visit, or else the game."""
        if len(self._plays) == 1:
            self.finished = True
            return
        self.shell.speaker.leave_level(self.stage.state)
        self._plays.pop().close()
        self.shell.set_world(self.stage.world)
        self.play.carry_on()

    def close(self) -> None:
        with ExitStack() as in_any_case:
            in_any_case.callback(self.shell.close)
            if self._watcher:
                in_any_case.callback(self._watcher.close)
            for play in self._plays:
                in_any_case.callback(play.close)

    def _apply(self, edited: World | WorldError) -> None:
        """After a broken edit the last good world keeps running."""
        tr, speaker = self.shell.tr, self.shell.speaker
        speaker.take_down_notices()
        if isinstance(edited, WorldError):
            print(edited, file=sys.stderr)
            refusal = tr("The edit has not been applied. Mistakes: {n}.", n=len(edited.mistakes))
            mistakes = [str(mistake) for mistake in edited.mistakes[:MISTAKES_SHOWN]]
            for notice in (refusal, *mistakes):
                speaker.notify(notice)
            speaker.toasts.standing = (refusal, mistakes[0])
            return
        at_title = any(screen.before_play for screen in self.stage.screens.all)
        # A new title would mean new saves, and waits for the next launch.
        world = replace(edited, id=self.stage.world.id)
        self.shell.set_world(world)
        self.play.refit(world)
        if at_title:
            self.show_title()
        speaker.notify(tr("The edit has been applied."))
