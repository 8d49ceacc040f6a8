"""What the runners of a race are seen to do, which their schedules cannot say."""

from components.definitions.people import PLAYER
from game.view.scene.people import DASH, SLOW_DASH, STUMBLE
from systems.race.live_race import LiveRace, live_race


def runners_antics() -> dict[str, str]:
    """The activity to draw for each runner who is between the start and the finish."""
    live = live_race()
    if live is None or live.seconds <= 0:
        return {}
    if live.direction.replay is not None:
        return dict.fromkeys(live.runners, SLOW_DASH)
    return {who: _gait(live, who) for who in live.runners if live.progress(who) < 1}


def singles_out_a_runner() -> bool:
    """Whether the spotlight is on someone who must be found in the pack."""
    live = live_race()
    if live is None or live.direction.replay is not None:
        return False
    racing = live.heat.player is not None and live.seconds > 0 and live.progress(PLAYER) < 1
    return racing or live.direction.camera is not None


def _gait(live: LiveRace, who: str) -> str:
    moment = live.moment(who)
    if moment.stumbling:
        return STUMBLE
    return SLOW_DASH if moment.spent else DASH
