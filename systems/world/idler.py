"""Hands the time that passed without the player to the simulation."""

from collections import deque
from collections.abc import Callable
from datetime import UTC, datetime, timedelta
from fractions import Fraction

from components.definitions.world import Clock
from components.events import BetSettled, NoticeGiven, Returned, StoryEnded
from components.units import MINUTES_PER_DAY, TICKS_PER_MINUTE
from systems.stage import Stage
from systems.world.read_write_sync import write
from systems.world.simulation import Simulation

SLICE_TICKS = MINUTES_PER_DAY * TICKS_PER_MINUTE
NOTICES_KEPT = 8

Progress = Callable[[float], object]


def no_progress(fraction: float) -> None:
    """For a caller who does not show any."""


def ticks_away(clock: Clock, left: datetime, now: datetime) -> tuple[int, bool]:
    """The game time that an absence is worth, and whether it was capped."""
    # Two times in one zone subtract by their faces, which is an hour out across daylight saving.
    away = max(now.astimezone(UTC) - left.astimezone(UTC), timedelta())
    counted = min(away, timedelta(days=clock.max_away_days))
    minutes = Fraction(counted // timedelta(microseconds=1), 60_000_000)
    return int(minutes * Fraction(str(clock.idle_rate)) * TICKS_PER_MINUTE), counted < away


def catch_up(stage: Stage, left: datetime, now: datetime, progress: Progress) -> None:
    if not stage.settings.live_while_away:
        return
    ticks, capped = ticks_away(stage.world.clock, left, now)
    since = stage.state.minute
    notices = _skip(stage, ticks, progress)
    if ticks >= TICKS_PER_MINUTE:
        stage.events.post(Returned(ticks // TICKS_PER_MINUTE, capped, since, notices))


def pass_time(stage: Stage, minutes: float) -> None:
    """As in waiting or sleep."""
    for notice in _skip(stage, round(minutes * TICKS_PER_MINUTE), no_progress):
        stage.events.post(NoticeGiven(notice))


def _skip(stage: Stage, ticks: int, progress: Progress) -> tuple[str, ...]:
    """Let time pass at once. Of all that it would have shown, the last notices are returned."""
    write(stage)
    notices: deque[str] = deque(maxlen=NOTICES_KEPT)
    outcomes: dict[type, object] = {}

    def listen(event: object) -> None:
        if isinstance(event, NoticeGiven) and event.text not in notices:
            notices.append(event.text)
        elif isinstance(event, StoryEnded | BetSettled):
            outcomes[type(event)] = event

    stage.simulation.listener = listen
    advance_in_slices(stage.simulation, ticks, progress)
    stage.simulation.listener = stage.events.post
    for outcome in outcomes.values():
        stage.events.post(outcome)
    if ticks >= TICKS_PER_MINUTE:
        stage.commentator.clear()
        stage.screens.close_scene()
    return tuple(notices)


def advance_in_slices(simulation: Simulation, ticks: int, progress: Progress) -> None:
    for done in range(0, ticks, SLICE_TICKS):
        progress(done / ticks)
        simulation.advance(min(SLICE_TICKS, ticks - done))
