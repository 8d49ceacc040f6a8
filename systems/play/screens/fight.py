"""A fight. Its text stays, and it waits, until that text has been spoken or read."""

from collections.abc import Iterator
from functools import partial

from components.definitions.people import Looks
from components.intents import Action
from components.lines import Phrase
from components.page import Control, Page, Paper
from components.units import FRAME_SECONDS
from systems.play import bodies
from systems.play.combat import Combat, Move
from systems.play.hero import health_of, stats_of
from systems.play.screen import Screen
from systems.play.screens.inventory import Inventory
from systems.speech.utterance import Lane
from systems.stage import Stage
from systems.translation import capitalised, join

LOG_LINES = 4


class Fight(Screen):
    of_scene = True

    def __init__(self, stage: Stage, enemy: str) -> None:
        super().__init__(stage)
        self._id = enemy
        self._enemy = stage.world.enemies[enemy]
        self._combat = Combat(stage.world, stage.state, self._enemy, stage.tr, stage.events.post)
        self._log: list[str] = [self.tr.of(self._enemy.about)] if self._enemy.about else []
        self._round = 0
        self._turn: Iterator[Phrase] | None = None
        self._unread_seconds = 0.0

    def build(self) -> Page:
        tr, world, player = self.tr, self.stage.world, self.stage.state.player
        name = tr.of(self._enemy.name)
        pairs = (
            (tr("Your health"), str(health_of(world, player))),
            (name, str(self._combat.enemy_health)),
        )
        gauges = (
            health_of(world, player) / stats_of(world, player)["health"],
            self._combat.enemy_health / self._enemy.health,
        )
        return Page(
            tr("Fight: {name}", name=name),
            tuple(self._log[-LOG_LINES:]),
            pairs,
            self._controls(),
            portrait=self._looks(),
            gauges=gauges,
            paper=Paper.LOG,
        )

    def update(self) -> None:
        self._unread_seconds -= FRAME_SECONDS
        speaker = self.stage.speaker
        heard = self.heard and self.heard[0] is self.page
        if not (self._turn and heard) or speaker.arbiter.first(Lane.NARRATOR):
            return
        spoken = speaker.arbiter.history and speaker.arbiter.history[-1].spoken
        if speaker.knows_when_done and (spoken or self._unread_seconds <= 0):
            self._go_on()

    def handle(self, action: Action) -> bool:
        if self._turn and action is Action.INTERACT:
            self._go_on()
            return True
        if action is Action.BACK and not self._turn:
            self.focus = len(self.page.controls) - 1
            self.refresh()
        return action is Action.BACK

    def _looks(self) -> Looks | None:
        world, who = self.stage.world, self._enemy.character
        if self._id in world.portraits:
            return Looks(portrait=world.portraits[self._id])
        return world.characters[who].looks if who else None

    def _controls(self) -> tuple[Control, ...]:
        tr = self.tr
        if self._turn:
            return ()
        if self._combat.outcome:
            return (Control(tr("Continue"), self._finish),)
        return (
            Control(tr("Attack"), partial(self._play, "attack")),
            Control(tr("Defend"), partial(self._play, "defend"), hint=tr("Blocks the next blow.")),
            Control(tr("Use an item"), Inventory(self.stage, partial(self._play, "item")).open),
            Control(tr("Flee"), partial(self._play, "flee")),
        )

    def _play(self, move: Move) -> None:
        self._round += 1
        self._turn = self._combat.play_round(move)
        self._go_on(self.tr("Round {number}.", number=self._round))

    def _go_on(self, lead: str = "") -> None:
        if self._turn and (text := next(self._turn, None)):
            self._log.append(join((lead, capitalised(text)), " "))
            self._unread_seconds = len(text) / self.stage.settings.reading_speed
        else:
            self._turn, self.focus = None, 0
        self.refresh()

    def _finish(self) -> None:
        stage, enemy = self.stage, self._enemy
        self.close()
        if self._combat.outcome == "won":
            if enemy.character:
                bodies.slay(stage, enemy.character)
            stage.simulation.effects.apply(enemy.win)
        elif self._combat.outcome == "lost":
            stage.state.player.wounds = stats_of(stage.world, stage.state.player)["health"] // 2
            stage.simulation.effects.apply(enemy.lose)
