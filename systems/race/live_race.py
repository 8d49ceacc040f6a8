"""A race in the player's level, as it stands now."""

from dataclasses import dataclass, field

import esper

from components.definitions.people import PLAYER
from components.definitions.races import Race
from components.definitions.world import World
from components.race import Heat, Stride
from components.state import GameState
from systems.race.course import Course
from systems.race.fixtures import seconds_since
from systems.race.running import STEP_SECONDS
from systems.race.stewards import finishing_times
from systems.race.timeline import Moment, odds_of, run_race


@dataclass(slots=True)
class Direction:
    """What a sequence may ask of the picture and the crowd."""

    camera: str | None = None
    """The runner to look at."""
    replay: float | None = None
    """The moment of the race to show instead of the present one."""
    cheer: float = 0.0


@dataclass(eq=False)
class LiveRace:
    """A component: there is one while a race is on in this level."""

    id: str
    race: Race
    heat: Heat
    world: World
    state: GameState
    direction: Direction = field(default_factory=Direction)

    def __post_init__(self) -> None:
        self.course = Course(self.world, self.race)
        self.odds = odds_of(self.world.seed, self.heat.runners)
        self._runs = run_race(self.world.seed, self.heat.start, tuple(self.heat.runners))
        self._players_trail: dict[int, float] = {}
        self._players_finish: float | None = None

    @property
    def seconds(self) -> float:
        """Negative during the line-up."""
        return seconds_since(self.world, self.heat.start, self.state.tick)

    @property
    def runners(self) -> list[str]:
        people = self.state.people
        living = [who for who in self.heat.runners if people.alive[people.rows[who]]]
        return [*living, PLAYER] if self.heat.player else living

    def expected_times(self) -> dict[str, float]:
        """The winner first. A player near the finish is taken to keep their pace."""
        times = finishing_times(self.world, self.state, self.heat)
        if self.heat.player and self._players_finish is not None:
            times.setdefault(PLAYER, self._players_finish)
        return dict(sorted(times.items(), key=lambda result: result[1]))

    def results(self, seconds: float | None = None) -> dict[str, float]:
        """The times of those who are home, the winner first."""
        moment = self.seconds if seconds is None else seconds
        return {who: time for who, time in self.expected_times().items() if time <= moment}

    def order(self, seconds: float | None = None) -> list[str]:
        moment = self.seconds if seconds is None else seconds
        results = self.results(moment)
        running = [who for who in self.runners if who not in results]
        return [*results, *sorted(running, key=lambda who: -self.progress(who, moment))]

    def lap_of(self, who: str) -> int:
        return min(self.race.laps, 1 + int(self.progress(who) * self.race.laps))

    def gap(self, ahead: str, behind: str) -> float:
        """In tiles."""
        return (self.progress(ahead) - self.progress(behind)) * self.course.tiles

    def progress(self, who: str, seconds: float | None = None) -> float:
        steps = max(0.0, self.seconds if seconds is None else seconds) / STEP_SECONDS
        before, after = (self._progress_at(who, int(steps) + ahead) for ahead in (0, 1))
        return before + (after - before) * (steps % 1)

    def moment(self, who: str) -> Moment:
        if stride := self.heat.player if who == PLAYER else None:
            return Moment(stride.progress, stride.stamina, stride.pace, stride.spent, False)
        moments = self._runs[who].moments
        return moments[max(0, min(int(self.seconds / STEP_SECONDS) + 1, len(moments) - 1))]

    def note(self, stride: Stride) -> None:
        """Remember where the player has been, for the replay, or will be, for the commentator."""
        self._players_trail[stride.steps] = stride.progress
        self._players_finish = stride.finish

    def _progress_at(self, who: str, step: int) -> float:
        if stride := self.heat.player if who == PLAYER else None:
            return self._players_trail.get(step, stride.progress)
        moments = self._runs[who].moments
        return moments[min(step, len(moments) - 1)].progress


def live_race() -> LiveRace | None:
    return next((race for _, race in esper.get_component(LiveRace)), None)


def player_is_racing() -> bool:
    """From the line-up to the result, the race says where the player is."""
    live = live_race()
    return bool(live and live.heat.player)
