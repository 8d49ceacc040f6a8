"""A seeded player who does anything at all, and the checks that the game must keep passing."""

import gc
import threading
from collections import Counter
from contextlib import suppress
from datetime import timedelta
from random import Random

import esper
import psutil

from components import Identity
from components.intents import Action, KeyPressed, PointedAtCell, PointedAtControl, Typed
from game.headless import Headless
from systems.inspector.switch import show_topic
from tests.support import NOON

COMMON = [Action.UP, Action.LEFT, Action.RIGHT] * 4 + [Action.DOWN] * 12 + [Action.INTERACT] * 12
RARE = [Action.INSPECTOR, Action.INSPECTOR_TEXT]
ACTIONS = [*(action for action in Action if action not in RARE), *COMMON, *[Action.BACK] * 3]
CHECK_EVERY = 500  # inputs
VOICED_SHARE = 0.03
"""Of the stretches between checks. A frame waits for its speech, which is slow."""


class RandomPlayer:
    def __init__(self, world, home, seed):
        self.screens, self.levels, self.mishaps = Counter(), Counter(), Counter()
        self._world, self._home, self._chance = world, home, Random(seed)
        self._open(NOON)

    def play(self, inputs):
        for number in range(1, inputs + 1):
            self.game._frame(self._intent())
            self.game.tick(self._chance.choice((0, 0, 0, 1, 10)))
            stage = self.game.stage
            self.screens[type(stage.screens.top).__name__] += 1
            self.levels[stage.scene.level.id] += 1
            if self._chance.random() < 0.002:
                self.game.draw()
            if number % CHECK_EVERY == 0:
                self._check()
                self._upset()

    def footprint(self):
        """Megabytes, threads and open files, with the voice worker running."""
        self._reload()
        self._set_voices(on=True)
        self.game.press("status")
        gc.collect()
        process = psutil.Process()
        return (
            process.memory_info().rss / 2**20,
            threading.active_count(),
            len(process.open_files()),
        )

    def _open(self, now):
        self.game = Headless(
            self._world, home=self._home, now=now, title=self._chance.random() < 0.3
        )
        # The download and the player's screen reader are outside the game.
        host = self.game.stage.host
        host.natural_voices.start = lambda: None
        change = host.change_setting
        host.change_setting = lambda name, value: name == "screen_reader" or change(name, value)
        self._set_voices(on=False)

    def _set_voices(self, *, on):
        settings = self.game.stage.settings
        settings.speak_menus = settings.speak_subtitles = settings.speak_missing = on

    def _intent(self):
        chance, stage = self._chance, self.game.stage
        roll, screen = chance.random(), stage.screens.top
        if screen and screen.takes_any_key and roll < 0.5:
            return KeyPressed(chance.choice(["a", "return", "escape", "f9"]))
        if roll < 0.01:
            return Typed(chance.choice(["a", "Ř", "\b", "\0", "/", "{", "<speak>", "😀"]))
        if roll < 0.03:
            return PointedAtCell((chance.randint(-1, 45), chance.randint(-1, 30)), clicked=True)
        if roll < 0.1:
            return PointedAtControl(
                chance.randrange(16), chance.random() < 0.7, chance.randint(-1, 1)
            )
        return chance.choice(RARE if roll > 0.998 else ACTIONS)

    def _upset(self):
        game, chance = self.game, self._chance
        mishap = chance.choice(["save", "reload", "absence", "worker", "death", *["travel"] * 5])
        self.mishaps[mishap] += 1
        if mishap == "save":
            game.save()
        elif mishap == "reload":
            self._reload()
        elif mishap == "absence":
            game.now += timedelta(hours=chance.choice([-8, 1, 30, 200]))
        elif mishap == "worker":
            self._set_voices(on=True)
            game.press("status")
            for lane in game.studio._lanes.values():
                if process := lane._worker._process:
                    process.kill()
            game.press("status")
        elif mishap == "death" and game.present and chance.random() < 0.1:
            game.kill(chance.choice(sorted(game.present)))
        elif mishap == "travel":
            with suppress(ValueError):
                game.enter(chance.choice(list(game.stage.world.places)))
        self._set_voices(on=chance.random() < VOICED_SHARE)

    def _reload(self):
        self.game.close()
        self._open(self.game.now + timedelta(minutes=self._chance.choice([0, 90])))

    def _check(self):
        game, chance = self.game, self._chance
        for _ in range(2000):
            if game.stage.running:
                break
            game._frame(chance.choice([Action.BACK] * 4 + [Action.INTERACT, Action.UP]))
        assert game.stage.running, f"stuck in {game.stage.screens.all}"

        show_topic(game.stage, None)
        game.stage.settings.auto_advance = True
        line = game.stage.speaker.arbiter.speaking
        for _ in range(120 * 60):
            if line is None or line.over or not game.stage.running:
                break
            game.tick()
        else:
            raise AssertionError(f"speech is stuck on {line.line}")

        game.tick()
        ids = [identity.id for _, identity in esper.get_component(Identity) if identity.id]
        assert len(ids) == len(set(ids))
        assert all(game.stage.simulation.facts().test("alive", (who,)) for who in game.present)
        game.lines.clear()
        game.sounds.clear()
