"""The rules of a fight. It goes round by round, and its chance follows from the world's seed."""

from collections.abc import Iterator
from random import Random
from typing import Literal

from components.definitions.adventure import Enemy
from components.definitions.world import World
from components.events import BlowBlocked, BlowLanded
from components.lines import Phrase
from components.state import GameState
from systems.event_queue import Post
from systems.play.hero import health_of, stats_of
from systems.translation import Translator

WIND_UP_CHANCE = 0.35
HEAVY_BLOW = 3
"""Times the damage of an ordinary one."""
LUCKY_CHANCE_PER_POINT = 0.04
ESCAPE_CHANCE = 0.45
ESCAPE_CHANCE_PER_SPEED = 0.08

Move = Literal["attack", "defend", "flee", "item"]
Outcome = Literal["won", "lost", "fled"]


class Combat:
    def __init__(
        self, world: World, state: GameState, enemy: Enemy, tr: Translator, post: Post
    ) -> None:
        self._post = post
        self._world = world
        self._player = state.player
        self._enemy = enemy
        self._tr = tr
        self._chance = Random(f"{world.seed} {state.tick} fight")
        self._name = tr.of(enemy.name)
        self._winding_up = False
        self.enemy_health = enemy.health
        self.outcome: Outcome | None = None

    def play_round(self, move: Move) -> Iterator[Phrase]:
        """Tells each thing as it happens."""
        if move == "attack":
            yield self._attack()
        elif move == "flee":
            speed = stats_of(self._world, self._player)["speed"]
            if self._chance.random() < ESCAPE_CHANCE + speed * ESCAPE_CHANCE_PER_SPEED:
                self.outcome = "fled"
            yield self._tr("You get away.") if self.outcome else self._tr("You fail to get away.")
        if not self.enemy_health:
            self.outcome = "won"
            yield self._tr("{name} is beaten.", name=self._name)
        elif not self.outcome:
            yield self._answer(guarded=move == "defend")
            if not health_of(self._world, self._player):
                self.outcome = "lost"
                yield self._tr("You are knocked out.")

    def _attack(self) -> Phrase:
        stats = stats_of(self._world, self._player)
        lucky = self._chance.random() < stats["luck"] * LUCKY_CHANCE_PER_POINT
        damage = self._roll(stats["might"]) * (2 if lucky else 1)
        self.enemy_health = max(0, self.enemy_health - damage)
        self._post(BlowLanded())
        if lucky:
            return self._tr("A lucky blow! You hit for {damage}.", damage=damage)
        return self._tr("You hit for {damage}.", damage=damage)

    def _answer(self, *, guarded: bool) -> Phrase:
        heavy, self._winding_up = self._winding_up, False
        if not heavy and self._chance.random() < WIND_UP_CHANCE:
            self._winding_up = True
            return self._tr("{name} winds up for a heavy blow.", name=self._name)
        self._post(BlowBlocked() if guarded else BlowLanded())
        if guarded:
            return self._tr("{name} strikes, and you block it.", name=self._name)
        damage = self._roll(self._enemy.might) * (HEAVY_BLOW if heavy else 1)
        self._player.wounds += min(damage, health_of(self._world, self._player))
        return self._tr("{name} hits you for {damage}.", name=self._name, damage=damage)

    def _roll(self, might: int) -> int:
        return max(1, might + self._chance.randint(-1, 1))
