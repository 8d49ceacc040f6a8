"""Where on the track each runner is seen, so that nobody hides anybody else."""

from typing import NamedTuple

import numpy as np

from components.definitions.people import PLAYER
from systems.race.live_race import LiveRace
from systems.race.running import USUAL_SECONDS

TRACK_WIDTH_TILES = 2.2
ABREAST = 3
"""As many as the track's width shows clearly."""
ROW_TILES = 1.5
"""Between runners who stand one behind another."""
TOE_TILES = 1.0
"""The front row waits this far back, clear of the line and its posts."""
BESIDE_TILES = (0.8, ROW_TILES)
"""Runners this close give each other a full lane; this far apart, none."""
CLOSE_UP_SECONDS = (-4, -1)
"""Runners are introduced in single file, and then close up into rows."""
BREAK_SECONDS = 8
"""By now the field has strung out, and the back rows have made up their ground."""


class Spot(NamedTuple):
    along: float
    """Tiles run since the start."""
    aside: float
    """Tiles to the right of the course's line."""


def formation(live: LiveRace, seconds: float) -> dict[str, Spot]:
    along = distances(live, seconds)
    draw = list(along)
    left_to_right = sorted(draw, key=lambda who: draw.index(who) % ABREAST)
    asides = _asides([along[who] for who in left_to_right])
    return {who: Spot(along[who], aside) for who, aside in zip(left_to_right, asides, strict=True)}


def distances(live: LiveRace, seconds: float) -> dict[str, float]:
    """Tiles from the start, in the order of the line-up."""
    draw, times = sorted(live.runners, key=lambda who: -_getaway(live, who)), live.expected_times()
    return {
        who: _run(live, who, seconds, times) - _set_back(rank, seconds)
        for rank, who in enumerate(draw)
    }


def _getaway(live: LiveRace, who: str) -> float:
    """The quickest away stand in front, so that the picture agrees with the scoreboard."""
    return BREAK_SECONDS / USUAL_SECONDS if who == PLAYER else live.progress(who, BREAK_SECONDS)


def _set_back(rank: int, seconds: float) -> float:
    in_file, in_rows = (TOE_TILES + row * ROW_TILES for row in (rank, rank // ABREAST))
    times = (*CLOSE_UP_SECONDS, 0, BREAK_SECONDS)
    return float(np.interp(seconds, times, (in_file, in_rows, in_rows, 0)))


def _run(live: LiveRace, who: str, seconds: float, times: dict[str, float]) -> float:
    """Past the finish the winner carries on furthest, so that they stop in their order."""
    tiles = live.course.tiles
    if who not in times or seconds < times[who]:
        return live.progress(who, seconds) * tiles
    stop = (len(live.runners) - list(times).index(who)) * ROW_TILES
    return tiles + min(stop, (seconds - times[who]) * tiles / USUAL_SECONDS)


def _asides(along: list[float]) -> list[float]:
    """Those who are level share the width. Nobody changes sides, so nobody jumps."""
    lefts, rights = _lanes_taken(along), _lanes_taken(along[::-1])[::-1]
    leanings = np.linspace(0, 1, len(along)).tolist()
    return [
        ((left + leaning) / (left + right + 1) - 0.5) * TRACK_WIDTH_TILES
        for left, right, leaning in zip(lefts, rights, leanings, strict=True)
    ]


def _lanes_taken(along: list[float]) -> list[float]:
    """For each runner, how many lanes are needed by those who come earlier in the list."""
    lanes: list[float] = []
    for here in along:
        others = zip(along, lanes, strict=False)
        needs = (_beside(abs(here - there)) * (taken + 1) for there, taken in others)
        lanes.append(max(needs, default=0.0))
    return lanes


def _beside(gap: float) -> float:
    near, far = BESIDE_TILES
    return max(0.0, min(1.0, (far - gap) / (far - near)))
