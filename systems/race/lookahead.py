"""The race is known ahead, so a line about the order is said only if it stays true to its end."""

from collections.abc import Callable
from math import ceil

from systems.commentary.calls import call_for
from systems.commentary.voicelines import Context
from systems.race.live_race import LiveRace
from systems.race.running import STEP_SECONDS
from systems.stage import Stage

SPOKEN_CHARACTERS_PER_SECOND = 14
"""Of a voice at rate 1, on the slow side."""
PAUSE_SECONDS = 0.6
"""What a line takes beyond its words."""

Claim = Callable[[list[str]], bool]
"""What a line says of the order, the leader first."""


def placed(place: int, *runners: str) -> Claim:
    """That these follow one another, from this place on."""
    return lambda order: tuple(order[place : place + len(runners)]) == runners


def line_seconds(stage: Stage, name: str, context: Context) -> float:
    """About how long the variant that is next would take to hear, or to read if that is slower."""
    call, settings = call_for(stage, name, context, None), stage.settings
    spoken = SPOKEN_CHARACTERS_PER_SECOND * stage.world.commentator.voice.rate * settings.rate
    return PAUSE_SECONDS + len(call.text if call else "") / min(spoken, settings.reading_speed)


def holds(live: LiveRace, claim: Claim, seconds: float) -> bool:
    """From now until so many seconds have passed, or the race is won."""
    now = live.seconds
    end = min([now + seconds, *live.expected_times().values()])
    steps = range(ceil(now / STEP_SECONDS), ceil(end / STEP_SECONDS))
    moments = (now, *(step * STEP_SECONDS for step in steps), max(now, end))
    return all(claim(live.order(moment)) for moment in moments)
