"""Opens each race and records its result, watched or not."""

from components.definitions.people import PLAYER
from components.definitions.races import Race
from components.definitions.rules import Effect
from components.definitions.world import World
from components.events import BetSettled
from components.race import Heat, Stride
from components.state import GameState
from components.units import MINUTES_PER_DAY
from systems.event_queue import Post
from systems.race.fixtures import minutes_for
from systems.race.running import LINEUP_SECONDS, LONGEST_SECONDS
from systems.race.timeline import run_race
from systems.world.calendar import is_due
from systems.world.chronicler import Chronicler
from systems.world.conditions import Facts
from systems.world.effects import Effects
from systems.world.village import Village

LOOK_AHEAD_DAYS = 370


class Stewards:
    def __init__(
        self,
        village: Village,
        state: GameState,
        effects: Effects,
        chronicler: Chronicler,
        post: Post,
    ) -> None:
        self._village = village
        self._world = village.world
        self._state = state
        self._effects = effects
        self._chronicler = chronicler
        self._post = post

    def declare_results(self) -> None:
        """Before shifts change, so that those who came to watch are the witnesses."""
        for name, heat in list(self._state.heats.items()):
            if self._state.minute >= heat.start + minutes_for(self._world, LONGEST_SECONDS):
                self._declare(name, self._world.races[name], self._state.heats.pop(name))

    def line_up(self) -> None:
        for name, race in self._world.races.items():
            start = self._state.minute + minutes_for(self._world, LINEUP_SECONDS)
            if is_due(self._world.calendar, race.when, start):
                self._line_up(name, race, start)

    def _line_up(self, name: str, race: Race, start: int) -> None:
        facts = Facts(self._village, self._state)
        there = [who for who in race.runners if facts.test("at", {who: race.course[0]})]
        if len(there) >= 2 and facts.allow(race):
            running = Stride() if name in self._state.player.entered else None
            self._state.heats[name] = Heat(start, there[: race.lanes], running)

    def _declare(self, name: str, race: Race, heat: Heat) -> None:
        player = self._state.player
        player.entered.discard(name)
        times = finishing_times(self._world, self._state, heat)
        if not times:
            return
        winner = min(times, key=times.__getitem__)
        news = self._chronicler.record("race", winner, race.course[0], heat.runners)
        if winner == PLAYER:
            self._effects.hear(news, None)
        prize = Effect(gold=race.prize) if winner == PLAYER else Effect(pay={winner: race.prize})
        self._effects.apply((prize, *race.do))
        if bet := player.bets.pop(name, None):
            winnings = bet.winnings if bet.on == winner else 0
            player.gold += winnings
            self._post(BetSettled(bet.on, winnings))


def finishing_times(world: World, state: GameState, heat: Heat) -> dict[str, float]:
    """Whoever has died since the line-up does not finish."""
    runs = run_race(world.seed, heat.start, tuple(heat.runners))
    people = state.people
    times = {who: run.finish for who, run in runs.items() if people.alive[people.rows[who]]}
    if heat.player and heat.player.finish is not None:
        times[PLAYER] = heat.player.finish
    return times


def next_start(world: World, race: Race, minute: int) -> int | None:
    first = minute + (race.when.time - minute - 1) % MINUTES_PER_DAY + 1
    starts = range(first, first + LOOK_AHEAD_DAYS * MINUTES_PER_DAY, MINUTES_PER_DAY)
    return next((start for start in starts if is_due(world.calendar, race.when, start)), None)
